"""What the coach says. A chance is that of winning the game, from 0 to 1.

A *step* is an index into a session's `steps`, so `position_at(step)` is the position before it.
"""

from pydantic import Field, JsonValue

from engine.coach.readings import Weighing
from engine.value import Value


class Advice(Value):
    """One move, as the coach sees it."""

    move: dict[str, JsonValue]
    name: str
    """The move as a line without a full stop, such as "Red chooses Vroom"."""
    purpose: str
    """A sentence on what it gains or prevents."""
    win_chance: float
    lead: float
    """The score by which the seat can expect to end ahead of its best rival."""
    marks: tuple[str, ...] = ()
    """Where its pieces come from and go."""


class Hint(Value):
    seat: str
    options: tuple[Advice, ...] = ()
    """The best first. There are none if the coach has nothing to say."""
    note: str = ""
    """Why it has nothing to say, or else how to read the options."""


class Verdict(Value):
    """One decision of the reviewed seat."""

    step: int
    number: int
    """That of the move in the game, from 1."""
    stage: str
    played: Advice
    better: Advice | None = None
    """Set only if it beats the played move by more than the coach's own noise."""
    usual: Advice | None = None
    """The obvious move, if the played one beats it by more than the noise: a find."""
    loss: float = 0
    """The chance that `better` would have added."""
    text: str = ""
    """What `better` would have gained, or what the find did gain."""


class Point(Value):
    """The seat's prospects in the position before a step."""

    step: int
    round: int
    win_chance: float
    lead: float


class Swing(Value):
    """A change of the chance, between two steps, that was none of the seat's doing."""

    step: int
    end: int
    stage: str
    change: float
    text: str


class Account(Value):
    """What has moved the chance from the first point to the last. The parts add up to that."""

    play: float = 0
    """The seat's mistakes, so it is never positive."""
    luck: float = 0
    """Dice, draws, and the published automas' moves, which follow from those."""
    rivals: float = 0
    """The choices of the other humans and of the searching levels."""
    corrections: float = 0
    """Corrections, overruled moves and changes of level, which are neither luck nor play."""
    rest: float = 0
    """What the coach does not judge or cannot tell from its noise."""


class Review(Value):
    """One seat's game so far."""

    seat: str
    steps: int
    """How many of the session's steps it covers."""
    points: tuple[Point, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    """Every decision that was judged, in the order of play."""
    mistakes: tuple[Verdict, ...] = ()
    """At most five, the costliest first."""
    finds: tuple[Verdict, ...] = ()
    """At most three, the best first."""
    swings: tuple[Swing, ...] = ()
    """The largest strokes of luck, good or bad, in the order of play."""
    account: Account = Account()
    summary: tuple[str, ...] = ()
    """A few sentences with which to open the review."""
    basis: str = ""
    """A digest of the coach's method, the board and the house rules."""
    last_change: int = 0
    """The number of the last step that changed the position. It stands for the whole line."""
    weighings: dict[str, Weighing] = Field(default_factory=dict, repr=False)
    """By a digest of what was weighed."""
