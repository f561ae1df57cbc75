"""What a deed on offer is worth to the automa."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.core.words import count, listed
from engine.games.indonesia.archipelago import Archipelago, Seas, Zone
from engine.games.indonesia.automa.charts import Scope
from engine.games.indonesia.automa.outlook import Outlook, Route, Source
from engine.games.indonesia.market import Fleet, Market
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.rules.acquisitions import starting_places
from engine.games.indonesia.terms import FEE, VALUES


class Valuation(NamedTuple):
    value: float
    working: str
    marks: tuple[str, ...] = ()
    starts: tuple[str, ...] = ()
    """For shipping, the starting seas from which a best route can be built."""


class _Prospect(NamedTuple):
    route: Route
    distance: int
    """What is taken off the base value: nothing on the automa's own ships."""

    @property
    def is_built(self) -> bool:
        return not self.route.passage.new


def valuation(view: Outlook, deed: str) -> Valuation:
    starts = starting_places(view.isles, view.position, deed)
    if view.isles.deeds[deed].kind != "shipping":
        by_coast = {view.isles.coast[area]: area for area in starts}
        return max((_production(view, deed, a) for a in by_coast.values()), key=lambda v: v.value)
    if beside := [sea for sea in starts if any(sea in zone.seas for zone in view.own_zones)]:
        return _shipping_for_itself(view, deed, beside)
    return _shipping_for_others(view, deed, starts)


# Production


def _production(view: Outlook, deed: str, area: str) -> Valuation:
    base, sizes = VALUES[view.isles.deeds[deed].kind] // FEE - 1, view.position.cities

    def worth(prospect: _Prospect) -> float:
        whole = (base - prospect.distance) * sizes[prospect.route.city]
        return whole if prospect.is_built else whole / 2

    best: dict[str, _Prospect] = {}
    prospects = _prospects(view, Source(deed, None, (area,), view.isles.coast[area]))
    for p in sorted(prospects, key=lambda p: (not p.is_built, -worth(p), len(p.route.passage.via))):
        best.setdefault(p.route.city, p)
    closest = sorted(best.values(), key=lambda p: (len(p.route.passage.via), -worth(p)))
    closest = closest[: view.settings.cities_valued]
    working = ", ".join(
        f"{view.isles.city_name(p.route.city)} ({base} − {p.distance}) × {sizes[p.route.city]}"
        + ("" if p.is_built else " ÷ 2")
        for p in closest
    )
    marks = dict.fromkeys(mark for prospect in closest for mark in prospect.route.marks)
    return Valuation(sum(map(worth, closest)), working or "No city within reach", (*marks,))


def _prospects(view: Outlook, source: Source) -> Iterator[_Prospect]:
    """A line is asked twice: for what it connects already, and for what it could."""
    scopes = [(scope, False) for scope in view.offered_scopes]
    for line, scope in view.line_scopes:
        scopes += [(scope._replace(room=room), line.owner == view.seat) for room in {0, scope.room}]
    for scope, is_own in scopes:
        for city, (passage, *_) in view.ways(scope, source.seas):
            yield _Prospect(Route(source, city, passage), 0 if is_own else len(passage.via))


# Shipping


def _shipping_for_itself(view: Outlook, deed: str, starts: list[str]) -> Valuation:
    served, sizes = set(view.cities_on(view.own_seas)), view.position.cities
    scope = view.deed_scope(deed)._replace(berths=Seas(starts))
    new_cities = {
        seas: [city for city in view.cities_on(seas) if city not in served]
        for seas in view.extensions(scope)
    }
    ranks = {
        seas: (len(cities), sum(min(sizes[city], view.player.hull) for city in cities))
        for seas, cities in new_cities.items()
    }
    top = max(ranks.values(), default=(0, 0))
    best = [seas for seas, rank in ranks.items() if rank == top] or [Seas()]
    cities = new_cities.get(best[0], [])
    names = listed(map(view.isles.city_name, cities)) or "no new city"
    working = f"Beside its own production; reaches {names} with hull {view.player.hull}"
    good_starts = {sea for seas in best for sea in seas}
    return Valuation(top[1], working, (*sorted(best[0]), *cities), (*sorted(good_starts),))


def _shipping_for_others(view: Outlook, deed: str, starts: list[str]) -> Valuation:
    sources = [zone for zone in view.zones if zone.owner != view.seat] + view.offered_sources
    scopes: list[Scope] = [view.deed_scope(deed, start) for start in starts]
    routes = view.longest_routes(scopes, sources)
    if not routes:
        return Valuation(0, "No route within its ship limit")
    by_seas = {route.passage.seas: route for route in reversed(routes)}
    values = {seas: _traffic(view, seas) for seas in by_seas}
    top = max(values.values())
    best = [seas for seas, value in values.items() if value == top]
    route = by_seas[best[0]]
    working = (
        f"Ship uses on a route of {count(len(route.passage.via), 'sea')} from "
        f"{view.isles.deed_name(route.source.deed)} to {view.isles.city_name(route.city)}"
    )
    return Valuation(top, working, route.marks, (*sorted({s for seas in best for s in seas}),))


def _traffic(view: Outlook, seas: Seas) -> float:
    """The ships that each producer by itself would use, some of them counting half."""
    isles, hull, total = view.isles, view.player.hull, 0.0
    cities = tuple((city, view.position.cities[city]) for city in view.cities_on(seas))
    for company in view.producers:
        zones = tuple(zone for zone in isles.zones(company.places) if zone.seas & seas)
        for good in _sale(isles, zones, seas, hull, cities) if zones else ():
            zone = next(zone for zone in zones if good.start in zone.areas)
            total += len(good.via) / (2 if _is_doubtful(view, zone, good) else 1)
    # A deed on offer has as many goods as the cities would buy, on its best starting area.
    goods = ("",) * sum(size for _, size in cities)
    for source in view.offered_sources:
        if source.seas & seas:
            coasts = {isles.coast[area] & seas for area in source.areas}
            sales = (_sale(isles, (Zone(goods, c),), seas, hull, cities) for c in coasts if c)
            total += max((len(sale), sum(len(good.via) for good in sale)) for sale in sales)[1] / 2
    return total


@lru_cache(maxsize=1024)
def _sale(
    isles: Archipelago,
    zones: tuple[Zone, ...],
    seas: Seas,
    hull: int,
    cities: tuple[tuple[str, int], ...],
) -> tuple[Shipment, ...]:
    """Through a line of one ship in each of these seas."""
    ships = Fleet("", "", dict.fromkeys(sorted(seas), hull))
    return Market(isles, zones, [ships], dict(cities)).shortest()


def _is_doubtful(view: Outlook, zone: Zone, good: Shipment) -> bool:
    rivals = [line for line in view.lines if line.owner != view.seat]
    has_alternative = good.to in view.connected_cities(zone.seas, rivals)
    return has_alternative or not view.own_seas.isdisjoint(good.via)
