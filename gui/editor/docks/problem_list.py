"""The list of problems: those of a kind fold under one heading, and all text is wrapped."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QSize, Qt
from PySide6.QtGui import (
    QFont,
    QKeyEvent,
    QPainter,
    QPalette,
    QResizeEvent,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from engine.geometry.checks import MOST_OF_A_KIND, Problem
from gui.common.theme import current_theme
from gui.common.widgets import keep_room_for_bar
from gui.graphics.canvas import Canvas, polyline

_Index = QModelIndex | QPersistentModelIndex
_MOST_SHOWN = 300
"""Of one kind. A heading still counts and fixes the rest."""
_MOST_UNFOLDED = 5
"""A longer list starts with its headings folded, so that every kind is in sight."""
_DISMISSED = "dismissed"
# In pixels.
_PADDING = 4
_ICON = 16


class Line(NamedTuple):
    text: str
    problems: tuple[Problem, ...]
    group: str = ""
    """Names the heading that it is, or stands under. A problem alone of its kind has none."""
    is_heading: bool = False

    @property
    def is_dismissed(self) -> bool:
        return self.group == _DISMISSED


class ProblemList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._chosen_folds: dict[str, bool] = {}
        self._folded: set[str] = set()
        self.setItemDelegate(_Delegate(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_room_for_bar(self)

    @property
    def current(self) -> Line | None:
        row = self.currentRow()
        return self.lines[row] if 0 <= row < len(self.lines) and self.selectedItems() else None

    def display(self, found: Sequence[Problem], dismissed: Sequence[Problem]) -> None:
        """The current line stays so while it is there, and so does the scrolling."""
        was, scrolled = self.current, self.verticalScrollBar().value()
        if (lines := [*_lines(found, dismissed)]) == self.lines:
            return
        self.clear()
        self.lines = lines
        for line in lines:
            self.addItem(QListWidgetItem(line.text))
        self._fold()
        same = (n for n, line in enumerate(lines) if was and _identity(line) == _identity(was))
        self.setCurrentRow(next(same, -1))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def is_folded(self, heading: Line) -> bool:
        return heading.group in self._folded

    def set_folded(self, heading: Line, is_folded: bool) -> None:
        self._chosen_folds[heading.group] = is_folded
        self._fold()
        if not is_folded:
            self.scrollToItem(self.item(self.lines.index(heading)), self.ScrollHint.PositionAtTop)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the current line in sight, when the note beneath the list takes some of its room."""
        super().resizeEvent(event)
        if self.current:
            self.scrollToItem(self.currentItem())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        line = self.current
        if line and line.is_heading and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.set_folded(line, event.key() == Qt.Key.Key_Left)
        else:
            super().keyPressEvent(event)

    def _fold(self) -> None:
        is_long = sum(not line.is_dismissed for line in self.lines) > _MOST_UNFOLDED
        self._folded = {
            line.group
            for line in self.lines
            if line.is_heading and self._chosen_folds.get(line.group, line.is_dismissed or is_long)
        }
        for n, line in enumerate(self.lines):
            self.setRowHidden(n, not line.is_heading and line.group in self._folded)
        self.viewport().update()


def _lines(found: Sequence[Problem], dismissed: Sequence[Problem]) -> Iterator[Line]:
    groups: dict[str, list[Problem]] = {}
    for problem in found:
        groups.setdefault(f"{problem.check.id} {problem.is_error}", []).append(problem)
    for group, problems in groups.items():
        if len(problems) == 1:
            yield Line(problems[0].text, (*problems,))
        else:
            # Most checks stop looking at that many.
            more = "+" if len(problems) == MOST_OF_A_KIND else ""
            yield from _group(f"{problems[0].check.title} ({len(problems)}{more})", problems, group)
    if dismissed:
        yield from _group(f"Dismissed ({len(dismissed)})", dismissed, _DISMISSED)


def _group(title: str, problems: Sequence[Problem], group: str) -> Iterator[Line]:
    yield Line(title, (*problems,), group, is_heading=True)
    for problem in problems[:_MOST_SHOWN]:
        yield Line(problem.text, (problem,), group)


def _identity(line: Line) -> object:
    return line.group if line.is_heading else (line.is_dismissed, line.problems[0].key)


class _Delegate(QStyledItemDelegate):
    """Qt's own wrapping measures a line by another width than it draws it in, and cuts it off."""

    def __init__(self, view: ProblemList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        height = self._text(self._view.lines[index.row()]).boundingRect().height()
        return QSize(self._view.viewport().width(), max(math.ceil(height), _ICON) + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        line, box, theme = self._view.lines[index.row()], option.rect, current_theme()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, theme.colour("tint"))
            painter.fillRect(box.left(), box.top(), 2, box.height(), theme.colour("accent"))
        role = QPalette.ColorRole.PlaceholderText if line.is_dismissed else QPalette.ColorRole.Text
        painter.setPen(option.palette.color(role))
        self._text(line).draw(
            painter, QPointF(box.left() + _ICON + 3 * _PADDING, box.top() + _PADDING)
        )
        middle = box.top() + _PADDING + self._view.fontMetrics().height() / 2
        canvas = Canvas(painter, theme)
        if line.is_heading:
            x, y = box.right() - _ICON / 2 - _PADDING, middle
            right, down = [(-2, -4), (2, 0), (-2, 4)], [(-4, -2), (0, 2), (4, -2)]
            arrow = right if self._view.is_folded(line) else down
            canvas.line([(x + dx, y + dy) for dx, dy in arrow], "soft", 1.6)
        painter.translate(box.left() + 1.5 * _PADDING + _ICON / 2, middle)
        painter.scale(_ICON / 40, _ICON / 40)
        if line.group and not line.is_heading:
            canvas.disc((0, 0), 5, "grey")
        elif line.problems[0].is_error:
            _error(canvas)
        else:
            _warning(canvas, "grey" if line.is_dismissed else "yellow")
        painter.restore()

    def _text(self, line: Line) -> QTextLayout:
        font, wrapping = QFont(self._view.font()), QTextOption()
        font.setBold(line.is_heading)
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout = QTextLayout(line.text, font)
        layout.setTextOption(wrapping)
        width = self._view.viewport().width() - _ICON * (1 + line.is_heading) - 4 * _PADDING
        layout.beginLayout()
        top = 0.0
        while (row := layout.createLine()).isValid():
            row.setLineWidth(max(width, _ICON))
            row.setPosition(QPointF(0, top))
            top += row.height()
        layout.endLayout()
        return layout


def _error(canvas: Canvas) -> None:
    canvas.disc((0, 0), 18, "red")
    for side in (-7, 7):
        canvas.line([(side, -7), (-side, 7)], "white", 4)


def _warning(canvas: Canvas, ink: str) -> None:
    canvas.path(polyline([(0, -17), (19, 16), (-19, 16)], closed=True), ink)
    canvas.line([(0, -5), (0, 4)], "outline", 4)
    canvas.disc((0, 11), 2.4, "outline")
