"""Writing a game's note."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from engine.errors import EmptyChairError
from gui.common.widgets import button, column, label, named, resize_within_screen, row, set_text


class NoteDialog(QDialog):
    def __init__(self, parent: QWidget, note: str, keep: Callable[[str], object]) -> None:
        """If `keep` fails, the dialog stays up with the text and the cause."""
        super().__init__(parent)
        self.setWindowTitle("Note")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._keep = keep
        self._text = named(QPlainTextEdit(tabChangesFocus=True), "Note")
        self._text.setPlainText(note)
        self._text.setPlaceholderText("What decided the game? What will you try next time?")
        self._text.moveCursor(QTextCursor.MoveOperation.End)
        self.problem = label()
        keeper = button("Keep the note", self._finish, "Ctrl+Return", primary=True)
        self.setLayout(
            column(
                label("A note on this game", 1.6, bold=True),
                self._text,
                self.problem,
                row(None, button("Cancel", self.reject), keeper),
                margin=20,
                spacing=10,
            )
        )
        self.problem.hide()
        em = self.fontMetrics().height()
        resize_within_screen(self, 34 * em, 20 * em)

    def _finish(self) -> None:
        try:
            self._keep(self._text.toPlainText().strip())
        except EmptyChairError as error:
            set_text(self.problem, f"The note is not kept yet. {error}")
        else:
            self.accept()
