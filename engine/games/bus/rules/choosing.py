"""Choosing actions, and what each slot is worth."""

from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.bus.moves import Choose
from engine.games.bus.position import BusPosition
from engine.games.bus.terms import (
    ACTIONS,
    MARKERS_BEFORE_PASSING,
    MOST_BUSES,
    PHASE_NAMES,
    SLOT_COUNTS,
    Action,
)

_SEATS_FOR_LONGER_LINES = 5


def is_choosing(position: BusPosition, seat: str) -> bool:
    company = position.companies[seat]
    return company.markers > 0 and not company.has_passed


def is_free(position: BusPosition, action: Action) -> bool:
    return len(position.on(action)) < SLOT_COUNTS[action]


def free_actions(position: BusPosition) -> list[Action]:
    return [action for action in ACTIONS if is_free(position, action)]


def may_pass(position: BusPosition, seat: str) -> bool:
    return position.markers_placed(seat) >= MARKERS_BEFORE_PASSING or not free_actions(position)


def markers_owed(position: BusPosition, seat: str) -> int:
    """Return how many more markers the seat must place before it may pass."""
    if position.companies[seat].has_passed:
        return 0
    return max(0, MARKERS_BEFORE_PASSING - position.markers_placed(seat))


def slot_worth(position: BusPosition, action: Action, slot: int, bus_maximum: int) -> int:
    """Return the streets, passengers or buildings that a slot gives under a bus maximum."""
    bonus = action == "line" and len(position.seats) >= _SEATS_FOR_LONGER_LINES
    return max(0, bus_maximum + bonus - slot)


def coming_buses(position: BusPosition, seat: str) -> int:
    """Return a seat's buses once the Buses marker that has been chosen has resolved."""
    buses = position.companies[seat].buses
    return buses + (seat in position.on("bus") and buses < MOST_BUSES)


def coming_bus_maximum(position: BusPosition) -> int:
    """Return the bus maximum once the Buses marker that has been chosen has resolved."""
    return max([position.bus_maximum, *(coming_buses(position, s) for s in position.on("bus"))])


def next_slot_worth(position: BusPosition, action: Action) -> int:
    """Return what a marker chosen now is sure to give. Line Expansion resolves before Buses."""
    maximum = position.bus_maximum if action == "line" else coming_bus_maximum(position)
    return slot_worth(position, action, len(position.on(action)), maximum)


def pieces_chosen(position: BusPosition, action: Action) -> int:
    """Return what the markers already on Passengers or Buildings are sure to place."""
    slots = range(len(position.on(action)))
    return sum(slot_worth(position, action, slot, coming_bus_maximum(position)) for slot in slots)


def choose(position: BusPosition, move: Choose) -> BusPosition:
    if not is_free(position, move.action):
        full = "its one slot is" if SLOT_COUNTS[move.action] == 1 else "all its slots are"
        raise IllegalMoveError(f"{PHASE_NAMES[move.action]} cannot be chosen: {full} taken.")
    slots = {**position.slots, move.action: (*position.on(move.action), move.seat)}
    markers = position.companies[move.seat].markers - 1
    return position.but(slots=slots).with_company(move.seat, markers=markers)


def pass_round(position: BusPosition, seat: str) -> BusPosition:
    if not may_pass(position, seat):
        raise IllegalMoveError(
            "Passing is allowed only after placing two markers this round, and "
            f"{capital(seat)} has placed {position.markers_placed(seat)}."
        )
    return position.with_company(seat, has_passed=True)
