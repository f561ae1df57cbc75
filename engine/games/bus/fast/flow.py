"""The steps that happen by themselves between moves, as in `rules.flow`."""

from engine.core.compiling import inner
from engine.games.bus.fast.layout import (
    ACTIONS,
    BUILDINGS,
    BUS,
    CHOOSING,
    CLOCK,
    FIRST_BUILDINGS,
    FIRST_STREETS,
    KINDS,
    LINE,
    LINE_MARKERS,
    MOST_BUSES,
    NONE,
    OVER,
    PASSENGERS,
    SECOND_STREETS,
    SLOTS,
    START,
    VROOM,
    Streets,
    Table,
)

_SEATS_FOR_LONGER_LINES = 5


@inner
def unsigned(index: int) -> int:
    """Return the index in a form that spares each use the check for counting from the end."""
    return index & 0x7FFF_FFFF


@inner
def has(seats: int, seat: int) -> int:
    """Return 1 if the set holds the seat, and otherwise 0."""
    return seats >> seat & 1


@inner
def size(seats: int) -> int:
    return (seats & 1) + (seats >> 1 & 1) + (seats >> 2 & 1) + (seats >> 3 & 1) + (seats >> 4)


@inner
def after(kind: int) -> int:
    return kind + 1 if kind < KINDS - 1 else 0


@inner
def next_seat(table: Table, seat: int) -> int:
    return seat + 1 if seat + 1 < table.seats else 0


@inner
def is_choosing(table: Table, seat: int) -> bool:
    return (table.markers[seat] > 0) & (has(table.passed, seat) == 0)


@inner
def is_free(table: Table, action: int) -> bool:
    return table.taken[action] < (1 if has(1 << BUS | 1 << CLOCK | 1 << START, action) else SLOTS)


@inner
def slot_worth(table: Table, action: int, slot: int, bus_maximum: int) -> int:
    bonus = action == LINE and table.seats >= _SEATS_FOR_LONGER_LINES
    return max(0, bus_maximum + bonus - slot)


@inner
def coming_bus_maximum(table: Table) -> int:
    if not table.taken[BUS]:
        return table.bus_maximum
    return max(table.bus_maximum, min(MOST_BUSES, table.buses[table.slots[BUS, 0]] + 1))


@inner
def can_lay_street(city: Streets, table: Table, seat: int) -> bool:
    if table.length[seat] == 0:
        return city.first_exit[city.junctions] > 0
    if table.length[seat] < LINE_MARKERS:
        for end in range(2):
            junction = city.origin[table.ends[seat, end]]
            for way in range(city.first_exit[junction], city.first_exit[junction + 1]):
                if not has(table.users[way], seat):
                    return True
    return False


@inner
def winner(table: Table, stopping: int) -> int:
    """Return who wins as things stand, once the seat `stopping`, if any, has taken a stone."""
    best, best_rank = 0, (0, 0, 0)
    for seat in range(table.seats):
        stones = table.held[seat] + (seat == stopping)
        rank = (table.score[seat] - stones, stones, -table.scored_at[seat])
        if seat == 0 or rank > best_rank:
            best, best_rank = seat, rank
    return best


@inner
def advance(city: Streets, table: Table) -> None:
    """Run on until some seat has a move to make or the game is over."""
    while not _awaits_move(city, table):
        if table.phase == CHOOSING:
            _next_chooser(table)
        elif table.phase > CHOOSING:
            _next_setup_turn(table)
        else:
            _next_slot(table)


@inner
def _awaits_move(city: Streets, table: Table) -> bool:
    phase, seat = table.phase, table.turn
    if phase == CHOOSING:
        return is_choosing(table, seat)
    if phase == OVER:
        return True
    if table.left == 0:
        return False
    if phase in (BUILDINGS, FIRST_BUILDINGS):
        return table.empty_spots > 0
    if phase == VROOM:
        return table.waiting[seat, table.clock] > 0 and table.vacant[seat, table.clock] > 0
    if phase == PASSENGERS:
        return table.supply > 0
    if phase == LINE or phase >= FIRST_STREETS:
        return can_lay_street(city, table, seat)
    return phase == CLOCK


@inner
def _next_chooser(table: Table) -> None:
    for _ in range(table.seats):
        table.turn = next_seat(table, table.turn)
        if is_choosing(table, table.turn):
            return
    table.phase, table.slot, table.left = LINE, NONE, 0


@inner
def _next_setup_turn(table: Table) -> None:
    if table.phase != SECOND_STREETS:
        following = next_seat(table, table.turn)
        table.phase += following == table.start
        if table.phase != SECOND_STREETS:
            table.turn = following
        table.left = 2 if table.phase == FIRST_BUILDINGS else 1
    elif table.turn != table.start:
        table.turn, table.left = (table.turn or table.seats) - 1, 1
    else:
        table.phase, table.round_number, table.left = CHOOSING, 1, 0


@inner
def _next_slot(table: Table) -> None:
    action = table.phase
    taken, slot = table.taken[action], table.slot + 1
    if action in (LINE, BUILDINGS):
        slot = (taken if table.slot == NONE else min(taken, table.slot)) - 1
    if not 0 <= slot < taken:
        _finish(table)
        return
    table.slot, table.turn = slot, table.slots[action, slot]
    if action == VROOM:
        table.left = table.buses[table.turn]
    elif action in (LINE, PASSENGERS, BUILDINGS):
        table.left = slot_worth(table, action, slot, table.bus_maximum)
    else:
        table.left = action == CLOCK


@inner
def _finish(table: Table) -> None:
    action, table.left = table.phase, 0
    if action == START:
        _end_round(table)
        return
    if action == BUS and table.taken[BUS]:
        seat = table.slots[BUS, 0]
        table.bus_maximum = coming_bus_maximum(table)
        table.buses[seat] += table.buses[seat] < MOST_BUSES
    elif action == BUILDINGS and not table.taken[CLOCK]:
        table.clock = after(table.clock)
    table.phase, table.slot = action + 1, NONE


@inner
def _end_round(table: Table) -> None:
    with_markers = 0
    for seat in range(table.seats):
        with_markers += table.markers[seat] > 0
    if table.empty_spots == 0 or with_markers <= 1:
        table.phase = OVER
        return
    table.start = table.slots[START, 0] if table.taken[START] else next_seat(table, table.start)
    for action in range(ACTIONS):
        table.taken[action] = table.on[action] = 0
    for seat in range(table.seats):
        table.placed[seat] = 0
    table.round_number += 1
    table.phase, table.slot, table.turn, table.passed = CHOOSING, NONE, table.start, 0
