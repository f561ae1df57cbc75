"""Small facts about a table, which the models of the seats share."""

from engine.core.compiling import inner
from engine.games.bus.fast.flow import after, coming_bus_maximum, has, unsigned
from engine.games.bus.fast.layout import HUMAN, VROOM, Table

_FEWEST_POINTS = -(1 << 62)


@inner
def is_level(table: Table) -> bool:
    """Return whether the seat to move has the habits of self-play, and so searches too."""
    return table.style[table.turn] != HUMAN and not has(table.published, table.turn)


@inner
def destination(table: Table) -> int:
    """Return the building type of this round's rides, if time runs."""
    return unsigned(table.clock if table.phase == VROOM else after(table.clock))


@inner
def rides(table: Table, seat: int, kind: int) -> int:
    """Return the rides that one Vroom marker gives, if no other seat comes first."""
    return min(table.buses[seat], table.waiting[seat, kind], table.vacant[seat, kind])


@inner
def gain_by_stopping(table: Table, seat: int) -> int:
    """Return how many more rides a seat gives this round if time stops."""
    gain = rides(table, seat, table.clock) - rides(table, seat, after(table.clock))
    return gain * has(table.on[VROOM], seat)


@inner
def points(table: Table, seat: int) -> int:
    return table.score[seat] - table.held[seat]


@inner
def best_rival(table: Table, seat: int) -> int:
    best, most = 0, _FEWEST_POINTS
    for rival in range(table.seats):
        if (rival != seat) & (points(table, rival) > most):
            best, most = rival, points(table, rival)
    return best


@inner
def lead(table: Table, seat: int) -> int:
    return points(table, seat) - points(table, best_rival(table, seat))


@inner
def rivals_markers(table: Table, seat: int) -> int:
    """Return the most markers that another seat has."""
    most = 0
    for rival in range(table.seats):
        most = max(most, table.markers[rival] * (rival != seat))
    return most


@inner
def pieces_chosen(table: Table, action: int) -> int:
    """Return what the markers already on Passengers or Buildings are sure to place."""
    maximum = coming_bus_maximum(table)
    slots = min(maximum, table.taken[action])
    return slots * maximum - (slots * (slots - 1) >> 1)
