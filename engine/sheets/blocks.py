"""Finding the cells and the titles in pasted text, as people keep it."""

import csv
import io
import re
from typing import NamedTuple

from engine.errors import MalformedError
from engine.sheets.cells import Cell, Table
from engine.sheets.formats import Format, normalised, number_in

_MOST_ROWS = 1000
_HEADING_WITHIN = 6
"""So many rows, a caption and notes among them, are searched for the titles of the columns."""
_DECIMAL_COMMA = re.compile(r"[+−-]?\d+,\d+([eE][+-]?\d+)?")
# No cell of its own is written as 00 or 05, so this comma is within a number.
_PADDED_FRACTION = re.compile(r"\d,0\d")

Row = list[str]


class Block(NamedTuple):
    heading: Row
    """The titles of the columns, if they have any."""
    rows: list[Row]


def read_block(text: str, table: Table, top: int, left: int) -> Block:
    """Return the rows of a text that is pasted into a table, from a cell on."""
    text = text.removeprefix("\ufeff")
    tabbed, semicolons, commas = (_block(_split(text, each), table) for each in "\t;,")
    if sum(map(any, tabbed.rows)) > _MOST_ROWS:
        raise MalformedError(f"At most {_MOST_ROWS:,} rows can be pasted at once.")
    if "\t" in text or tabbed.heading:
        likeliest = tabbed
    elif ";" in text:
        likeliest = semicolons
    else:
        likeliest = tabbed if _is_one_column(tabbed.rows, table, top, left) else commas
    # The right delimiter is the one that brings out the most titles, or else the likeliest.
    block = max(likeliest, semicolons, commas, key=lambda each: _titles_in(each.heading, table))
    if not block.rows:
        raise MalformedError("There is nothing to paste.")
    return block


def has_row_titles(block: Block, table: Table, left: int) -> bool:
    """Return whether each pasted row begins with the title of one of the table's rows."""
    if block.heading and _names_rows(table, block.heading[0]):
        return True
    rows = [row for row in block.rows if any(row)]
    if not all(len(row) > 1 and row_titled(table, row[0]) is not None for row in rows):
        return False
    if block.heading:
        return column_titled(table, block.heading[0]) is None
    # A bare number may just as well be the first cell's value.
    is_too_wide = max(map(len, rows)) > len(table.columns) - left
    return is_too_wide or all(number_in(row[0]) is None for row in rows)


def column_titled(table: Table, text: str) -> int | None:
    """Return the number of the column with this title. A bare A will do for “Most ships: A”."""
    whole = {normalised(title): n for n, title in enumerate(table.columns)}
    short = {normalised(title.rpartition(": ")[2]): n for n, title in enumerate(table.columns)}
    return (short | whole).get(normalised(text))


def row_titled(table: Table, text: str) -> int | None:
    """Return the number of the row with this title. A bare 7 will do for “Tile 7”."""
    titles, wanted = [normalised(title) for title in table.row_titles], normalised(text)
    if wanted.isdecimal() and wanted not in titles:
        titles = [title.rpartition(" ")[2] for title in titles]
    return titles.index(wanted) if titles.count(wanted) == 1 else None


def _is_one_column(lines: list[Row], table: Table, top: int, left: int) -> bool:
    """Return whether the commas stand within the cells: in lists, in names or in numbers."""
    first = table.cell(top, left) or table.cell(0, left)
    if first and first.holds_list:
        return True
    texts = {top + n: line[0] for n, line in enumerate(lines) if line and "," in line[0]}
    unfit = [text for row, text in texts.items() if not fits(table.cell(row, left) or first, text)]
    if not all(map(_DECIMAL_COMMA.fullmatch, unfit)):
        return False
    if unfit and not any(map(_PADDED_FRACTION.search, texts.values())):
        raise MalformedError(
            f"“{unfit[0]}” could be one number or two cells. To paste two cells, part them "
            "with a semicolon or a tab, or put the columns’ titles above them."
        )
    return True


def fits(cell: Cell | None, text: str) -> bool:
    """Return whether a cell takes a text. Free text takes anything, which proves nothing."""
    if cell is None or type(cell.format) is Format:
        return False
    try:
        cell.format.read(text)
    except MalformedError:
        return False
    return True


def _split(text: str, delimiter: str) -> list[Row]:
    try:
        read = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        rows = [[cell.strip() for cell in row] for row in read]
    except csv.Error as error:
        raise MalformedError(f"The pasted text is not a table: {error}.") from None
    while rows and not any(rows[-1]):
        rows.pop()
    # People end each line with a semicolon; a spreadsheet's last tab stands for a selected cell.
    if delimiter != "\t" and not any(row[-1] for row in rows if row):
        return [row[:-1] for row in rows]
    return rows


def _block(rows: list[Row], table: Table) -> Block:
    """Split off the columns' titles, and drop a caption above them or the table's bare name."""
    for n, row in enumerate(rows[:_HEADING_WITHIN]):
        if _titles_in(row, table):
            return _row_titles_first(Block(row, rows[n + 1 :]), table)
    if len(rows) > 1 and [normalised(cell) for cell in rows[0] if cell] == [
        normalised(table.title)
    ]:
        return Block([], rows[1:])
    return Block([], rows)


def _row_titles_first(block: Block, table: Table) -> Block:
    """Move the column that names the rows, which may stand anywhere, to the front."""
    at = next((n for n, title in enumerate(block.heading) if _names_rows(table, title)), 0)
    heading, *rows = (
        [*(row[at : at + 1] or [""]), *row[:at], *row[at + 1 :]]
        for row in (block.heading, *block.rows)
    )
    return Block(heading, rows)


def _names_rows(table: Table, title: str) -> bool:
    """Return whether a title names the rows, as “Card” does for “Card 1”, “Card 2” and so on."""
    stems = {normalised(row_title).rpartition(" ")[0] for row_title in table.row_titles}
    return bool(title) and stems == {normalised(title)} and column_titled(table, title) is None


def _titles_in(row: Row, table: Table) -> int:
    """Count the columns' titles in a row, except those that are also a value of some cell."""
    if not (titles := {*map(normalised, table.columns)}.intersection(map(normalised, row))):
        return 0
    cells = (cell for cells in table.rows for cell in cells if cell)
    values = {choice for cell in cells for choice in cell.format.choices}
    return len(titles.difference(map(normalised, values)))
