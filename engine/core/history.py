"""What happened, step by step, and the decision that is under way."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field, JsonValue

from engine.core.chance import LATER, Answer, Question
from engine.core.diff import Change
from engine.core.reasons import Reason
from engine.core.speech import Event, Instruction
from engine.value import Value

StepKind = Literal["move", "correction", "plan", "answer", "piece", "reroll"]
Origin = Literal["human", "automa", "overruled", "forced"]


class Plan(Value):
    """A move that the app has decided on and the player has yet to carry out."""

    seat: str
    move: dict[str, JsonValue]
    instructions: tuple[Instruction, ...] = Field(min_length=1)
    reasons: tuple[Reason, ...] = ()
    used_chance: bool = False


class Pending(Value):
    """The move under way. One of the app's soon has plans, a question or trouble."""

    answers: dict[str, Answer] = Field(default_factory=dict)
    dice: tuple[str, ...] = ()
    """The keys of those answers that are rolls or draws, and not how the table lies."""
    rerolls: int = 0
    placed: tuple[JsonValue, ...] = ()
    """The `part` of each instruction that has been carried out."""
    entered: tuple[JsonValue, ...] = ()
    """The further pieces of a move that the player is making, for a human or for an automa."""
    overruled: bool = False
    plans: tuple[Plan, ...] = ()
    """The moves of one card, in their order."""
    question: Question | None = None
    reasons: tuple[Reason, ...] = ()
    """The reasoning that led up to the question."""
    trouble: str = ""
    """Why the automa cannot decide, as can happen after a correction."""

    @property
    def is_blank(self) -> bool:
        return not (self.plans or self.question or self.trouble)

    @property
    def pieces(self) -> tuple[JsonValue, ...]:
        """All of the move that is on the table already."""
        return *self.placed, *self.entered

    def without_plans(self) -> "Pending":
        """Return the rolls and the pieces, from which the rest can be decided afresh."""
        return self.rolls_only().but(
            placed=self.placed, entered=self.entered, overruled=self.overruled
        )

    def rolls_only(self) -> "Pending":
        """Return what outlasts a change of position: only *Roll again* may change a roll."""
        answers = {key: answer for key, answer in self.answers.items() if key in self.dice}
        return Pending(answers=answers, dice=self.dice, rerolls=self.rerolls)

    def for_next_move(self) -> "Pending":
        """Return what outlasts this move: the answers given early, for those after it."""
        early = [key for key in self.answers if key.startswith(LATER)]
        if not early:
            return Pending()
        return Pending(
            answers={key.removeprefix(LATER): self.answers[key] for key in early},
            dice=tuple(key.removeprefix(LATER) for key in early if key in self.dice),
        )

    def blanked(self) -> "Pending":
        return self.but(plans=(), question=None, reasons=(), trouble="")


class Turn(Value):
    """A point in the course of a game, by which a move is found again after an amendment."""

    round: int
    phase: str
    seat: str | None


class LaterStep(Value):
    """A step that followed an amended move, and waits for its turn to come again."""

    number: int
    turn: Turn
    is_end: bool = False
    """Whether it only stands for the move that was under way, which the step's `pending` holds."""


class Step(Value):
    """One entry of a game's history. It holds outcomes, so no later rule can rewrite it."""

    number: int
    """Counts from 1 in the order of making, abandoned steps included."""
    parent: int
    """The number of the step before it; 0 for the first."""
    kind: StepKind
    is_input: bool = False
    """Whether the player caused it. Undo and redo move from input to input."""
    text: str = ""
    round: int = 0
    stage: str = ""
    """The round as people read it. Both are those of the position before this step."""
    seat: str | None = None
    move: dict[str, JsonValue] | None = None
    origin: Origin | None = None
    events: tuple[Event, ...] = ()
    reasons: tuple[Reason, ...] = ()
    marks: tuple[str, ...] = ()
    """Where the app's move put its pieces; for a forced move, its `forced_marks`."""
    changes: tuple[Change, ...] = ()
    moves_made: int = 0
    """Counted after this step. It numbers the next decision, whose rolls derive from it."""
    pending: Pending = Field(default_factory=Pending)
    """The decision under way after this step."""
    later: tuple[LaterStep, ...] | None = None
    """What waits to be made again from this step on; None if that is the same as before."""

    @property
    def only_changes_seats(self) -> bool:
        return self.kind == "correction" and {each.path[0] for each in self.changes} == {"seats"}


def shared_start(earlier: Sequence[Step], now: Sequence[Step]) -> int:
    """Return how many steps of an earlier copy of a session's list still stand."""
    kept = min(len(earlier), len(now))
    while kept and earlier[kept - 1] is not now[kept - 1]:
        kept -= 1
    return kept
