"""The arithmetic of the three ways to value a deed."""

from typing import NamedTuple

from engine.core.words import count, listed
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.reach import Reach, shortest_chains
from engine.games.indonesia.automa.traffic import Traffic
from engine.games.indonesia.automa.words.deeds import empty_areas

_MOST_NAMED = 3


class Valuation(NamedTuple):
    value: float
    merit: str
    """What the deed is good for, in words that follow "it"."""
    working: tuple[str, ...] = ()
    """A sentence for each part of the value."""
    marks: tuple[str, ...] = ()
    starts: tuple[str, ...] = ()
    """The starting seas from which a line's best route can be built."""


class _Connection(NamedTuple):
    """One way to a city. They are ordered so that the best comes first."""

    is_unbuilt: bool
    loss: float
    """The city's worth, negated."""
    length: int
    distance: int
    """What is taken off the base value: nothing on the automa's own ships."""
    carrier: int
    """The line's place in the list of carriers."""


def _points(value: float) -> str:
    return f"{value:zg} {'point' if value == 1 else 'points'}"


# Production


def production(outlook: Outlook, deed: str, starts: list[str]) -> Valuation | None:
    isles, sizes = outlook.isles, outlook.position.cities
    if isles.deeds[deed].kind == "shipping":
        return None
    base, carriers = outlook.settings.base_value(isles.deeds[deed].kind), _carriers(outlook)
    by_coast = {isles.coast[area]: area for area in starts}
    closest = {coast: _closest_cities(outlook, carriers, base, coast) for coast in by_coast}
    values = {coast: sum(-p.loss for _, p in found) for coast, found in closest.items()}
    coast = max(values, key=values.__getitem__)
    working, marks = [], [by_coast[coast]]
    for city, connection in closest[coast]:
        if connection.distance:
            way = f"it is {count(connection.distance, 'sea')} away"
            way += ", if ships are built" if connection.is_unbuilt else ""
        else:
            way = f"its own ships {'could reach' if connection.is_unbuilt else 'reach'} it"
        points = _points(-connection.loss)
        working.append(f"{isles.city_name(city)} (size {sizes[city]}) gives {points}: {way}")
        chains = shortest_chains(isles, carriers[connection.carrier][0], coast).items()
        marks += [*next(via for sea, via in chains if sea in isles.coast[city]), city]
    cities = listed(isles.city_name(city) for city, _ in closest[coast])
    merit = f"could sell to {cities}" if cities else "has no city within reach"
    return Valuation(values[coast], merit, (*working,), (*dict.fromkeys(marks),))


def by_base_value(outlook: Outlook, deed: str, starts: list[str]) -> Valuation | None:
    if (kind := outlook.isles.deeds[deed].kind) == "shipping":
        return None
    return Valuation(outlook.settings.base_value(kind), f"produces {kind}")


def by_room(outlook: Outlook, deed: str, starts: list[str]) -> Valuation | None:
    if (kind := outlook.isles.deeds[deed].kind) == "shipping":
        return None
    areas = empty_areas(outlook, deed)
    merit = f"has {count(areas, 'empty area')} for {kind}"
    return Valuation(outlook.settings.base_value(kind) * areas, merit)


def _carriers(outlook: Outlook) -> list[tuple[Reach, bool]]:
    """Return each line as it is and as it could be, and whether it is the automa's."""
    reaches = [(reach, False) for reach in outlook.offered_reaches]
    for line in outlook.lines:
        reach = outlook.reach(line)
        rooms = sorted({0, reach.room})
        reaches += [(reach._replace(room=room), line.owner == outlook.seat) for room in rooms]
    return reaches


