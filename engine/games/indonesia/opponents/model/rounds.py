"""The steps that happen by themselves between moves."""

from engine.core.compiling import inner
from engine.games.indonesia.opponents.model.bits import how_many, lowest
from engine.games.indonesia.opponents.model.land import drop_dead_deeds, stones_left
from engine.games.indonesia.opponents.model.layout import (
    ACQUIRING,
    AUCTION,
    BID,
    BIDDING,
    ERA_C,
    FOUNDING,
    GROWTH,
    KINDS,
    MERGING,
    NOBODY,
    OPERATING,
    OVER,
    REMOVAL,
    RICE,
    SHIPPING,
    Chart,
    State,
)
from engine.games.indonesia.opponents.model.mergers import can_announce, can_outbid, settle
from engine.games.indonesia.opponents.model.rules import cities_that_qualify, free_slots, grow
from engine.games.indonesia.opponents.model.sales import renew_demand


@inner
def advance(state: State, chart: Chart) -> None:
    """Run on until some seat has a move to make or the game is over."""
    while state.phase != OVER:
        seat = _seat_to_move(state, chart)
        if seat != NOBODY:
            state.turn = seat
            return
        if state.phase == AUCTION:
            settle(state, chart)
        elif state.phase == REMOVAL:
            state.phase, state.turn = MERGING, state.after[state.announcer]
        elif state.phase == FOUNDING:
            state.offer = chart.era_deeds[state.era] & ~state.taken
            drop_dead_deeds(state, chart, state.offer)
            _begin(state, BIDDING)
        elif state.phase != GROWTH:
            if state.phase == BIDDING:
                _reorder(state, chart)
            _begin(state, state.phase + 1)
        elif state.growing_to > 1:
            has_stones = stones_left(state, chart, state.growing_to) > 0
            grow(state, cities_that_qualify(state) if has_stones else 0)
        else:
            _end_round(state, chart)


@inner
def _seat_to_move(state: State, chart: Chart) -> int:
    """Return the next seat with a decision in this phase, or NOBODY."""
    phase, seat = state.phase, state.turn
    if phase == FOUNDING:
        is_due = state.city_turn < state.city_turn_count
        return state.city_turns[state.city_turn] if is_due else NOBODY
    if phase == REMOVAL:
        return state.owner[state.first] if state.pieces[state.first] > state.keep else NOBODY
    if phase == GROWTH:
        stones = stones_left(state, chart, state.growing_to) if state.growing_to > 1 else 0
        return state.order[0] if 0 < stones < how_many(cities_that_qualify(state)) else NOBODY
    for _ in range(chart.seat_count):
        if phase == AUCTION:
            can_act = can_outbid(state, seat)
        elif state.done >> seat & 1:
            can_act = False
        elif phase == OPERATING:
            can_act = state.owned[seat] & ~state.operated != 0
        elif phase == MERGING:
            can_act = can_announce(state, chart, seat)
        else:
            can_act = phase != ACQUIRING or (state.offer != 0 and free_slots(state, seat) > 0)
        if can_act:
            return seat
        seat = state.after[seat]
    return NOBODY


@inner
def _begin(state: State, phase: int) -> None:
    state.phase, state.turn, state.done = phase, state.order[0], 0


@inner
def _reorder(state: State, chart: Chart) -> None:
    for place in range(1, chart.seat_count):
        seat = state.order[place]
        count = multiplied(state, chart, seat)
        while place and multiplied(state, chart, state.order[place - 1]) < count:
            state.order[place] = state.order[place - 1]
            place -= 1
        state.order[place] = seat
    for place in range(chart.seat_count):
        state.after[state.order[place]] = state.order[(place + 1) % chart.seat_count]


@inner
def multiplied(state: State, chart: Chart, seat: int) -> int:
    return int(state.bids[seat] * chart.multiplier[state.level[seat, BID]])


@inner
def deeds_to_end_era(state: State, chart: Chart) -> int:
    """Return how many deeds must be taken to leave only one kind on offer."""
    most = 0
    for kind in range(KINDS):
        most = max(most, how_many(state.offer & chart.kind_deeds[kind]))
    return how_many(state.offer) - most


@inner
def _end_round(state: State, chart: Chart) -> None:
    is_ending = deeds_to_end_era(state, chart) == 0
    is_last = is_ending and state.era == ERA_C
    for seat in range(chart.seat_count):
        earned = state.earnings[seat]
        state.cash[seat] += 2 * earned if is_last else earned + chart.subsidy[seat]
        state.earnings[seat] = 0
    lines = state.of_kind[SHIPPING]
    while lines:
        line = lowest(lines)
        lines &= lines - 1
        state.income[line], state.takings[line] = state.takings[line], 0
    for kind in range(RICE, KINDS):
        renew_demand(state, kind)
    state.merged = state.operated = 0
    state.growing_to = 3
    _begin(state, OVER if is_last else FOUNDING if is_ending else BIDDING)
    if is_ending:
        state.offer = 0
    if is_last:
        return
    state.round_number += 1
    if is_ending:
        state.era += 1
        state.city_turn = 0
        state.city_turn_count = 4 if chart.seat_count == 2 else chart.seat_count
        for index in range(state.city_turn_count):
            state.city_turns[index] = state.order[index % chart.seat_count]
