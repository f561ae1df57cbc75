"""The component sheets: a tab for each table, and with it the records of the current cell."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTabBar, QWidget

from engine.geometry.board import Board
from engine.sheets.cells import Table
from engine.sheets.tables import table_titled, tables
from gui.common.widgets import button, column, frame, label, named, row
from gui.editor.docks.grid import Grid
from gui.editor.document import Document


class Sheets(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._source: object = None
        self.tables: list[Table] = []
        self.grid = named(Grid(document), "Component table")
        self.records = named(Grid(document), "Entries of the cell")
        self.tabs = named(QTabBar(expanding=False, drawBase=False), "Component tables")
        self._row_buttons = [
            button("Add a row", self.grid.add_row),
            button("Remove rows", self.grid.remove_rows),
        ]
        self._paste = button("Paste rows", self.grid.paste_rows)
        self._empty = label("This game’s boards have no component tables.", soft=True)
        self._cell_name = label(bold=True)
        adding, removing = self.records.add_row, self.records.remove_rows
        heading = row(self._cell_name, button("Add", adding), button("Remove", removing))
        heading.setStretch(0, 1)
        self._beside = frame(column(heading, self.records, spacing=4))
        self._beside.hide()
        buttons = row(*self._row_buttons, self._paste, None)
        if document.blueprint.has_map:
            # Beside a map there is height to spare, but no width.
            body = column(self.grid, self._beside, spacing=4)
            layout = column(self.tabs, self._empty, body, buttons, margin=6, spacing=4)
        else:
            head, body = row(self.tabs, buttons), row(self.grid, self._beside)
            head.setStretch(0, 1)
            layout = column(head, self._empty, body, margin=6, spacing=4)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.setLayout(layout)
        self.tabs.currentChanged.connect(self._show_table)
        self.grid.selectionModel().currentChanged.connect(self._show_records)
        document.committed.connect(self._refresh)
        self._refresh()

    def set_row_height(self, pixels: int) -> None:
        for grid in (self.grid, self.records):
            grid.verticalHeader().setDefaultSectionSize(pixels)

    def finish_typing(self) -> None:
        self.grid.finish_typing()
        self.records.finish_typing()

    def go_to(self, title: str, row_number: int, column_number: int) -> None:
        if title in (titles := [table.title for table in self.tables]):
            self.tabs.setCurrentIndex(titles.index(title))
            self.grid.go_to(row_number, column_number)

    def _refresh(self) -> None:
        board, shown = self._document.board, self.grid.table.title
        if (source := (board.sheet, board.facts, board.groups)) == self._source:
            return
        old_titles = [table.title for table in self.tables]
        self._source, self.tables = source, tables(self._document.kind, board)
        if (titles := [table.title for table in self.tables]) != old_titles:
            # A fact can bring a new table with it, in front of the one that is being filled in.
            with QSignalBlocker(self.tabs):
                while self.tabs.count():
                    self.tabs.removeTab(0)
                for title in titles:
                    self.tabs.addTab(title.replace("&", "&&"))
                self.tabs.setCurrentIndex(titles.index(shown) if shown in titles else 0)
        self._empty.setVisible(not self.tables)
        self._paste.setVisible(bool(self.tables))
        self._show_table()

    def _show_table(self) -> None:
        if self.tables:
            table = self.tables[self.tabs.currentIndex()]
            self.grid.display(table, partial(table_titled, self._document.kind, table.title))
        for each in self._row_buttons:
            each.setVisible(self.grid.table.can_grow)
        self._show_records()

    def _show_records(self) -> None:
        index, title = self.grid.currentIndex(), self.grid.table.title
        place = index.row(), index.column()
        if records := self.grid.table.records(*place):

            def records_of(board: Board) -> Table:
                return table_titled(self._document.kind, title, board).records(*place) or records

            self._cell_name.setText(records.title)
            self.records.display(records, records_of)
        self._beside.setVisible(records is not None)
