"""Asks which of a table's columns each pasted column is."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QGridLayout, QLabel, QWidget

from engine.errors import EmptyChairError
from engine.sheets.matching import ROW_NAMES, Choice, Matching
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

_SAMPLES = 3
_MOST_COLUMNS = 100
# In pixels.
_TITLE_WIDTH = 150
_SAMPLE_WIDTH = 230


class ColumnDialog(QDialog):
    def __init__(
        self, parent: QWidget, matching: Matching, paste: Callable[[Sequence[Choice], bool], object]
    ) -> None:
        """`paste` takes the choices, and whether the first row is titles. It may refuse them."""
        super().__init__(parent)
        self.setWindowTitle("Match the pasted columns")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._matching, self._paste = matching, paste
        self._has_titles = QCheckBox("The first row holds titles")
        self._has_titles.setChecked(matching.has_titles)
        self._has_titles.toggled.connect(self._show_columns)
        self.refusal = label()
        self._alarm = frame(column(self.refusal, margin=8), "alarm")
        self._lines: list[tuple[QLabel, QLabel, QComboBox]] = []
        lines = frame(column(self._grid(), None))
        accept = button("Paste", self._accept, primary=True)
        accept.setDefault(True)
        self.setLayout(
            column(
                label(f"Choose where each pasted column goes in {matching.table.title}."),
                scrolling(lines),
                self._alarm,
                row(self._has_titles, None, button("Cancel", self.reject), accept),
                margin=12,
            )
        )
        self._has_titles.setVisible(not matching.is_titled_surely)
        self._alarm.hide()
        self._show_columns()
        line = self.fontMetrics().height()
        resize_within_screen(self, 42 * line, lines.sizeHint().height() + 10 * line)

    def _grid(self) -> QGridLayout:
        grid, table = QGridLayout(), self._matching.table
        grid.setHorizontalSpacing(14)
        for place, title in enumerate(("Pasted column", "Its first values", "Goes to")):
            grid.addWidget(label(title, bold=True), 0, place)
        options: list[tuple[str, Choice]] = [("Leave out", None)]
        options += [("The names of the rows", ROW_NAMES)] if table.row_titles else []
        options += [(title, n) for n, title in enumerate(table.columns)]
        for n, guess in enumerate(self._matching.guesses[:_MOST_COLUMNS]):
            choices = named(QComboBox(), f"Pasted column {n + 1}")
            for text, choice in options:
                choices.addItem(text, choice)
            choices.setCurrentIndex([choice for _, choice in options].index(guess))
            choices.currentIndexChanged.connect(lambda _, chosen=choices: self._take(chosen))
            self._lines.append((label(), label(soft=True), choices))
            for place, widget in enumerate(self._lines[-1]):
                grid.addWidget(widget, n + 1, place)
        grid.setColumnStretch(1, 1)
        return grid

    def _show_columns(self) -> None:
        has_titles = self._has_titles.isChecked()
        for n, (title, samples, _) in enumerate(self._lines):
            name = self._matching.rows[0][n] if has_titles else ""
            values = self._matching.values(n, has_titles)
            shown = " · ".join(values[:_SAMPLES] + ["…"] * (len(values) > _SAMPLES))
            _show_briefly(title, name or f"Column {n + 1}", _TITLE_WIDTH)
            _show_briefly(samples, shown or "empty", _SAMPLE_WIDTH)

    def _take(self, chosen: QComboBox) -> None:
        """A column of the table takes one pasted column, so any other that had it is left out."""
        for _, _, other in self._lines:
            if other is not chosen and other.currentIndex() == chosen.currentIndex():
                other.setCurrentIndex(0)

    def _accept(self) -> None:
        choices = [each.currentData() for _, _, each in self._lines]
        try:
            self._paste(choices, self._has_titles.isChecked())
        except EmptyChairError as error:
            self.refusal.setText(str(error))
            self._alarm.show()
        else:
            self.accept()


def _show_briefly(widget: QLabel, text: str, width: int) -> None:
    widget.setWordWrap(False)
    one_line = " ".join(text.split())
    widget.setText(widget.fontMetrics().elidedText(one_line, Qt.TextElideMode.ElideRight, width))
