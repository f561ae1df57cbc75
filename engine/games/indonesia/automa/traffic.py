"""The ships that producers would use on a route that a new shipping company could build."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.games.indonesia.archipelago import Archipelago, Seas, Zone
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.market import Fleet, Market


class _Good(NamedTuple):
    zone: int
    via: tuple[str, ...]
    city: str


class _Line(NamedTuple):
    """One ship in each sea, and the size of each city on them."""

    seas: Seas
    hull: int
    cities: tuple[tuple[str, int], ...]


class Traffic:
    def __init__(self, outlook: Outlook) -> None:
        self._view, isles = outlook, outlook.isles
        rivals = [line for line in outlook.lines if line.owner != outlook.seat]
        self._producers = [isles.zones(company.places) for company in outlook.producers]
        self._served = {
            zone.seas: outlook.connected_cities(zone.seas, rivals) for zone in outlook.zones
        }
        self._deeds = [{isles.coast[area] for area in s.areas} for s in outlook.offered_sources]

    def on(self, seas: Seas) -> tuple[int, int]:
        """Return the ships that each producer by itself would use: in full, and counting half."""
        outlook, whole, halved = self._view, 0, 0
        cities = tuple((city, outlook.position.cities[city]) for city in outlook.cities_on(seas))
        line = _Line(seas, outlook.player.hull, cities)
        for all_zones in self._producers:
            zones = [zone for zone in all_zones if not seas.isdisjoint(zone.seas)]
            supplies = tuple((len(zone.areas), zone.seas & seas) for zone in zones)
            for good in _sale(outlook.isles, line, supplies) if zones else ():
                has_alternative = good.city in self._served[zones[good.zone].seas]
                if has_alternative or not outlook.own_seas.isdisjoint(good.via):
                    halved += len(good.via)
                else:
                    whole += len(good.via)
        # A deed on offer has as many goods as the cities would buy, on its best starting area.
        goods = sum(size for _, size in cities)
        for coasts in self._deeds:
            if shores := {coast & seas for coast in coasts if not seas.isdisjoint(coast)}:
                sales = (_sale(outlook.isles, line, ((goods, shore),)) for shore in shores)
                halved += _ship_uses(max(sales, key=lambda sale: (len(sale), _ship_uses(sale))))
        return whole, halved


def _ship_uses(sale: Sequence[_Good]) -> int:
    return sum(len(good.via) for good in sale)


@lru_cache(maxsize=4096)
def _sale(
    isles: Archipelago, line: _Line, supplies: tuple[tuple[int, Seas], ...]
) -> Sequence[_Good]:
    """Return the most goods by the fewest ships, given each zone's goods and its shore."""
    if len(supplies) == 1 and (nearest := _to_nearest(isles, line, *supplies[0])) is not None:
        return nearest
    zones = [Zone((str(n),) * goods, shore) for n, (goods, shore) in enumerate(supplies)]
    ships = Fleet("", "", dict.fromkeys(sorted(line.seas), line.hull))
    shipped = Market(isles, zones, [ships], dict(line.cities)).shortest()
    return [_Good(int(good.start), good.via, good.to) for good in shipped]


def _to_nearest(isles: Archipelago, line: _Line, goods: int, shore: Seas) -> list[_Good] | None:
    """Return the sale to the nearest demand, which no other beats, if the hulls allow it."""
    steps, room = isles.sail(shore, line.seas), dict.fromkeys(line.seas, line.hull)
    ports = sorted(
        (*min((steps[sea], sea) for sea in seas), city, size)
        for city, size in line.cities
        if (seas := isles.coast[city] & steps.keys())
    )
    buyers = [(sea, city) for _, sea, city, size in ports for _ in range(size)]
    found = []
    for last, city in buyers[: min(goods, line.hull * len(shore))]:
        via = isles.way_back(last, steps)[::-1]
        for sea in via:
            if not room[sea]:
                return None
            room[sea] -= 1
        found.append(_Good(0, via, city))
    return found
