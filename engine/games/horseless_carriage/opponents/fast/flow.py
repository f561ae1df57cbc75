"""The referee's order of play: making a move, and the steps that follow by themselves."""

from engine.core.compiling import inner
from engine.games.horseless_carriage.opponents.fast import market, research
from engine.games.horseless_carriage.opponents.fast.chance import size
from engine.games.horseless_carriage.opponents.fast.factory import build
from engine.games.horseless_carriage.opponents.fast.layout import (
    BUILD,
    CAPACITY,
    CARDS,
    FINAL_YEAR,
    FOCUS,
    MARKERS,
    NEUTRAL,
    NONE,
    OVER,
    RESEARCH,
    REVEAL,
    SELL,
    State,
    Table,
)


@inner
def free_slots(table: Table, state: State) -> int:
    """Return the set of free slots, which count from 1."""
    free = (2 << int(table.seats)) - 2
    for seat in range(table.seats):
        free &= ~(1 << state.claim[seat])
    return free


@inner
def _fill_slots(table: Table, state: State) -> None:
    free, slot = free_slots(table, state), 1
    for place in range(table.seats):
        seat = state.focus[place]
        if not state.claim[seat]:
            while not free >> slot & 1:
                slot += 1
            state.claim[seat] = slot
            slot += 1
    for seat in range(table.seats):
        state.focus[state.claim[seat] - 1] = seat
        state.claim[seat] = 0


@inner
def _has_turn(table: Table, state: State, seat: int) -> bool:
    if state.done >> seat & 1:
        return False
    if state.phase == RESEARCH:
        has_move = research.moves_left(table, state, seat) > 0
        return has_move and research.open_markers(table, state, seat) != 0
    if state.phase == FOCUS:
        return bool(state.claim[seat] == 0)
    if state.phase == BUILD:
        return True
    is_due = (state.quadrant[seat] > 0) == (state.phase == REVEAL)
    return bool(is_due and market.playable_cards(table, state, seat) != 0)


@inner
def _next_seat(table: Table, state: State) -> int:
    """Return the seat with the next turn of this phase, or `NONE` if the phase is over."""
    if state.phase == SELL:
        place = 0 if state.turn == NONE else research.slot_of(table, state, state.turn) - 1
        for _ in range(table.seats):
            place = (place or table.seats) - 1
            for dealership in range(state.dealerships[state.focus[place]]):
                if market.open_niches(state, state.focus[place], dealership):
                    return int(state.focus[place])
        return NONE
    if state.turn != NONE:
        if state.phase == RESEARCH and _has_turn(table, state, state.turn):
            return int(state.turn)
        state.done |= 1 << state.turn
    state.moved = 0
    first, highest = NONE, 0
    for place in range(table.seats):
        seat = state.focus[place]
        rank = state.gantt[seat] if state.phase == FOCUS else 0
        rank = -state.quadrant[seat] if state.phase == REVEAL else rank
        if (first == NONE or rank > highest) and _has_turn(table, state, seat):
            first, highest = seat, rank
    return first


@inner
def _finish_phase(table: Table, state: State) -> None:
    phase = state.phase
    state.phase, state.turn, state.done = phase + 1, NONE, 0
    if phase == FOCUS:
        _fill_slots(table, state)
    elif phase == BUILD:
        market.print_brochures(table, state)
    elif phase == SELL and (state.clock == 0 or state.year >= FINAL_YEAR):
        state.phase = OVER
    elif phase == SELL:
        research.advance_expectations(table, state)
    elif phase == REVEAL:
        for seat in range(table.seats):
            market.turn_up(table, state, seat, NONE)
        market.grow_buyers(state)
    elif phase == NEUTRAL:
        state.phase, state.year, state.neutral_drawn = RESEARCH, state.year + 1, 0
        market.set_prices(table, state)
        for seat in range(table.seats):
            if table.is_automa[seat] and state.year >= table.free_capacity_from:
                research.step_up(table, state, seat, CAPACITY)


@inner
def play(table: Table, state: State, what: int, where: int, window: int) -> None:
    """Make the move of an `Action`, and run on until another is due."""
    seat = state.turn
    if state.phase == RESEARCH:
        for marker in range(table.seats * MARKERS):
            if what >> marker & 1:
                research.step_up(table, state, marker // MARKERS, marker % MARKERS)
        state.moved |= what
        state.done |= table.is_automa[seat] << seat
    elif state.phase == FOCUS and what:
        state.claim[seat], state.gantt[seat] = what, 0
    elif state.phase == BUILD:
        build(table, state, seat, what, where)
    elif state.phase == SELL:
        market.sell(table, state, seat, what, where, window)
    elif state.phase == CARDS:
        state.card[seat], state.quadrant[seat] = what, where
    elif state.phase == REVEAL:
        market.turn_up(table, state, seat, what)
    elif state.phase == NEUTRAL:
        market.add_neutral_buyer(table, state, what)

    while state.phase != OVER:
        if state.phase != NEUTRAL:
            seat = state.turn = _next_seat(table, state)
            if seat != NONE and state.phase == REVEAL and state.card[seat] != NONE:
                market.turn_up(table, state, seat, state.card[seat])
                continue
            if seat != NONE:
                return
        elif size(state.neutral_drawn) < table.yearly_buyers:
            return
        _finish_phase(table, state)
