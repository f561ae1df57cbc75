"""What is wrong with the board. Choosing a line shows where."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from engine.core.words import count
from engine.geometry.checks import Problem
from gui.common.widgets import column, label, named
from gui.editor.document import Document
from gui.editor.inspector import Inspector
from gui.graphics.canvas import Canvas, piece_picture, polyline

_MOST_SHOWN = 300


class Problems(QWidget):
    chosen = Signal(Problem)

    def __init__(self, document: Document, inspector: Inspector) -> None:
        super().__init__()
        self._document, self._inspector = document, inspector
        self._shown: tuple[Problem, ...] = ()
        self.summary = label("Checking…", bold=True)
        self.list = named(QListWidget(), "Problems")
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemClicked.connect(self._choose)
        self.list.itemActivated.connect(self._choose)
        self.setLayout(column(self.summary, self.list, margin=8))
        inspector.found.connect(self._refresh)

    def _refresh(self) -> None:
        found = self._inspector.findings.problems
        errors = sum(problem.is_error for problem in found)
        verdict = f"A draft: {count(errors, 'error')}" if errors else "Ready to play"
        warnings = len(found) - errors
        self.summary.setText(f"{verdict}, {count(warnings, 'warning')}" if warnings else verdict)
        if found != self._shown:
            self._shown = found
            icons = [QIcon(piece_picture(draw, 16)) for draw in (_warning, _error)]
            self.list.clear()
            for problem in found[:_MOST_SHOWN]:
                self.list.addItem(QListWidgetItem(icons[problem.is_error], problem.text))

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(self._shown[self.list.row(item)])


def _error(canvas: Canvas) -> None:
    canvas.disc((0, 0), 18, "red")
    for side in (-7, 7):
        canvas.line([(side, -7), (-side, 7)], "white", 4)


def _warning(canvas: Canvas) -> None:
    canvas.path(polyline([(0, -17), (19, 16), (-19, 16)], closed=True), "yellow")
    canvas.text((0, 4), "!", 24, "outline", bold=True)
