"""The course of a game as one seat met it: its decisions, and what happened between them."""

from collections.abc import Iterator
from itertools import groupby, islice, takewhile
from typing import Any, Literal, NamedTuple

from engine.core.diff import patched
from engine.core.judging import AnyJudge
from engine.core.position import Move
from engine.core.seat_levels import level_behind
from engine.core.timeline import Timeline
from engine.errors import EmptyChairError

Cause = Literal["luck", "rivals", "corrections", "rest"]
"""As in `Account`."""
_LOOK_AHEAD = 32
"""More moves than lie between any decision and the last move that completes it."""


class Decision(NamedTuple):
    step: int
    end: int
    """The step after its last."""
    move: Move


class Stretch(NamedTuple):
    """Steps in a row that have one cause."""

    step: int
    end: int
    cause: Cause


class Course:
    def __init__(self, timeline: Timeline, judge: AnyJudge, seat: str) -> None:
        self.game, self.judge, self.seat = timeline.game, judge, seat
        self.steps = timeline.steps[: timeline.cursor]
        self._positions = [timeline.position_at(0).model_dump(mode="json")]
        for step in self.steps:
            self._positions.append(patched(self._positions[-1], step.changes))

    def position(self, step: int) -> Any:
        """Return the position before a step."""
        return self.game.read_position(self._positions[step])

    def changing(self, start: int, end: int) -> list[int]:
        """Return the steps that change the position; plans and single pieces do not."""
        return [index for index in range(start, end) if self.steps[index].changes]

    def decisions(self) -> Iterator[Decision]:
        """Yield the moves that the seat chose and that can be judged."""
        end = 0
        for index, step in enumerate(self.steps):
            if index >= end and step.seat == self.seat and step.origin in ("human", "automa"):
                try:
                    decision = self._decision(index)
                except EmptyChairError:
                    # A save holds what happened, which today's rules need not allow.
                    continue
                if decision:
                    end = decision.end
                    yield decision

    def stretches(self, start: int, end: int) -> list[Stretch]:
        runs = ((cause, [*run]) for cause, run in groupby(self.changing(start, end), self._cause))
        return [Stretch(run[0], run[-1] + 1, cause) for cause, run in runs]

    def _decision(self, index: int) -> Decision | None:
        game, position = self.game, self.position(index)
        in_a_row = takewhile(
            lambda i: self.steps[i].kind != "correction", range(index, len(self.steps))
        )
        indexes = [*islice((i for i in in_a_row if self.steps[i].move), _LOOK_AHEAD)]
        moves = (game.read_move(self.steps[i].move) for i in indexes)
        move, taken = self.judge.whole_move(position, next(moves), moves)
        if game.is_tables_move(position) or self.judge.silence(position, move):
            return None
        game.play(position, move)
        return Decision(index, indexes[taken - 1] + 1, move)

    def _cause(self, index: int) -> Cause:
        step, position = self.steps[index], self.position(index)
        if step.seat is None:
            return "corrections"
        if self.game.is_tables_move(position):
            return "luck"
        if step.origin == "overruled":
            return "corrections"
        if step.seat == self.seat:
            return "rest"
        level = level_behind(self.game, position, step.seat, step.reasons)
        return "luck" if step.origin == "automa" and level == "published" else "rivals"
