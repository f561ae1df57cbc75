"""What a game provides for the coach: playing any moves out under the same luck, and words."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from pydantic import JsonValue

from engine.core.opponents import Search
from engine.core.position import Move, Position

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

P = TypeVar("P", bound=Position)
M = TypeVar("M", bound=Move)
Samples: TypeAlias = "NDArray[np.float64]"


class Outcomes(NamedTuple):
    """How the games after one move went for a seat. A sample is the mean of a few games."""

    win_chance: float
    """The mean of `wins`, corrected for what the model is known to misjudge."""
    wins: Samples
    leads: Samples
    """The final score, less that of the best rival."""
    takings: "Samples | None" = None
    """The seat's own score at its next scoring, if the model tells it."""


class Trial(ABC, Generic[M]):
    """Games played on from one position. The nth sample after every move has the same luck.

    A sample is a fixed number of steps, chosen to take about a millisecond.
    """

    @abstractmethod
    def candidates(self, played: M | None = None) -> Sequence[M]:
        """Return the legal moves that are worth trying, the most obvious first.

        The move that was `played` may tell what the seat knew and the app did not.
        """

    @abstractmethod
    def outcomes(self, move: M | None, samples: int) -> Outcomes:
        """Return the first samples after a legal move, or with None from the position itself.

        Those that have been played already are not played again.
        """


class Judge(ABC, Generic[P, M]):
    """The Expert's model of a game, on one board under one set of house rules, for one thread."""

    clear_lead: ClassVar[float]
    """A lead in the final score that a player would call clear."""
    unjudged: ClassVar[str] = ""
    """A sentence on the decisions that a review leaves out."""

    @abstractmethod
    def trial(self, position: P, seat: str, search: Search) -> Trial[M]:
        """Return the games from a position, in which `seat` plays at the search's level.

        The others play as what they are. The seat need not be the one to move. A position that
        the model cannot hold raises an `EmptyChairError`.
        """

    def seen_by(self, position: P, seat: str) -> P:
        """Return the position without what the person who asks about this seat cannot know."""
        return position

    def silence(self, position: P, played: M | None = None) -> str:
        """Return why the decision of the seat to move is not judged, or nothing if it is."""
        return ""

    def whole_move(self, position: P, move: M, later: Iterable[M]) -> tuple[M, int]:
        """Return all that a seat decided with a move, and how many moves in a row that took.

        `later` are the moves of all seats that followed it.
        """
        return move, 1

    def binding(self, pieces: Sequence[JsonValue]) -> Sequence[JsonValue]:
        """Return those pieces of a move under way that the seat is committed to."""
        return pieces

    def idea(self, move: M) -> Hashable:
        """Return what a move shares with its mere variants. A hint prefers different ideas."""
        return move

    @abstractmethod
    def name(self, position: P, move: M) -> str:
        """Return a legal move as a line that tells it from the others of its decision."""

    @abstractmethod
    def purpose(self, position: P, move: M, beside: M | None = None) -> str:
        """Return what a legal move gains or prevents, to follow its name.

        It may leave out the pieces that it shares with the move `beside` it.
        """

    @abstractmethod
    def amount(self, score: int) -> str:
        """Return a score with its unit."""

    def more_takings(self, position: P, more: int) -> str:
        """Return a gain in `Outcomes.takings`, in words such as "2 more rides this round"."""
        return f"{self.amount(more)} more at the next scoring"


AnyJudge = Judge[Any, Any]
