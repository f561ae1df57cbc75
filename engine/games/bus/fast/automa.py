"""A close likeness of the published automa, for the search to play against.

Each list of preferences is one number, with the first preference in its highest digits.
The setup is only roughly like the real one, and rides on the Clock are counted seat by seat.
"""

from engine.core.compiling import inner
from engine.games.bus.fast.automa_markers import automa_marker
from engine.games.bus.fast.dice import below
from engine.games.bus.fast.flow import after, has, size, winner
from engine.games.bus.fast.layout import (
    BUILDINGS,
    CHOOSING,
    CLOCK,
    FIRST_BUILDINGS,
    KINDS,
    LINE,
    NONE,
    PASSENGERS,
    ROOM,
    RUN_TIME,
    STOP_TIME,
    VROOM,
    Options,
    Streets,
    Table,
)
from engine.games.bus.fast.routes import FAR, measure_from_rivals, spread
from engine.games.bus.fast.terms import destination, gain_by_stopping

_DIGIT = 32
"""More than any one preference can count."""
_TIES = 256
_OWN_LINE, _ALLYS_LINE, _LOCK_IN, _PREPARE = 3, 2, 1, 0


@inner
def automa_pick(city: Streets, table: Table, options: Options) -> int:
    """Return the index of the option that the published automa might well take."""
    phase = table.phase
    if phase == CHOOSING:
        return automa_marker(city, table, options)
    if phase == FIRST_BUILDINGS:
        return below(options, options.count)
    if phase == CLOCK:
        return _time(city, table, options)
    if phase == LINE and table.length[table.turn]:
        return _street(city, table, options)
    if phase in (PASSENGERS, BUILDINGS, VROOM):
        measure_from_rivals(city, table, options)
    if phase == BUILDINGS:
        return _building(city, table, options)
    best, best_rank = 0, NONE
    for index in range(options.count):
        move = options.moves[index]
        if phase == VROOM:
            rank = _passenger_rank(table, move // ROOM) << 20 | _goal_rank(table, move % ROOM)
        elif phase == PASSENGERS:
            lines = table.lines_at[move]
            rank = has(lines, table.turn) * _DIGIT + table.from_rivals[move]
            rank = rank * _DIGIT + size(lines & table.published)
        else:
            way = move >> 1
            rank = _bustle(table, city.origin[way]) + _bustle(table, city.far[way])
            rank += below(options, 5)
        rank = rank * _TIES + below(options, _TIES)
        if rank > best_rank:
            best, best_rank = index, rank
    return best


@inner
def _buildings_at(table: Table, junction: int) -> int:
    buildings = KINDS * table.passengers[junction]
    for kind in range(KINDS):
        buildings -= table.surplus[junction, kind]
    return buildings


@inner
def _bustle(table: Table, junction: int) -> int:
    return _buildings_at(table, junction) + table.passengers[junction]


@inner
def _allies_at(table: Table, junction: int) -> int:
    return table.lines_at[junction] & table.published & ~(1 << table.turn)


@inner
def _passenger_rank(table: Table, junction: int) -> int:
    distance, is_alone = table.from_rivals[junction], _allies_at(table, junction) == 0
    has_next = table.surplus[junction, after(table.clock)] < table.passengers[junction]
    return ((distance == 0) * 4 + (has_next & is_alone) * 2 + is_alone) * _DIGIT + FAR - distance


@inner
def _goal_rank(table: Table, junction: int) -> int:
    distance, is_alone = table.from_rivals[junction], table.lines_at[junction] == 1 << table.turn
    fewest = max(0, _DIGIT - 1 - _buildings_at(table, junction))
    return (((distance == 0) * 2 + is_alone) * _DIGIT + fewest) * _DIGIT + distance


@inner
def _time(city: Streets, table: Table, options: Options) -> int:
    total = 1 + below(options, 6)
    for seat in range(table.seats):
        side = -1 if has(table.published, seat) else 1
        total += side * gain_by_stopping(table, seat) * city.clock_per_ride
    is_careful = table.stones <= 1 and city.last_stone_only_to_win > 0
    if is_careful and not has(table.published, winner(table, table.turn)):
        return RUN_TIME
    return STOP_TIME if total <= city.stop_time_up_to else RUN_TIME


@inner
def _street(city: Streets, table: Table, options: Options) -> int:
    seat, kind = table.turn, destination(table)
    open_elsewhere = table.open_spots
    for stop in range(table.stop_count[seat]):
        open_elsewhere -= table.open_at[table.stops[stop, seat]]
    move, best_rank = NONE, NONE
    for streets in (table.left, FAR):
        for index in range(spread(city, table, options, seat, streets)):
            junction = city.origin[options.queue[index]]
            surplus, lines = table.surplus[junction, kind], table.lines_at[junction]
            spots = table.open_at[junction] if open_elsewhere else table.empty_at[junction]
            goal = 2 if spots else city.is_station[junction]
            if surplus:
                goal = 5 if surplus < 0 else 4 if lines & ~table.published else 3
            if goal and not has(lines, seat):
                nearness = FAR - options.distance[junction]
                rank = nearness * _DIGIT + goal if streets == FAR else goal * _DIGIT + nearness
                rank = rank * _TIES + below(options, _TIES)
                if rank > best_rank:
                    move, best_rank = options.first_move[junction], rank
        if move != NONE:
            break
    for index in range(options.count):
        if options.moves[index] == move:
            return index
    return below(options, options.count)


@inner
def _building(city: Streets, table: Table, options: Options) -> int:
    seat, kind = table.turn, destination(table)
    best, best_rank = 0, NONE
    for index in range(0, options.count, KINDS):
        junction = city.junction_of[options.moves[index] // KINDS]
        rank = _kind_of_spot(table, junction) * _DIGIT + table.from_rivals[junction]
        rank = rank * _TIES + below(options, _TIES)
        if rank > best_rank:
            best, best_rank = index, rank
    junction = city.junction_of[options.moves[best] // KINDS]
    where = _kind_of_spot(table, junction)
    if where == _PREPARE:
        return _nearest_spot(city, table, options) + after(kind)
    helped = 1 << seat if where == _OWN_LINE else _allies_at(table, junction)
    is_wanted = where == _LOCK_IN
    for other in range(table.seats):
        is_wanted |= (has(helped, other) > 0) & (table.vacant[other, kind] == 0)
    return best + (kind if is_wanted else table.clock)


@inner
def _kind_of_spot(table: Table, junction: int) -> int:
    lines, is_waiting = table.lines_at[junction], table.surplus[junction, destination(table)] > 0
    if lines & ~table.published:
        return _LOCK_IN if is_waiting else _PREPARE
    if is_waiting or not lines:
        return _PREPARE
    return _OWN_LINE if has(lines, table.turn) else _ALLYS_LINE


@inner
def _nearest_spot(city: Streets, table: Table, options: Options) -> int:
    spread(city, table, options, table.turn, FAR)
    best, best_rank = 0, NONE
    for index in range(0, options.count, KINDS):
        junction = city.junction_of[options.moves[index] // KINDS]
        distance = options.distance[junction] if options.seen[junction] == options.visit else FAR
        distance *= 1 - has(table.lines_at[junction], table.turn)
        rank = (FAR - distance) * _DIGIT + table.from_rivals[junction]
        rank = rank * _TIES + below(options, _TIES)
        if rank > best_rank:
            best, best_rank = index, rank
    return best
