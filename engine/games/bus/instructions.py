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
    more = f" Then {position.left - 1} more." if position.left > 1 else ""
    match move:
        case Build():
            return Instruction(
                text=f"Build {with_article(move.type)}",
                detail=f"On {city.spot_name(move.spot)}.{more}",
                piece=Piece(kind=move.type),
                target=move.spot,
            )
        case LayStreet():
            street = city.exits[move.start][move.to]
            verb = "Extend" if position.line(move.seat) else "Start"
            return Instruction(
                text=f"{verb} {who}’s line along {city.street_name(street)}",
                detail=f"{capital(_stretch(city, move))}.{more}",
                piece=Piece(kind="street", colour=move.seat),
                target=street,
            )
        case Choose():
            letter = SLOT_LETTERS[len(position.on(move.action))]
            return Instruction(
                text=f"Put {with_article(move.seat)} marker on {PHASE_NAMES[move.action]}",
                detail=f"In slot {letter}." if SLOT_COUNTS[move.action] > 1 else "",
                piece=Piece(kind="marker", colour=move.seat),
                target=action_mark(move.action),
            )
        case Pass():
            return Instruction(text=f"{who} passes")
        case AddPassenger():
            return Instruction(
                text=f"Add a passenger at {city.junction_name(move.station)}",
                detail=f"Take it from the supply.{more}",
                piece=Piece(kind="passenger"),
                target=move.station,
            )
        case StopTime():
            return Instruction(
                text=f"{who} stops time: give it a time stone",
                detail=f"The clock hand stays on {position.clock}.",
                piece=Piece(kind="stone"),
                source=CLOCK_MARK,
                target=stones_mark(move.seat),
            )
        case AdvanceTime():
            return Instruction(text=f"{who} lets time run", marks=(CLOCK_MARK,))
        case Ride():
            return Instruction(
                text=f"Take a passenger to the {position.clock} at {city.junction_name(move.to)}",
                detail=f"From {city.junction_name(move.start)}. {who} scores a point.",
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
    text = f"from {city.junction_name(move.start)} to {city.junction_name(move.to)}"
    return f"{text}. {end_choice(city, move)}" if move.via else text
