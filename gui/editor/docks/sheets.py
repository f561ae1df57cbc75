"""The component sheets, as tables that behave like a spreadsheet's."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QAbstractTableModel, QModelIndex, Qt
from PySide6.QtCore import QPersistentModelIndex as Persistent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabBar,
    QTableView,
    QWidget,
)

from engine.geometry.board import Board
from engine.sheets.pasting import copied_text, paste_rows
from engine.sheets.tables import Cell, Table, tables
from gui.editor.document import Document
from gui.widgets import button, column, label, named, row

Index = QModelIndex | Persistent
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class _Model(QAbstractTableModel):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.table = Table("", [], [])
        self._document = document

    def show(self, table: Table) -> None:
        old = self.table
        if (old.title, old.columns, len(old.rows)) == (table.title, table.columns, len(table.rows)):
            self.table = table
            last = self.index(len(table.rows) - 1, len(table.columns) - 1)
            self.dataChanged.emit(self.index(0, 0), last)
        else:
            self.beginResetModel()
            self.table = table
            self.endResetModel()

    def cell(self, index: Index) -> Cell | None:
        return self.table.rows[index.row()][index.column()] if index.isValid() else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.table.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.table.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        is_column = orientation == Qt.Orientation.Horizontal
        titles = self.table.columns if is_column else self.table.row_titles
        if role != _Role.DisplayRole:
            return None
        return titles[section] if section < len(titles) else str(section + 1)

    def flags(self, index: Index) -> Qt.ItemFlag:
        usual = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return usual | Qt.ItemFlag.ItemIsEditable if self.cell(index) else usual

    def data(self, index: Index, role: int = 0) -> Any:
        cell = self.cell(index)
        if role == _Role.BackgroundRole and cell is None:
            return QApplication.palette().window()
        return cell.text if cell and role in (_Role.DisplayRole, _Role.EditRole) else None

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        if not (cell := self.cell(index)) or value == cell.text:
            return False
        return self._document.edit("change a cell", lambda board: cell.write(board, str(value)))


class _Delegate(QStyledItemDelegate):
    """A cell with a fixed set of values offers them, and can still be typed into."""

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        model = index.model()
        if isinstance(model, _Model) and (cell := model.cell(index)) and cell.format.choices:
            choices = QComboBox(parent, editable=True)
            choices.addItems(["", *cell.format.choices])
            return choices
        return super().createEditor(parent, option, index)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        super().setEditorData(editor, index)
        if isinstance(editor, QComboBox) and (line := editor.lineEdit()):
            line.selectAll()

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QComboBox):
            model.setData(index, editor.currentText())
        else:
            super().setModelData(editor, model, index)


class _Grid(QTableView):
    def __init__(self, keys: dict[QKeySequence.StandardKey, Callable[[], None]]) -> None:
        super().__init__()
        self._keys = keys

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if action := next((act for key, act in self._keys.items() if event.matches(key)), None):
            action()
        else:
            super().keyPressEvent(event)


class Sheets(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._source: object = None
        self.tables: list[Table] = []
        self._model = _Model(document)
        key = QKeySequence.StandardKey
        keys = {key.Copy: self._copy, key.Paste: self._paste, key.Delete: self._clear}
        self.grid = named(_Grid(keys), "Component table")
        self.grid.setModel(self._model)
        self.grid.setItemDelegate(_Delegate(self.grid))
        self.grid.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.grid.horizontalHeader().setMinimumSectionSize(90)
        self.tabs = named(QTabBar(expanding=False, drawBase=False), "Component tables")
        self.tabs.currentChanged.connect(self._show_table)
        self._row_buttons = [button("Add a row", self._add), button("Remove rows", self._remove)]
        paste = button("Paste rows", lambda: self._paste(to_the_end=True))
        self._empty = label("This game’s boards have no component tables.", soft=True)
        head = row(self.tabs, *self._row_buttons, paste)
        head.setStretch(0, 1)
        self.setLayout(column(head, self._empty, self.grid, margin=6, spacing=4))
        document.committed.connect(self._refresh)
        self._refresh()

    def finish_typing(self) -> None:
        if self.grid.state() == QTableView.State.EditingState:
            self.grid.setFocus()

    def _refresh(self) -> None:
        board = self._document.board
        if (source := (board.sheet, board.facts, board.groups)) == self._source:
            return
        self._source, self.tables = source, tables(self._document.kind, board)
        titles = [table.title.replace("&", "&&") for table in self.tables]
        if titles != [self.tabs.tabText(n) for n in range(self.tabs.count())]:
            current = self.tabs.currentIndex()
            while self.tabs.count():
                self.tabs.removeTab(0)
            for title in titles:
                self.tabs.addTab(title)
            self.tabs.setCurrentIndex(current)
        self._empty.setVisible(not self.tables)
        self._show_table()

    def _show_table(self) -> None:
        if 0 <= self.tabs.currentIndex() < len(self.tables):
            self._model.show(self.tables[self.tabs.currentIndex()])
        for each in self._row_buttons:
            each.setVisible(bool(self._model.table.field))

    def _add(self) -> None:
        self._document.edit("add a row", self._model.table.add_rows)
        self.grid.setCurrentIndex(self._model.index(self._model.rowCount() - 1, 0))
        self.grid.setFocus()

    def _remove(self) -> None:
        rows = [index.row() for index in self.grid.selectedIndexes()]
        self._document.edit("remove rows", lambda board: self._model.table.remove_rows(board, rows))

    def _clear(self) -> None:
        def clear(board: Board) -> Board:
            for cell in filter(None, map(self._model.cell, self.grid.selectedIndexes())):
                board = cell.write(board, "")
            return board

        self._document.edit("clear cells", clear)

    def _copy(self) -> None:
        rows: dict[int, list[str]] = {}
        for index in sorted(self.grid.selectedIndexes(), key=lambda i: (i.row(), i.column())):
            rows.setdefault(index.row(), []).append(index.data() or "")
        QApplication.clipboard().setText(copied_text(rows.values()))

    def _paste(self, to_the_end: bool = False) -> None:
        """Over the selected cells, or else below the last row of a table that can grow."""
        if not self.tables:
            return
        document, table, chosen = self._document, self._model.table, self.grid.selectedIndexes()
        top, left = len(table.rows) if table.field else 0, 0
        if chosen and not (to_the_end and table.field):
            top, left = min(i.row() for i in chosen), min(i.column() for i in chosen)
        text = QApplication.clipboard().text()
        document.edit("paste", lambda b: paste_rows(document.kind, b, table.title, text, top, left))
