"""The published automa's markers, as in `automa.choosing` and `automa.relevance`."""

from engine.core.compiling import inner
from engine.games.bus.fast.dice import below
from engine.games.bus.fast.flow import (
    can_lay_street,
    coming_bus_maximum,
    has,
    is_choosing,
    is_free,
    size,
    slot_worth,
    unsigned,
)
from engine.games.bus.fast.layout import (
    ACTIONS,
    BUILDINGS,
    BUS,
    CLOCK,
    LINE,
    MARKERS_BEFORE_PASSING,
    MOST_BUSES,
    NONE,
    PASS,
    PASSENGERS,
    START,
    VROOM,
    Options,
    Streets,
    Table,
)
from engine.games.bus.fast.terms import pieces_chosen

_EARLY = (LINE, BUS, START, BUILDINGS, VROOM, CLOCK)
_LATE = (VROOM, START, LINE, BUILDINGS, CLOCK, PASSENGERS)
_FALLBACKS = (VROOM, LINE, BUS)
_ALL_SEVEN = (1 << ACTIONS) - 1
_FACES = 6


@inner
def automa_marker(city: Streets, table: Table, options: Options) -> int:
    """Return the index of its action, or of passing, among the options."""
    useful, placed = _useful_actions(city, table), table.placed[table.turn]
    primary, secondary = below(options, _FACES), below(options, _FACES)
    if placed == 0:
        action = _first_action(city, table, useful, min(primary, secondary))
    else:
        action = _later_action(table, useful, primary, secondary)
    if action == NONE:
        action = PASS if placed >= MARKERS_BEFORE_PASSING else _counted(useful, 0)
    for index in range(options.count):
        if options.moves[index] == action:
            return index
    return 0


@inner
def _first_action(city: Streets, table: Table, useful: int, face: int) -> int:
    faces = _EARLY if table.round_number <= city.early_rounds else _LATE
    for attempt in range(_FACES):
        action = faces[face - attempt if attempt <= face else attempt]
        if has(useful, action):
            return action
    return NONE


@inner
def _later_action(table: Table, useful: int, primary: int, secondary: int) -> int:
    if useful == _ALL_SEVEN:
        useful &= ~(1 << PASSENGERS)
    action = _counted(useful, primary)
    if action == NONE:
        action = _counted(useful, secondary)
    for fallback in _FALLBACKS:
        if action == NONE and has(useful, fallback) and not has(table.on[fallback], table.turn):
            action = fallback
    return action


@inner
def _counted(actions: int, number: int) -> int:
    """Return the action that has so many others of the set above it."""
    found = NONE
    for action in range(ACTIONS):
        found = action if has(actions, action) & (number == 0) else found
        number -= has(actions, action)
    return found


@inner
def _useful_actions(city: Streets, table: Table) -> int:
    """Return the set of actions that no veto rules out."""
    seat, maximum = unsigned(table.turn), coming_bus_maximum(table)
    rivals_buses = keeping = could_rise = 0
    for other in range(table.seats):
        rivals_buses = max(rivals_buses, table.buses[other] * (other != seat))
        could_rise |= (table.buses[other] == maximum) & is_choosing(table, other)
        owed = (MARKERS_BEFORE_PASSING - table.placed[other]) * (1 - has(table.passed, other))
        keeping += table.markers[other] > max(owed, int(other == seat))
    maximum += could_rise & (maximum < MOST_BUSES) & (table.taken[BUS] == 0)

    useful = 1 << CLOCK | (1 - has(table.on[VROOM], seat)) << VROOM
    useful |= (table.buses[seat] <= min(rivals_buses, MOST_BUSES - 1)) << BUS
    useful |= (maximum > table.taken[BUILDINGS]) << BUILDINGS
    if slot_worth(table, LINE, table.taken[LINE], table.bus_maximum):
        useful |= can_lay_street(city, table, seat) << LINE
    if maximum > table.taken[PASSENGERS] and _wants_passengers(city, table):
        useful |= 1 << PASSENGERS
    if keeping > 1 and pieces_chosen(table, BUILDINGS) < table.empty_spots:
        useful |= 1 << START
    for action in range(ACTIONS):
        useful &= ~((not is_free(table, action)) << action)
    return useful


@inner
def _wants_passengers(city: Streets, table: Table) -> bool:
    if table.on[PASSENGERS] & table.published:
        return False
    for index in range(city.station_count):
        station = city.stations[index]
        lines = table.lines_at[station]
        if not lines & ~table.published and table.passengers[station] < size(lines):
            return table.supply > pieces_chosen(table, PASSENGERS)
    return False
