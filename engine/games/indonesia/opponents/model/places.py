"""Where any seat puts its cities, companies, ships and goods in the model."""

from engine.core.compiling import inner
from engine.games.indonesia.opponents.model.bits import how_many, lowest, luck
from engine.games.indonesia.opponents.model.land import (
    demand_of,
    is_open,
    is_site,
    stones_left,
    touches_rival,
    union,
)
from engine.games.indonesia.opponents.model.layout import (
    CITY_TURNS,
    ERA_B,
    FEE,
    NOBODY,
    SHIPPING,
    Chart,
    State,
)
from engine.games.indonesia.opponents.model.learned import Habits
from engine.games.indonesia.opponents.model.mergers import all_companies, compatible
from engine.games.indonesia.opponents.model.rules import ships_to_spare
from engine.games.indonesia.opponents.model.sales import lines_on

_WHIM = 0.5
"""How much chance adds to the merit of a place, or as a share to that of a deed."""
_MOST_ROOM = 10.0


@inner
def _own_shore(state: State) -> int:
    """Return the seas beside the producers of the seat to move."""
    return union(state.seas, state.owned[state.turn] & ~state.of_kind[SHIPPING])


@inner
def site_merit(state: State, chart: Chart, area: int) -> float:
    coast, own_lines = chart.coast[area], state.owned[state.turn] & state.of_kind[SHIPPING]
    shore = _own_shore(state)
    served = union(state.seas, lines_on(state, shore))
    merit = 2 * (coast & served != 0) + (coast & shore != 0)
    return float(merit + (coast & union(state.seas, own_lines) != 0) + 0.3 * how_many(coast))


@inner
def best_site(state: State, chart: Chart) -> int:
    """Play a card that the seat holds or may hold, and return its site or NOBODY."""
    seat, era_cards = state.turn, chart.era_cards[state.era]
    cards = state.hand[seat] & era_cards or state.deck & era_cards
    if not cards or not stones_left(state, chart, 1):
        return NOBODY
    for _ in range(int(luck(state, state.city_turn) * how_many(cards))):
        cards &= cards - 1
    card, best, most = lowest(cards), NOBODY, -1.0
    state.hand[seat] &= ~(1 << card)
    state.deck &= ~(1 << card)
    for index in range(chart.site_count[card]):
        area = chart.sites[card, index]
        if is_site(state, chart, area):
            merit = site_merit(state, chart, area) + 4 * _WHIM * luck(state, CITY_TURNS + area)
            if merit > most:
                best, most = area, merit
    return best


@inner
def _goods_on(state: State, chart: Chart, habits: Habits, seas: int, served: int) -> float:
    """Return the goods beside some seas and not beside those served, weighted by whose they are."""
    goods, companies = 0.0, all_companies(state) & ~state.of_kind[SHIPPING]
    while companies:
        company = lowest(companies)
        companies &= companies - 1
        zones = state.zones[company] if state.seas[company] & seas else 0
        weight = habits.sea_own_goods if state.owner[company] == state.turn else habits.sea_goods
        if state.outlet[company] < state.pieces[company]:
            weight *= 1 + habits.sea_unsold / (1 + state.outlet[company])
        while zones:
            zone = lowest(zones)
            zones &= zones - 1
            if state.zone_seas[zone] & seas and not state.zone_seas[zone] & served:
                goods += weight * (1 + min(state.zone_areas[zone], 4) / 2)
    deeds = state.offer & ~chart.kind_deeds[SHIPPING]
    while deeds:
        coast = chart.deed_coast[lowest(deeds)]
        deeds &= deeds - 1
        if coast & seas and not coast & served:
            goods += habits.sea_deeds
    return goods


@inner
def _traffic(state: State, habits: Habits, goods: float, seas: int) -> float:
    """Return what a line on these seas could carry, for which it needs both goods and cities."""
    demand = habits.sea_cities * (demand_of(state, union(state.ports, seas)) + habits.sea_hope)
    return (goods + habits.sea_hope) * demand / (goods + demand + 1)


@inner
def sea_merit(state: State, chart: Chart, habits: Habits, line: int, sea: int) -> float:
    """Return what a ship adds to a line, or to a shipping deed on offer."""
    served = state.seas[line]
    if served >> sea & 1:
        is_full = state.full_seas[line] >> sea & 1
        cargo = _goods_on(state, chart, habits, 1 << sea, 0)
        return float((habits.sea_full * is_full + 0.1) * (1 + cargo) / state.ships[line, sea])
    goods, seas = _goods_on(state, chart, habits, served, 0), served | 1 << sea
    before = _traffic(state, habits, goods, served)
    goods += _goods_on(state, chart, habits, 1 << sea, served)
    after = _traffic(state, habits, goods, seas)
    if served and ships_to_spare(state, line) <= 1:
        return after - before
    goods += _goods_on(state, chart, habits, chart.water[sea], seas)
    further = _traffic(state, habits, goods, seas | chart.water[sea])
    return after - before + habits.sea_beyond * (further - after)


