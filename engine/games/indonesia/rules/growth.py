"""Phase 7: city growth."""

from collections.abc import Sequence

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import count, listed
from engine.errors import IllegalMoveError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.chore_marks import stone_mark
from engine.games.indonesia.moves import Grow
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.cities import stones_left
from engine.games.indonesia.terms import Kind


def goods_produced(position: IndonesiaPosition) -> list[Kind]:
    return sorted({company.kind for company in position.producers if company.places})


def remaining_demand(position: IndonesiaPosition) -> dict[str, dict[Kind, int]]:
    """Return what each city still buys in this round, of each good that is produced."""
    demands = {kind: position.demand(kind) for kind in goods_produced(position)}
    return {city: {kind: left[city] for kind, left in demands.items()} for city in position.cities}


def candidates(isles: Archipelago, position: IndonesiaPosition) -> tuple[list[str], int]:
    """Return the cities that qualify in the present step of growth, and the stones for them."""
    cities = (
        city
        for city, wanted in remaining_demand(position).items()
        if position.cities[city] == position.growing_to - 1 and not any(wanted.values())
    )
    return isles.west_to_east(cities), stones_left(isles, position, position.growing_to)


def partly_grown(
    isles: Archipelago, position: IndonesiaPosition, picked: Sequence[str]
) -> IndonesiaPosition:
    cities, stones = candidates(isles, position)
    if not set(picked) <= set(cities):
        size = position.growing_to - 1
        raise IllegalMoveError(f"Only a size {size} city whose whole demand was met can grow now.")
    if not len(picked) == len(set(picked)) <= stones:
        raise _wrong_number(stones)
    # The cities are already in the instruction, or under the player's clicks.
    return grow(isles, position, picked).position


def choose(isles: Archipelago, position: IndonesiaPosition, move: Grow) -> IndonesiaPosition:
    grown, stones = partly_grown(isles, position, move.cities), candidates(isles, position)[1]
    if len(move.cities) < stones:
        raise _wrong_number(stones)
    return grown


def grow(
    isles: Archipelago, position: IndonesiaPosition, cities: Sequence[str]
) -> Outcome[IndonesiaPosition]:
    size = position.growing_to
    position = position.but(cities={**position.cities, **dict.fromkeys(cities, size)})
    if not cities:
        return Outcome(position)
    text, marks = growth_text(isles, cities, size), (*map(stone_mark, cities),)
    return Outcome(position, (Event(text=text, hands=True, marks=marks, pieces=len(cities)),))


def growth_text(isles: Archipelago, cities: Sequence[str], size: int) -> str:
    which = "city" if len(cities) == 1 else "cities"
    return f"Grow the {which} in {listed(map(isles.city_name, cities))} to size {size}."


def _wrong_number(stones: int) -> IllegalMoveError:
    return IllegalMoveError(f"The stones are enough for exactly {count(stones, 'city', 'cities')}.")
