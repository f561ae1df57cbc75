"""Rows from a spreadsheet, as people keep them."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.errors import MalformedError
from engine.geometry.board import Board
from engine.sheets.cells import Table
from engine.sheets.formats import plain

_MOST_ROWS = 1000
_HEADING_WITHIN = 6
"""So many rows, a caption and notes among them, are searched for the titles of the columns."""

_Row = list[str]
_Place = int | str
"""A row or a column, by its number or its title."""


class Pasted(NamedTuple):
    board: Board
    rows: list[int]
    """The table's rows that were written."""
    left_out: list[str]
    """The titles of the pasted columns that the table does not have."""


class _Block(NamedTuple):
    heading: _Row
    """Empty if the columns have no titles."""
    rows: list[_Row]


def copied_text(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def paste_rows(
    table_of: Callable[[Board], Table], board: Board, text: str, top: int = 0, left: int = 0
) -> Pasted:
    """Paste into a table, from a cell on. One bad cell refuses it all.

    A title row says which column is which, and a row that begins with a row's title goes there.
    """
    table = table_of(board)
    heading, rows = _read(text, table, top, left)
    are_titled = _are_titled(_Block(heading, rows), table, left)
    # Among rows that are there, an empty one keeps the rest in their places. Else it is a spacer.
    if are_titled or top + len(rows) > len(table.rows):
        rows = [row for row in rows if any(row)]
    if table.can_grow and (more := top + len(rows) - len(table.rows)) > 0:
        board = table.add_rows(board, more)
    titles, first = (heading[1:], 0) if are_titled else (heading, left)
    writer, written = _Writer(table_of, board), []
    for number, row in enumerate(rows):
        place, values = (row[0], row[1:]) if are_titled else (top + number, row)
        columns: Sequence[_Place] = titles or range(first, first + len(values))
        if titles and any(values[len(titles) :]):
            raise MalformedError(f"Pasted row {number + 1} has more cells than there are titles.")
        cells = zip(columns, values, strict=False)
        written.append(writer.write_row(place, cells, f"Pasted row {number + 1}"))
    table = table_of(writer.board)
    unknown = [title for title in titles if title and _column_titled(table, title) is None]
    return Pasted(writer.board, written, unknown)


class _Writer:
    """A fact can bring new rows and columns with it, such as the slots of a tile.

    So before anything is taken to be missing, the table is made afresh.
    """

    def __init__(self, table_of: Callable[[Board], Table], board: Board) -> None:
        self.board = self._tabled = board
        self._table_of, self._table = table_of, table_of(board)

    def write_row(self, place: _Place, cells: Iterable[tuple[_Place, str]], name: str) -> int:
        """Gives the number of the row. A column with an unknown title is passed over."""
        self._catch_up()
        row = _row_titled(self._table, place) if isinstance(place, str) else place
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
        return _column_titled(self._table, wanted) if isinstance(wanted, str) else wanted

    def _catch_up(self) -> None:
        if self.board.facts is not self._tabled.facts:
            self._tabled, self._table = self.board, self._table_of(self.board)


def _read(text: str, table: Table, top: int, left: int) -> _Block:
    text, first = text.removeprefix("\ufeff"), table.cell(top, left) or table.cell(0, left)
    # In a single column of lists, commas part the items and not the cells.
    delimiters = [d for d in ("\t;" if first and first.holds_list else "\t;,") if d in text]
    blocks = [_block(_split(text, each), table) for each in (*delimiters, "\t", ",")]
    # The right delimiter is the one that brings out the most titles, or else the likeliest.
    block = max(blocks, key=lambda each: _titles_in(each.heading, table))
    if not block.rows:
        raise MalformedError("There is nothing to paste.")
    if sum(map(any, block.rows)) > _MOST_ROWS:
        raise MalformedError(f"At most {_MOST_ROWS:,} rows can be pasted at once.")
    return block


def _split(text: str, delimiter: str) -> list[_Row]:
    try:
        read = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        rows = [[cell.strip() for cell in row] for row in read]
    except csv.Error as error:
        raise MalformedError(f"The pasted text is not a table: {error}.") from None
    while rows and not any(rows[-1]):
        rows.pop()
    return rows


def _block(rows: list[_Row], table: Table) -> _Block:
    """Whatever stands above the titles is a caption; without them, only the table's name is."""
    for n, row in enumerate(rows[:_HEADING_WITHIN]):
        if _titles_in(row, table):
            return _row_titles_first(_Block(row, rows[n + 1 :]), table)
    if len(rows) > 1 and [plain(cell) for cell in rows[0] if cell] == [plain(table.title)]:
        return _Block([], rows[1:])
    return _Block([], rows)


def _row_titles_first(block: _Block, table: Table) -> _Block:
    """A column that names the rows may stand anywhere."""
    at = next((n for n, title in enumerate(block.heading) if _names_rows(table, title)), 0)
    heading, *rows = (
        [*(row[at : at + 1] or [""]), *row[:at], *row[at + 1 :]]
        for row in (block.heading, *block.rows)
    )
    return _Block(heading, rows)


def _names_rows(table: Table, title: str) -> bool:
    """As “Card” does, where the rows are “Card 1”, “Card 2” and so on."""
    stems = {plain(row_title).rpartition(" ")[0] for row_title in table.row_titles}
    return bool(title) and stems == {plain(title)} and _column_titled(table, title) is None


def _titles_in(row: _Row, table: Table) -> int:
    """A word that is also a value, such as an icon named like a column, is no proof of a title."""
    if not (titles := {*map(plain, table.columns)}.intersection(map(plain, row))):
        return 0
    cells = (cell for cells in table.rows for cell in cells if cell)
    values = {choice for cell in cells for choice in cell.format.choices}
    return len(titles.difference(map(plain, values)))


def _are_titled(block: _Block, table: Table, left: int) -> bool:
    """Whether each row begins with the title of one of the table's."""
    if block.heading and _names_rows(table, block.heading[0]):
        return True
    rows = [row for row in block.rows if any(row)]
    if not all(len(row) > 1 and _row_titled(table, row[0]) is not None for row in rows):
        return False
    if block.heading:
        return _column_titled(table, block.heading[0]) is None
    # A bare number may just as well be the first cell's value.
    is_too_wide = max(map(len, rows)) > len(table.columns) - left
    return is_too_wide or not any(row[0].isdecimal() for row in rows)


def _column_titled(table: Table, text: str) -> int | None:
    """A bare A will do for “Most ships: A”."""
    whole = {plain(title): n for n, title in enumerate(table.columns)}
    short = {plain(title.rpartition(": ")[2]): n for n, title in enumerate(table.columns)}
    return (short | whole).get(plain(text))


def _row_titled(table: Table, text: str) -> int | None:
    """A bare 7 will do for “Tile 7”."""
    titles = [plain(title) for title in table.row_titles]
    if text.isdecimal() and text not in titles:
        titles = [title.rpartition(" ")[2] for title in titles]
    return titles.index(plain(text)) if titles.count(plain(text)) == 1 else None
