"""What the learned policy sees of a move.

A trait is a few small numbers taken together, and each of its values has its own weight. None
names a place, so the weights serve on any board.
"""

from engine.core.compiling import inner
from engine.games.bus.fast.flow import has
from engine.games.bus.fast.layout import BUILDINGS, CLOCK, Table
from engine.games.bus.fast.terms import pieces_chosen, rivals_markers

(
    MARKER_TRAITS,
    FIRST_STREET_TRAITS,
    STREET_TRAITS,
    STATION_TRAITS,
    BUILDING_TRAITS,
    TIME_TRAITS,
    RIDE_TRAITS,
) = range(7)
_BASE = 6
LEVEL = 2
"""Added to a number that may be below zero."""


@inner
def _digit(number: int) -> int:
    return max(0, min(_BASE - 1, number))


@inner
def trait(first: int, second: int, third: int, fourth: int) -> int:
    """Return one value for four numbers, each cut off at 0 and at 5."""
    value = (_digit(first) * _BASE + _digit(second)) * _BASE + _digit(third)
    return value * _BASE + _digit(fourth)


@inner
def scale(number: int) -> int:
    """Return 0 to 5 for a stock of markers or spots, more finely as it runs out."""
    return (number > 0) + (number > 2) + (number > 5) + (number > 9) + (number > 14)


@inner
def time_left(table: Table) -> int:
    """Return 0 if this is likely to be the last round of the seat to move, and up to 5."""
    spots = table.empty_spots
    if table.phase != BUILDINGS:
        spots -= pieces_chosen(table, BUILDINGS) * (table.phase < BUILDINGS)
    return scale(min(table.markers[table.turn], rivals_markers(table, table.turn), spots))


@inner
def balance(table: Table, kind: int) -> int:
    """Return the passengers less the vacant buildings on the line of the seat to move."""
    return LEVEL + table.waiting[table.turn, kind] - table.vacant[table.turn, kind]


@inner
def clock_holder(table: Table) -> int:
    """Return 0 if nobody has chosen the Clock, 1 for a rival, and 2 for the seat to move."""
    return table.taken[CLOCK] + has(table.on[CLOCK], table.turn)
