"""The values that every game extends."""

from pydantic import Field

from engine.core.levels import Level
from engine.core.variant import Variant
from engine.value import Value


class Seat(Value):
    colour: str
    automa: bool = False
    level: Level | None = None
    """An automa's own level. With None, it follows the house rule `opponent`."""
    variant: Variant | None = None
    """An automa's own rules. With None, it follows the game's."""


class Position(Value):
    """Everything on the table."""

    seats: tuple[Seat, ...] = Field(min_length=1)
    facts: dict[str, str] = Field(default_factory=dict)
    """Printed facts that the player has supplied during this game."""

    @property
    def colours(self) -> tuple[str, ...]:
        return tuple(seat.colour for seat in self.seats)

    @property
    def automas(self) -> tuple[str, ...]:
        return tuple(seat.colour for seat in self.seats if seat.automa)

    @property
    def humans(self) -> tuple[str, ...]:
        return tuple(seat.colour for seat in self.seats if not seat.automa)


class Move(Value):
    """A move in record notation. Each kind adds a literal `do` and its own fields."""

    seat: str


class Standing(Value):
    """One line of the score sheet."""

    seat: str
    total: int
    parts: dict[str, int] = Field(default_factory=dict)
    is_winner: bool = False
    note: str = ""
