"""A row of the money ledger: a title with its amount, and small print beneath."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import (
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from gui.common.theme import current_theme
from gui.graphics.canvas import emblem_picture

_PADDING = 4
_Index = QModelIndex | QPersistentModelIndex


class LedgerRow(NamedTuple):
    title: str
    amount: str = ""
    notes: tuple[str, ...] = ()
    seat: str = ""
    """Whose emblem it bears. A round's heading has none."""
    ink: str = "ink"
    """The colour of the amount."""


class RowItem(QTreeWidgetItem):
    def __init__(self, row: LedgerRow) -> None:
        super().__init__()
        self.show(row)

    def show(self, row: LedgerRow) -> None:
        self.row = row
        # The painter reads the row itself; the text is for screen readers.
        self.setText(0, ". ".join(filter(None, [row.title, row.amount, *row.notes])))


class RowPainter(QStyledItemDelegate):
    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        metrics, notes = self._tree.fontMetrics(), "\n".join(self._row(index).notes)
        room = self._inside(QRect(0, 0, self._tree.viewport().width(), 9999))
        below = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, notes).height() if notes else 0
        return QSize(0, metrics.lineSpacing() + below + 2 * _PADDING + 1)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        row, colour, whole = self._row(index), current_theme().colour, option.rect
        plain, bold = self._tree.font(), QFont(self._tree.font())
        bold.setBold(True)
        height, text = self._tree.fontMetrics().lineSpacing(), self._inside(whole)
        painter.save()
        painter.fillRect(whole, colour("card" if row.seat else "tint"))
        painter.setPen(colour("line"))
        painter.drawLine(whole.bottomLeft(), whole.bottomRight())
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(whole.left(), whole.top(), 2, whole.height(), colour("accent"))
        painter.setPen(colour("ink"))
        corner = QRect(whole.left() + _PADDING, text.top(), height, height)
        if row.seat:
            painter.drawPixmap(corner.adjusted(1, 1, -1, -1), emblem_picture(row.seat, height - 2))
        else:
            arrow = "▾" if self._tree.isExpanded(index) else "▸"
            painter.drawText(corner, Qt.AlignmentFlag.AlignCenter, arrow)
        painter.setFont(plain if row.seat else bold)
        painter.drawText(text, Qt.AlignmentFlag.AlignLeft, row.title)
        painter.setFont(bold)
        painter.setPen(colour(row.ink))
        painter.drawText(text, Qt.AlignmentFlag.AlignRight, row.amount)
        painter.setFont(plain)
        painter.setPen(colour("soft"))
        below = text.adjusted(0, height, 0, 0)
        painter.drawText(below, Qt.TextFlag.TextWordWrap, "\n".join(row.notes))
        painter.restore()

    def _row(self, index: _Index) -> LedgerRow:
        item = self._tree.itemFromIndex(index)
        return item.row if isinstance(item, RowItem) else LedgerRow("")

    def _inside(self, whole: QRect) -> QRect:
        emblem = self._tree.fontMetrics().lineSpacing() + 2 * _PADDING
        return whole.adjusted(emblem, _PADDING, -_PADDING, 0)
