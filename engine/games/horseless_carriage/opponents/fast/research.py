"""The referee's rules for the tracks: Research, access and Advance Expectations."""

from engine.core.compiling import inner
from engine.games.horseless_carriage.opponents.fast.chance import size
from engine.games.horseless_carriage.opponents.fast.layout import (
    CAPACITY,
    MARKERS,
    TRACKS,
    State,
    Table,
)


@inner
def moves_left(table: Table, state: State, seat: int) -> int:
    moves: int = state.research[seat]
    if state.year == 1 and table.is_automa[seat]:
        moves = min(moves, table.first_year_draws)
    return max(0, moves - size(state.moved))


@inner
def open_markers(table: Table, state: State, seat: int) -> int:
    """Return the markers that the seat could advance, if it has a move left."""
    markers = 0
    for owner in range(table.seats):
        for track in range(MARKERS):
            if state.steps[owner, track] < table.top[track] and (track < CAPACITY or owner == seat):
                markers |= 1 << (owner * MARKERS + track)
    return markers & ~int(state.moved)


@inner
def clocks_passed(table: Table, scale: int, start: int, end: int) -> int:
    passed: int = table.clocks_up_to[scale, end] - table.clocks_up_to[scale, start]
    return max(0, passed)


@inner
def step_up(table: Table, state: State, seat: int, track: int) -> None:
    step = state.steps[seat, track]
    if step < table.top[track]:
        state.steps[seat, track] = step + 1
        state.clock = max(0, state.clock - clocks_passed(table, track, step, step + 1))


@inner
def slot_of(table: Table, state: State, seat: int) -> int:
    slot = 1
    while slot < table.seats and state.focus[slot - 1] != seat:
        slot += 1
    return slot


@inner
def access(table: Table, state: State, seat: int, track: int, slot: int) -> int:
    """Return the highest step that is the seat's own, or that `slot` others have reached."""
    steps = state.steps
    best: int = steps[seat, track]
    for lender in range(table.seats):
        step = steps[lender, track]
        if step > best:
            reached = 0
            for other in range(table.seats):
                reached += steps[other, track] >= step
            if reached >= slot:
                best = step
    return best


@inner
def innovation(table: Table, state: State, track: int) -> int:
    """Return a track's score in thousands, plus the best single lead, which breaks a tie."""
    total = best = 0
    for seat in range(table.seats):
        lead = max(0, state.steps[seat, track] - state.minimum[track])
        total += lead
        best = max(best, lead)
    return 1000 * total + best


@inner
def incoming(table: Table, state: State) -> int:
    """Return the place in the order of tracks of the one that would enter now."""
    best, most = 2, -1
    for place in range(2, TRACKS):
        score = innovation(table, state, state.tracks[place])
        if score > most:
            best, most = place, score
    return best


@inner
def advance_expectations(table: Table, state: State) -> None:
    tracks, axis, entering = state.tracks, state.outgoing_axis, incoming(table, state)
    leaving = tracks[axis]
    tracks[axis] = tracks[entering]
    for place in range(entering, TRACKS - 1):
        tracks[place] = tracks[place + 1]
    tracks[TRACKS - 1] = leaving
    state.minimum[leaving] += 1
    state.outgoing_axis = 1 - axis
