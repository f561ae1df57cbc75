"""Rows from a spreadsheet, as people keep them."""

import csv
import io
from collections.abc import Iterable, Sequence

from engine.core.game import AnyGame
from engine.errors import MalformedError
from engine.geometry.board import Board
from engine.sheets.cells import plain
from engine.sheets.tables import Table, tables

MOST_ROWS = 1000


def copied_text(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def paste_rows(
    kind: type[AnyGame], board: Board, title: str, text: str, top: int = 0, left: int = 0
) -> Board:
    """Paste into the table with this title, from a cell on. One bad cell refuses it all.

    A title row says which column is which, and a row that begins with a row's title goes there.
    """

    def current() -> Table:
        return next(table for table in tables(kind, board) if table.title == title)

    def column_of(n: int) -> int | None:
        # Titles are looked up afresh, since a fact can also bring new columns.
        if heading:
            return (_without_heading(grid[:3], table)[1][n:] or [None])[0]
        return n - 1 if are_titled else left + n

    table = current()
    grid = _grid(text, table, left)
    rows, heading = _without_heading(grid, table)
    if table.field and (more := top + len(rows) - len(table.rows)) > 0:
        board = table.add_rows(board, more)
        table = current()
    tabled = board
    are_titled = _are_titled(rows, heading, table, left)
    for number, row in enumerate(rows):
        # A fact can bring new cells with it, such as the slots of a tile.
        if board is not tabled and not table.field:
            table, tabled = current(), board
        at = _row_titled(table, row[0]) if are_titled else top + number
        if at is None or at >= len(table.rows):
            raise MalformedError(f"{title} has no row for pasted row {number + 1}.")
        for n, value in list(enumerate(row))[are_titled:]:
            if not table.field and value and not _has_cell(table, at, column_of(n)):
                table = current()
            if (column := column_of(n)) is not None:
                board = _write(board, table, at, column, value, f"Pasted row {number + 1}")
    return board


def _has_cell(table: Table, row: int, column: int | None) -> bool:
    return column is not None and column < len(table.columns) and bool(table.rows[row][column])


def _write(board: Board, table: Table, row: int, column: int, text: str, where: str) -> Board:
    cell = table.rows[row][column] if column < len(table.columns) else None
    if cell is None:
        if text:
            raise MalformedError(f"{where}: {table.title} has no cell for “{text}”.")
        return board
    try:
        return cell.write(board, text)
    except MalformedError as error:
        raise MalformedError(f"{where}, {table.columns[column]}: {error}") from None


def _grid(text: str, table: Table, left: int) -> list[list[str]]:
    text = text.removeprefix("\ufeff")
    first = table.rows[0][left] if table.rows and left < len(table.columns) else None
    # In a single column of lists, commas part the items and not the cells.
    keeps_commas = first is not None and (first.format.is_list or first.format.type == "json")
    delimiter = next((d for d in "\t;" if d in text), "\t" if keeps_commas else ",")
    try:
        read = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        rows = [[cell.strip() for cell in row] for row in read if any(map(str.strip, row))]
    except csv.Error as error:
        raise MalformedError(f"The pasted text is not a table: {error}.") from None
    if not rows:
        raise MalformedError("There is nothing to paste.")
    if len(rows) > MOST_ROWS:
        raise MalformedError(f"At most {MOST_ROWS:,} rows can be pasted at once.")
    return rows


def _without_heading(
    rows: list[list[str]], table: Table
) -> tuple[list[list[str]], list[int | None]]:
    """The rows of data, and the column that each title names. Unknown titles are skipped."""
    if len(rows) > 1 and [plain(cell) for cell in rows[0] if cell] == [plain(table.title)]:
        rows = rows[1:]
    known = {plain(title): n for n, title in enumerate(table.columns)}
    # "A" will do for "Most ships: A", once the row is known to be one of titles.
    short = {plain(title.rpartition(": ")[2]): n for n, title in enumerate(table.columns)}
    titles = [plain(cell) for cell in rows[0]]
    if len(rows) > 1 and any(title in known for title in titles):
        return rows[1:], [(short | known).get(title) for title in titles]
    return rows, []


def _are_titled(rows: list[list[str]], heading: list[int | None], table: Table, left: int) -> bool:
    if not all(len(row) > 1 and _row_titled(table, row[0]) is not None for row in rows):
        return False
    if heading:
        return heading[0] is None
    # A bare number may just as well be the first cell's value.
    is_too_wide = max(map(len, rows)) > len(table.columns) - left
    return is_too_wide or not any(row[0].isdecimal() for row in rows)


def _row_titled(table: Table, text: str) -> int | None:
    """A bare 7 will do for “Tile 7”."""
    titles = [plain(title) for title in table.row_titles]
    for names in (titles, [title.rpartition(" ")[2] for title in titles]):
        if names.count(plain(text)) == 1 and (names is titles or text.isdecimal()):
            return names.index(plain(text))
    return None
