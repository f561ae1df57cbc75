"""The steps of a game: adding one, and moving back and forth among them."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from engine.core.diff import Change, difference, patch
from engine.core.game import AnyGame, Outcome
from engine.core.history import LaterStep, Origin, Pending, Step, StepKind
from engine.core.position import Move
from engine.core.speech import Event, Instruction
from engine.errors import EmptyChairError, IllegalMoveError, MalformedError

Changes = tuple[Change, ...]


def forced_marks(told: Sequence[Instruction]) -> tuple[str, ...]:
    """Return where the last piece of a forced move comes from, if from the board, and goes."""
    return tuple(mark for last in told[-1:] for mark in (last.source, last.target) if mark)


class _Rehearsed(NamedTuple):
    """A move that a copy has made already, in looking ahead."""

    game: AnyGame
    before: Any
    move: Move
    outcome: Outcome[Any]
    changes: Changes


@dataclass
class Timeline:
    """The position, the steps that led to it, and the undone steps beyond the cursor.

    No step is ever thrown away: undone steps that a new one replaces move to `abandoned`.
    """

    game: AnyGame
    position: Any
    steps: list[Step] = field(default_factory=list, kw_only=True)
    cursor: int = field(default=0, kw_only=True)
    abandoned: list[Step] = field(default_factory=list, kw_only=True)
    _known_later: tuple[Step | None, tuple[LaterStep, ...]] = field(
        default=(None, ()), init=False, repr=False, compare=False
    )
    """What waited at a recent step, which saves going through a long game for every move."""
    _rehearsed: deque[_Rehearsed] = field(
        default_factory=partial(deque, maxlen=24),
        kw_only=True,
        repr=False,
        compare=False,
    )
    """The latest moves of this timeline and of its copies, so that none is worked out twice."""

    @property
    def pending(self) -> Pending:
        return self.steps[self.cursor - 1].pending if self.cursor else Pending()

    @property
    def is_over(self) -> bool:
        return self.game.to_move(self.position) is None

    @property
    def position_so_far(self) -> Any:
        """The position with the pieces of the pending move that are already in place."""
        pieces = self.pending.pieces
        return self.game.preview(self.position, pieces) if pieces else self.position

    @property
    def moves_made(self) -> int:
        return self.steps[self.cursor - 1].moves_made if self.cursor else 0

    @property
    def steps_made(self) -> int:
        """Undone and abandoned ones too, so that this never falls."""
        return len(self.steps) + len(self.abandoned)

    @property
    def later(self) -> tuple[LaterStep, ...]:
        """The steps that followed an amended move, and have yet to be made again."""
        known, later = self._known_later
        for index in reversed(range(self.cursor)):
            step = self.steps[index]
            if step is known or step.later is not None:
                later = later if step.later is None else step.later
                break
        else:
            later = ()
        self._known_later = self.steps[self.cursor - 1] if self.cursor else None, later
        return later

    @property
    def latest_steps(self) -> list[Step]:
        """The player's last input, and all that has followed by itself.

        A change of who plays a seat does not count, so the chores before it stay listed.
        """
        done = self.steps[: self.cursor]
        inputs = (i for i in reversed(range(self.cursor)) if done[i].is_input)
        return done[next((i for i in inputs if not done[i].only_changes_seats), 0) :]

    @property
    def steps_since_last_turn(self) -> list[Step]:
        """The last move that a human chose, and all that has followed."""
        humans = (i for i in reversed(range(self.cursor)) if self.steps[i].origin == "human")
        return self.steps[next(humans, 0) : self.cursor]

    @property
    def since_last_turn(self) -> list[Step]:
        """The moves that the app has decided since a human last chose one."""
        return [s for s in self.steps_since_last_turn if s.origin in ("automa", "overruled")]

    @property
    def can_undo(self) -> bool:
        return self._last_input() is not None

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def undo(self) -> None:
        if (index := self._last_input()) is not None:
            self._seek(index)

    def redo(self) -> None:
        if self.can_redo:
            self.go_to(self.cursor)

    def go_to(self, index: int) -> None:
        """Undo or redo to the first pause for the player after the step with this index."""
        inputs = (i for i in range(index + 1, len(self.steps)) if self.steps[i].is_input)
        self._seek(next(inputs, len(self.steps)))

    def steps_by_number(self) -> dict[int, Step]:
        return {step.number: step for step in (*self.steps, *self.abandoned)}

    def position_at(self, cursor: int) -> Any:
        data = self.position.model_dump(mode="json")
        for step in self.steps[self.cursor : cursor]:
            patch(data, step.changes)
        for step in reversed(self.steps[cursor : self.cursor]):
            patch(data, step.changes, backwards=True)
        return self.game.read_position(data)

    def round_ends(self) -> Iterator[tuple[int, Any]]:
        """Yield the number of each round played so far, with the position at its end."""
        data, done = self.position_at(0).model_dump(mode="json"), self.steps[: self.cursor]
        for step, following in zip(done, [*done[1:], None], strict=False):
            patch(data, step.changes)
            if following is None or following.round != step.round:
                yield step.round, self.game.read_position(data)

    def other_lines(self) -> list[list[Step]]:
        """Return the abandoned lines that hold a move, the latest first, each from its fork."""
        by_number = {step.number: step for step in self.abandoned}
        parents = {step.parent for step in self.abandoned}
        lines = []
        for number in sorted(by_number.keys() - parents, reverse=True):
            line = [by_number[number]]
            while line[-1].parent in by_number and line[-1].parent < line[-1].number:
                line.append(by_number[line[-1].parent])
            if any(step.text and step.changes for step in line):
                lines.append(line[::-1])
        return lines

    def recover(self, line: list[Step]) -> None:
        """Switch to one of the `other_lines`. The present line becomes one of them."""
        numbers = [0, *(step.number for step in self.steps)]
        if line[0].parent not in numbers:
            raise MalformedError("This line of play does not join the game's history.")
        fork = numbers.index(line[0].parent)
        steps = self.steps[:fork] + line
        trial = Timeline(self.game, self.position_at(fork), steps=steps, cursor=fork)
        self.position, self.cursor = trial.position_at(len(steps)), len(steps)
        taken = {step.number for step in line}
        # Fresh objects, since those who keep copies of these lists compare them by identity.
        kept = [step.but() for step in self.abandoned if step.number not in taken]
        self.steps, self.abandoned = steps, kept + self.steps[fork:]

    # Adding steps

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Return a context whose steps are all taken back if one of its commands is refused."""
        position, cursor, steps = self.position, self.cursor, self.steps[self.cursor :]
        abandoned = len(self.abandoned)
        try:
            yield
        except EmptyChairError:
            self.position, self.cursor, self.steps[cursor:] = position, cursor, steps
            del self.abandoned[abandoned:]
            raise

    def check_storable(self, position: Any) -> None:
        """The rules do not validate what they make, and whatever is stored must open again."""
        try:
            self.game.read_position(position.model_dump(mode="json"))
        except MalformedError as error:
            raise IllegalMoveError(
                f"The app could not store the result, so correct the table first. {error}"
            ) from None

    def untold(self, events: Sequence[Event]) -> tuple[Event, ...]:
        """Drop the events that came with the player's pieces, so that no chore is done twice."""
        pending = self.pending
        told = self.game.events_so_far(self.position, pending.pieces) if pending.entered else ()
        return tuple(event for event in events if event not in told)

    def add_forced_move(self) -> bool:
        """Make the move of a human who has no other. Returns whether there was one."""
        game, position = self.game, self.position
        is_humans_turn = not (self.is_over or game.app_decides(position))
        if is_humans_turn and (move := game.forced_move(position)):
            # One whose result cannot be stored is left to the player, who is then told why.
            with suppress(IllegalMoveError):
                marks = forced_marks(game.instructions(position, move))
                self.add_move(move, "forced", marks=marks)
                return True
        return False

    def add_move(
        self, move: Move, origin: Origin, told: Sequence[Instruction] = (), **more: Any
    ) -> None:
        """Make a move. If its instructions are not `told`, they are worked out for an automa's."""
        game, position = self.game, self.position
        (after, events), changes = self._result_of(move)
        if not told and origin in ("automa", "overruled"):
            told = game.instructions(position, move)
        # What was said early of the table was about the automa's own move.
        pending = self.pending.rolls_only() if origin == "overruled" else self.pending
        self.add(
            "move",
            pending.for_next_move(),
            Outcome(after, self.untold(events)),
            changes=changes,
            text=game.narrate(position, move),
            seat=move.seat,
            move=game.write_move(move),
            origin=origin,
            **{"marks": [each.target for each in told if each.target], **more},
        )

    def add(
        self, kind: StepKind, pending: Pending, outcome: Outcome[Any] | None = None, **more: Any
    ) -> None:
        if outcome:
            more["events"] = outcome.events
            if "changes" not in more:
                more["changes"] = self._changes_to(outcome.position)
        step = Step(
            number=self.steps_made + 1,
            parent=self.steps[self.cursor - 1].number if self.cursor else 0,
            kind=kind,
            round=self.game.round(self.position),
            stage=self.game.stage(self.position),
            moves_made=self.moves_made + (kind == "move"),
            pending=pending,
            **more,
        )
        self.abandoned += self.steps[self.cursor :]
        self.steps[self.cursor :] = [step]
        self.cursor += 1
        if outcome:
            self.position = outcome.position

    def _result_of(self, move: Move) -> tuple[Outcome[Any], Changes]:
        game, position = self.game, self.position
        for made in self._rehearsed:
            if made.before is position and made.game is game and made.move == move:
                return made.outcome, made.changes
        outcome = game.play(position, move)
        changes = self._changes_to(outcome.position)
        self._rehearsed.append(_Rehearsed(game, position, move, outcome, changes))
        return outcome, changes

    def _changes_to(self, position: Any) -> Changes:
        self.check_storable(position)
        # Positions share what has not changed, which saves dumping most of them.
        before, after = vars(self.position), vars(position)
        touched = {name for name in after if after[name] is not before[name]}
        old = self.position.model_dump(mode="json", include=touched)
        return (*difference(old, position.model_dump(mode="json", include=touched)),)

    def _seek(self, cursor: int) -> None:
        self.position, self.cursor = self.position_at(cursor), cursor

    def _last_input(self) -> int | None:
        return next((i for i in reversed(range(self.cursor)) if self.steps[i].is_input), None)
