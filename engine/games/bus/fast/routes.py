"""How many legal streets a line needs to reach each junction.

Unlike `automa.reach`, this enters a junction only once, so it misses a few detours.
"""

from engine.core.compiling import inner
from engine.games.bus.fast.dice import below
from engine.games.bus.fast.flow import has, unsigned
from engine.games.bus.fast.layout import LINE_MARKERS, NONE, Options, Streets, Table
from engine.games.bus.fast.rules import is_open

FAR = LINE_MARKERS + 1
"""The distance to a junction that is out of reach."""


@inner
def spread(city: Streets, table: Table, options: Options, seat: int, streets: int) -> int:
    """Return how many junctions lie within so many streets of the seat's ends.

    `queue` gets the exit that leads back from each, nearest first. The junctions get their
    `distance`, and the `first_move` on the way there.
    """
    options.visit += 1
    streets = min(streets, LINE_MARKERS - table.length[seat])
    if table.length[seat] == 0 or streets <= 0:
        return 0
    found, first_end = 0, below(options, 2)
    head = -2
    while head < found:
        # The line's two ends come before all that is in the queue.
        end = (head & 1) ^ first_end
        arrival = table.ends[seat, end] if head < 0 else options.queue[head]
        junction = unsigned(city.origin[arrival])
        distance = 0 if head < 0 else options.distance[junction]
        if distance >= streets:
            break
        first_move = NONE if head < 0 else options.first_move[junction]
        is_empty_beside = table.empty_exits[junction] > (table.users[arrival] == 0)
        for way in range(unsigned(city.first_exit[junction]), city.first_exit[junction + 1]):
            far = unsigned(city.far[way])
            is_new = (options.seen[far] != options.visit) & (way != arrival)
            if is_new & is_open(table, seat, way, is_empty_beside):
                options.seen[far], options.distance[far] = options.visit, distance + 1
                options.first_move[far] = way * 2 + end if head < 0 else first_move
                options.queue[found] = city.back[way]
                found += 1
        head += 1
    options.steps += found
    return found


@inner
def measure_from_rivals(city: Streets, table: Table, options: Options) -> None:
    """Bring `from_rivals` up to date."""
    if table.knows_distances:
        return
    table.knows_distances = 1
    options.steps += city.junctions // 8
    for junction in range(city.junctions):
        table.from_rivals[junction] = 0 if table.lines_at[junction] & ~table.published else FAR
    for seat in range(table.seats):
        if not has(table.published, seat):
            for index in range(spread(city, table, options, seat, FAR)):
                junction = city.origin[options.queue[index]]
                distance = min(table.from_rivals[junction], options.distance[junction])
                table.from_rivals[junction] = distance
