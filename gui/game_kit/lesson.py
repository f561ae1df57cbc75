"""How a game lets the player teach it what is printed on their own components."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainterPath

from engine.core.chance import Fact
from gui.forms.controls import Control
from gui.graphics.canvas import PIECE_SIZE, Box
from gui.graphics.sprite import Sprite

Told = Mapping[str, str] | None
"""What a click or a control gives: facts to store as one step, of which an empty one is
forgotten. None changes only the lesson, such as its tool or its cursor."""


class Progress(NamedTuple):
    known: int
    needed: int

    @property
    def is_whole(self) -> bool:
        return self.known >= self.needed

    @property
    def percent(self) -> int:
        """It is rounded down, so that only a whole box has 100."""
        return 100 if self.is_whole else 100 * self.known // self.needed


class Lesson(ABC):
    """One kind of component. It keeps only a tool and a cursor: the screen keeps the facts.

    To refuse a click, raise the engine's `IllegalMoveError`, whose words the player is shown.
    """

    title: str
    is_optional = False
    """Whether a box is whole without it."""
    bounds: Box = (0, 0, 1000, 660)
    """What the screen fits into its picture, which is about this many pixels at 1366×768."""
    piece_size: float = PIECE_SIZE
    known: Mapping[str, str] = {}
    """The sheet as it stands. The screen replaces it before any call."""

    @abstractmethod
    def facts(self) -> Sequence[Fact]:
        """Return this lesson's share of a whole box, as far as `known` tells of its size."""

    @abstractmethod
    def hint(self) -> str:
        """Return what to look at on the real component, and what to click next."""

    @abstractmethod
    def sprites(self) -> Iterable[Sprite]:
        """Return the pictured components, with what is known of them."""

    def progress(self) -> Progress:
        facts = self.facts()
        return Progress(sum(fact.value_in(self.known) is not None for fact in facts), len(facts))

    def open(self, keys: Collection[str] = ()) -> None:
        """Begin at the facts with these keys, which were just undone, or else at a gap."""
        return

    def follow(self, told: Mapping[str, str]) -> None:
        """Move on, now that `known` holds what this lesson has just told."""
        return

    def question(self) -> str:
        """Return what the controls answer just now. It stands above them in large type."""
        return ""

    def controls(self) -> Sequence[Control]:
        """Return the panel's controls, whose actions return a `Told`."""
        return ()

    def places(self) -> Mapping[str, QPainterPath]:
        """Return the outline of all that can be clicked. Of two at a point, the smaller counts."""
        return {}

    def targets(self) -> Collection[str]:
        """Return the places that glow."""
        return ()

    def chosen(self) -> Collection[str]:
        """Return the places that the cursor is on."""
        return ()

    def describe(self, place: str) -> str:
        """Return the place's tooltip."""
        return ""

    def click(self, place: str) -> Told:
        return None

    def back(self) -> bool:
        """Drop the tool or the latest half-made choice, if there is one."""
        return False


def whole_progress(lessons: Iterable[Lesson], known: Mapping[str, str]) -> Progress:
    """Show the lessons this sheet, and return how much of a whole box it holds.

    Each lesson weighs the same, since the number of its facts may be unknown until its end.
    """
    shares = []
    for lesson in lessons:
        lesson.known = known
        if not lesson.is_optional:
            shares.append(lesson.progress().percent)
    return Progress(sum(shares), 100 * len(shares))
