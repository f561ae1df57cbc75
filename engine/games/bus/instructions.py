"""What to do to the real components for each of the automa's moves."""

from engine.core.speech import Instruction, Piece
from engine.core.words import capital, with_article
from engine.games.bus.city import City
from engine.games.bus.moves import (
    AddPassenger,
    AdvanceTime,
    Build,
    BusMove,
    Choose,
    LayStreet,
    Pass,
    Ride,
    StopTime,
)
from engine.games.bus.places import junction_words, spot_words, street_words
from engine.games.bus.position import BusPosition
from engine.games.bus.terms import (
    CLOCK_MARK,
    PHASE_NAMES,
    SLOT_COUNTS,
    SLOT_LETTERS,
    action_mark,
    stones_mark,
)


def instruction(city: City, position: BusPosition, move: BusMove) -> Instruction:
    who = capital(move.seat)
    match move:
        case Build():
            spot = spot_words(city, move.spot)
            return Instruction(
                text=f"Build {with_article(move.type)}",
                detail=f"On {spot}.",
                line=f"{capital(move.type)} on {spot}",
                piece=Piece(kind=move.type),
                target=move.spot,
            )
        case LayStreet():
            street = city.exits[move.start][move.to]
            verb = "Extend" if position.line(move.seat) else "Start"
            return Instruction(
                text=f"{verb} {who}’s line along {city.street_name(street)}",
                detail=f"{_stretch(city, move)}.",
                line=capital(street_words(city, move.start, move.to)),
                piece=Piece(kind="street", colour=move.seat),
                target=street,
            )
        case Choose():
            place = PHASE_NAMES[move.action]
            if SLOT_COUNTS[move.action] > 1:
                place = f"{place}, slot {SLOT_LETTERS[len(position.on(move.action))]}"
            return Instruction(
                text=f"{who} marker on {place}",
                line=place,
                piece=Piece(kind="marker", colour=move.seat),
                is_off_board=True,
                target=action_mark(move.action),
            )
        case Pass():
            return Instruction(text=f"{who} passes")
        case AddPassenger():
            station = junction_words(city, move.station)
            return Instruction(
                text=f"Add a passenger at {station}",
                detail="Take it from the supply.",
                line=capital(station),
                piece=Piece(kind="passenger"),
                target=move.station,
            )
        case StopTime():
            return Instruction(
                text=f"{who} stops time: give it a time stone",
                piece=Piece(kind="stone"),
                is_off_board=True,
                source=CLOCK_MARK,
                target=stones_mark(move.seat),
            )
        case AdvanceTime():
            return Instruction(text=f"{who} lets time run", marks=(CLOCK_MARK,))
        case Ride():
            start, to = junction_words(city, move.start), junction_words(city, move.to)
            return Instruction(
                text=f"Take a passenger to the {position.clock} at {to}",
                detail=f"From {start}. {who} scores a point.",
                line=f"From {start} to {to}",
                piece=Piece(kind="passenger"),
                source=move.start,
                target=move.to,
            )


def end_choice(city: City, move: LayStreet) -> str:
    """Return words that tell apart the two ways of laying one street, which a loop allows."""
    if move.via:
        return f"Move the end that arrives by {city.street_name(city.exits[move.start][move.via])}"
    return f"Both ends at {city.junction_name(move.to)}"


def _stretch(city: City, move: LayStreet) -> str:
    street = city.exits[move.start][move.to]
    start, to = (junction_words(city, end, along=street) for end in (move.start, move.to))
    text = f"From {start} to {to}"
    return f"{text}. {end_choice(city, move)}" if move.via else text
