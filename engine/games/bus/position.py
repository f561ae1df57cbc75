"""A Bus table."""

from typing import Annotated, Any, Self

from pydantic import Field

from engine.core.position import Position
from engine.games.bus.terms import ACTION_MARKERS, Action, Building, Phase
from engine.value import Value

_Count = Annotated[int, Field(ge=0, le=9999)]


class Company(Value):
    """What one seat has."""

    buses: _Count = 1
    markers: _Count = ACTION_MARKERS
    score: _Count = 0
    stones: _Count = 0
    line: tuple[str, ...] = ()
    """The junctions from end to end."""
    has_passed: bool = False


class BusPosition(Position):
    companies: dict[str, Company]
    round: _Count = 0
    phase: Phase
    turn: str
    slot: _Count | None = None
    """The slot that is resolving; 0 is A."""
    left: _Count = 0
    """The pieces that the seat to move has still to place."""
    start: str
    clock: Building = "house"
    stones: _Count
    slots: dict[Action, tuple[str, ...]] = Field(default_factory=dict)
    """The seats with a marker on each action, from slot A."""
    passengers: dict[str, _Count]
    """At each junction, inside a building or not."""
    buildings: dict[str, Building] = Field(default_factory=dict)
    new_spots: tuple[str, ...] = ()
    """Built on since the last Clock step, so that nobody is inside yet."""
    bowl_draws: tuple[tuple[str, Building], ...] = ()
    """Who placed what in setup, which tells what is left in the automas' bowl."""
    scoring_order: tuple[str, ...]
    """The seats, by how long ago they reached their score. It breaks the last tie."""

    @property
    def bus_maximum(self) -> int:
        return max(company.buses for company in self.companies.values())

    def on(self, action: Action) -> tuple[str, ...]:
        return self.slots.get(action, ())

    def markers_placed(self, seat: str) -> int:
        return sum(seats.count(seat) for seats in self.slots.values())

    def line(self, seat: str) -> tuple[str, ...]:
        return self.companies[seat].line

    def clockwise_from(self, seat: str) -> tuple[str, ...]:
        """Return all seats, this one first."""
        colours = self.colours
        index = colours.index(seat)
        return colours[index:] + colours[:index]

    def with_company(self, seat: str, **changes: Any) -> Self:
        return self.but(companies={**self.companies, seat: self.companies[seat].but(**changes)})

    def with_passengers(self, junction: str, more: int) -> Self:
        counts = {**self.passengers, junction: self.passengers.get(junction, 0) + more}
        return self.but(passengers={at: number for at, number in counts.items() if number > 0})
