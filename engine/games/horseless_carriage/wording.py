"""The setup checklist, prompts and history lines."""

from engine.core.speech import Prompt
from engine.core.words import capital, count, listed, with_article
from engine.games.horseless_carriage.box import Box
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
from engine.games.horseless_carriage.position import CarriagePosition, Factory
from engine.games.horseless_carriage.rules.research import moves_left
from engine.games.horseless_carriage.rules.sell import sale_of
from engine.games.horseless_carriage.terms import LAST_YEAR, NUMERALS, TYPE_NAMES, Marker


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
    for seat in position.automas:
        factory = position.factory(seat)
        tiles = [
            *(f"the dealership {dealership.name}" for dealership in factory.dealerships),
            *(with_article(f"{TYPE_NAMES[m.type]} mainline") for m in factory.mainlines),
            count(factory.research, "research department"),
            count(factory.planning, "planning department"),
        ]
        items.append(f"Give {capital(seat)} its cards, {listed(tiles)}, and no floor.")
    if position.automas:
        items.append("Automas take spare tiles, not the supply’s. To draw for them, fetch a bowl.")
    items.append("The tracks’ order, the player order and the first buyers are drawn next.")
    return items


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
            detail = f"Face down, with a number no higher than {position.year}."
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
            deed = f"builds {_additions(position.factory(move.seat), move.factory)}"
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


def _additions(old: Factory, new: Factory) -> str:
    def tiles(factory: Factory) -> dict[str, int]:
        return {
            "mainline": len(factory.mainlines),
            "dealership": len(factory.dealerships),
            "marketing department": sum(d.marketing for d in factory.dealerships),
            "research department": factory.research,
            "planning department": factory.planning,
            "spec point": sum(sum(mainline.specs.values()) for mainline in factory.mainlines),
        }

    had = tiles(old)
    return listed(count(n - had[t], t) for t, n in tiles(new).items() if n > had[t]) or "nothing"
