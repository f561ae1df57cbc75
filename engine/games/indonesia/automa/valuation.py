"""What a deed on offer is worth to the automa."""

from typing import NamedTuple

from engine.core.words import count
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.reach import Scope, shortest_chains
from engine.games.indonesia.automa.traffic import Traffic
from engine.games.indonesia.rules.acquisitions import starting_places

_PRODUCTION = (
    "A production deed scores its closest cities, each as (the good’s base value − the ships of "
    "others on the way) × size, and less if ships are still to be built"
)
_FOR_ITSELF = (
    "A shipping deed beside its own production scores the new cities that it could reach, "
    "each by its size, up to the automa’s Hull"
)
_FOR_OTHERS = (
    "A shipping deed away from its own production scores the ships that producers would use on its "
    "longest route; less for a deed on offer, a rival line’s connection or a sea it is in already"
)


class Valuation(NamedTuple):
    value: float
    method: str
    working: str
    marks: tuple[str, ...] = ()
    starts: tuple[str, ...] = ()
    """For shipping, the starting seas from which a best route can be built."""


class _Prospect(NamedTuple):
    """One way to a city. They are ordered so that the best comes first."""

    is_unbuilt: bool
    loss: float
    """Its worth, negated."""
    length: int
    distance: int
    """What is taken off the base value: nothing on the automa's own ships."""
    carrier: int
    """Its place in the list of carriers."""


def valuation(view: Outlook, deed: str) -> Valuation:
    starts = starting_places(view.isles, view.position, deed)
    if view.isles.deeds[deed].kind != "shipping":
        return _production(view, deed, starts)
    if beside := [sea for sea in starts if any(sea in zone.seas for zone in view.own_zones)]:
        return _shipping_for_itself(view, deed, beside)
    return _shipping_for_others(view, deed, starts)


# Production


def _production(view: Outlook, deed: str, starts: list[str]) -> Valuation:
    isles, sizes = view.isles, view.position.cities
    base, carriers = view.settings.base_value(isles.deeds[deed].kind), _carriers(view)
    by_coast = {isles.coast[area]: area for area in starts}
    closest = {coast: _closest_cities(view, carriers, base, coast) for coast in by_coast}
    values = {coast: sum(-p.loss for _, p in found) for coast, found in closest.items()}
    coast = max(values, key=values.__getitem__)
    working, marks = [], [by_coast[coast]]
    for city, prospect in closest[coast]:
        unbuilt = f" ÷ {view.settings.doubtful_divisor}" if prospect.is_unbuilt else ""
        score = f"({base} − {prospect.distance}) × {sizes[city]}{unbuilt}"
        working.append(f"{isles.city_name(city)} {score}")
        chains = shortest_chains(isles, carriers[prospect.carrier][0], coast).items()
        marks += [*next(via for sea, via in chains if sea in isles.coast[city]), city]
    text = " + ".join(working) or "No city within reach"
    return Valuation(values[coast], _PRODUCTION, text, (*dict.fromkeys(marks),))


def _carriers(view: Outlook) -> list[tuple[Scope, bool]]:
    """Each shipping company, and whether it is the automa's: as it is, and as it could be."""
    scopes = [(scope, False) for scope in view.offered_scopes]
    for line in view.lines:
        scope = view.scope(line)
        rooms = sorted({0, scope.room})
        scopes += [(scope._replace(room=room), line.owner == view.seat) for room in rooms]
    return scopes


def _closest_cities(
    view: Outlook, carriers: list[tuple[Scope, bool]], base: int, coast: Seas
) -> list[tuple[str, _Prospect]]:
    best: dict[str, _Prospect] = {}
    for index, (scope, is_own) in enumerate(carriers):
        # What a line connects already is found without its room, and comes first.
        is_unbuilt = scope.room > 0
        divisor = view.settings.doubtful_divisor if is_unbuilt else 1
        for city, length in view.lengths(scope, coast).items():
            distance = 0 if is_own else length
            worth = (base - distance) * view.position.cities[city] / divisor
            prospect = _Prospect(is_unbuilt, -worth, length, distance, index)
            if city not in best or prospect < best[city]:
                best[city] = prospect
    ranked = sorted(best.items(), key=lambda entry: (entry[1].length, entry[1].loss, entry[0]))
    return ranked[: view.settings.cities_valued]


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
    scores = (f"{view.isles.city_name(c)} {min(sizes[c], view.player.hull)}" for c in cities)
    working = " + ".join(scores) or "No new city within reach"
    good_starts = {sea for seas in best for sea in seas}
    marks = (*sorted(best[0]), *cities)
    return Valuation(top[1], _FOR_ITSELF, working, marks, (*sorted(good_starts),))


def _shipping_for_others(view: Outlook, deed: str, starts: list[str]) -> Valuation:
    sources = [zone for zone in view.zones if zone.owner != view.seat] + view.offered_sources
    scopes: list[Scope] = [view.deed_scope(deed, start) for start in starts]
    routes = view.longest_routes(scopes, sources)
    if not routes:
        return Valuation(0, _FOR_OTHERS, "No route within its ship limit")
    by_seas = {route.passage.seas: route for route in reversed(routes)}
    traffic, divisor = Traffic(view), view.settings.doubtful_divisor
    uses = {seas: traffic.on(seas) for seas in by_seas}
    values = {seas: whole + halved / divisor for seas, (whole, halved) in uses.items()}
    top = max(values.values())
    best = [seas for seas, value in values.items() if value == top]
    route, (whole, halved) = by_seas[best[0]], uses[best[0]]
    working = (
        f"{whole} + {halved} ÷ {divisor} ships used on a route of "
        f"{count(len(route.passage.via), 'sea')} "
        f"from {view.isles.deed_name(route.source.deed)} to {view.isles.city_name(route.city)}"
    )
    marks = dict.fromkeys([*route.marks, *sorted(best[0])])
    return Valuation(
        top, _FOR_OTHERS, working, (*marks,), (*sorted({s for seas in best for s in seas}),)
    )
