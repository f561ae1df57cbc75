"""The moments of a game that its review can show on the map."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.coach.findings import Advice, Point, Review, Swing, Verdict
from engine.coach.wording import percent
from engine.core.session import Session

Kind = Literal["mistake", "find", "luck", "other"]


class Shown(NamedTuple):
    """A move of a moment, with the word on its tag."""

    tag: str
    advice: Advice


class Moment(NamedTuple):
    kind: Kind
    step: int
    """The map shows the position before this step."""
    stage: str
    title: str
    text: str
    change: str = ""
    """What it did to the chance of winning."""
    moves: tuple[Shown, ...] = ()
    """The better one is last."""
    sign: str = ""
    """What marks it on the plot and in its list."""
    marks: tuple[str, ...] = ()
    """Where the moves of others went."""

    @property
    def heading(self) -> str:
        """The title, unless the moves or the text say as much."""
        return "" if self.moves or self.kind == "luck" else self.title

    @property
    def purposes(self) -> list[tuple[str, str]]:
        """Each move's tag and what the move is for, the better one first."""
        return [(tag, advice.purpose) for tag, advice in reversed(self.moves) if advice.purpose]


def signed(change: float) -> str:
    """Return a change as a whole number with its sign."""
    return f"{round(change):+}".replace("-", "−") if round(change) else "0"


def marked_moments(review: Review, session: Session) -> list[Moment]:
    """Return the costliest decisions, the best finds and the strokes of luck, in that order."""
    return [
        *(_decision(each)._replace(sign=str(n)) for n, each in enumerate(review.mistakes, 1)),
        *(_decision(each)._replace(sign="!") for each in review.finds),
        *(_luck(each, session) for each in review.swings),
    ]


def every_moment(review: Review, session: Session, marked: Sequence[Moment]) -> list[Moment]:
    """Return a moment for each step that the review has measured, in the order of play."""
    by_step = {point.step: _plain(point, session) for point in review.points}
    by_step |= {verdict.step: _decision(verdict) for verdict in review.verdicts}
    by_step |= {moment.step: moment for moment in reversed(marked)}
    return [by_step[step] for step in sorted(by_step)]


def _decision(verdict: Verdict) -> Moment:
    played, where = verdict.played, (verdict.step, f"{verdict.stage}, move {verdict.number}")
    if verdict.better:
        moves = Shown("Played", played), Shown("Better", verdict.better)
        return Moment(
            "mistake", *where, played.name, verdict.text, _change(verdict.better, played), moves
        )
    if verdict.usual:
        moves = Shown("Usual", verdict.usual), Shown("Played", played)
        gain = _change(verdict.usual, played)
        return Moment("find", *where, played.name, verdict.text, gain, moves)
    text = "The coach found no move that is clearly better."
    return Moment("other", *where, played.name, text, moves=(Shown("Played", played),))


def _change(other: Advice, played: Advice) -> str:
    """Return what playing a move made of the chance or, if that hardly differs, of the score."""
    # Each is rounded first, so that the figure agrees with the two on the card.
    if points := round(100 * played.win_chance) - round(100 * other.win_chance):
        return signed(points)
    return f"score {signed(played.lead - other.lead)}"


def _luck(swing: Swing, session: Session) -> Moment:
    luck, sign = ("good luck", "↑") if swing.change > 0 else ("bad luck", "↓")
    marks = tuple(mark for step in session.steps[swing.step : swing.end] for mark in step.marks)
    title, change = f"{swing.stage}: {luck}", signed(100 * swing.change)
    return Moment("luck", swing.end, swing.stage, title, swing.text, change, (), sign, marks)


def _plain(point: Point, session: Session) -> Moment:
    if point.step < session.cursor:
        step = session.steps[point.step]
        stage, text = step.stage, f"Next: {step.text}." if step.text else ""
    else:
        stage, text = session.game.stage(session.position), ""
    if session.is_over and point.step >= session.cursor:
        return Moment("other", point.step, stage, "The end of the game", "")
    return Moment(
        "other", point.step, stage, f"{percent(point.win_chance)} to win".capitalize(), text
    )
