"""The move that came second, by how it differs from the one that is played."""

from engine.core.words import capital, count, listed
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import (
    Acquire,
    Bid,
    Grow,
    IndonesiaMove,
    Merge,
    Operate,
    PlaceCity,
    Raise,
    Remove,
    Research,
)
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.mergers import merger_of
from engine.games.indonesia.rules.operations import Operation
from engine.games.indonesia.terms import TRACK_NAMES


def second_choice(
    isles: Archipelago, position: IndonesiaPosition, best: IndonesiaMove, second: IndonesiaMove
) -> str:
    return f"Its second choice was {_instead(isles, position, best, second)}."


def _instead(
    isles: Archipelago, position: IndonesiaPosition, best: IndonesiaMove, second: IndonesiaMove
) -> str:
    match best, second:
        case _, PlaceCity(area=area):
            return isles.name(area)
        case Merge(companies=one), Merge(companies=other, bid=bid) if one == other:
            return f"to open at {bid}"
        case _, Merge(companies=companies):
            return f"to merge {merger_of(position, companies).name(isles)}"
        case _, Bid(amount=bid) | Raise(bid=bid):
            return f"to bid {bid}"
        case Remove(areas=gone), Remove(areas=others):
            kept = [area for area in gone if area not in others]
            return f"to keep {_places(isles, kept, 'other area')}"
        case Acquire(deed=one), Acquire(deed=other, area=area) if one == other:
            return f"to start {'in' if area in isles.water else 'on'} {isles.name(area)}"
        case _, Acquire(deed=deed):
            return isles.deed_name(deed)
        case _, Research(track=track, beneficiary=seat):
            return f"{capital(seat)}’s Hull" if seat else TRACK_NAMES[track]
        case Operate() as played, Operate() as other_way:
            return _operation(isles, position, played, other_way)
        case _, Grow(cities=cities):
            return listed(map(isles.city_name, cities))
    return "to pass"


def _operation(
    isles: Archipelago, position: IndonesiaPosition, best: Operate, second: Operate
) -> str:
    company = Operation.begin(isles, position, second.company, second.ship).company
    if second.company != best.company:
        return f"to operate {isles.company_name(company)} first"
    if second.ship != best.ship:
        cities = dict.fromkeys(good.to for good in second.ship or ())
        return f"to sell to {listed(map(isles.city_name, cities))}"
    piece = "ship" if company.is_shipping else "area"
    if others := [place for place in dict.fromkeys(second.expand) if place not in best.expand]:
        return f"to expand to {_places(isles, others, 'other place')}"
    if len(second.expand) == len(best.expand):
        return "to share the ships out differently"
    return f"to add {count(len(second.expand), piece) if second.expand else f'no {piece}'}"


def _places(isles: Archipelago, places: list[str], noun: str) -> str:
    first, *rest = map(isles.name, places)
    return f"{first} and {count(len(rest), noun)}" if rest else first
