"""A chapter's table, with all of its rows in sight."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QHeaderView, QSizePolicy, QTreeWidget, QTreeWidgetItem

from engine.core.story import Table, cell_text

_PADDING = 14


class StoryTable(QTreeWidget):
    def __init__(self, table: Table, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRootIsDecorated(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setHeaderLabels([*table.columns])
        items = [QTreeWidgetItem([*map(cell_text, row)]) for row in table.all_rows]
        self.addTopLevelItems(items)
        bold = self.font()
        bold.setBold(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for index in range(len(table.columns)):
            side = (
                Qt.AlignmentFlag.AlignRight
                if table.is_numeric(index)
                else Qt.AlignmentFlag.AlignLeft
            )
            for item in (self.headerItem(), *items):
                item.setTextAlignment(index, side | Qt.AlignmentFlag.AlignVCenter)
            if table.total:
                items[-1].setFont(index, bold)
            heading = self.header().sectionSizeHint(index)
            self.setColumnWidth(index, max(heading, self.sizeHintForColumn(index) + _PADDING))

    def sizeHint(self) -> QSize:
        """Ask for every row, and for the scroll bar that a narrow window needs."""
        rows = sum(map(self.sizeHintForRow, range(self.topLevelItemCount())))
        rest = self.header().sizeHint().height() + self.horizontalScrollBar().sizeHint().height()
        return QSize(self.header().length() + 2 * self.frameWidth(), rows + rest)
