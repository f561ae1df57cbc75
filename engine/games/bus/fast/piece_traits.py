"""The traits of streets, passengers, buildings and rides."""

from engine.core.compiling import inner
from engine.games.bus.fast.flow import after, has, size, unsigned
from engine.games.bus.fast.layout import (
    BUILDINGS,
    FIRST_BUILDINGS,
    KINDS,
    PASSENGERS,
    ROOM,
    VROOM,
    Options,
    Streets,
    Table,
)
from engine.games.bus.fast.terms import best_rival, destination
from engine.games.bus.fast.traits import (
    BUILDING_TRAITS,
    FIRST_STREET_TRAITS,
    LEVEL,
    RIDE_TRAITS,
    STATION_TRAITS,
    STREET_TRAITS,
    balance,
    clock_holder,
    time_left,
    trait,
)


@inner
def _riders(table: Table, is_later: int) -> int:
    """Return the set of rivals on Vroom before the seat's next marker there, or after it."""
    earlier = later = has_come = 0
    for slot in range(table.slot if table.phase == VROOM else 0, table.taken[VROOM]):
        seat = table.slots[VROOM, slot]
        has_come |= seat == table.turn
        earlier |= (1 - has_come) << seat
        later |= has_come << seat
    return (later if is_later else earlier) & ~(1 << table.turn)


@inner
def describe_first_streets(city: Streets, table: Table, options: Options) -> None:
    options.decision, options.trait_count = FIRST_STREET_TRAITS, 2
    kind = destination(table)
    for index in range(options.count):
        way = options.moves[index] >> 1
        for end, junction in enumerate((city.origin[way], city.far[way])):
            exits = city.first_exit[junction + 1] - city.first_exit[junction]
            people = min(table.passengers[junction], 1) + 2 * city.is_station[junction]
            surplus, lines = LEVEL + table.surplus[junction, kind], table.lines_at[junction]
            options.traits[index, end] = trait(people, surplus, size(lines), exits - 2)