def _closest_cities(
    outlook: Outlook, carriers: list[tuple[Reach, bool]], base: int, coast: Seas
) -> list[tuple[str, _Connection]]:
    best: dict[str, _Connection] = {}
    for index, (reach, is_own) in enumerate(carriers):
        # What a line connects already is found without its room, and comes first.
        is_unbuilt = reach.room > 0
        divisor = outlook.settings.unbuilt_divisor if is_unbuilt else 1
        for city, length in outlook.lengths(reach, coast).items():
            distance = 0 if is_own else length
            worth = (base - distance) * outlook.position.cities[city] / divisor
            connection = _Connection(is_unbuilt, -worth, length, distance, index)
            if city not in best or connection < best[city]:
                best[city] = connection
    ranked = sorted(best.items(), key=lambda entry: (entry[1].length, entry[1].loss, entry[0]))
    return ranked[: outlook.settings.cities_valued]


# Shipping


def by_ship_limit(outlook: Outlook, deed: str, starts: list[str]) -> Valuation | None:
    if outlook.isles.deeds[deed].kind != "shipping":
        return None
    ships = outlook.isles.ship_limit([deed], outlook.position.era)
    return Valuation(ships * outlook.player.hull, f"may have {count(ships, 'ship')}")


def shipping_for_itself(outlook: Outlook, deed: str, starts: list[str]) -> Valuation | None:
    beside = Seas(sea for sea in starts if any(sea in zone.seas for zone in outlook.own_zones))
    if not beside:
        return None
    served, sizes = set(outlook.cities_on(outlook.own_seas)), outlook.position.cities
    reach = outlook.deed_reach(deed)._replace(next_seas=beside)
    new_cities = {
        seas: [city for city in outlook.cities_on(seas) if city not in served]
        for seas in outlook.extensions(reach)
    }
    ranks = {
        seas: (len(cities), sum(min(sizes[city], outlook.player.hull) for city in cities))
        for seas, cities in new_cities.items()
    }
    top = max(ranks.values(), default=(0, 0))
    best = [seas for seas, rank in ranks.items() if rank == top] or [Seas()]
    cities = new_cities.get(best[0], [])
    scores = {outlook.isles.city_name(c): min(sizes[c], outlook.player.hull) for c in cities}
    working = tuple(f"{city} gives {_points(score)}" for city, score in scores.items())
    reached = listed(scores) if len(scores) <= _MOST_NAMED else f"{len(scores)} new cities"
    merit = f"could take its own goods to {reached}" if scores else "reaches no new city"
    good_starts = {sea for seas in best for sea in seas}
    marks = (*sorted(best[0]), *cities)
    return Valuation(top[1], merit, working, marks, (*sorted(good_starts),))


def shipping_for_others(outlook: Outlook, deed: str, starts: list[str]) -> Valuation | None:
    if outlook.isles.deeds[deed].kind != "shipping":
        return None
    sources = [
        zone for zone in outlook.zones if zone.owner != outlook.seat
    ] + outlook.offered_sources
    reaches: list[Reach] = [outlook.deed_reach(deed, start) for start in starts]
    routes = outlook.longest_routes(reaches, sources)
    if not routes:
        return Valuation(0, "has no route within its ship limit")
    by_seas = {route.chain.seas: route for route in reversed(routes)}
    traffic, divisor = Traffic(outlook), outlook.settings.doubtful_fee_divisor
    uses = {seas: traffic.on(seas) for seas in by_seas}
    values = {seas: whole + halved / divisor for seas, (whole, halved) in uses.items()}
    top = max(values.values())
    best = [seas for seas, value in values.items() if value == top]
    route, (whole, halved) = by_seas[best[0]], uses[best[0]]
    length = count(len(route.chain.via), "sea")
    start, city = outlook.isles.deed_name(route.source.deed), outlook.isles.city_name(route.city)
    merit = f"could earn fees between {start} and {city}"
    working = [f"Its longest route is {length}, from {start} to {city}"]
    if whole:
        working.append(f"{count(whole, 'sure fee')} on it: {_points(whole)}")
    if halved:
        working.append(f"{count(halved, 'doubtful fee')} on it: {_points(halved / divisor)}")
    marks = dict.fromkeys([*route.marks, *sorted(best[0])])
    return Valuation(
        top, merit, (*working,), (*marks,), (*sorted({s for seas in best for s in seas}),)
    )
