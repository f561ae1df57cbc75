"""Prompts, instructions and history lines, in the words printed on the board."""

from engine.core.speech import Instruction, Piece, Prompt
from engine.core.words import capital, count, listed, with_article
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
from engine.games.bus.rules.choosing import may_pass
from engine.games.bus.rules.passengers import supply
from engine.games.bus.terms import (
    ACTION_MARKERS,
    BUILDINGS,
    CLOCK_MARK,
    LINE_MARKERS,
    PHASE_NAMES,
    SLOT_COUNTS,
    SLOT_LETTERS,
    action_mark,
    after,
    stones_mark,
)


def checklist(city: City, position: BusPosition) -> list[str]:
    items = [
        f"Give {listed(map(capital, position.colours))} each {ACTION_MARKERS} action markers and "
        f"{LINE_MARKERS} line markers.",
        "For each of them, put one bus in service and the score disc on 0.",
        f"Turn the clock hand to {position.clock} and put {position.stones} time stones on the "
        "clock.",
        f"Stand one passenger on each of the {len(city.roundabouts)} roundabouts. The other "
        f"{supply(city, position)} are the supply.",
        f"Give the start bus to {capital(position.start)}. Clockwise from there sit "
        f"{listed(map(capital, position.colours[1:]))}.",
    ]
    if automas := len(position.automas):
        mix = listed(count(automas, kind) for kind in BUILDINGS)
        items.append(f"Only if you roll for the automas: take two dice, and mix {mix} in a bowl.")
    return items


def prompt(position: BusPosition) -> Prompt:
    left = f"{position.left} to go."
    match position.phase:
        case "first-buildings" | "buildings":
            return Prompt(text="Place a building", detail=left)
        case "first-streets":
            return Prompt(text="Lay your first street", detail="Any street will do.")
        case "second-streets":
            return Prompt(text="Lay your second street", detail="At either end of your line.")
        case "line":
            return Prompt(text="Extend your line", detail=left)
        case "choosing":
            markers = count(position.companies[position.turn].markers, "marker")
            text = "Choose an action" + (", or pass" if may_pass(position, position.turn) else "")
            return Prompt(text=text, detail=f"You have {markers} left.")
        case "passengers":
            return Prompt(text="Add a passenger at a station", detail=left)
        case "clock":
            stop = "ends the game" if position.stones <= 1 else f"keeps it on {position.clock}"
            detail = f"Running turns the clock to {after(position.clock)}. Stopping {stop}"
            return Prompt(text="Stop time, or let it run", detail=f"{detail} and costs a point.")
        case "vroom":
            rides = count(position.left, "bus", "buses")
            text = f"Take a passenger to {with_article(position.clock)}"
            return Prompt(text=text, detail=f"{rides} to go.")
        case _:
            return Prompt(text="The game is over")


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


def narration(city: City, position: BusPosition, move: BusMove) -> str:
    match move:
        case Build():
            deed = f"builds {with_article(move.type)} on {city.spot_name(move.spot)}"
        case LayStreet():
            street = city.street_name(city.exits[move.start][move.to])
            deed = f"lays {street} to {city.junction_name(move.to)}"
        case Choose():
            deed = f"chooses {PHASE_NAMES[move.action]}"
        case Pass():
            deed = "passes"
        case AddPassenger():
            deed = f"adds a passenger at {city.junction_name(move.station)}"
        case StopTime():
            deed = "stops time and takes a time stone"
        case AdvanceTime():
            deed = "lets time run"
        case Ride():
            start, to = city.junction_name(move.start), city.junction_name(move.to)
            deed = f"takes a passenger from {start} to the {position.clock} at {to}"
    return f"{capital(move.seat)} {deed}"


def end_choice(city: City, move: LayStreet) -> str:
    """Tells apart the two ways of laying one street, which a loop allows."""
    if move.via:
        return f"Move the end that arrives by {city.street_name(city.exits[move.start][move.via])}"
    return f"Both ends at {city.junction_name(move.to)}"


def _stretch(city: City, move: LayStreet) -> str:
    text = f"from {city.junction_name(move.start)} to {city.junction_name(move.to)}"
    return f"{text}. {end_choice(city, move)}" if move.via else text
