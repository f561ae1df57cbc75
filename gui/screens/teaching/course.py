"""A game's lessons on one sheet, and the one that is open."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QObject, Signal

from engine.errors import EmptyChairError
from engine.games import game_type
from engine.geometry.board import Board
from engine.storage.taught_sheet import Change, TaughtSheet, can_be_taught
from gui.common.preferences import preferences, whole_number
from gui.game_kit.lesson import Lesson, Progress, Told, whole_progress
from gui.games import view_of


def lessons_for(board: Board) -> Sequence[Lesson]:
    if not can_be_taught(board):
        return ()
    kind = game_type(board.game)
    return view_of(kind(board.but(facts={}), kind.read_settings({}))).lessons()


def progress_of(board: Board) -> Progress:
    """Return how much of a whole box a board holds. One that cannot be taught needs nothing."""
    return whole_progress(lessons_for(board), board.facts)


class Course(QObject):
    changed = Signal()

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.sheet = TaughtSheet(board)
        self.lessons = lessons_for(self.sheet.board)
        self.refusal = ""
        self._place_key = f"lesson/{board.game}"
        self.progress = whole_progress(self.lessons, self.sheet.known)
        left_at = whole_number(self._place_key) % len(self.lessons) if self.progress.known else 0
        self.number = self._unfinished_from(left_at) or 0
        self.lesson.open()

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.number]

    @property
    def following(self) -> int | None:
        """The next lesson. After the last comes the first with a gap, unless that is the last."""
        if self.number + 1 < len(self.lessons):
            return self.number + 1
        return None if (first := self._unfinished_from(0)) == self.number else first

    def turn_to(self, number: int | None, keys: Collection[str] = ()) -> None:
        if number is not None and 0 <= number < len(self.lessons):
            self.number = number
            preferences().setValue(self._place_key, number)
            self.lesson.open(keys)
            self._show()

    def act(self, action: Callable[[], Told]) -> None:
        """Run a lesson's click or control, and store what it tells."""
        try:
            told = action()
        except EmptyChairError as error:
            self._show(str(error))
            return
        if told is not None:
            before, is_new = self.progress, not any(map(self.sheet.known.get, told))
            self.sheet.tell(told, self.number)
            self._read_sheet()
            if is_new and not before.is_whole:
                # An answer can bring further questions, but it is no step back.
                self.progress = max(before, self.progress)
            self.lesson.follow(told)
        self._show()

    def escape(self) -> None:
        self.lesson.back()
        self._show()

    def undo(self) -> None:
        if self.sheet.done:
            self._return_to(self.sheet.undo())

    def redo(self) -> None:
        if self.sheet.undone:
            self._return_to(change := self.sheet.redo())
            self.lesson.follow(change.after)
            self._show()

    def write_again(self) -> None:
        self.sheet.write()
        self._read_sheet()
        self._show()

    def _return_to(self, change: Change) -> None:
        self._read_sheet()
        self.turn_to(change.lesson, change.after)

    def _unfinished_from(self, start: int) -> int | None:
        numbers = [*range(start, len(self.lessons)), *range(start)]
        return next((n for n in numbers if not self.lessons[n].progress().is_whole), None)

    def _read_sheet(self) -> None:
        self.progress = whole_progress(self.lessons, self.sheet.known)

    def _show(self, refusal: str = "") -> None:
        self.refusal = refusal
        self.changed.emit()
