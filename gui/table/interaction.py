"""What the player's clicks, drags and keys mean just now."""

from collections.abc import Callable, Collection
from typing import Any, Literal

from PySide6.QtCore import QObject, Signal

from engine.core.position import Move
from engine.core.session import Session
from engine.core.speech import Piece
from engine.errors import EmptyChairError, IllegalMoveError
from gui.controller import Controller
from gui.table.canvas import Point
from gui.table.entry import Click, Entry, Part, Result
from gui.table.game_view import AnyView

Mode = Literal[
    "human", "instruction", "question", "thinking", "overrule", "correct", "look", "amend", "over"
]


class Interaction(QObject):
    """The half-made choices between the widgets and the controller. None of it is saved."""

    changed = Signal()

    def __init__(self, controller: Controller, view: AnyView) -> None:
        super().__init__()
        self.controller = controller
        self.session = controller.session
        self.view = view
        self.mode: Mode = "thinking"
        self.entry: Entry[Any] = Entry(self.session.position)
        self.refusal = ""
        self.is_carrying = False
        self.step_index = 0
        """The step that is being looked at or amended."""
        self.filled_blanks: list[str] = []
        """The start of an answer, such as the first of two dice."""
        self._drafts: list[Any] = []
        self._overrule_next = False
        self._table = self.session.table
        controller.changed.connect(self.restart)

    @property
    def is_entering(self) -> bool:
        """Whether clicks go to the entry."""
        return self.mode in ("human", "overrule", "correct", "amend")

    @property
    def shown(self) -> Any:
        is_own = self.is_entering or self.mode == "look"
        return self.entry.position if is_own else self._table

    @property
    def is_aside(self) -> bool:
        """Whether the map shows something other than the game as it stands."""
        return self.mode in ("correct", "look", "amend")

    @property
    def has_corrections(self) -> bool:
        return self.mode == "correct" and self.entry.position != self.session.table

    def restart(self) -> None:
        """Forget every half-made choice, and look at the game afresh."""
        session, pending = self.session, self.session.pending
        # What was said while the automa thought is still news when it has finished.
        if self.mode != "thinking":
            self.refusal = ""
        self.is_carrying, self._table = False, session.table
        self.filled_blanks.clear()
        if session.is_over:
            self.mode = "over"
        elif not session.game.app_decides(session.position):
            self.mode = "human"
        elif self.controller.is_thinking:
            self.mode = "thinking"
        elif pending.trouble or self._overrule_next:
            self.mode = "overrule"
        else:
            self.mode = "question" if pending.question else "instruction"
        self._overrule_next &= self.mode == "thinking"
        self.entry = Entry(session.position)
        if self.mode not in ("over", "thinking"):
            self.entry = self.view.entry(session.position, pending.placed, session.instruction)
        self.changed.emit()

    def set_view(self, view: AnyView) -> None:
        draft = self.entry.position if self.mode == "correct" else None
        self.view = view
        if draft is None:
            self._overrule_next = self.mode == "overrule"
            self.restart()
        else:
            self.entry = view.correction(draft)
            self.changed.emit()

    def click_at(self, point: Point) -> Click:
        return Click(point, self.view.marks_at(self.shown, point))

    # The pointer

    def click(self, point: Point) -> None:
        click = self.click_at(point)
        if self.is_entering:
            self.act(lambda: self.entry.click(click))
        elif self._is_on_target(click):
            self.confirm()

    def lift(self, point: Point | None = None) -> Piece | None:
        """Take up a piece from a point of the map, or else the one in the panel."""
        instruction, piece = self.session.instruction, None
        if self.mode == "instruction" and instruction:
            marks = self.click_at(point).marks if point else [instruction.source]
            piece = instruction.piece if instruction.source in marks else None
        elif self.is_entering and point:
            piece = self.entry.lift(self.click_at(point))
        if piece:
            self.is_carrying = True
            self.changed.emit()
        return piece

    def drop(self, point: Point | None) -> None:
        """Let the piece go, on the map or off it."""
        self.is_carrying = False
        if point is None:
            self.changed.emit()
            return
        click = self.click_at(point)
        if self._is_on_target(click, rivals=self.entry.targets()):
            self.confirm()
        else:
            self.act(lambda: self._drop(click))

    # The panel and the keys

    def act(self, action: Callable[[], Result]) -> None:
        """Do something to the entry, and play what comes of it."""
        before = self.entry.position
        try:
            result = action()
        except EmptyChairError as error:
            self._refuse(error)
            return
        if isinstance(result, Part):
            self.command(lambda session: session.overrule_piece(result.value))
        elif result is not None and self.mode == "amend":
            self._amend(result)
        elif result is not None:
            self.command(lambda session: session.play(result))
        else:
            if self.mode == "correct" and self.entry.position != before:
                self._drafts.append(before)
            self.refusal = ""
            self.changed.emit()

    def command(self, command: Callable[[Session], object]) -> None:
        try:
            self.controller.run(command)
        except EmptyChairError as error:
            self._refuse(error)

    def confirm(self) -> None:
        if self.mode == "instruction":
            self.command(Session.confirm)

    def switch_dice(self) -> None:
        """Between the app's and the player's own."""
        self.command(lambda session: session.set_own_dice(not session.own_dice))

    def overrule(self, skipping: int = 0) -> None:
        """Move for the automa. In a run of quiet plans, the first `skipping` stand."""
        if skipping:
            self._overrule_next = True
            self.command(lambda session: session.confirm(skipping))
        elif self.mode in ("instruction", "question"):
            self.mode, self.refusal = "overrule", ""
            self.changed.emit()

    def correct(self) -> None:
        if self.mode != "correct":
            self.mode, self.refusal, self.is_carrying, self._drafts = "correct", "", False, []
            self.entry = self.view.correction(self.session.table)
            self.changed.emit()

    def look_at(self, index: int) -> None:
        """Show the position just after an earlier step, leaving the game as it is."""
        if self.mode != "correct":
            self._step_aside("look", index, lambda: Entry(self.session.position_at(index + 1)))

    def amend(self) -> None:
        """Enter another move in place of the one that is being looked at."""
        index = self.step_index
        position = self.session.position_at(index)
        self._step_aside("amend", index, lambda: self.view.entry(position, (), None))

    def apply_correction(self) -> None:
        if self.has_corrections:
            self.command(lambda session: session.correct(self.entry.position))
        else:
            self.restart()

    def back(self) -> None:
        """Escape: drop the carried piece, or the latest half-made choice, or leave the mode."""
        was_carrying, self.is_carrying = self.is_carrying, False
        stepped_back = self.entry.back() if self.is_entering else self._unfill()
        # Escape alone never throws away corrections.
        if was_carrying or stepped_back or self.has_corrections:
            self.refusal = ""
            self.changed.emit()
        elif self.mode != "thinking":
            self.restart()

    @property
    def can_undo(self) -> bool:
        return self.is_aside or bool(self.filled_blanks) or self.session.can_undo

    def undo(self) -> None:
        if self._unfill():
            self.changed.emit()
        elif not self.is_aside:
            self.command(Session.undo)
        elif self.mode == "correct" and self._drafts:
            self.entry.position = self._drafts.pop()
            self.changed.emit()
        else:
            self.restart()

    def _unfill(self) -> bool:
        if self.mode != "question" or not self.filled_blanks:
            return False
        self.filled_blanks.pop()
        return True

    def _step_aside(self, mode: Mode, index: int, entry: Callable[[], Entry[Any]]) -> None:
        try:
            self.entry = entry()
        except EmptyChairError as error:
            self._refuse(error)
            return
        self.mode, self.step_index, self.refusal, self.is_carrying = mode, index, "", False
        self.changed.emit()

    def _amend(self, move: Move) -> None:
        stops: list[str] = []
        self.command(lambda session: stops.append(session.amend(self.step_index, move)))
        if any(stops):
            self._refuse(IllegalMoveError(f"{stops[0]} The earlier play is under Abandoned lines."))

    def _drop(self, click: Click) -> Result:
        is_legal = click.among(self.entry.targets()) is not None
        result = self.entry.drop(click)
        if result is None and is_legal and self.mode == "instruction":
            self.mode = "overrule"
        return result

    def _is_on_target(self, click: Click, rivals: Collection[str] = ()) -> bool:
        """Only a drop can mean another legal target."""
        instruction = self.session.instruction
        if self.mode != "instruction" or not (instruction and instruction.piece):
            return False
        return click.among({instruction.target, *rivals}) == instruction.target

    def _refuse(self, error: EmptyChairError) -> None:
        self.refusal = str(error)
        self.changed.emit()
