"""Writing rows from a spreadsheet into a table."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.errors import MalformedError
from engine.geometry.board import Board
from engine.sheets.blocks import Block, Row, column_titled, has_row_titles, read_block, row_titled
from engine.sheets.cells import Table

_Place = int | str
"""A row or a column, by its number or its title."""


class Pasted(NamedTuple):
    board: Board
    rows: list[int]
    """The table's rows that were written."""
    left_out: list[str]
    """The titles of the pasted columns that the table does not have."""
    kept: list[int]
    """The table's rows that an empty row fell on, and left as they were."""
    skipped: int
    """How many empty rows were only spacers."""


def copied_text(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def paste_rows(
    table_of: Callable[[Board], Table], board: Board, text: str, top: int = 0, left: int = 0
) -> Pasted:
    """Paste into a table, from a cell on. One bad cell refuses it all.

    A title row says which column is which, and a row that begins with a row's title goes there.
    An empty row erases nothing.
    """
    table = table_of(board)
    block = read_block(text, table, top, left)
    return paste_block(table_of, board, block, has_row_titles(block, table, left), top, left)


def paste_block(
    table_of: Callable[[Board], Table],
    board: Board,
    block: Block,
    are_titled: bool,
    top: int,
    left: int = 0,
) -> Pasted:
    """`are_titled` says whether each row begins with the title of the row that it goes to."""
    table = table_of(board)
    rows = [*filter(any, block.rows)] if are_titled else _without_spacers(block, table, top, left)
    if table.can_grow and (more := top + len(rows) - len(table.rows)) > 0:
        board = table.add_rows(board, more)
    titles, first = (block.heading[1:], 0) if are_titled else (block.heading, left)
    writer, written, kept = _Writer(table_of, board), [], []
    for number, row in enumerate(rows):
        if not any(row):
            kept.append(top + number)
            continue
        place, values = (row[0], row[1:]) if are_titled else (top + number, row)
        columns: Sequence[_Place] = titles or range(first, first + len(values))
        if titles and any(values[len(titles) :]):
            raise MalformedError(f"Pasted row {number + 1} has more cells than there are titles.")
        cells = zip(columns, values, strict=False)
        written.append(writer.write_row(place, cells, f"Pasted row {number + 1}"))
    table = table_of(writer.board)
    unknown = [title for title in titles if title and column_titled(table, title) is None]
    return Pasted(writer.board, written, unknown, kept, len(block.rows) - len(rows))


def _without_spacers(block: Block, table: Table, top: int, left: int) -> list[Row]:
    """Return the rows, with only those empty ones that keep the rest in their places."""
    has_columns = any(len(row) > 1 for row in block.rows)
    columns = [column_titled(table, title) for title in block.heading] or [left]
    are_components = has_columns and table.can_grow and 0 in columns
    rows: list[Row] = []
    for row in block.rows:
        # A spreadsheet gives even an empty row its cells, and no component is blank all over.
        is_bare_line = has_columns and len(row) < 2
        would_be_component = are_components and not _is_empty(table, top + len(rows))
        if any(row) or not (is_bare_line or would_be_component):
            rows.append(row)
    return rows if top + len(rows) <= len(table.rows) else [*filter(any, rows)]


def _is_empty(table: Table, row: int) -> bool:
    """Return whether a row has been added and not begun. Later cells may show their defaults."""
    cell = table.cell(row, 0)
    return not (cell and cell.text)


class _Writer:
    """A writer of rows, which rebuilds the table before it takes a cell to be missing.

    A fact can bring new rows and columns with it, such as the slots of a tile.
    """

    def __init__(self, table_of: Callable[[Board], Table], board: Board) -> None:
        self.board = self._table_board = board
        self._table_of, self._table = table_of, table_of(board)

    def write_row(self, place: _Place, cells: Iterable[tuple[_Place, str]], name: str) -> int:
        """Write a row, and return its number. A column with an unknown title is passed over."""
        self._catch_up()
        row = row_titled(self._table, place) if isinstance(place, str) else place
        if row is None or row >= len(self._table.rows):
            which = f"“{place}”" if isinstance(place, str) else "for it"
            raise MalformedError(f"{name}: {self._table.title} has no row {which}.")
        for wanted, text in cells:
            column = self._column(wanted)
            if text and (column is None or not self._table.cell(row, column)):
                self._catch_up()
                column = self._column(wanted)
            if column is not None:
                self._write(row, column, text, name)
        return row

    def _write(self, row: int, column: int, text: str, name: str) -> None:
        if cell := self._table.cell(row, column):
            try:
                self.board = cell.write(self.board, text)
            except MalformedError as error:
                raise MalformedError(f"{name}, {self._table.columns[column]}: {error}") from None
        elif text:
            raise MalformedError(f"{name}: {self._table.title} has no cell for “{text}”.")

    def _column(self, wanted: _Place) -> int | None:
        return column_titled(self._table, wanted) if isinstance(wanted, str) else wanted

    def _catch_up(self) -> None:
        if self.board.facts is not self._table_board.facts:
            self._table_board, self._table = self.board, self._table_of(self.board)
