"""The learned policy for Research, Set Focus and Build. It stands for humans and for searchers."""

from engine.core.compiling import inner
from engine.games.horseless_carriage.opponents.fast import factory, features, prospects, research
from engine.games.horseless_carriage.opponents.fast.chance import lowest, size
from engine.games.horseless_carriage.opponents.fast.choosing import choose, note, offer
from engine.games.horseless_carriage.opponents.fast.flow import free_slots
from engine.games.horseless_carriage.opponents.fast.layout import (
    CAPACITY,
    DEPARTMENTS,
    GANTT,
    HUMAN,
    MARKERS,
    MARKETING,
    MOST_STEPS,
    NO_TILE,
    TRACKS,
    Action,
    State,
    Table,
    Work,
)

_OUTGOING, _NEWEST, _INCOMING, _IDLE = range(4)


@inner
def _track_case(state: State, place: int, entering: int) -> int:
    if place < 2:
        return _OUTGOING if place == state.outgoing_axis else _NEWEST
    return _INCOMING if place == entering else _IDLE


@inner
def _weakest_spec(state: State, track: int) -> int:
    least = MOST_STEPS if state.mainlines[state.turn] else 0
    for mainline in range(state.mainlines[state.turn]):
        least = min(least, state.specs[state.turn, mainline, track])
    return least


