"""The setup checklist, prompts and history lines, in the words printed on the board."""

from engine.core.speech import Prompt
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
from engine.games.bus.places import junction_words, spot_words, street_words
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.choosing import may_pass
from engine.games.bus.rules.passengers import supply
from engine.games.bus.settings import BusSettings
from engine.games.bus.terms import (
    ACTION_MARKERS,
    BUILDINGS,
    LINE_MARKERS,
    PHASE_NAMES,
    after,
)


def checklist(city: City, settings: BusSettings, position: BusPosition) -> list[str]:
    items = [
        f"Give {listed(map(capital, position.colours))} each {ACTION_MARKERS} action markers and "
        f"{LINE_MARKERS} line markers.",
        "For each of them, put one bus in service and the score disc on 0.",
        f"Turn the clock hand to {position.clock} and put {position.stones} time stones on the "
        "clock.",
        _first_passengers(len(city.roundabouts), supply(city, position)),
        f"Give the start bus to {capital(position.start)}. Clockwise from there sit "
        f"{listed(map(capital, position.colours[1:]))}.",
    ]
    if automas := len(settings.published_automas(position)):
        share = settings.bowl_share().items()
        bowl = {kind: automas * each for kind, each in share if each} or dict.fromkeys(BUILDINGS, 1)
        mix = listed(count(number, kind) for kind, number in bowl.items())
        items.append(
            f"Only if you roll for the automas: mix {mix} in a bowl, and take a handful of dice. "
            "Up to 12 are asked for at once; with fewer, throw again."
        )
    return items


def prompt(position: BusPosition) -> Prompt:
    left = f"{position.left} to go."
    # An automa is prompted only while the player overrules it.
    whose, who_has = (
        ("its", "It has") if position.turn in position.automas else ("your", "You have")
    )
    match position.phase:
        case "first-buildings" | "buildings":
            return Prompt(text="Place a building", detail=left)
        case "first-streets":
            return Prompt(text=f"Lay {whose} first street", detail="Any street will do.")
        case "second-streets":
            return Prompt(
                text=f"Lay {whose} second street", detail=f"At either end of {whose} line."
            )
        case "line":
            return Prompt(text=f"Extend {whose} line", detail=left)
        case "choosing":
            markers = count(position.companies[position.turn].markers, "marker")
            text = "Choose an action" + (", or pass" if may_pass(position, position.turn) else "")
            return Prompt(text=text, detail=f"{who_has} {markers} left.")
        case "passengers":
            return Prompt(text="Add a passenger at a station", detail=left)
        case "clock":
            stop = "ends the game" if position.stones <= 1 else f"keeps it on {position.clock}"
            detail = f"Running turns the clock to {after(position.clock)}. Stopping {stop}"
            return Prompt(text="Stop time, or let it run", detail=f"{detail} and costs a point.")
        case "vroom":
            text = f"Take a passenger to {with_article(position.clock)}"
            return Prompt(text=text, detail=f"Up to {left}" if position.left > 1 else left)
        case _:
            return Prompt(text="The game is over")


def narration(city: City, position: BusPosition, move: BusMove) -> str:
    match move:
        case Build():
            deed = f"builds {with_article(move.type)} on {spot_words(city, move.spot)}"
        case LayStreet():
            deed = f"lays {street_words(city, move.start, move.to)}"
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
            start, to = junction_words(city, move.start), junction_words(city, move.to)
            deed = f"takes a passenger from {start} to the {position.clock} at {to}"
    return f"{capital(move.seat)} {deed}"


def _first_passengers(roundabouts: int, others: int) -> str:
    if not roundabouts:
        return f"All {others} passengers are the supply."
    where = f"each of the {roundabouts} roundabouts" if roundabouts > 1 else "the roundabout"
    return f"Stand one passenger on {where}. The other {others} are the supply."