@inner
def best_sea(state: State, chart: Chart, habits: Habits, line: int) -> int:
    seas = state.seas[line] | union(chart.water, state.seas[line])
    best, most = NOBODY, -1.0
    while seas:
        sea = lowest(seas)
        seas &= seas - 1
        merit = sea_merit(state, chart, habits, line, sea) * (1 + _WHIM * luck(state, sea))
        if merit > most:
            best, most = sea, merit
    return best


@inner
def area_merit(
    state: State, chart: Chart, habits: Habits, company: int, area: int, afloat: int
) -> float:
    """Return what an area adds to a producer, where `afloat` are the seas that have ships."""
    new_seas, merit = chart.coast[area] & ~state.seas[company], 0.0
    if new_seas:
        merit = habits.area_sea * how_many(new_seas) + habits.area_ships * how_many(
            new_seas & afloat
        )
    for index in range(chart.neighbour_count[area]):
        beside = chart.neighbours[area, index]
        other = state.holder[beside]
        if other == NOBODY:
            merit += habits.area_room * (1 + 2 * (chart.coast[beside] & ~state.seas[company] != 0))
        elif other >= 0 and state.owner[other] != state.turn:
            merit += habits.area_rival
    return merit


@inner
def best_area(state: State, chart: Chart, habits: Habits, company: int) -> int:
    """Return the producer's next area, or NOBODY if it has no room."""
    afloat, kind = union(state.seas, state.of_kind[SHIPPING]), state.kind[company]
    best, most, own = NOBODY, -1.0, state.newest_area[company]
    while own != NOBODY:
        for index in range(chart.neighbour_count[own]):
            area = chart.neighbours[own, index]
            if state.holder[area] == NOBODY:
                merit = area_merit(state, chart, habits, company, area, afloat)
                if merit > most and not touches_rival(state, chart, area, kind, company):
                    best, most = area, merit
        own = state.older_area[own]
    return best


@inner
def _buyers(state: State, chart: Chart, habits: Habits, coast: int) -> float:
    """Return the promise of the cities that ships link to a coast, or soon could."""
    most = habits.deed_ports * min(2, demand_of(state, union(state.ports, coast)))
    lines = lines_on(state, coast | union(chart.water, coast))
    while lines:
        line = lowest(lines)
        lines &= lines - 1
        is_own, seas = state.owner[line] == state.turn, state.seas[line]
        if seas & coast:
            weight = habits.deed_buyers + habits.deed_own_line * is_own
        elif ships_to_spare(state, line):
            weight, seas = habits.deed_buyers if is_own else habits.deed_near, seas | coast
        else:
            continue
        demand = demand_of(state, union(state.ports, seas))
        most = max(most, weight * 4 * demand / (2 + demand))
    return most


@inner
def start_worth(state: State, chart: Chart, habits: Habits, deed: int, place: int) -> float:
    """Return the worth of a deed that starts on this area or in this sea."""
    kind, own = chart.deed_kind[deed], state.owned[state.turn]
    partner = habits.deed_partner if compatible(state, kind, ERA_B) & own else 0.0
    if kind == SHIPPING:
        worth = habits.deed_line * sea_merit(state, chart, habits, deed, place)
        worth += habits.deed_ships * chart.deed_ships[deed, state.era]
        if not own & state.of_kind[SHIPPING] and _own_shore(state) >> place & 1:
            worth += habits.deed_own_goods
        return float(worth / (1 + 0.3 * how_many(lines_on(state, 1 << place))) + partner)
    coast, island = chart.coast[place], chart.island[place]
    buyers = _buyers(state, chart, habits, coast)
    room = chart.island_areas[island] - state.island_taken[island]
    room = min(room / (1 + state.island_starts[island]), _MOST_ROOM, 1 + 2 * state.future)
    glut = habits.deed_rivals * state.supply[kind] / (1 + state.demand)
    goods = (1 + habits.deed_room * room) * (1 + buyers + habits.deed_seas * how_many(coast))
    return float((chart.price[kind] - 2 * FEE) * goods / (1 + glut) + partner)


@inner
def best_start(state: State, chart: Chart, habits: Habits) -> tuple[int, int]:
    """Return a deed on offer, and where it starts."""
    best, most, deeds = (NOBODY, NOBODY), -1.0, state.offer
    while deeds:
        deed = lowest(deeds)
        deeds &= deeds - 1
        kind, whim = chart.deed_kind[deed], 1 + _WHIM * luck(state, deed)
        for index in range(chart.start_count[deed]):
            place = chart.starts[deed, index]
            if kind == SHIPPING or is_open(state, chart, place, kind, NOBODY):
                worth = start_worth(state, chart, habits, deed, place) * whim
                if worth > most:
                    best, most = (deed, place), worth
    return best


@inner
def urgency(state: State, chart: Chart, habits: Habits, company: int) -> float:
    """Return how soon a company should operate: contested sales and new ships come first."""
    kind = state.kind[company]
    if kind == SHIPPING:
        return habits.lines_first if ships_to_spare(state, company) else 0.0
    sale = 1.0 + state.outlet[company] * chart.price[kind]
    is_contested = state.of_kind[kind] & ~state.operated & ~state.owned[state.turn]
    return float(sale if is_contested else 1 / sale)
