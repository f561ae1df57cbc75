"""A layout that wraps like text. Qt ships none."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget, QWidgetItem

_GAP = 5
_LEAST_WIDTH = 100


class _Measure(NamedTuple):
    item: QLayoutItem
    width: int
    height: int
    across: int

    @property
    def fills_line(self) -> bool:
        return self.across == 1


class FlowLayout(QLayout):
    def __init__(self, widgets: Iterable[QWidget] = ()) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._across: Mapping[QWidget | None, int] = {}
        # Qt asks the same questions many times over in each pass.
        self._measures: list[_Measure] | None = None
        self._boxes: dict[int, list[tuple[int, int, int, int]]] = {}
        self.setContentsMargins(0, 0, 0, 0)
        self.arrange(widgets)

    def arrange(
        self, widgets: Iterable[QWidget], across: Mapping[QWidget, int] | None = None
    ) -> None:
        """Lay out these widgets in place of any others.

        `across` says of some how many of their width fill a line: with 1, it is theirs alone.
        """
        self._items = [QWidgetItem(widget) for widget in widgets]
        self._across = dict((across or {}).items())
        self.invalidate()

    def invalidate(self) -> None:
        self._measures, self._boxes = None, {}
        super().invalidate()

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self.invalidate()
        return self._items.pop(index) if index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((top + height for _, top, _, height in self._placed(width)), default=0)

    def minimumSize(self) -> QSize:
        sizes = [each.item.minimumSize() for each in self._measured() if each.fills_line]
        width = max((size.width() for size in sizes), default=0)
        return QSize(width, sum(size.height() for size in sizes))

    def sizeHint(self) -> QSize:
        measures = self._measured()
        lines = [each for each in measures if each.fills_line]
        tallest = max((each.height for each in measures if not each.fills_line), default=0)
        width = max([_LEAST_WIDTH, *(line.width for line in lines)])
        return QSize(width, tallest + sum(line.height + _GAP for line in lines))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        corner = area.topLeft()
        for each, box in zip(self._measured(), self._placed(area.width()), strict=True):
            each.item.setGeometry(QRect(*box).translated(corner))

    def _measured(self) -> list[_Measure]:
        if self._measures is None:
            hints = [(item, item.sizeHint()) for item in self._items if not item.isEmpty()]
            self._measures = [
                _Measure(item, hint.width(), hint.height(), self._across.get(item.widget(), 0))
                for item, hint in hints
            ]
        return self._measures

    def _placed(self, room: int) -> list[tuple[int, int, int, int]]:
        if room not in self._boxes:
            boxes = []
            left = top = bottom = last_across = 0
            for item, width, height, across in self._measured():
                if across:
                    width = max((room + _GAP) // across - _GAP, item.minimumSize().width())
                wraps = across == 1 or (not across and width > room)
                width = min(width, room)
                if wraps and item.hasHeightForWidth():
                    height = item.heightForWidth(room)
                if left and (left + width > room or across != last_across):
                    left, top = 0, bottom + _GAP
                boxes.append((left, top, width, height))
                last_across = across
                left, bottom = left + width + _GAP, max(bottom, top + height)
            self._boxes[room] = boxes
        return self._boxes[room]
