"""What lies around a new company, for the sentence that says why it was started."""

from collections.abc import Iterable, Iterator, Mapping

from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.land import open_land


def ships_to_a_city(isles: Archipelago, position: IndonesiaPosition, company: Company) -> int:
    """Return the length of the shortest chain to a city, or 0 if there can be none."""
    ports = isles.coast_of(position.cities)
    rings = _rings(isles.coast_of(company.places), isles.water, set(isles.seas))
    return next((ships for ships, seas in enumerate(rings, 1) if seas & ports), 0)


def room_to_grow(isles: Archipelago, position: IndonesiaPosition, company: Company) -> int:
    free = set(open_land(isles, position, company.kind, company.deeds))
    return sum(map(len, _rings(company.places, isles.land, free))) - company.size


def _rings(
    start: Iterable[str], neighbours: Mapping[str, Iterable[str]], allowed: set[str]
) -> Iterator[set[str]]:
    """Yield the start, and then the allowed places that are one step further each time."""
    ring = set(start)
    while ring:
        yield ring
        allowed = allowed - ring
        ring = {beyond for place in ring for beyond in neighbours[place]} & allowed
