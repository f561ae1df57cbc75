"""A chapter's table, with all of its rows in sight."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QSizePolicy, QTreeWidget, QTreeWidgetItem

from engine.core.story import Table, cell_text
from gui.common.widgets import tooltip

# In lines of text, so that the table grows with the text size.
_ROW_HEIGHT = 1.4
_PADDING = 1
_SHORTEST_NAME = 10

_LONG_HEADING = 9
"""A heading of more letters over a column of figures is broken in two."""


class StoryTable(QTreeWidget):
    def __init__(self, table: Table, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setColumnCount(len(table.columns))
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._rows = [QTreeWidgetItem([*map(cell_text, row)]) for row in table.all_rows]
        self.addTopLevelItems(self._rows)
        self._widths = [self._dress(table, index) for index in range(len(table.columns))]
        for item in self._rows:
            item.setSizeHint(0, QSize(0, round(_ROW_HEIGHT * self.fontMetrics().height())))

    def sizeHint(self) -> QSize:
        """Ask for every row, and for the scroll bar that a narrow window needs."""
        rows = sum(item.sizeHint(0).height() for item in self._rows)
        rest = self.header().sizeHint().height() + self.horizontalScrollBar().sizeHint().height()
        return QSize(sum(self._widths) + 2 * self.frameWidth(), rows + rest)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Shorten the longest names before any figure is scrolled out of sight."""
        widest, lacking = max(self._widths), sum(self._widths) - self.viewport().width()
        least = min(widest, _SHORTEST_NAME * self.fontMetrics().height())
        self.setColumnWidth(self._widths.index(widest), max(least, widest - max(0, lacking)))
        super().resizeEvent(event)

    def _dress(self, table: Table, index: int) -> int:
        """Give a column its heading, alignment and width, and return the width."""
        heading, side = table.columns[index], Qt.AlignmentFlag.AlignLeft
        if table.is_numeric(index):
            side = Qt.AlignmentFlag.AlignRight
            if len(heading) > _LONG_HEADING:
                heading = "\n".join(heading.rsplit(" ", 1))
        self.headerItem().setText(index, heading)
        self.headerItem().setTextAlignment(index, side | Qt.AlignmentFlag.AlignBottom)
        for item in self._rows:
            item.setTextAlignment(index, side | Qt.AlignmentFlag.AlignVCenter)
            if not table.is_numeric(index):
                item.setToolTip(index, tooltip(item.text(index)))
        if table.total:
            bold = self.font()
            bold.setBold(True)
            self._rows[-1].setFont(index, bold)
        cells = self.sizeHintForColumn(index) + _PADDING * self.fontMetrics().height()
        self.setColumnWidth(index, max(cells, self.header().sectionSizeHint(index)))
        return self.columnWidth(index)
