"""Which moves are legal, and making one, as in `rules.referee`."""

from engine.core.compiling import compiled, inner
from engine.games.bus.fast.flow import advance, after, has, is_free, next_seat, unsigned
from engine.games.bus.fast.layout import (
    ACTIONS,
    BUILDINGS,
    CHOOSING,
    CLOCK,
    FIRST_BUILDINGS,
    KINDS,
    MARKERS_BEFORE_PASSING,
    MOST_OPTIONS,
    NONE,
    OVER,
    PASS,
    PASSENGERS,
    ROOM,
    RUN_TIME,
    STOP_TIME,
    VROOM,
    Options,
    Streets,
    Table,
)


@compiled
def list_moves(city: Streets, table: Table, options: Options) -> None:
    """Fill `options`. Of a junction's open spots only the first is listed, as they are alike."""
    phase, options.count = table.phase, 0
    if phase == CHOOSING:
        for action in range(ACTIONS):
            _offer(options, action, is_free(table, action))
        may_pass = table.placed[table.turn] >= MARKERS_BEFORE_PASSING or options.count == 0
        _offer(options, PASS, may_pass)
    elif phase in (BUILDINGS, FIRST_BUILDINGS):
        _list_buildings(city, table, options)
    elif phase == VROOM:
        _list_rides(table, options)
    elif phase == PASSENGERS:
        for station in range(city.station_count):
            _offer(options, city.stations[station], True)
    elif phase == CLOCK:
        _offer(options, RUN_TIME, True)
        _offer(options, STOP_TIME, True)
    elif phase != OVER:
        _list_streets(city, table, options)
    options.steps += options.count


