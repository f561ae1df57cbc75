"""What the player's clicks, drags and keys mean just now."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import JsonValue
from PySide6.QtCore import QObject, Signal

from engine.core.history import Step
from engine.core.session import Session
from engine.core.speech import Piece
from engine.errors import EmptyChairError
from gui.controller import Controller
from gui.table.canvas import Point
from gui.table.entry import Click, Correction, Entry, Part, Pieces, Result
from gui.table.game_view import AnyView
from gui.table.joining import Joining

Mode = Literal[
    "human", "instruction", "question", "thinking", "overrule", "correct", "look", "amend", "over"
]


@dataclass
class _Turn:
    """The player's choices at one step of the game. They wait here while the map shows another."""

    step: Step | None
    mode: Mode
    entry: Entry[Any]
    has_choice: bool = False


class Interaction(QObject):
    """The half-made choices between the widgets and the controller.

    A choice, such as the deed that was clicked, lasts until the game moves on. Whatever moves a
    real piece goes to the session, and is saved.
    """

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
        self._turn: _Turn | None = None
        self._drafts: list[Any] = []
        """For Undo: the earlier tables of a correction, or the pieces of an amendment."""
        self._giver: Any = None
        """The entry whose piece is just being stored."""
        self._overrule_next = self._is_commanding = False
        self._table = self.session.table
        controller.changed.connect(self._follow_game)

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

    @property
    def joining(self) -> Joining | None:
        return self.entry if isinstance(self.entry, Joining) else None

    def restart(self) -> None:
        """Show the game as it stands, with any choice that was made since its latest step."""
        session = self.session
        # What was said while the automa thought is still news when it has finished.
        if self.mode != "thinking":
            self.refusal = ""
        step = session.steps[session.cursor - 1] if session.cursor else None
        if not (self._turn and self._turn.step is step and self._turn.mode != "thinking"):
            self._table = session.table
            self.filled_blanks.clear()
            self._turn = self._new_turn(step)
        self.mode, self.entry, self.is_carrying = self._turn.mode, self._turn.entry, False
        self._overrule_next &= self.mode == "thinking"
        self.changed.emit()

    def set_view(self, view: AnyView) -> None:
        self.view, self.is_carrying = view, False
        self.entry.turn_to(view)
        if self._turn:
            self._turn.entry.turn_to(view)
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
        elif isinstance(result, Pieces):
            self._enter(result.parts)
        elif result is not None and self.mode == "amend":
            self.command(lambda session: session.amend(self.step_index, result))
        elif result is not None:
            self.command(lambda session: session.play(result))
        else:
            if self.mode == "correct" and self.entry.position != before:
                self._drafts.append(before)
            elif self._turn and not self.is_aside:
                self._turn.has_choice = True
            self.refusal = ""
            self.changed.emit()

    def command(self, command: Callable[[Session], object]) -> None:
        self._is_commanding = True
        try:
            self.controller.run(command)
        except EmptyChairError as error:
            self._refuse(error)
        finally:
            self._is_commanding = False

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
            self._begin_overruling()
            self.refusal = ""
            self.changed.emit()

    def stop_overruling(self) -> None:
        """Go back to the automa's own move, without the pieces that were entered for it."""
        self._turn = None
        self.command(lambda session: session.enter(session.pending.placed))

    def correct(self) -> None:
        if self.mode != "correct":
            self.mode, self.refusal, self.is_carrying, self._drafts = "correct", "", False, []
            self.entry = self.view.correction(self.session.table)
            self.changed.emit()

    def join(self) -> None:
        """Correct the table by the guide for a game that is already under way."""
        self.correct()
        if isinstance(correction := self.entry, Correction) and not self.joining:
            pages = [*self.view.joining_pages(correction)]
            self.entry = Joining(self.session.game, correction, pages)
            self.changed.emit()

    def leave_guide(self) -> None:
        """Go on with the same correction, with all of its fields."""
        if self.joining:
            self.entry = self.joining.correction
            self.changed.emit()

    def look_at(self, index: int) -> None:
        """Show the position just after an earlier step, leaving the game as it is."""
        if self.mode != "correct":
            self._step_aside("look", index, lambda: Entry(self.session.position_at(index + 1)))

    def amend(self) -> None:
        """Enter another move in place of the one that is being looked at."""
        index = self.step_index
        position, self._drafts = self.session.position_at(index), []
        self._step_aside("amend", index, lambda: self.view.entry(position, (), None))

    def apply_correction(self) -> None:
        if self.has_corrections:
            text = "Joined a game under way" if self.joining else "Corrected the table"
            self.command(lambda session: session.correct(self.entry.position, text))
        else:
            self.restart()

    def back(self) -> None:
        """Escape: drop the carried piece, or the latest half-made choice, or leave the mode."""
        was_carrying, self.is_carrying = self.is_carrying, False
        stepped_back = self.entry.back() if self.is_entering else self._unfill()
        has_pieces = self.has_corrections if self.is_aside else self.session.pending.entered
        # Escape alone never throws away corrections, nor pieces that are on the table.
        if was_carrying or stepped_back or has_pieces:
            self.refusal = ""
            self.changed.emit()
        elif self.mode == "amend" and self._drafts:
            self.undo()
        elif self.is_aside:
            self.restart()
        elif self.mode != "thinking":
            self._turn = None
            self.restart()

    @property
    def can_undo(self) -> bool:
        has_choice = bool(self.filled_blanks or (self._turn and self._turn.has_choice))
        return self.is_aside or has_choice or self.session.can_undo

    def undo(self) -> None:
        has_choice = self._turn and self._turn.has_choice and not self.is_aside
        if self._unfill() or (has_choice and self.entry.back()):
            self.refusal = ""
            self.changed.emit()
        elif not self.is_aside:
            self.command(Session.undo)
        elif self.mode == "amend" and self._drafts:
            self._show_amendment(self._drafts[:-1])
        elif self.joining and not self._drafts:
            return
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

    def _follow_game(self) -> None:
        # An automa that has finished thinking must not end a correction or a look back.
        if self.is_aside and not self._is_commanding and self.session.table == self._table:
            self.changed.emit()
        else:
            self.restart()

    def _new_turn(self, step: Step | None) -> _Turn:
        session, pending = self.session, self.session.pending
        mode: Mode = "question" if pending.question else "instruction"
        if session.is_over or self.controller.is_thinking:
            return _Turn(step, "over" if session.is_over else "thinking", Entry(session.position))
        if not session.game.app_decides(session.position):
            mode = "human"
        elif pending.trouble or pending.entered or self._overrule_next:
            mode = "overrule"
        entry = self.view.entry(session.position, pending.pieces, session.instruction)
        if type(self._giver) is type(entry):
            entry.follow(self._giver)
        return _Turn(step, mode, entry)

    def _begin_overruling(self) -> None:
        self.mode = "overrule"
        if self._turn:
            self._turn.mode = "overrule"

    def _enter(self, pieces: Sequence[JsonValue]) -> None:
        def enter(session: Session) -> None:
            session.enter(pieces)
            self._turn, self._overrule_next = None, self.mode != "human"

        if self.mode == "amend":
            self._show_amendment([*self._drafts, pieces])
            return
        self._giver = self.entry
        self.command(enter)
        self._giver = None

    def _show_amendment(self, drafts: list[Sequence[JsonValue]]) -> None:
        """An amendment changes the game only once it is whole, so its pieces wait here."""
        position, pieces = self.session.position_at(self.step_index), drafts[-1] if drafts else ()

        def entry() -> Entry[Any]:
            self.session.game.preview(position, pieces)
            following = self.view.entry(position, pieces, None)
            following.follow(self.entry)
            self._drafts = drafts
            return following

        self._step_aside("amend", self.step_index, entry)

    def _drop(self, click: Click) -> Result:
        is_legal = click.among(self.entry.targets()) is not None
        result = self.entry.drop(click)
        if result is None and is_legal and self.mode == "instruction":
            self._begin_overruling()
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
