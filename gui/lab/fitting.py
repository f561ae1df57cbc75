"""Giving long names and long clauses the room to be read."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QLineEdit,
    QSpinBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QWidget,
)

# In lines of text, so that they grow with the text size.
_LABEL_WIDTH = 6.5
_ARROW_WIDTH = 2.4
_CELL_MARGIN = 0.8


def fit_lists(forms: QWidget) -> None:
    """Line up the fields beside narrow labels. A list that needs more goes beneath its label."""
    metrics = forms.fontMetrics()
    beside, arrow = (round(lines * metrics.height()) for lines in (_LABEL_WIDTH, _ARROW_WIDTH))
    for field in forms.findChildren(QWidget):
        line = field.parentWidget()
        is_field = isinstance(field, QComboBox | QSpinBox | QLineEdit) and line is not None
        if not (line and is_field and field.window() is forms.window()):
            continue
        if not isinstance(layout := line.layout(), QBoxLayout):
            continue
        needed = 0
        if isinstance(field, QComboBox):
            texts = map(field.itemText, range(field.count()))
            needed = max(map(metrics.horizontalAdvance, texts), default=0) + arrow
            field.view().setMinimumWidth(needed)
        is_beside = beside + layout.spacing() + needed <= forms.width()
        directions = QBoxLayout.Direction
        layout.setDirection(directions.LeftToRight if is_beside else directions.TopToBottom)
        if (first := layout.itemAt(0)) and (name := first.widget()):
            name.setFixedWidth(beside)


class Padding(QStyledItemDelegate):
    """Keeps neighbouring cells apart."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        line = option.fontMetrics.height()
        return super().sizeHint(option, index) + QSize(round(_CELL_MARGIN * line), line // 2)


class Wrapping(QStyledItemDelegate):
    """Makes each row as high as the text of one column needs. Qt's trees would cut it off."""

    def __init__(self, table: QTreeWidget, column: int) -> None:
        super().__init__(table)
        self._table = table
        table.setWordWrap(True)
        table.setItemDelegateForColumn(column, self)
        table.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        table.header().sectionResized.connect(self._reflow)

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        metrics = self._table.fontMetrics()
        width = self._table.columnWidth(index.column()) - round(_CELL_MARGIN * metrics.height())
        room = QRect(0, 0, max(width, metrics.height()), 0)
        text = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, str(index.data() or ""))
        return QSize(width, text.height() + metrics.height() // 2)

    def _reflow(self) -> None:
        self.sizeHintChanged.emit(QModelIndex())
