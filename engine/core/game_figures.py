"""The figures that a game adds to the lab's."""

from typing import NamedTuple


class Figure(NamedTuple):
    """A sum over a side's seats and games, divided by another."""

    id: str
    title: str
    counts: str = ""
    """The name under which its amounts are entered, if that is not its id."""
    per: str = ""
    """The name of the amounts that it is divided by. With none, it is a mean for one seat."""


Entry = tuple[str, str, int]
"""A seat, a name, and the amount that a move adds to it."""