@inner
def describe_streets(city: Streets, table: Table, options: Options) -> None:
    options.decision, options.trait_count = STREET_TRAITS, 8
    seat, left, now = unsigned(table.turn), time_left(table), destination(table)
    then, stopped = after(now), table.clock
    riding, earlier = has(table.on[VROOM], seat), _riders(table, False)
    builds, brings = has(table.on[BUILDINGS], seat), has(table.on[PASSENGERS], seat)
    stations, more = 0, min(table.left - 1, 2)
    for stop in range(table.stop_count[seat]):
        stations += city.is_station[table.stops[stop, seat]]
    supply = (table.supply > 0) * (1 + brings) + 3 * min(stations, 1)
    need_now, need_then = balance(table, now), balance(table, then)
    need_stopped, occasion = balance(table, stopped), clock_holder(table) + 3 * riding
    for index in range(options.count):
        way = unsigned(options.moves[index] >> 1)
        far, back = unsigned(city.far[way]), city.back[way]
        exits = waiting = vacant = station = 0
        for onward in range(unsigned(city.first_exit[far]), city.first_exit[far + 1]):
            beyond = unsigned(city.far[onward])
            is_empty = (table.users[onward] == 0) & (onward != back)
            adds = is_empty * (1 - has(table.lines_at[beyond], seat))
            exits += adds
            waiting += adds * max(0, table.surplus[beyond, now])
            vacant += adds * max(0, -table.surplus[beyond, now])
            station |= adds * city.is_station[beyond]
        lines = table.lines_at[far]
        new = 1 - has(lines, seat)
        rivals = new * (1 + size(lines))
        use = riding * (1 + (lines & earlier == 0)) + 3 * builds
        surplus = LEVEL + new * table.surplus[far, now]
        options.traits[index, 0] = trait(surplus, need_now, use, rivals)
        surplus = LEVEL + new * table.surplus[far, then]
        options.traits[index, 1] = trait(surplus, need_then, left, rivals)
        surplus = LEVEL + new * table.surplus[far, stopped]
        options.traits[index, 2] = trait(surplus, need_stopped, occasion, left // 2)
        options.traits[index, 3] = trait(
            2 * new * city.is_station[far] + station, supply, left, more
        )
        spots = new * table.open_at[far]
        options.traits[index, 4] = trait(spots, new * table.empty_at[far], builds, left)
        options.traits[index, 5] = trait(rivals, new * table.passengers[far], left, more)
        use = more + 3 * riding
        options.traits[index, 6] = trait(min(waiting, 2), min(vacant, 2), need_now, use)
        options.traits[index, 7] = trait(exits, table.users[way] > 0, more, left)


@inner
def describe_stations(table: Table, options: Options) -> None:
    options.decision, options.trait_count = STATION_TRAITS, 2
    seat, left = unsigned(table.turn), time_left(table)
    riding, earlier = has(table.on[VROOM], seat), _riders(table, False)
    leader = best_rival(table, seat)
    for index in range(options.count):
        station = options.moves[index]
        lines = table.lines_at[station]
        own, rivals = has(lines, seat), size(lines & ~(1 << seat))
        options.traits[index, 0] = trait(own + 2 * riding, rivals, size(lines & earlier), left // 2)
        need = balance(table, destination(table))
        options.traits[index, 1] = trait(own, has(lines, leader), table.passengers[station], need)


@inner
def describe_buildings(city: Streets, table: Table, options: Options) -> None:
    options.decision, options.trait_count = BUILDING_TRAITS, 5
    seat, left, now = unsigned(table.turn), time_left(table), destination(table)
    riding, earlier = has(table.on[VROOM], seat), _riders(table, False)
    riders, leader = table.on[VROOM] & ~(1 << seat), best_rival(table, seat)
    setup = table.phase == FIRST_BUILDINGS
    occasion = 3 + min(seat - table.start + table.seats * (seat < table.start), 2)
    occasion = occasion if setup else clock_holder(table)
    for first in range(0, options.count, KINDS):
        junction = unsigned(city.junction_of[unsigned(options.moves[first]) // KINDS])
        lines = table.lines_at[junction]
        own, rivals = has(lines, seat), min(size(lines & ~(1 << seat)), 2)
        contest = (lines & riders > 0) + (lines & earlier > 0) + 3 * riding
        for kind in range(KINDS):
            # The rounds until the clock shows this type, and whether the line is its own.
            use = kind - now + KINDS * (kind < now) + KINDS * own
            index, surplus = first + kind, LEVEL + table.surplus[junction, kind]
            options.traits[index, 0] = trait(use, surplus, rivals, occasion)
            options.traits[index, 1] = trait(use, balance(table, kind), left, riding)
            options.traits[index, 2] = trait(use, surplus, contest, left // 2)
            need = LEVEL + table.waiting[leader, kind] - table.vacant[leader, kind]
            options.traits[index, 3] = trait(use, surplus, has(lines, leader), need)
            spare = LEVEL + table.vacant[seat, kind] - table.buses[seat]
            options.traits[index, 4] = trait(use, spare, surplus, riding + 2 * rivals)


@inner
def describe_rides(table: Table, options: Options) -> None:
    options.decision, options.trait_count = RIDE_TRAITS, 4
    seat, left, then = unsigned(table.turn), min(time_left(table), 2), after(table.clock)
    later, leader = _riders(table, True), best_rival(table, seat)
    need = balance(table, then)
    for index in range(options.count):
        move = unsigned(options.moves[index])
        for end, junction in enumerate((unsigned(move // ROOM), unsigned(move % ROOM))):
            lines = table.lines_at[junction]
            surplus = table.surplus[junction, table.clock]
            threat = min(size(lines & later), 2) + 3 * has(lines, leader)
            options.traits[index, end] = trait(threat, abs(surplus), size(lines), left)
            following = LEVEL + table.surplus[junction, then]
            stays = LEVEL + table.surplus[junction, after(then)]
            company = min(size(lines) - 1, 2) + 3 * min(left, 1)
            options.traits[index, 2 + end] = trait(following, stays, company, need)
