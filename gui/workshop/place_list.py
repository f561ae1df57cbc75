"""A list of places on the sheet, each with its heading and its wording."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from engine.core.words import count
from engine.workshop.index import Place
from gui.common.theme import current_theme
from gui.common.widgets import keep_room_for_bar
from gui.graphics.canvas import Canvas

_Index = QModelIndex | QPersistentModelIndex
_WRAPPED = Qt.TextFlag.TextWordWrap.value
_SIDE, _ABOVE = 7, 4


class PlaceList(QListWidget):
    picked = Signal(object)
    """The `Place` that was clicked."""
    opened = Signal(object)
    """The `Place` on which Enter was pressed."""

    def __init__(self, name: str, if_empty: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.places: Sequence[Place] = ()
        self.counts: Mapping[str, int] = {}
        self._if_empty = if_empty
        self.setItemDelegate(_Entry(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_room_for_bar(self)
        self.clicked.connect(lambda index: self.picked.emit(self.places[index.row()]))

    def display(self, places: Sequence[Place], counts: Mapping[str, int] | None = None) -> None:
        """`counts` has the number of differences under each heading."""
        self.counts = counts or {}
        if places != self.places:
            self.clear()
            self.places = places
            self.addItems([": ".join(filter(None, (each.heading, each.text))) for each in places])
        for row, place in enumerate(places if counts is not None else ()):
            said = count(self.counts.get(place.heading, 0), "difference")
            self.item(row).setData(Qt.ItemDataRole.AccessibleDescriptionRole, said)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self.opened.emit(self.places[self.currentRow()])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.places:
            with QPainter(self.viewport()) as painter:
                painter.setPen(current_theme().colour("soft"))
                room = self.viewport().rect().adjusted(_SIDE, _SIDE, -_SIDE, 0)
                painter.drawText(room, _WRAPPED, self._if_empty)


class _Entry(QStyledItemDelegate):
    def __init__(self, places: PlaceList) -> None:
        super().__init__(places)
        self._list = places

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, self._lines(index.row())[-1][3].bottom() + _ABOVE + 1)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        box, theme, em = option.rect, current_theme(), self._list.fontMetrics().height()
        painter.save()
        canvas = Canvas(painter, theme)
        edge = "accent" if option.state & QStyle.StateFlag.State_HasFocus else None
        fill = "tint" if option.state & QStyle.StateFlag.State_Selected else None
        canvas.box((box.x() + 1, box.y() + 1, box.width() - 2, box.height() - 2), fill, edge)
        for text, font, ink, room in self._lines(index.row()):
            painter.setFont(font)
            painter.setPen(theme.colour(ink))
            painter.drawText(room.translated(0, box.y()), _WRAPPED, text)
        if number := self._list.counts.get(self._list.places[index.row()].heading):
            at = box.right() - em * 0.7, box.y() + box.height() / 2
            canvas.disc(at, em * 0.55, "hands", "ruling")
            canvas.text(at, str(number), em * 0.68, bold=True, room=em)
        painter.restore()

    def _lines(self, row: int) -> list[tuple[str, QFont, str, QRect]]:
        place, font = self._list.places[row], self._list.font()
        small = QFont(font)
        small.setPointSizeF(font.pointSizeF() * 0.85)
        parts = [(place.heading, small, "soft"), (place.text, font, "ink")]
        lines, top = [], _ABOVE
        width = self._list.viewport().width() - 2 * _SIDE
        # A heading alone leaves room for its count.
        width -= 0 if place.text else self._list.fontMetrics().height()
        for text, face, ink in parts if place.text else [(place.heading, font, "ink")]:
            height = QFontMetrics(face).boundingRect(0, 0, width, 0, _WRAPPED, text).height()
            lines.append((text, face, ink, QRect(_SIDE, top, width, height)))
            top += height
        return lines
