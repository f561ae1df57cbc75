"""The setup checklist, prompts and history lines."""

from engine.core.speech import PhaseStrip, Prompt
from engine.core.words import capital, count, listed, with_article
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.gains import total_gains
from engine.games.horseless_carriage.moves import (
    AddBuyers,
    Build,
    CarriageMove,
    LayTracks,
    Pass,
    PlaceCard,
    Research,
    Reveal,
    Sell,
    SetOrder,
    TakeSlot,
)
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.research import moves_left
from engine.games.horseless_carriage.rules.sell import sale_of
from engine.games.horseless_carriage.rules.status import is_last_year
from engine.games.horseless_carriage.terms import LAST_YEAR, NUMERALS, TYPE_NAMES, Marker, Phase

_GROW_DEMAND: tuple[Phase, ...] = ("cards", "reveal", "neutral")
_YEAR: dict[str, tuple[Phase, ...]] = {
    "Research": ("research",),
    "Set Focus": ("focus",),
    "Build": ("build",),
    "Sell": ("sell",),
    "Expectations": (),
    "Grow Demand": _GROW_DEMAND,
}
_CLOCKS_PER_SEAT = 2
"""About what a seat takes off the clock in a late year's Research, or with a late card."""


def checklist(box: Box, position: CarriagePosition) -> list[str]:
    numbers = box.numbers(len(position.seats))
    items = [
        f"Set the clock to {position.clock}. Put everyone’s markers on assembly capacity 1 and $0.",
        f"Make a supply of {numbers.mainlines_per_type} mainlines of each type, "
        f"{numbers.research} research and {numbers.planning} planning departments.",
    ]
    if not box.settings.trucks_and_sports_cars:
        items.append("Remove every card that shows a truck or a sports car, the neutral one too.")
    if position.humans:
        items.append(
            f"Give {listed(map(capital, position.humans))} a factory floor, their cards, and one "
            "research and one planning department from the supply."
        )
    if position.automas:
        items += _automas_checklist(box, position)
    items.append("The tracks’ order, the player order and the first buyers are drawn next.")
    return items


def _automas_checklist(box: Box, position: CarriagePosition) -> list[str]:
    bowl, items = "To draw for them, fetch a bowl and their cards.", []
    if box.settings.app_keeps_factories:
        return [
            f"Give {listed(map(capital, position.automas))} only markers and market windows.",
            f"The automas’ factories stay in the box: the app shows them. {bowl}",
        ]
    for seat in position.automas:
        factory = position.factory(seat)
        tiles = [
            *(f"the dealership {dealership.name}" for dealership in factory.dealerships),
            *(with_article(f"{TYPE_NAMES[m.type]} mainline") for m in factory.mainlines),
            count(factory.research, "research department"),
            count(factory.planning, "planning department"),
        ]
        items.append(f"Give {capital(seat)} {listed(tiles)}, and no floor.")
    return [*items, f"Automas take spare tiles, not the supply’s. {bowl}"]


def phase_strip(position: CarriagePosition) -> PhaseStrip:
    places = (i for i, phases in enumerate(_YEAR.values()) if position.phase in phases)
    return PhaseStrip((*_YEAR,), next(places, None))


def last_round_warning(position: CarriagePosition) -> str:
    if position.phase == "over":
        return ""
    if is_last_year(position):
        return "Last year: the game ends after Sell"
    is_growing = position.phase in _GROW_DEMAND
    if position.clock == 0 or (is_growing and position.year + 1 == LAST_YEAR):
        return "Next year is the last"
    if position.clock > _CLOCKS_PER_SEAT * len(position.seats):
        return ""
    # Nothing moves the clock between the brochures and the check that follows Sell.
    year = "next year" if is_growing or position.phase == "sell" else "this year"
    return f"The clock is on {position.clock}: {year} may be the last"


def prompt(box: Box, position: CarriagePosition) -> Prompt:
    match position.phase:
        case "tracks":
            return Prompt(text="Shuffle the research tracks")
        case "order":
            return Prompt(text="Draw the player order")
        case "first-buyers" | "neutral":
            return Prompt(text="Draw the neutral buyers")
        case "research":
            left = count(moves_left(box, position), "move")
            detail = f"Advance anyone’s marker on a track, or your own capacity: {left} left."
            if position.turn in position.automas:
                # Part of its turn may be down already, so the entry does the counting.
                detail = "Advance anyone’s marker on a track, or its own capacity."
            return Prompt(text="Do your research", detail=detail)
        case "focus":
            charts = count(position.companies[position.turn].gantt, "Gantt chart")
            return Prompt(text="Take a focus slot, or pass", detail=f"A slot costs your {charts}.")
        case "build":
            floor = "Add a floor expansion, and build. " if position.year < LAST_YEAR else ""
            return Prompt(text="Build your factory", detail=f"{floor}Enter only what changed.")
        case "sell":
            detail = "A dealership places its window with its first sale."
            return Prompt(text="Sell to one niche", detail=detail)
        case "cards":
            detail = f"Face down, numbered {position.year} or lower."
            return Prompt(text="Put a card beside a quadrant", detail=detail)
        case "reveal":
            return Prompt(text="Reveal your card")
        case "over":
            return Prompt(text="The game is over")


def narration(box: Box, position: CarriagePosition, move: CarriageMove) -> str:
    match move:
        case LayTracks():
            return f"The tracks lie in the order {listed(move.order)}"
        case SetOrder():
            return f"The player order is {listed(map(capital, move.order))}"
        case AddBuyers():
            return f"The neutral cards add {count(len(move.cards), 'buyer')}"
        case Research():
            subjects = (_subject(move.seat, marker) for marker in move.markers)
            deed = f"researches {listed(subjects) or 'nothing'}"
        case TakeSlot():
            deed = f"takes focus slot {move.slot}"
        case Pass():
            deed = "passes"
        case Build():
            deed = f"builds {total_gains(position.factory(move.seat), move.factory)}"
        case Sell(niche=None):
            deed = f"lays {move.dealership}’s window and sells nothing"
        case Sell():
            sale = sale_of(box, position, move)
            niche = box.market.niches[sale.niche].name
            deed = f"sells {sale.cars_text} from {move.dealership} in {niche} for ${sale.revenue}"
        case PlaceCard():
            deed = f"puts a card beside quadrant {NUMERALS[move.quadrant]}"
        case Reveal():
            deed = f"reveals {box.cards[move.card].name}"
    return f"{capital(move.seat)} {deed}"


def _subject(seat: str, marker: Marker) -> str:
    return marker.track if marker.seat == seat else f"{capital(marker.seat)}’s {marker.track}"
