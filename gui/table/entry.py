"""How a game turns clicks into a move or a correction."""

from collections.abc import Collection, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from pydantic import JsonValue

from engine.core.game import P
from engine.core.position import Move
from engine.core.speech import Piece
from gui.table.canvas import Point
from gui.table.controls import Control, Toggle
from gui.table.sprite import Sprite


@dataclass(frozen=True)
class Click:
    point: Point
    marks: Sequence[str]
    """What lies there, the most likely meaning first."""

    def among(self, candidates: Container[str]) -> str | None:
        return next((mark for mark in self.marks if mark in candidates), None)


@dataclass(frozen=True)
class Part:
    """The player's replacement for one piece of the automa's move."""

    value: JsonValue


Result = Move | Part | None
"""What a click or a control gives: None while the choice is only half made."""


class Entry(Generic[P]):
    """A move in the making, for a human or over an automa's head.

    It holds only the half-made choice, and is thrown away whenever the game changes. To refuse a
    click, raise the engine's `IllegalMoveError`, or return the move for the referee to refuse.
    """

    def __init__(self, position: P) -> None:
        self.position = position
        """What the map shows meanwhile."""

    def hint(self) -> str:
        """What to click next."""
        return ""

    def controls(self) -> Sequence[Control]:
        """Their actions return a `Result`."""
        return ()

    def targets(self) -> Collection[str]:
        """The marks that glow."""
        return ()

    def chosen(self) -> Collection[str]:
        """The marks that the half-made choice has picked."""
        return ()

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        """Anything more to draw, such as what a click at the pointer would do."""
        return ()

    def click(self, click: Click) -> Result:
        return None

    def lift(self, click: Click) -> Piece | None:
        """The piece that a drag from here takes up. Without one, the drag pans the map."""
        return None

    def drop(self, click: Click) -> Result:
        """A lifted piece, or the automa's, is let go anywhere but on the automa's target."""
        return self.click(click)

    def back(self) -> bool:
        """Drop the latest half-made choice, if there is one."""
        return False


class Correction(Entry[P]):
    """*Correct the table*: clicks and controls replace `position`, which is applied as a whole."""

    def seat_toggle(self, colour: str) -> Toggle:
        def hand_over(automa: bool) -> None:
            seats = (s.but(automa=automa) if s.colour == colour else s for s in self.position.seats)
            self.position = self.position.but(seats=(*seats,))

        return Toggle("Played by an automa", colour in self.position.automas, hand_over)
