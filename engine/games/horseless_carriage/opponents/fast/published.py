"""The published automa, with the odds of its bowls.

Its ties, and whether and where marketing would help, are approximations.
"""

from engine.core.compiling import inner
from engine.games.horseless_carriage.opponents.fast import factory, market, research
from engine.games.horseless_carriage.opponents.fast.chance import (
    any_of,
    draw,
    lowest,
    size,
    uniform,
)
from engine.games.horseless_carriage.opponents.fast.flow import free_slots
from engine.games.horseless_carriage.opponents.fast.layout import (
    DEPARTMENTS,
    MARKERS,
    MARKETING,
    MOST_CARDS,
    NO_TILE,
    NONE,
    PUBLISHED,
    TRACKS,
    TYPES,
    Action,
    State,
    Table,
    Work,
)
from engine.games.horseless_carriage.opponents.fast.windows import best_window, revenue

_ENGINEERING, _PASS, _SALES = range(3)
_NEUTRAL = 2


@inner
def _ally_to_help(table: Table, state: State, markers: int, track: int) -> int:
    """Return the set of the one marker that a second cube moves, or an empty one."""
    marker, furthest = 0, -1
    for ally in range(table.seats):
        bit = markers & 1 << (ally * MARKERS + track)
        is_ally = ally != state.turn and table.role[ally] == PUBLISHED
        if bit and is_ally and state.steps[ally, track] > furthest:
            marker, furthest = bit, state.steps[ally, track]
    return marker


@inner
def choose_markers(table: Table, state: State) -> Action:
    seat, bowl = state.turn, state.bowl
    for place in range(TRACKS):
        bowl[place] = table.research_each
    bowl[1 - state.outgoing_axis] += table.research_newest
    bowl[state.outgoing_axis] += table.research_outgoing
    bowl[research.incoming(table, state)] += table.research_incoming
    markers = research.open_markers(table, state, seat)
    wanted, chosen, pairs, place = research.moves_left(table, state, seat), 0, 0, 0
    while place != NONE and size(chosen) + size(pairs) < wanted:
        place = draw(state, TRACKS)
        own = 0 if place == NONE else markers & 1 << (seat * MARKERS + state.tracks[place])
        if own & chosen and place < 2:
            pairs |= 1 << place
        chosen |= own
        if place == NONE or size(chosen) + size(pairs) == wanted:
            for axis in range(2):
                other = markers & ~chosen & 1 << (seat * MARKERS + state.tracks[1 - axis])
                if pairs >> axis & 1 and other:
                    chosen |= other
                    pairs ^= 1 << axis
                elif not _ally_to_help(table, state, markers, state.tracks[axis]):
                    pairs &= ~(1 << axis)
    for axis in range(2):
        if pairs >> axis & 1:
            chosen |= _ally_to_help(table, state, markers, state.tracks[axis])
    return chosen, 0, 0


@inner
def _servable_buyers(table: Table, state: State, dealership: int) -> int:
    wanted = 0
    for mainline in range(state.mainlines[state.turn]):
        if state.touches[state.turn, dealership] >> mainline & 1:
            wanted |= state.with_buyers[state.mainline_type[state.turn, mainline]]
    return wanted & market.servable(table, state, state.turn, dealership)


@inner
def _cubes(state: State, track: int, is_best: int) -> int:
    """Return the cubes of one colour on its best or on its weakest dealership."""
    cubes = market.spec(state, state.turn, 0, track)
    for dealership in range(1, state.dealerships[state.turn]):
        other = market.spec(state, state.turn, dealership, track)
        cubes = max(cubes, other) if is_best else min(cubes, other)
    return cubes


