"""What the real table holds while the game goes back, forth or aside without it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.core import amending
from engine.core.history import Pending, Plan, Step
from engine.core.inventory import Inventory
from engine.core.session import Session
from engine.core.table_changes import Reset, TableChange, table_changes
from engine.core.table_tasks import Matching, tasks


@dataclass(frozen=True)
class CorrectTo:
    """The command for a correction, which tells what is on the real table."""

    position: Any
    text: str

    def __call__(self, session: Session) -> None:
        session.correct(self.position, self.text)


class _Left(NamedTuple):
    """The real table as it was left."""

    position: Any
    inventory: Inventory
    card: tuple[Plan, ...] = ()
    """The last card before a human's turn, if one was up."""
    after_card: Any = None
    note: str = ""


class _Moment(NamedTuple):
    position: Any
    pending: Pending
    cursor: int
    head: Step | None
    steps_made: int


class RealTable:
    """It follows the game for as long as the player plays on, and stays behind at any jump."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._left: _Left | None = None
        self._latest: tuple[object, Matching] = None, Matching()

    def run(self, command: Callable[[Session], object]) -> None:
        """Give the session a command, and note what that means for the real table."""
        session, before = self._session, self._moment()
        was_waiting = self._left is not None and bool(amending.later_moves(session))
        command(session)
        added = session.steps[before.cursor : session.cursor]
        inputs = [step for step in added if step.is_input and step.number > before.steps_made]
        is_onward = self._still_stands(before)
        if isinstance(command, CorrectTo):
            note = "This follows from your correction."
            self._left = _Left(command.position, self._inventory(command.position), note=note)
        elif is_onward and inputs and not self._takes_back(before, inputs):
            self._left = self._left if was_waiting else None
        elif inputs or not is_onward or any(step.is_input for step in added):
            self._left = self._left or self._leave(before)
            is_amendment = not is_onward and self._moment().steps_made > before.steps_made
            note = "Skip whatever your table shows already." if is_amendment else ""
            self._left = self._left._replace(note=note)

    def matches(self) -> None:
        """Take the player's word that the real table matches the game."""
        self._left = None

    def take_over(self, other: "RealTable") -> None:
        """Begin with the real table as another session on the same board has left it."""
        self._left = other._left or other._leave(other._moment())

    def matching(self) -> Matching:
        if (left := self._left) is None:
            return Matching()
        now = left, self._moment(), self._session.own_dice
        if now != self._latest[0]:
            self._latest = now, self._compare(left)
        return self._latest[1]

    def _compare(self, left: _Left) -> Matching:
        session = self._session
        if amending.later_moves(session):
            # The table is still at a later moment, which this one's cards and sums do not fit.
            return Matching(
                note="Move no piece or money yet, whatever a card says. A list follows."
            )
        now = self._inventory(session.position_so_far)
        sure = self._changes(left.inventory, now)
        unsure = self._card_taken_back(left, now, sure)
        if not (sure or unsure):
            return Matching()
        note = " ".join(filter(None, [left.note, *self._hints(left, sure)]))
        return Matching((*tasks(sure),), (*tasks(unsure),), note, left.position)

    def _hints(self, left: _Left, sure: list[TableChange]) -> Iterator[str]:
        """Yield what keeps the player from doing a thing twice, or for nothing."""
        session = self._session
        if plans := session.pending.plans:
            confirmed = self._inventory(self._after(session.position, plans))
            if len(self._changes(left.inventory, confirmed)) < len(sure):
                yield "What the card asks for again may stay."

    def _card_taken_back(
        self, left: _Left, now: Inventory, sure: list[TableChange]
    ) -> list[TableChange]:
        session = self._session
        is_thinking = session.pending.is_blank and session.game.app_decides(session.position)
        if not left.card or left.card == session.pending.plans or is_thinking:
            return []
        done = self._inventory(left.after_card)
        if len(self._changes(done, now)) <= len(sure):
            # The game has gone on through the card, so its pieces belong on the table.
            return []
        counters = {change.new.key for change in sure if isinstance(change, Reset)}
        back = self._changes(done, left.inventory)
        return [c for c in back if not (isinstance(c, Reset) and c.new.key in counters)]

    def _leave(self, before: _Moment) -> _Left:
        game, plans = self._session.game, before.pending.plans
        position, after = self._so_far(before), self._after(before.position, plans)
        left = _Left(position, self._inventory(position))
        is_humans_turn = game.to_move(after) is not None and not game.app_decides(after)
        if is_humans_turn and game.forced_move(after) is None:
            return left._replace(card=plans, after_card=after)
        return left

    def _takes_back(self, before: _Moment, inputs: list[Step]) -> bool:
        """Return whether these inputs only gave up a roll, a level or pieces of the move."""
        old, new = before.pending.pieces, self._session.pending.pieces
        is_shorter = len(new) < len(old) and old[: len(new)] == new
        return all(
            step.kind in ("reroll", "correction") or (step.kind == "piece" and is_shorter)
            for step in inputs
        )

    def _still_stands(self, moment: _Moment) -> bool:
        session, cursor = self._session, moment.cursor
        return session.cursor >= cursor and (not cursor or session.steps[cursor - 1] is moment.head)

    def _moment(self) -> _Moment:
        session = self._session
        head = session.steps[session.cursor - 1] if session.cursor else None
        made = len(session.steps) + len(session.abandoned)
        return _Moment(session.position, session.pending, session.cursor, head, made)

    def _so_far(self, moment: _Moment) -> Any:
        pieces = moment.pending.pieces
        return self._session.game.preview(moment.position, pieces) if pieces else moment.position

    def _after(self, position: Any, plans: tuple[Plan, ...]) -> Any:
        game = self._session.game
        for plan in plans:
            position = game.play(position, game.read_move(plan.move)).position
        return position

    def _inventory(self, position: Any) -> Inventory:
        return self._session.game.inventory(position)

    def _changes(self, old: Inventory, new: Inventory) -> list[TableChange]:
        own_dice = self._session.own_dice
        return table_changes(old.in_use(own_dice), new.in_use(own_dice))