@compiled
def play(city: Streets, table: Table, move: int) -> None:
    """Make a legal move and every automatic step after it."""
    phase, seat = table.phase, table.turn
    if phase == CHOOSING:
        _choose(table, move)
    else:
        table.left -= 1
        if phase in (BUILDINGS, FIRST_BUILDINGS):
            _build(city, table, move // KINDS, move % KINDS)
        elif phase == VROOM:
            _add_passengers(table, move // ROOM, -1)
            _add_passengers(table, move % ROOM, 1)
            table.rides += 1
            table.score[seat] += 1
            table.scored_at[seat] = table.rides
        elif phase == PASSENGERS:
            _add_passengers(table, move, 1)
            table.supply -= 1
        elif phase == CLOCK:
            _decide_time(table, move)
        else:
            _lay_street(city, table, move >> 1, move & 1)
    advance(city, table)


@inner
def is_open(table: Table, seat: int, way: int, is_empty_beside: int) -> bool:
    """Return whether a line may leave by an exit, given whether an empty one is beside it."""
    users = table.users[way]
    return (has(users, seat) == 0) & ((users == table.ending[way]) | (is_empty_beside == 0))


@inner
def _offer(options: Options, move: int, is_legal: int) -> None:
    # Writing first spares a branch that the processor could not foresee.
    options.moves[options.count] = move
    options.count += is_legal


@inner
def _list_buildings(city: Streets, table: Table, options: Options) -> None:
    last = NONE
    for spot in range(city.first_spot[table.zone], city.first_spot[table.zone + 1]):
        is_new = (table.is_built[spot] == 0) & (city.junction_of[spot] != last)
        last = city.junction_of[spot] if is_new else last
        for kind in range(KINDS):
            _offer(options, spot * KINDS + kind, is_new)


@inner
def _list_rides(table: Table, options: Options) -> None:
    seat, vacant = unsigned(table.turn), 0
    for stop in range(table.stop_count[seat]):
        options.queue[vacant] = junction = unsigned(table.stops[stop, seat])
        vacant += table.surplus[junction, table.clock] < 0
    for stop in range(table.stop_count[seat]):
        start = unsigned(table.stops[stop, seat])
        if table.surplus[start, table.clock] > 0 and options.count + vacant <= MOST_OPTIONS:
            for index in range(vacant):
                _offer(options, start * ROOM + options.queue[index], True)


@inner
def _list_streets(city: Streets, table: Table, options: Options) -> None:
    seat = unsigned(table.turn)
    if table.length[seat] == 0:
        for way in range(city.first_exit[city.junctions]):
            _offer(options, way * 2 + 1, city.origin[way] < city.far[way])
        return
    for end in range(2):
        junction = city.origin[table.ends[seat, end]]
        is_empty_beside = table.empty_exits[junction] > 0
        for way in range(city.first_exit[junction], city.first_exit[junction + 1]):
            _offer(options, way * 2 + end, is_open(table, seat, way, is_empty_beside))


@inner
def _choose(table: Table, action: int) -> None:
    seat = unsigned(table.turn)
    if action == PASS:
        table.passed |= 1 << seat
    else:
        table.slots[action, table.taken[action]] = seat
        table.taken[action] += 1
        table.on[action] |= 1 << seat
        table.markers[seat] -= 1
        table.placed[seat] += 1
    table.turn = next_seat(table, seat)


@inner
def _decide_time(table: Table, move: int) -> None:
    table.left = 0
    if move == RUN_TIME:
        table.clock = after(table.clock)
        return
    table.held[table.turn] += 1
    table.stones = max(0, table.stones - 1)
    if table.stones == 0:
        table.phase = OVER


@inner
def _shift_surplus(table: Table, junction: int, kind: int, change: int) -> None:
    old = table.surplus[junction, kind]
    table.surplus[junction, kind] = old + change
    waiting = max(0, old + change) - max(0, old)
    for seat in range(len(table.buses)):
        is_here = has(table.lines_at[junction], seat)
        table.waiting[seat, kind] += is_here * waiting
        table.vacant[seat, kind] += is_here * (waiting - change)


@inner
def _add_passengers(table: Table, junction: int, change: int) -> None:
    table.passengers[junction] += change
    for kind in range(KINDS):
        _shift_surplus(table, junction, kind, change)


@inner
def _build(city: Streets, table: Table, spot: int, kind: int) -> None:
    junction = city.junction_of[spot]
    _shift_surplus(table, junction, kind, -1)
    table.is_built[spot] = 1
    table.open_at[junction] -= 1
    table.empty_at[junction] -= 1
    table.open_spots -= 1
    table.empty_spots -= 1
    while table.open_spots == 0 and table.empty_spots > 0:
        table.zone += 1
        for other in range(city.first_spot[table.zone], city.first_spot[table.zone + 1]):
            table.open_at[city.junction_of[other]] += 1 - table.is_built[other]
            table.open_spots += 1 - table.is_built[other]


@inner
def _lay_street(city: Streets, table: Table, way: int, end: int) -> None:
    seat, back = unsigned(table.turn), city.back[way]
    if table.length[seat] == 0:
        table.ends[seat, 1 - end] = way
        _add_stop(table, seat, city.origin[way])
    else:
        table.ending[table.ends[seat, end]] &= ~(1 << seat)
    table.ends[seat, end] = back
    table.ending[back] |= 1 << seat
    table.ending[table.ends[seat, 1 - end]] |= 1 << seat
    table.empty_exits[city.origin[way]] -= table.users[way] == 0
    table.empty_exits[city.far[way]] -= table.users[way] == 0
    table.users[way] |= 1 << seat
    table.users[back] |= 1 << seat
    table.length[seat] += 1
    table.knows_distances = 0
    _add_stop(table, seat, city.far[way])


@inner
def _add_stop(table: Table, seat: int, junction: int) -> None:
    if has(table.lines_at[junction], seat):
        return
    table.lines_at[junction] |= 1 << seat
    table.stops[table.stop_count[seat], seat] = junction
    table.stop_count[seat] += 1
    for kind in range(KINDS):
        table.waiting[seat, kind] += max(0, table.surplus[junction, kind])
        table.vacant[seat, kind] += max(0, -table.surplus[junction, kind])
