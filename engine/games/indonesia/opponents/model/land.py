"""Pieces on the map: goods and their zones, ships and cities."""

from engine.core.compiling import inner
from engine.games.indonesia.opponents.model.bits import how_many, lowest
from engine.games.indonesia.opponents.model.layout import (
    CITY,
    KINDS,
    MEMBERS,
    NOBODY,
    SHIPPING,
    Chart,
    Ints,
    State,
)


@inner
def is_open(state: State, chart: Chart, area: int, kind: int, company: int) -> bool:
    """Return whether the area is empty, and touches no other company of the same good."""
    return state.holder[area] == NOBODY and not touches_rival(state, chart, area, kind, company)


@inner
def touches_rival(state: State, chart: Chart, area: int, kind: int, company: int) -> bool:
    for index in range(chart.neighbour_count[area]):
        other = state.holder[chart.neighbours[area, index]]
        if other >= 0 and other != company and state.kind[other] == kind:
            return True
    return False


@inner
def drop_dead_deeds(state: State, chart: Chart, deeds: int) -> None:
    """Take those of these deeds off the offer that have nowhere to start."""
    deeds &= state.offer
    while deeds:
        deed = lowest(deeds)
        deeds &= deeds - 1
        kind, is_alive = chart.deed_kind[deed], False
        for index in range(chart.start_count[deed]):
            if kind == SHIPPING or is_open(state, chart, chart.starts[deed, index], kind, NOBODY):
                is_alive = True
                break
        if not is_alive:
            state.offer &= ~(1 << deed)


@inner
def add_area(state: State, chart: Chart, company: int, area: int) -> None:
    touched = 0
    for index in range(chart.neighbour_count[area]):
        beside = chart.neighbours[area, index]
        if state.holder[beside] == company:
            touched |= 1 << state.zone[beside]
    if touched:
        zone = lowest(touched)
    else:
        # With every zone in use, the last is shared.
        zone = lowest(~state.zones_in_use | 1 << MEMBERS - 1)
        state.zone_areas[zone] = state.zone_seas[zone] = 0
        state.zones_in_use |= 1 << zone
        state.zones[company] |= 1 << zone
    if touched & touched - 1:
        _join_zones(state, company, zone, touched & touched - 1)
    state.holder[area], state.zone[area] = company, zone
    state.older_area[area], state.newest_area[company] = state.newest_area[company], area
    state.zone_areas[zone] += 1
    state.zone_seas[zone] |= chart.coast[area]
    state.seas[company] |= chart.coast[area]
    state.pieces[company] += 1
    state.island_taken[chart.island[area]] += 1


@inner
def _join_zones(state: State, company: int, zone: int, others: int) -> None:
    area = state.newest_area[company]
    while area != NOBODY:
        if others >> state.zone[area] & 1:
            state.zone_seas[zone] |= state.zone_seas[state.zone[area]]
            state.zone_areas[zone] += 1
            state.zone[area] = zone
        area = state.older_area[area]
    state.zones[company] &= ~others
    state.zones_in_use &= ~others


@inner
def lift_areas(state: State, chart: Chart, company: int, count: int) -> int:
    """Take a producer off the map, and list its areas in `lifted` after so many others.

    Return the length of that list, in which the company's oldest area comes first.
    """
    count += int(state.pieces[company])
    area, index = state.newest_area[company], count
    while area != NOBODY:
        index -= 1
        state.lifted[index] = area
        state.holder[area] = NOBODY
        state.island_taken[chart.island[area]] -= 1
        area = state.older_area[area]
    state.zones_in_use &= ~state.zones[company]
    state.zones[company] = state.seas[company] = state.pieces[company] = 0
    state.newest_area[company] = NOBODY
    return count


@inner
def add_ship(state: State, line: int, sea: int) -> None:
    state.ships[line, sea] += 1
    state.seas[line] |= 1 << sea
    state.pieces[line] += 1


@inner
def add_city(state: State, chart: Chart, area: int, size: int) -> None:
    city = state.city_count
    if city == MEMBERS:
        return
    state.city_count += 1
    state.city_area[city], state.holder[area] = area, CITY
    state.of_size[size] |= 1 << city
    state.island_taken[chart.island[area]] += 1
    for kind in range(KINDS):
        state.wants[kind, city] = size
        state.wanting[kind] |= 1 << city
    seas = chart.coast[area]
    while seas:
        state.ports[lowest(seas)] |= 1 << city
        seas &= seas - 1


@inner
def is_site(state: State, chart: Chart, area: int) -> bool:
    """Return whether a coastal area is empty, in a province without a city."""
    for city in range(state.city_count):
        if chart.province[state.city_area[city]] == chart.province[area]:
            return False
    return bool(state.holder[area] == NOBODY)


@inner
def stones_left(state: State, chart: Chart, size: int) -> int:
    return max(0, int(chart.stones[size]) - how_many(state.of_size[size]))


@inner
def union(sets: Ints, members: int) -> int:
    """Return all that is in the sets of these members, such as the cities on some seas."""
    found = 0
    while members:
        found |= sets[lowest(members)]
        members &= members - 1
    return found


@inner
def total(numbers: Ints, members: int) -> int:
    found = 0
    while members:
        found += numbers[lowest(members)]
        members &= members - 1
    return found


@inner
def demand_of(state: State, cities: int) -> int:
    """Return how many of one good these cities buy in a round."""
    larger = how_many(cities & state.of_size[2]) + 2 * how_many(cities & state.of_size[3])
    return how_many(cities) + larger
