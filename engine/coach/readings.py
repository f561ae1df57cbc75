"""What playouts have shown. A review keeps these, so that the next one need not play them again."""

from pydantic import JsonValue

from engine.value import Value


class Reading(Value):
    """A seat's prospects after a move, or in a position."""

    win_chance: float
    error: float = 0
    """The standard error of the chance."""
    lead: float
    takings: float | None = None


class Alternative(Value):
    """A move that was not played, beside the played one under the same luck."""

    move: dict[str, JsonValue]
    reading: Reading
    gain: float
    """By how much it is the better, in the coach's mix of chance and score."""
    error: float
    """The standard error of the gain."""
    is_usual: bool = False
    """Whether it is the most obvious move."""


class Weighing(Value):
    played: Reading
    alternatives: tuple[Alternative, ...] = ()