@inner
def choose_focus(table: Table, state: State) -> Action:
    seat, bowl, free = state.turn, state.bowl, free_slots(table, state)
    bowl[_ENGINEERING] = table.focus_engineering
    for place in range(TRACKS):
        track = state.tracks[place]
        has = max(state.steps[seat, track], _cubes(state, track, table.focus_on_best_dealership))
        gain = max(0, research.access(table, state, seat, track, lowest(free)) - has)
        each = table.focus_per_active_step if place < 2 else table.focus_per_inactive_step
        bowl[_ENGINEERING] += gain * each
    bowl[_PASS] = max(0, table.focus_pass - state.gantt[seat] // table.focus_gantt_per_cube)
    bowl[_SALES], served = table.focus_sales, 0
    for dealership in range(state.dealerships[seat]):
        served |= _servable_buyers(table, state, dealership)
    for band in range(1, 4):
        bowl[_SALES] += table.focus_per_band * (served & table.band_niches[band] != 0)
    cube, slot = draw(state, 3), lowest(free)
    while cube == _SALES and free >> slot + 1:
        slot += 1
    return (0 if cube == _PASS else slot), 0, 0


@inner
def _put_in_types(table: Table, state: State, free_type: int) -> None:
    seat = state.turn
    for kind in range(TYPES):
        owned, buyers, niches = int(kind == free_type), 0, state.with_buyers[kind]
        for mainline in range(state.mainlines[seat]):
            owned += state.mainline_type[seat, mainline] == kind
        while niches:
            buyers += state.buyers[kind, lowest(niches)]
            niches ^= 1 << lowest(niches)
        cubes = table.build_each_type + table.build_missing_type * (owned == 0 and buyers > 0)
        cubes -= table.build_surplus_type * (buyers <= table.buyers_per_mainline * owned)
        if not table.trucks_and_sports_cars:
            cubes = table.build_mainline * (kind == 0)
        state.bowl[kind] = max(0, cubes)


@inner
def choose_tile(table: Table, state: State) -> Action:
    seat, bowl, free_type = state.turn, state.bowl, NONE
    if factory.free_mainlines(state, seat):
        _put_in_types(table, state, NONE)
        free_type = max(0, draw(state, TYPES))
    _put_in_types(table, state, free_type)
    for kind in range(TYPES):
        bowl[kind] *= factory.may_add_mainline(table, state, seat)
    taker, would_help = NONE, False
    for dealership in range(state.dealerships[seat]):
        if factory.may_add_marketing(table, state, seat, dealership):
            has = state.marketing[seat, dealership]
            would_help |= size(_servable_buyers(table, state, dealership)) > has + 2
            if taker == NONE or has < state.marketing[seat, taker]:
                taker = dealership
    cubes = table.build_marketing - table.build_idle_marketing * (not would_help)
    bowl[MARKETING] = max(0, cubes) * (taker != NONE)
    has = state.research[seat]
    cubes = table.build_departments - table.build_ample_research * (has >= table.ample_research)
    bowl[DEPARTMENTS] = max(0, cubes) * (has < table.most_research)
    bowl[NO_TILE] = 0
    cube = draw(state, MARKETING + 1)
    tile = NO_TILE if cube == NONE else MARKETING + taker if cube == MARKETING else cube
    return max(0, free_type), tile, 0


@inner
def _harm(table: Table, state: State, dealership: int, niche: int) -> int:
    """Return how far a sale lowers a rival's best one there, or `NONE` if it is not contested."""
    before, after, is_contested = 0, 0, False
    for rival in range(table.seats):
        for other in range(0 if table.role[rival] == PUBLISHED else state.dealerships[rival]):
            now = later = 0
            for kind in range(TYPES if state.serves[rival, other] >> niche & 1 else 0):
                buyers, cars = state.buyers[kind, niche], state.cars[rival, other, kind]
                taken = min(buyers, state.cars[state.turn, dealership, kind])
                is_contested |= taken > 0 and cars > 0
                now += min(buyers, cars) * market.price(table, state, kind, niche)
                later += min(buyers - taken, cars) * market.price(table, state, kind, niche)
            before, after = max(before, now), max(after, later)
    return before - after if is_contested else NONE


@inner
def choose_sale(table: Table, state: State, work: Work) -> Action:
    seat = state.turn
    is_spiteful = uniform(state) * (table.sales_greedy + table.sales_spiteful) >= table.sales_greedy
    seller, best, most = NONE, NONE, -1
    for dealership in range(state.dealerships[seat]):
        niches = market.open_niches(state, seat, dealership)
        while niches:
            niche = lowest(niches)
            niches ^= 1 << niche
            harm = _harm(table, state, dealership, niche) if is_spiteful else NONE
            merit = revenue(table, state, seat, dealership, niche)[0]
            merit = merit if harm == NONE else (1 << 40) + harm
            merit = 2 * merit + state.has_window[seat, dealership]
            if merit > most:
                seller, best, most = dealership, niche, merit
    if seller == NONE:
        return NONE, NONE, 0
    others = niches = market.open_niches(state, seat, seller) ^ 1 << best
    while niches:
        niche = lowest(niches)
        niches ^= 1 << niche
        work.worth[niche], work.sold[niche] = revenue(table, state, seat, seller, niche)
    return seller, best, best_window(table, state, work, seller, best, others, 1 << 30)[0]


@inner
def choose_quadrant(table: Table, state: State) -> Action:
    bowl = state.bowl
    for axis in range(2):
        track = state.tracks[axis]
        lead = state.steps[state.turn, track] - state.minimum[track]
        ahead = max(0, lead, _cubes(state, track, 1) - state.minimum[track])
        below = table.demand_below_minimum * (lead < 1 - table.strictly_below_minimum)
        bowl[axis] = max(0, table.demand_each + table.demand_per_step * ahead - below)
    bowl[_NEUTRAL], quadrant = table.demand_neutral, 1
    for _ in range(2):
        axis = draw(state, 3)
        if axis != _NEUTRAL:
            quadrant += 1 << axis
            bowl[axis] = 0
    return NONE, quadrant, 0


@inner
def choose_card(table: Table, state: State) -> Action:
    seat, made, rivals_make, leader = state.turn, 0, 0, state.focus[0]
    for place in range(table.seats):
        other = state.focus[place]
        leader = other if state.wealth[other] >= state.wealth[leader] else leader
        for mainline in range(state.mainlines[other]):
            made |= (other == seat) << state.mainline_type[other, mainline]
            rivals_make |= (table.role[other] != PUBLISHED) << state.mainline_type[other, mainline]
    hand, suits, only, some = market.playable_cards(table, state, seat), 0, 0, 0
    for card in range(MOST_CARDS):
        if hand >> card & 1:
            shown = table.card_types[seat, card]
            suits |= ((table.card_clocks[seat, card] if leader == seat else shown) > 0) << card
            only |= (shown & ~made == 0) << card
            some |= (shown & made != 0) << card
    if not table.trucks_and_sports_cars:
        return any_of(state, suits or hand), 0, 0
    deck = suits & only or suits & some or only or some or hand
    card, unrivalled = any_of(state, deck), made & ~rivals_make
    if unrivalled and not table.card_types[seat, card] & unrivalled and deck != 1 << card:
        card = any_of(state, deck ^ 1 << card)
    return card, 0, 0
