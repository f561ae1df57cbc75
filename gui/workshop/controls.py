"""Small controls that the workshop's parts share."""

from collections.abc import Callable, Iterable, Iterator
from functools import cmp_to_key
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QSpinBox, QToolButton, QWidget

from gui.common.theme import current_theme
from gui.common.widgets import label, tooltip
from gui.graphics.canvas import Canvas

_FEWEST_LETTERS = 10
_UNDO_KEYS = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo


class Switch(QAbstractButton):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(self.sizeHint())

    def sizeHint(self) -> QSize:
        return QSize(2 * self.fontMetrics().height(), self.fontMetrics().height() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        width, half, is_on = self.width(), self.height() / 2, self.isChecked()
        edge = "ink" if self.hasFocus() else "accent" if is_on else "soft"
        with QPainter(self) as painter:
            canvas = Canvas(painter, current_theme())
            track = 1, 1, width - 2, 2 * half - 2
            canvas.box(track, "accent" if is_on else "card", edge, 1.3, half - 1)
            knob = (width - half if is_on else half), half
            canvas.disc(knob, half - 4, "on_accent" if is_on else "soft")


class Picture(QWidget):
    """Something that is drawn in the theme of the moment."""

    def __init__(self, width: int, height: int, draw: Callable[[Canvas], None]) -> None:
        super().__init__()
        self._draw = draw
        self.setFixedSize(width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._draw(Canvas(painter, current_theme()))


class Choices(QComboBox):
    """A list that may be narrower than its longest entry, and leaves the wheel to the page."""

    def __init__(self, name: str, choices: Iterable[tuple[Any, str]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(_FEWEST_LETTERS)
        self.setMaxVisibleItems(24)
        self._values: list[Any] = []
        self.offer(choices)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None

    def offer(self, choices: Iterable[tuple[Any, str]]) -> None:
        """Replace the entries. The chosen one stays chosen, if it is among the new ones."""
        old, entries = self.value, [*choices]
        self._values = [value for value, _ in entries]
        self.clear()
        self.addItems([text for _, text in entries])
        self.choose(old)

    def choose(self, value: Any) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 40)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Counter(QSpinBox):
    """A whole number that leaves the wheel to the page."""

    def __init__(self, name: str, low: int, high: int) -> None:
        super().__init__(minimum=low, maximum=high)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def event(self, event: QEvent) -> bool:
        # Undo is the window's, since the box's own knows nothing of its arrows.
        is_claim = event.type() == QEvent.Type.ShortcutOverride
        if is_claim and isinstance(event, QKeyEvent) and any(map(event.matches, _UNDO_KEYS)):
            return False
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def link(text: str, action: Callable[[], object], tip: str = "") -> QToolButton:
    widget = QToolButton()
    widget.setText(text)
    widget.setProperty("role", "slim")
    widget.setToolTip(tooltip(tip))
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.clicked.connect(lambda: action())
    return widget


def short_label(text: str = "", scale: float = 1, bold: bool = False, soft: bool = False) -> QLabel:
    """Return a label that never wraps."""
    widget = label(text, scale, bold, soft)
    widget.setWordWrap(False)
    return widget


def tab_in_reading_order(window: QWidget) -> None:
    """Make Tab follow the page as it stands. Qt goes by the order in which widgets were made."""
    for first, second in pairwise(_focusable(window)):
        QWidget.setTabOrder(first, second)


def _focusable(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not widget.focusProxy():
        yield widget
    shown = [c for c in widget.children() if isinstance(c, QWidget) and c.isVisible()]
    for child in sorted(shown, key=cmp_to_key(_read_later)):
        if not child.isWindow():
            yield from _focusable(child)


def _read_later(one: QWidget, other: QWidget) -> int:
    is_beside = one.y() < other.geometry().bottom() and other.y() < one.geometry().bottom()
    return one.x() - other.x() if is_beside else one.y() - other.y()
