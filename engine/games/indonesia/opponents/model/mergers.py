"""Mergers: who may announce which, the auction, and the new company."""

from engine.core.compiling import inner
from engine.games.indonesia.opponents.model.bits import lowest
from engine.games.indonesia.opponents.model.land import add_area, lift_areas, touches_rival
from engine.games.indonesia.opponents.model.layout import (
    AUCTION,
    ERA_A,
    ERAS,
    KINDS,
    MERGERS,
    MERGING,
    NOBODY,
    REMOVAL,
    RICE,
    SHIPPING,
    SIAP_FAJI,
    SPICE,
    Chart,
    State,
)
from engine.games.indonesia.opponents.model.rules import free_slots


@inner
def nominal(state: State, chart: Chart, first: int, second: int) -> int:
    # Rice with spice is priced as spice, which is the later kind.
    price = chart.price[max(state.kind[first], state.kind[second])]
    return int(price * (state.pieces[first] + state.pieces[second]))


@inner
def bid_step(state: State, first: int, second: int) -> int:
    return max(1, int(state.pieces[first] + state.pieces[second]))


@inner
def could_hold(state: State, seat: int, first: int, second: int) -> bool:
    return state.owner[first] == seat or state.owner[second] == seat or free_slots(state, seat) > 0


@inner
def compatible(state: State, kind: int, era: int) -> int:
    """Return the companies that can merge with one of this kind."""
    if era != ERA_A and RICE <= kind <= SPICE:
        return int(state.of_kind[RICE] | state.of_kind[SPICE])
    return int(state.of_kind[kind])


@inner
def all_companies(state: State) -> int:
    found = 0
    for kind in range(KINDS):
        found |= state.of_kind[kind]
    return found


@inner
def partners(state: State, chart: Chart, seat: int, first: int) -> int:
    """Return the later companies whose merger with an unmerged one the seat may announce."""
    others = compatible(state, state.kind[first], state.era) & ~state.merged & -(2 << first)
    found = 0
    while others:
        second = lowest(others)
        others &= others - 1
        if (
            state.deed_count[first] + state.deed_count[second] <= state.level[seat, MERGERS]
            and nominal(state, chart, first, second) <= state.cash[seat]
            and could_hold(state, seat, first, second)
        ):
            found |= 1 << second
    return found


@inner
def can_announce(state: State, chart: Chart, seat: int) -> bool:
    companies = all_companies(state) & ~state.merged if state.level[seat, MERGERS] > 1 else 0
    while companies:
        if partners(state, chart, seat, lowest(companies)):
            return True
        companies &= companies - 1
    return False


@inner
def announce(state: State, chart: Chart, first: int, second: int, bid: int) -> None:
    state.phase, state.first, state.second = AUCTION, first, second
    state.announcer = state.bidder = state.turn
    state.bid = bid
    state.out = state.done = state.is_intimidated = state.steps_raised = 0
    if chart.opening_intimidates and not chart.published >> state.turn & 1:
        above = bid - nominal(state, chart, first, second)
        state.steps_raised = above // bid_step(state, first, second)
    state.turn = state.after[state.turn]


@inner
def call(state: State, chart: Chart, steps: int) -> None:
    """Raise by so many steps; with none, leave the auction."""
    if steps:
        state.bid += steps * bid_step(state, state.first, state.second)
        state.bidder = state.turn
    else:
        state.out |= 1 << state.turn
    state.steps_raised = 0 if chart.published >> state.turn & 1 else state.steps_raised + steps
    state.turn = state.after[state.turn]


@inner
def can_outbid(state: State, seat: int) -> bool:
    return (
        seat != state.bidder
        and not state.out >> seat & 1
        and state.cash[seat] >= state.bid + bid_step(state, state.first, state.second)
        and could_hold(state, seat, state.first, state.second)
    )


@inner
def settle(state: State, chart: Chart) -> None:
    """Pay the owners out, and make the second company a part of the first, which is the earlier."""
    first, second, winner = state.first, state.second, state.bidder
    each, both = state.bid // bid_step(state, first, second), 1 << first | 1 << second
    state.cash[winner] -= state.bid
    for company in (first, second):
        state.cash[state.owner[company]] += each * state.pieces[company]
        state.owned[state.owner[company]] &= ~both
        state.of_kind[state.kind[company]] &= ~both
    makes_siap_faji = state.kind[first] != state.kind[second]
    kind = state.kind[first] = SIAP_FAJI if makes_siap_faji else state.kind[first]
    state.owner[first] = winner
    state.owned[winner] |= 1 << first
    state.of_kind[kind] |= 1 << first
    state.merged = state.merged & ~both | 1 << first
    state.operated &= ~both
    state.deed_count[first] += state.deed_count[second]
    for era in range(ERAS):
        state.ship_limit[first, era] += state.ship_limit[second, era]
    state.phase, state.turn = MERGING, state.after[state.announcer]
    if kind == SHIPPING:
        _join_lines(state, first, second)
        return
    count = lift_areas(state, chart, second, lift_areas(state, chart, first, 0))
    for index in range(count):
        area = state.lifted[index]
        if not (makes_siap_faji and touches_rival(state, chart, area, kind, first)):
            add_area(state, chart, first, area)
    state.outlet[first] = min(state.saleable, state.outlet[first] + state.outlet[second])
    state.full_lines[first] |= state.full_lines[second]
    state.stranded[first] += state.stranded[second]
    if makes_siap_faji:
        state.phase, state.keep = REMOVAL, count // 2
        state.outlet[first] = min(state.saleable, state.keep)


@inner
def _join_lines(state: State, first: int, second: int) -> None:
    seas = state.seas[second]
    while seas:
        state.ships[first, lowest(seas)] += state.ships[second, lowest(seas)]
        seas &= seas - 1
    state.seas[first] |= state.seas[second]
    state.pieces[first] += state.pieces[second]
    state.income[first] += state.income[second]


@inner
def shrink(state: State, chart: Chart) -> None:
    """Give up the newest areas of the largest zones. Unlike the rules, this may split a zone."""
    company = state.first
    for _ in range(state.pieces[company] - state.keep):
        zones = state.zones[company]
        largest = lowest(zones)
        while zones:
            if state.zone_areas[lowest(zones)] > state.zone_areas[largest]:
                largest = lowest(zones)
            zones &= zones - 1
        state.zone_areas[largest] -= 1
    count = lift_areas(state, chart, company, 0)
    for index in range(count):
        zone = state.zone[state.lifted[index]]
        if state.zone_areas[zone] > 0:
            state.zone_areas[zone] -= 1
        else:
            state.lifted[index] = NOBODY
    for index in range(count):
        if state.lifted[index] != NOBODY and state.pieces[company] < state.keep:
            add_area(state, chart, company, state.lifted[index])
