"""The traits of choosing an action, and of deciding about time."""

from engine.core.compiling import inner
from engine.games.bus.fast.flow import (
    after,
    coming_bus_maximum,
    has,
    is_choosing,
    size,
    slot_worth,
    unsigned,
    winner,
)
from engine.games.bus.fast.layout import (
    ACTIONS,
    BUILDINGS,
    BUS,
    LINE,
    PASS,
    PASSENGERS,
    SLOTS,
    STOP_TIME,
    TRAITS,
    VROOM,
    Options,
    Streets,
    Table,
)
from engine.games.bus.fast.terms import (
    best_rival,
    gain_by_stopping,
    lead,
    pieces_chosen,
    rides,
    rivals_markers,
)
from engine.games.bus.fast.traits import (
    LEVEL,
    MARKER_TRAITS,
    TIME_TRAITS,
    balance,
    clock_holder,
    scale,
    time_left,
    trait,
)

OWN_TRAITS = 2
"""Those that differ between the actions. The others describe the table."""


@inner
def _about(first: int, second: int, third: int) -> int:
    """Return a trait with room for the action to be added."""
    return trait(0, first, second, third) * (ACTIONS + 1)


@inner
def describe_markers(city: Streets, table: Table, options: Options) -> None:
    options.decision, options.trait_count = MARKER_TRAITS, OWN_TRAITS
    options.shared_count = TRAITS - OWN_TRAITS
    seat, left, maximum = unsigned(table.turn), time_left(table), coming_bus_maximum(table)
    _describe_table(city, table, options, left)
    for index in range(options.count):
        action = unsigned(options.moves[index])
        options.traits[index, 0] = options.traits[index, 1] = action
        if action != PASS:
            slot, again = table.taken[action], has(table.on[action], seat)
            worth = slot_worth(table, action, slot, maximum if action else table.bus_maximum)
            options.traits[index, 0] += _about(worth, left, again + 2 * table.taken[BUS])
            options.traits[index, 1] += _about(slot, table.placed[seat], worth)


@inner
def _describe_table(city: Streets, table: Table, options: Options, left: int) -> None:
    seat, kind = unsigned(table.turn), unsigned(after(table.clock))
    riders = table.on[VROOM] & ~(1 << seat)
    safe_waiting = safe_vacant = spots = station = 0
    for stop in range(table.stop_count[seat]):
        junction = unsigned(table.stops[stop, seat])
        safe = table.surplus[junction, kind] * (table.lines_at[junction] & riders == 0)
        safe_waiting += max(0, safe)
        safe_vacant += max(0, -safe)
        spots += table.open_at[junction]
        station |= city.is_station[junction]
    vrooms = choosers = 0
    for slot in range(SLOTS):
        vrooms += (slot < table.taken[VROOM]) & (table.slots[VROOM, slot] == seat)
    for other in range(table.seats):
        choosers += is_choosing(table, other)

    buses = table.buses[seat] + has(table.on[BUS], seat)
    booked, riding = vrooms * buses, min(vrooms, 1)
    waiting, vacant = table.waiting[seat, kind] - booked, table.vacant[seat, kind] - booked
    lines, builds = has(table.on[LINE], seat), has(table.on[BUILDINGS], seat)
    brings = has(table.on[PASSENGERS], seat)
    markers, placed = table.markers[seat], table.placed[seat]
    supply = table.supply - pieces_chosen(table, PASSENGERS)
    empty = scale((table.empty_spots - pieces_chosen(table, BUILDINGS) + 1) // 2)
    stop_gain = LEVEL + rides(table, seat, table.clock) - rides(table, seat, kind)
    ahead, most = lead(table, seat), rivals_markers(table, seat)
    last_stone = (table.stones <= 1) * (1 + (ahead > 0))
    order = seat - table.start + table.seats * (seat < table.start)
    automas = (size(table.published) + 1) // 2

    traits = options.shared_traits
    traits[0] = _about(placed, scale(markers), scale(most))
    traits[1] = _about(vrooms, lines + 2 * builds, brings + 2 * has(table.on[BUS], seat))
    traits[2] = _about(waiting + riding, vacant + riding, riding + 2 * (lines + builds))
    traits[3] = _about(min(safe_waiting, safe_vacant) - booked, min(waiting, vacant), buses)
    traits[4] = _about(table.buses[seat], table.bus_maximum - table.buses[seat], left)
    traits[5] = _about(stop_gain, riding + 2 * last_stone, clock_holder(table))
    traits[6] = _about(station + 2 * (supply > 0) * (1 + brings), balance(table, kind), vacant)
    traits[7] = _about(spots, balance(table, kind), riding + 2 * min(left, 2))
    traits[8] = _about(scale(table.length[seat] - 2), left, station + 2 * lines)
    traits[9] = _about(order, rides(table, seat, after(kind)), min(left, 2) + 3 * (placed > 1))
    traits[10] = _about(LEVEL + (ahead + 1) // 2, empty, scale(markers))
    traits[11] = _about(automas + 3 * (placed > 1), table.round_number - 1, table.seats - 3)
    traits[12] = _about(choosers - 1, LEVEL + (markers - most + 1) // 2, placed)
    traits[13] = _about(min(waiting, vacant, buses), left, riding + 2 * min(size(riders), 2))


@inner
def describe_time(table: Table, options: Options) -> None:
    options.decision, options.trait_count = TIME_TRAITS, 4
    seat, kind, left = unsigned(table.turn), table.clock, time_left(table)
    own, others = LEVEL + gain_by_stopping(table, seat), 0
    for rival in range(table.seats):
        others += gain_by_stopping(table, rival) * (rival != seat)
    leaders = LEVEL + 1 + gain_by_stopping(table, best_rival(table, seat))
    next_round = rides(table, seat, after(kind)) - rides(table, seat, after(after(kind)))
    ends = (table.stones <= 1) * (1 + (winner(table, seat) == seat))
    for index in range(options.count):
        stops = options.moves[index] == STOP_TIME
        options.traits[index, 0] = trait(stops, ends, own, left)
        options.traits[index, 1] = trait(stops, ends, LEVEL + 1 + others // 2, leaders)
        options.traits[index, 2] = trait(stops, ends, LEVEL + next_round, left)
        options.traits[index, 3] = trait(stops, table.stones, LEVEL + lead(table, seat) // 2, left)
