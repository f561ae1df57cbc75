"""A table of cells, each of which knows where in the board its value is kept."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from engine.geometry.board import Board
from engine.geometry.edits.features import Ids
from engine.sheets.formats import Format, Records, Several

SheetPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Cell:
    format: Format
    value: Any
    path: SheetPath = ()
    fact: str = ""
    """The key among the board's facts, for a cell that has no path."""
    question: str = ""
    """What a game would ask for such a fact."""

    @property
    def text(self) -> str:
        return "" if self.value is None else self.format.show(self.value)

    @property
    def holds_list(self) -> bool:
        return isinstance(self.format, Several | Records)

    def write(self, board: Board, text: str) -> Board:
        value = self.format.read(text.strip()) if text.strip() else None
        if value == self.value:
            return board
        if self.fact:
            facts = {key: known for key, known in board.facts.items() if key != self.fact}
            return board.but(facts=facts if value is None else facts | {self.fact: str(value)})
        if value is None and self.holds_list:
            value = []
        return board.but(sheet=_with(board.sheet, self.path, value))


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell | None]]
    row_titles: Sequence[str] = ()
    path: SheetPath = ()
    """The sheet's list, for a table whose rows the player adds and removes."""
    new_row: Any = None
    """What such a row starts as. If it has an `id`, it gets a new one."""

    @property
    def can_grow(self) -> bool:
        return bool(self.path)

    def cell(self, row: int, column: int) -> Cell | None:
        is_within = 0 <= row < len(self.rows) and 0 <= column < len(self.columns)
        return self.rows[row][column] if is_within else None

    def cell_name(self, row: int, column: int) -> str:
        """Return a name such as "Cards, row 4, Sparks"."""
        row_title = self.row_titles[row] if self.row_titles else f"row {row + 1}"
        is_only_value = self.row_titles and len(self.columns) == 1
        return ", ".join(
            [self.title, row_title, *([] if is_only_value else [self.columns[column]])]
        )

    def records(self, row: int, column: int) -> "Table | None":
        """Return the list of records in a cell, as a table of its own."""
        cell = self.cell(row, column)
        if not (cell and isinstance(cell.format, Records)):
            return None
        formats = [*cell.format.fields.values()]
        rows = [
            [
                Cell(each, value_at(cell.value, (n, place)), (*cell.path, n, place))
                for place, each in enumerate(formats)
            ]
            for n in range(len(list_at(cell.value, ())))
        ]
        title, new_row = self.cell_name(row, column), [each.example for each in formats]
        return Table(title, [*cell.format.fields], rows, path=cell.path, new_row=new_row)

    def add_rows(self, board: Board, number: int = 1) -> Board:
        ids, stem = Ids(board), str(self.path[0]).removesuffix("s")
        rows = [deepcopy(self.new_row) for _ in range(number)]
        for row in rows:
            if "id" in row:
                row["id"] = ids.new(stem)
        return ids.stamp(self._holding(board, list_at(board.sheet, self.path) + rows))

    def remove_rows(self, board: Board, numbers: Collection[int]) -> Board:
        rows = list_at(board.sheet, self.path)
        return self._holding(board, [row for n, row in enumerate(rows) if n not in numbers])

    def _holding(self, board: Board, rows: list[Any]) -> Board:
        return board.but(sheet=_with(board.sheet, self.path, rows))


def value_at(data: Any, path: SheetPath, default: Any = None) -> Any:
    try:
        for key in path:
            data = data[key]
    except (LookupError, TypeError):
        return deepcopy(default)
    return data


def list_at(data: Any, path: SheetPath) -> list[Any]:
    found = value_at(data, path)
    return found if isinstance(found, list) else []


def _with(data: Any, path: SheetPath, value: Any) -> Any:
    """Return a copy with the value at a path. None takes a key out, and leaves a gap in a list."""
    if not path:
        return value
    key, part = path[0], _with(value_at(data, path[:1]), path[1:], value)
    if isinstance(key, int):
        items = list_at(data, ())
        gaps = [None] * (key - len(items))
        return [*items[:key], *gaps, part, *items[key + 1 :]]
    changed = (data if isinstance(data, dict) else {}) | {key: part}
    if part is None:
        del changed[key]
    return changed
