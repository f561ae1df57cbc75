"""Setting up the real table."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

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


class Checklist(QDialog):
    def __init__(self, parent: QWidget, game: str, items: Sequence[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Set up the table")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        lines = column(spacing=12)
        for item in items:
            line = row(named(QCheckBox(), item), label(item, 1.15), spacing=8)
            line.setStretch(1, 1)
            lines.addLayout(line)
        lines.addStretch()
        ready = button("The table is ready", self.accept, primary=True)
        heading = label(f"Set up {game} on your table", 1.6, bold=True)
        self.setLayout(
            column(heading, scrolling(frame(lines)), row(None, ready), margin=20, spacing=14)
        )
        em = self.fontMetrics().height()
        resize_within_screen(self, 38 * em, (9 + 3 * len(items)) * em)
        ready.setFocus()
