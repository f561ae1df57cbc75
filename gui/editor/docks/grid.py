"""One component table, which behaves like a spreadsheet's."""

from collections.abc import Callable, Sequence
from functools import partial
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
    QTableView,
    QWidget,
)

from engine.core.words import count, listed
from engine.geometry.board import Board
from engine.sheets.cells import Cell, Table
from engine.sheets.matching import Choice, matching_for
from engine.sheets.pasting import Pasted, copied_text, paste_rows
from gui.common.widgets import tooltip
from gui.editor.docks.column_dialog import ColumnDialog
from gui.editor.document import Document
from gui.graphics.labels import wrappings

_Index = QModelIndex | Persistent
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_NO_TABLE = Table("", [], [])
# Of a column, in pixels. Records are read in a table of their own, beside this one.
_NARROWEST = 50
_NARROWEST_EDITOR = 110
_WIDEST = 420
_WIDEST_WITH_RECORDS = 220
_LONGEST_IN_ONE_LINE = 10
"""Of a column's title, in letters."""


class Grid(QTableView):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._model = _Model(document)
        self._table_of: Callable[[Board], Table] = lambda _: _NO_TABLE
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setWordWrap(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setMinimumSectionSize(_NARROWEST)

    @property
    def table(self) -> Table:
        return self._model.table

    def display(self, table: Table, table_of: Callable[[Board], Table]) -> None:
        """`table_of` makes the same table for another board, as a paste needs."""
        self._table_of = table_of
        has_records = len(table.columns) > 1 and any(
            table.records(0, column) for column in range(len(table.columns))
        )
        widest = _WIDEST_WITH_RECORDS if has_records else _WIDEST
        self.horizontalHeader().setMaximumSectionSize(widest)
        self._model.show(table)

    def go_to(self, row: int, column: int) -> None:
        self.setCurrentIndex(self._model.index(row, column))
        self.scrollTo(self.currentIndex())
        self.setFocus()

    def finish_typing(self) -> None:
        if self.state() == QTableView.State.EditingState:
            self.setFocus()

    def add_row(self) -> None:
        self._document.edit("add a row", self.table.add_rows)
        self.go_to(len(self.table.rows) - 1, 0)

    def remove_rows(self) -> None:
        if rows := {index.row() for index in self.selectedIndexes()}:
            self._document.edit("remove rows", lambda board: self.table.remove_rows(board, rows))
        else:
            self._document.refused.emit("First select a cell in each row that is to go.")

    def paste_rows(self) -> None:
        """Paste below the last row of a table that can grow."""
        if self.table.can_grow:
            self._paste_at(len(self.table.rows), 0)
        else:
            self._paste()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._document.edit("clear cells", self._cleared)
        else:
            super().keyPressEvent(event)

    def _cleared(self, board: Board) -> Board:
        for cell in filter(None, map(self._model.cell, self.selectedIndexes())):
            board = cell.write(board, "")
        return board

    def _copy(self) -> None:
        rows: dict[int, list[str]] = {}
        for index in sorted(self.selectedIndexes(), key=lambda i: (i.row(), i.column())):
            rows.setdefault(index.row(), []).append(index.data() or "")
        QApplication.clipboard().setText(copied_text(rows.values()))

    def _paste(self) -> None:
        if chosen := self.selectedIndexes():
            self._paste_at(min(i.row() for i in chosen), min(i.column() for i in chosen))
        else:
            self._paste_at(len(self.table.rows) if self.table.can_grow else 0, 0)

    def _paste_at(self, top: int, left: int) -> None:
        text, table_of = QApplication.clipboard().text(), self._table_of
        if not (matching := matching_for(table_of, self._document.board, text, top, left)):
            self._commit_paste(
                lambda board: paste_rows(table_of, board, text, top, left), top, left
            )
            return

        def paste_matched(choices: Sequence[Choice], has_titles: bool) -> None:
            paste = partial(
                matching.paste, table_of, choices=choices, has_titles=has_titles, top=top
            )
            # A refusal belongs in the dialog, where the choices can still be changed.
            paste(self._document.board)
            self._commit_paste(paste, top, left)

        ColumnDialog(self, matching, paste_matched).open()

    def _commit_paste(self, paste_into: Callable[[Board], Pasted], top: int, left: int) -> None:
        had_rows, pasted = len(self.table.rows), Pasted(self._document.board, [], [], [], 0)

        def paste(board: Board) -> Board:
            nonlocal pasted
            pasted = paste_into(board)
            return pasted.board

        if self._document.edit("paste", paste):
            self.go_to(pasted.rows[0], left)
            self.scrollTo(self._model.index(pasted.rows[-1], left))
            below = f" below the {had_rows} that were there" if 0 < had_rows == top else ""
            news = f"Pasted {count(len(pasted.rows), 'row')}{below}."
            if pasted.skipped:
                news += f" Skipped {count(pasted.skipped, 'empty line')}."
            if pasted.kept:
                news += f" Gaps in the text left {count(len(pasted.kept), 'row')} unchanged."
            self._document.said.emit(news)
            if pasted.left_out:
                titles = listed((f"“{title}”" for title in pasted.left_out), "or")
                self._document.refused.emit(
                    f"{self.table.title} has no column {titles}. The rest has been pasted."
                )


class _Model(QAbstractTableModel):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.table = _NO_TABLE
        self._document = document

    def show(self, table: Table) -> None:
        """A table that only gains or loses rows keeps its selection and its scrolling."""
        old, had, has = self.table, len(self.table.rows), len(table.rows)
        if (old.title, old.columns) != (table.title, table.columns):
            self.beginResetModel()
            self.table = table
            self.endResetModel()
            return
        if has > had:
            self.beginInsertRows(_ROOT, had, has - 1)
            self.table = table
            self.endInsertRows()
        elif has < had:
            self.beginRemoveRows(_ROOT, has, had - 1)
            self.table = table
            self.endRemoveRows()
        self.table = table
        if table.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(has - 1, len(table.columns) - 1))
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, has - 1)

    def cell(self, index: _Index) -> Cell | None:
        return self.table.cell(index.row(), index.column())

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.table.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self.table.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != _Role.DisplayRole:
            return None
        is_column = orientation == Qt.Orientation.Horizontal
        titles = self.table.columns if is_column else self.table.row_titles
        if section >= len(titles):
            return str(section + 1)
        # Beside a map, long titles over small numbers would push columns out of sight.
        is_long = is_column and len(titles[section]) > _LONGEST_IN_ONE_LINE
        if is_long and self._document.blueprint.has_map:
            return "\n".join(wrappings(titles[section])[-1])
        return titles[section]

    def flags(self, index: _Index) -> Qt.ItemFlag:
        usual = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return usual | Qt.ItemFlag.ItemIsEditable if self.cell(index) else usual

    def data(self, index: _Index, role: int = 0) -> Any:
        cell = self.cell(index)
        if role == _Role.BackgroundRole and cell is None:
            return QApplication.palette().window()
        if role == _Role.ToolTipRole and cell:
            return tooltip(cell.question or (cell.text if cell.holds_list else ""))
        return cell.text if cell and role in (_Role.DisplayRole, _Role.EditRole) else None

    def setData(self, index: _Index, value: Any, role: int = 0) -> bool:
        if not (cell := self.cell(index)) or value == cell.text:
            return False
        return self._document.edit("change a cell", lambda board: cell.write(board, str(value)))


class _Delegate(QStyledItemDelegate):
    """A cell with a fixed set of values offers them, and can still be typed into."""

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: _Index) -> QWidget:
        model = index.model()
        if isinstance(model, _Model) and (cell := model.cell(index)) and cell.format.choices:
            choices = QComboBox(parent, editable=True)
            choices.addItems(["", *cell.format.choices])
            choices.activated.connect(lambda: self.commitData.emit(choices))
            return choices
        return super().createEditor(parent, option, index)

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: _Index
    ) -> None:
        super().updateEditorGeometry(editor, option, index)
        box, room = editor.geometry(), editor.parentWidget()
        if room and box.width() < _NARROWEST_EDITOR:
            left = max(0, min(box.left(), room.width() - _NARROWEST_EDITOR))
            editor.setGeometry(left, box.top(), _NARROWEST_EDITOR, box.height())

    def setEditorData(self, editor: QWidget, index: _Index) -> None:
        super().setEditorData(editor, index)
        if isinstance(editor, QComboBox) and (line := editor.lineEdit()):
            line.selectAll()

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: _Index) -> None:
        if isinstance(editor, QComboBox):
            model.setData(index, editor.currentText())
        else:
            super().setModelData(editor, model, index)