@inner
def _inactive_spec(table: Table, state: State, step: int) -> int:
    """Return the spec that so much access to an inactive track lets the seat to move build."""
    if table.role[state.turn] == HUMAN:
        return step
    return -(-step // int(table.inactive_steps_per_cube))


@inner
def _rivals_step(table: Table, state: State, track: int) -> int:
    best = 0
    for seat in range(table.seats):
        best = max(best, state.steps[seat, track] * (seat != state.turn))
    return best


@inner
def choose_markers(table: Table, state: State, work: Work) -> Action:
    seat, entering = state.turn, research.incoming(table, state)
    markers, standing = research.open_markers(table, state, seat), prospects.standing(table, state)
    across, up = state.steps[seat, state.tracks[0]], state.steps[seat, state.tracks[1]]
    now = prospects.prospect(table, state, work, across, up, 0)
    favourite = state.tracks[entering]
    lead_there = state.steps[seat, favourite] - _rivals_step(table, state, favourite)
    for place in range(MARKERS):
        track = state.tracks[place] if place < TRACKS else CAPACITY
        step = state.steps[seat, track]
        if not markers >> (seat * MARKERS + track) & 1:
            continue
        offer(work, seat * MARKERS + track, 0, 0)
        clocks = research.clocks_passed(table, track, step, step + 1)
        note(work, features.RESEARCH_CLOCK, standing * clocks)
        if place < 2 or place == CAPACITY:
            right, higher = across + (place == 0), up + (place == 1)
            then = prospects.prospect(table, state, work, right, higher, int(place == CAPACITY))
            note(work, features.RESEARCH_TAKINGS, then - now)
        if place == CAPACITY:
            note(work, features.CAPACITY_STEP + min(step, 4), 1.0)
            continue
        case, least = _track_case(state, place, entering), state.minimum[track]
        lead, built = step - _rivals_step(table, state, track), _weakest_spec(state, track)
        note(work, features.TRACK_AND_LEAD + 6 * case + max(0, min(5, step - least + 1)), 1.0)
        note(work, features.TRACK_AND_RANK + 3 * case + max(0, min(2, lead + 1)), 1.0)
        note(work, features.BUILT_ALREADY, 1.0 * (built > step))
        has = max(built, _inactive_spec(table, state, step))
        if (place >= 2 and has < least) or (case == _OUTGOING and has <= least):
            note(work, features.MEETS_MINIMUM + (case == _OUTGOING), 1.0)
        score = research.innovation(table, state, track) + 1000
        if case == _IDLE and score >= research.innovation(table, state, favourite):
            note(work, features.BRINGS_TRACK_IN, 0.5 * (lead + 1 - lead_there))
    own = work.options
    moves = research.moves_left(table, state, seat)
    for place in range(TRACKS):
        track, leading, furthest = state.tracks[place], 0, -1
        for rival in range(table.seats):
            is_open = rival != seat and markers >> (rival * MARKERS + track) & 1 == 1
            if is_open and state.steps[rival, track] > furthest:
                leading, furthest = rival, state.steps[rival, track]
        if furthest >= 0 and (moves > own or place < 2):
            offer(work, leading * MARKERS + track, 0, 0)
            note(work, features.RIVALS_MARKER + _track_case(state, place, entering), 1.0)
            clocks = research.clocks_passed(table, track, furthest, furthest + 1)
            note(work, features.RESEARCH_CLOCK, standing * clocks)
    chosen = 0
    for _ in range(min(moves, work.options)):
        chosen |= 1 << choose(state, work)[0]
    return chosen, 0, 0


@inner
def choose_focus(table: Table, state: State, work: Work) -> Action:
    seat, free, entering = state.turn, free_slots(table, state), research.incoming(table, state)
    # Passing is judged as if those who have yet to decide passed too.
    left, undecided = free, 0
    for place in range(table.seats):
        other = state.focus[place]
        if other != seat and not state.claim[other]:
            undecided += 1 - (state.done >> other & 1)
            if place < research.slot_of(table, state, seat):
                left ^= 1 << lowest(left)
    for taken in range(table.seats + 1):
        if taken and not (free >> taken & 1 and (undecided or taken != lowest(left))):
            continue
        slot = taken or lowest(left)
        offer(work, taken, 0, 0)
        if not taken:
            gantt = state.gantt[seat]
            later = min(table.top[GANTT], gantt + state.planning[seat] + 1)
            clocks = research.clocks_passed(table, GANTT, gantt, later)
            note(work, features.PASSING + min(2, undecided), 1.0)
            note(work, features.KEEPS_GANTT, min(gantt, 20) / 10)
            note(work, features.GANTT_CLOCK, clocks * prospects.standing(table, state))
        note(work, features.SLOT + (slot > 1) + (slot == table.seats), 1.0)
        across = research.access(table, state, seat, state.tracks[0], slot)
        up = research.access(table, state, seat, state.tracks[1], slot)
        is_short = False
        for place in range(TRACKS):
            track = state.tracks[place]
            step, built = (
                research.access(table, state, seat, track, slot),
                _weakest_spec(state, track),
            )
            step = step if place < 2 else _inactive_spec(table, state, step)
            opened = min(step, state.minimum[track] + table.full_reach) - built
            note(work, features.OPENS_STEPS + _track_case(state, place, entering), max(0.0, opened))
            is_short |= max(step, built) < state.minimum[track]
        note(work, features.MISSES_MINIMUM, 1.0 * is_short)
        note(work, features.FOCUS_TAKINGS, prospects.prospect(table, state, work, across, up, 0))
        for kind in range(table.types):
            if work.owned[kind]:
                niches = prospects.reach(table, state, work, kind, across, up)
                niches, cars = niches & work.threatened[kind], state.steps[seat, CAPACITY]
                at_stake = prospects.takings(table, state, work, kind, niches, cars, 0)
                note(work, features.SELLS_EARLY, at_stake * (slot - 1) / (table.seats - 1))
    return choose(state, work)


@inner
def _more_takings(
    table: Table, state: State, work: Work, kind: int, mainlines: int, breadth: int
) -> tuple[float, int]:
    """Return what more mainlines or breadth of a type would add, and the niches within reach."""
    seat, slot = state.turn, research.slot_of(table, state, state.turn)
    across = research.access(table, state, seat, state.tracks[0], slot)
    up = research.access(table, state, seat, state.tracks[1], slot)
    niches = prospects.reach(table, state, work, kind, across, up)
    capacity, owned, has = state.steps[seat, CAPACITY], work.owned[kind], work.breadth[kind]
    now = prospects.takings(table, state, work, kind, niches, capacity * owned, has)
    cars = capacity * (owned + mainlines)
    return prospects.takings(table, state, work, kind, niches, cars, has + breadth) - now, niches


@inner
def _note_tile(table: Table, state: State, work: Work, free_type: int, tile: int) -> None:
    seat = state.turn
    if tile < DEPARTMENTS:
        note(work, features.NEW_TYPE + tile, 1.0)
        note(work, features.NEW_COUNT + min(2, state.mainlines[seat]), 1.0)
        note(work, features.NEW_OWNED, 1.0 * work.owned[tile])
        note(work, features.NEW_RIVALS, 0.5 * work.rivals_own[tile])
        note(work, features.NEW_DEMAND, 0.2 * size(state.with_buyers[tile]))
        note(work, features.NEW_DEMAND + 1, 0.2 * size(state.with_sparks[tile]))
        note(work, features.NEW_TAKINGS, _more_takings(table, state, work, tile, 1, 1)[0])
    elif tile == DEPARTMENTS:
        note(work, features.NEW_DEPARTMENTS + min(5, state.research[seat]), 1.0)
    else:
        touched = state.touches[seat, tile - MARKETING]
        kind = state.mainline_type[seat, lowest(touched)] if touched else free_type
        more, niches = _more_takings(table, state, work, kind, 0, 1)
        wanted = size(niches & (state.with_buyers[kind] | state.with_sparks[kind]))
        note(work, features.NEW_MARKETING + min(1, state.marketing[seat, tile - MARKETING]), 1.0)
        note(work, features.MARKETING_TAKINGS, 3 * more)
        note(work, features.MARKETING_DEMAND, 0.3 * wanted / max(1, work.owned[kind]))
        note(work, features.MARKETING_DEMAND + 1, 0.3 * min(5, state.steps[seat, CAPACITY]))


@inner
def choose_tile(table: Table, state: State, work: Work) -> Action:
    seat, free_type = state.turn, 0
    if factory.free_mainlines(state, seat):
        for kind in range(table.types):
            offer(work, kind, 0, 0)
            note(work, features.FREE_TYPE + kind, 1.0)
            note(work, features.FREE_TYPE_RIVALS, 0.5 * work.rivals_own[kind])
            note(work, features.FREE_TYPE_TAKINGS, _more_takings(table, state, work, kind, 1, 1)[0])
        free_type = choose(state, work)[0]
        work.owned[free_type] += 1
        work.breadth[free_type] += 1
        work.options = work.notes = 0
    for tile in range(MARKETING + max(1, state.dealerships[seat])):
        if tile < DEPARTMENTS:
            is_allowed = tile < table.types and factory.may_add_mainline(table, state, seat)
        elif tile < MARKETING:
            is_allowed = tile == DEPARTMENTS and state.research[seat] < table.most_research
        else:
            is_allowed = factory.may_add_marketing(table, state, seat, tile - MARKETING)
        if is_allowed:
            offer(work, free_type, tile, 0)
            _note_tile(table, state, work, free_type, tile)
    if not work.options:
        offer(work, free_type, NO_TILE, 0)
    return choose(state, work)
