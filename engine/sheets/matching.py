"""Matching pasted columns to a table's by hand, where their titles do not say which is which."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from engine.errors import MalformedError
from engine.geometry.board import Board
from engine.sheets.blocks import (
    Block,
    Row,
    column_titled,
    fits,
    has_row_titles,
    read_block,
    row_titled,
)
from engine.sheets.cells import Table
from engine.sheets.formats import normalised, number_in
from engine.sheets.pasting import Pasted, paste_block, paste_rows

ROW_NAMES = -1
"""The choice for a column that says which row each line is for."""
Choice = int | None
"""A column of the table, `ROW_NAMES`, or None to leave the pasted column out."""
_SAMPLED = 20


@dataclass(frozen=True)
class Matching:
    """A paste that waits for the player to say what each of its columns is."""

    table: Table
    rows: list[Row]
    """All of one length, with any titles first."""
    has_titles: bool
    is_titled_surely: bool = False
    """Whether a title was recognised, so that the first row cannot be values."""
    left: int = 0

    @cached_property
    def guesses(self) -> list[Choice]:
        """What the titles say, then what a near spelling or the values suggest."""
        width, table = len(self.rows[0]), self.table
        titles = self.rows[0] if self.has_titles else [""] * width
        spelt = [normalised(title) for title in table.columns]
        fitting = [self.fitting(n) for n in range(width)]
        alike = (get_close_matches(normalised(title), spelt, 1, 0.75) for title in titles)
        named = int(bool(table.row_titles) and fitting[0] == [ROW_NAMES])
        in_place = [n - named + self.left for n in range(width)]
        clues: list[Sequence[Choice]] = [
            [column_titled(table, title) if title else None for title in titles],
            [spelt.index(close[0]) if close else None for close in alike],
            [found[0] if len(found) == 1 else None for found in fitting],
            [self._mostly_fitting(n) for n in range(width)],
        ]
        guesses: list[Choice] = [None] * width
        for clue in clues:
            for n, choice in enumerate(clue):
                if guesses[n] is None and choice not in guesses:
                    guesses[n] = choice
        # If nothing speaks against it, columns without known titles are in the table's order.
        places = [*zip(guesses, in_place, fitting, strict=True)]
        if self.is_titled_surely or any(g not in (None, ROW_NAMES, at) for g, at, _ in places):
            return guesses
        return [at if guess is None and at in found else guess for guess, at, found in places]

    def values(self, column: int, has_titles: bool) -> list[str]:
        return [row[column] for row in self.rows[has_titles:] if row[column]]

    def fitting(self, column: int) -> list[int]:
        """Return the choices under which all of a pasted column's first values can be read."""
        table, values = self.table, self.values(column, self.has_titles)[:_SAMPLED]
        if not values:
            return []
        are_names = all(row_titled(table, text) is not None for text in values)
        if are_names and (column == 0 or all(number_in(text) is None for text in values)):
            return [ROW_NAMES]
        return [n for n in range(len(table.columns)) if all(_suits(table, n, v) for v in values)]

    def _mostly_fitting(self, column: int) -> Choice:
        """Return the one column that most of the values fit, since a few may be mistyped."""
        table, values = self.table, self.values(column, self.has_titles)[:_SAMPLED]
        found = [
            n
            for n in range(len(table.columns))
            if 2 * sum(_suits(table, n, text) for text in values) > len(values)
        ]
        return found[0] if len(found) == 1 else None

    def paste(
        self,
        table_of: Callable[[Board], Table],
        board: Board,
        choices: Sequence[Choice],
        has_titles: bool,
        top: int,
    ) -> Pasted:
        chosen = sorted((choice, n) for n, choice in enumerate(choices) if choice is not None)
        if all(choice == ROW_NAMES for choice, _ in chosen):
            raise MalformedError("Choose a column of the table for at least one pasted column.")
        heading = [
            "" if choice == ROW_NAMES else self.table.columns[choice] for choice, _ in chosen
        ]
        rows = [[row[n] for _, n in chosen] for row in self.rows[has_titles:]]
        if not any(map(any, rows)):
            raise MalformedError("There is nothing to paste.")
        are_titled = chosen[0][0] == ROW_NAMES
        return paste_block(table_of, board, Block(heading, rows), are_titled, top)


def matching_for(
    table_of: Callable[[Board], Table], board: Board, text: str, top: int = 0, left: int = 0
) -> Matching | None:
    """Return what to ask about a paste, or None if it is clean, or asking would not help."""
    table = table_of(board)
    try:
        block = read_block(text, table, top, left)
    except MalformedError:
        return None
    are_titled = has_row_titles(block, table, left)
    try:
        # A fact can bring new columns with it, so the titles are looked up afterwards.
        table, is_refused = table_of(paste_rows(table_of, board, text, top, left).board), False
    except MalformedError:
        is_refused = True
    # It can bring new rows too, whose names were not known before.
    are_titled = are_titled or has_row_titles(block, table, left)
    if table.can_grow and not table.rows:
        table = table_of(table.add_rows(board))
    if block.heading:
        matching = Matching(table, _padded([block.heading, *block.rows]), True, True)
        titles = enumerate(matching.rows[0])
        used = [
            column_titled(table, t)
            for n, t in titles
            if n >= are_titled and matching.values(n, True)
        ]
        return matching if None in used or len(set(used)) < len(used) else None
    if not is_refused:
        return None
    rows = block.rows
    while len(rows) > 1 and (not any(rows[0]) or _is_caption(rows)):
        rows = rows[1:]
    matching = Matching(table, _padded(rows), _begins_with_titles(table, rows), left=left)
    return matching if matching.has_titles or _is_out_of_order(matching, are_titled) else None


def _suits(table: Table, column: int, text: str) -> bool:
    cells = (table.cell(row, column) for row in range(len(table.rows)))
    # The cells of a column have one format, except in a table of loose values.
    return any(fits(cell, text) for cell in cells) if table.row_titles else fits(next(cells), text)


def _is_caption(rows: list[Row]) -> bool:
    filled = [sum(map(bool, row)) for row in rows[:3]]
    return len(filled) == 3 and filled[0] == 1 and filled[1] > 1


def _begins_with_titles(table: Table, rows: list[Row]) -> bool:
    """Return whether the first row is mostly words that no cell takes, above rows that are not."""

    def is_value(text: str) -> bool:
        is_known = number_in(text) is not None or row_titled(table, text) is not None
        return is_known or any(_suits(table, n, text) for n in range(len(table.columns)))

    def share(row: Row) -> float:
        return sum(map(is_value, filter(None, row))) / max(1, sum(map(bool, row)))

    if len(rows) < 2:
        return False
    return (
        share(rows[0]) == 0
        or share(rows[0]) < min(map(share, filter(any, rows[1:_SAMPLED]))) - 0.34
    )


def _is_out_of_order(matching: Matching, are_titled: bool) -> bool:
    """Return whether a whole pasted column belongs elsewhere, or lies beyond the table's last."""
    table, width = matching.table, len(matching.rows[0])
    for n in range(are_titled, width):
        place, values = matching.left + n - are_titled, matching.values(n, False)[:_SAMPLED]
        is_beyond = place >= len(table.columns)
        is_misplaced = not is_beyond and not any(_suits(table, place, text) for text in values)
        if values and width > 1 and (is_beyond or (is_misplaced and matching.fitting(n))):
            return True
    return False


def _padded(rows: list[Row]) -> list[Row]:
    width = max(map(len, rows))
    return [[*row, *[""] * (width - len(row))] for row in rows]
