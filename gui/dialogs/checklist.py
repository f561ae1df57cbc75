"""Setting up the real table."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from gui.common.readiness import Readiness
from gui.common.widgets import (
    button,
    column,
    frame,
    label,
    named,
    resize_within_screen,
    row,
    scrolling,
)
from gui.dialogs.levels import progress_line
from gui.input.clicker import BACK, DONE
from gui.input.key_names import key_name


class Checklist(QDialog):
    moved_on = Signal(str)
    """The new `at_hand`."""

    def __init__(
        self, parent: QWidget, game: str, items: Sequence[str], readiness: Readiness
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Set up the table")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        lines = column(spacing=12)
        self._boxes = [named(QCheckBox(), item) for item in items]
        self._lines = []
        for box, item in zip(self._boxes, items, strict=True):
            line = row(box, label(item, 1.15), spacing=8)
            line.setStretch(1, 1)
            self._lines.append(frame(line))
            lines.addWidget(self._lines[-1])
            box.toggled.connect(self._move_on)
        lines.addStretch()
        ready = button("The table is ready", self.accept, primary=True)
        heading = label(f"Set up {game} on your table", 1.6, bold=True)
        hint = label(f"{key_name(DONE)} ticks a line, and {key_name(BACK)} goes back.", soft=True)
        foot = row(hint, ready)
        foot.setStretch(0, 1)
        self._scroll = scrolling(frame(lines))
        progress = progress_line(readiness)
        self.setLayout(column(heading, self._scroll, progress, foot, margin=20, spacing=14))
        QShortcut(QKeySequence(DONE), self, self._tick, autoRepeat=False)
        QShortcut(QKeySequence(BACK), self, self._untick, autoRepeat=False)
        em = self.fontMetrics().height()
        resize_within_screen(self, 38 * em, (9 + 3 * len(items)) * em)
        ready.setFocus()

    @property
    def at_hand(self) -> str:
        """The first line that is not ticked."""
        box = self._first_unticked()
        return box.accessibleName() if box else "That is all. Is the table ready?"

    def _first_unticked(self) -> QCheckBox | None:
        return next((box for box in self._boxes if not box.isChecked()), None)

    def _tick(self) -> None:
        if box := self._first_unticked():
            box.setChecked(True)
            self._reveal()
        else:
            self.accept()

    def _untick(self) -> None:
        if ticked := [box for box in self._boxes if box.isChecked()]:
            ticked[-1].setChecked(False)
            self._reveal()

    def _reveal(self) -> None:
        if box := self._first_unticked():
            self._scroll.ensureWidgetVisible(self._lines[self._boxes.index(box)])

    def _move_on(self) -> None:
        self.moved_on.emit(self.at_hand)
