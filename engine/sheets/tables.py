"""The tables of a board: those of the game's sheet model, and those of its printed facts."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import ValidationError

from engine.core.chance import Fact
from engine.core.game import AnyGame
from engine.core.words import capital, complaint
from engine.geometry.board import Board
from engine.geometry.checks import Problem
from engine.geometry.edits.features import Ids
from engine.sheets.cells import Format, Schema
from engine.value import Value

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Cell:
    format: Format
    value: Any
    path: Path = ()
    """Into the sheet."""
    fact: str = ""
    """The key among the board's facts, for a cell that has no path."""

    @property
    def text(self) -> str:
        return self.format.show(self.value)

    def write(self, board: Board, text: str) -> Board:
        value = self.format.read(text)
        if value == self.value:
            return board
        if self.fact:
            facts = {key: known for key, known in board.facts.items() if key != self.fact}
            return board.but(facts=facts if value is None else facts | {self.fact: str(value)})
        if value is None and self.format.is_list:
            value = []
        return board.but(sheet=_with(board.sheet, self.path, value))


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell | None]]
    row_titles: Sequence[str] = ()
    field: str = ""
    """The sheet's list, for a table whose rows the player adds and removes."""
    has_ids: bool = False

    def row_title(self, number: int) -> str:
        return self.row_titles[number] if self.row_titles else f"row {number + 1}"

    def add_rows(self, board: Board, number: int = 1) -> Board:
        ids, stem = Ids(board), self.field.removesuffix("s")
        rows = [{"id": ids.new(stem)} if self.has_ids else {} for _ in range(number)]
        return ids.stamp(board.but(sheet=board.sheet | {self.field: self._list(board) + rows}))

    def remove_rows(self, board: Board, numbers: Sequence[int]) -> Board:
        rows = [row for n, row in enumerate(self._list(board)) if n not in numbers]
        return board.but(sheet=board.sheet | {self.field: rows})

    def _list(self, board: Board) -> list[Any]:
        rows = board.sheet.get(self.field)
        return rows if isinstance(rows, list) else []


def tables(kind: type[AnyGame], board: Board) -> list[Table]:
    return [*_sheet_tables(kind, board), *_fact_tables(kind.printed_facts(board.facts), board)]


def sheet_problems(kind: type[AnyGame], board: Board) -> list[Problem]:
    """What the sheet's model objects to, in the words of the tables."""
    if kind.sheet_type is Value:
        return []
    try:
        kind.sheet_type.model_validate(board.sheet)
    except ValidationError as error:
        places = {
            cell.path: f"{table.title}, {table.row_title(n)}, {column}"
            for table in _sheet_tables(kind, board)
            for n, row in enumerate(table.rows)
            for column, cell in zip(table.columns, row, strict=True)
            if cell
        }
        found = [
            Problem(f"{place}: {'it is empty' if each['type'] == 'missing' else each['msg']}.")
            for each in error.errors()
            if (place := places.get(each["loc"]))
        ]
        return found or [Problem(f"The component sheet is malformed at {complaint(error)}")]
    return []


def _sheet_tables(kind: type[AnyGame], board: Board) -> Iterator[Table]:
    groups = {group.id: group.name for group in board.groups}

    def cell(path: Path, schema: Schema) -> Cell:
        names = groups if path[-1] in kind.blueprint.group_fields else None
        return Cell(Format.of(schema, names), _at(board.sheet, path, schema.get("default")), path)

    loose: list[tuple[Path, str, Schema]] = []
    for name, schema in _schema(kind.sheet_type).get("properties", {}).items():
        item = schema.get("items", {})
        if "properties" not in item:
            loose += _leaves(schema, (name,), schema["title"])
            continue
        columns = [leaf for leaf in _leaves(item, (), "") if leaf[0] != ("id",)]
        listed = board.sheet.get(name)
        rows = [
            [cell((name, n, *path), leaf) for path, _, leaf in columns]
            for n in range(len(listed) if isinstance(listed, list) else 0)
        ]
        titles = [title for _, title, _ in columns]
        yield Table(schema["title"], titles, rows, field=name, has_ids="id" in item["properties"])
    if loose:
        rows = [[cell(path, schema)] for path, _, schema in loose]
        yield Table("General", ["Value"], rows, [title for _, title, _ in loose])


def _fact_tables(facts: Sequence[Fact], board: Board) -> Iterator[Table]:
    def cell(fact: Fact) -> Cell:
        choices, value = fact.choices, fact.value_in(board.facts)
        if isinstance(choices, range):
            numbers = Format("integer", bounds={"minimum": choices[0], "maximum": choices[-1]})
            return Cell(numbers, value and int(value), fact=fact.key)
        return Cell(Format("string", {c.value: c.name for c in choices}), value, fact=fact.key)

    for title in dict.fromkeys(fact.table for fact in facts):
        cells = {(fact.row, fact.column): cell(fact) for fact in facts if fact.table == title}
        rows = list(dict.fromkeys(row for row, _ in cells))
        columns = list(dict.fromkeys(column for _, column in cells))
        yield Table(title, columns, [[cells.get((r, c)) for c in columns] for r in rows], rows)


def _leaves(schema: Schema, path: Path, title: str) -> Iterator[tuple[Path, str, Schema]]:
    """A model, or a dictionary with a fixed set of keys, unfolds into a cell for each part."""
    if "properties" in schema:
        parts = [(key, part["title"], part) for key, part in schema["properties"].items()]
    elif keys := schema.get("propertyNames", {}).get("enum"):
        parts = [(key, str(key), schema["additionalProperties"]) for key in keys]
    else:
        yield path, title, schema
        return
    for key, name, part in parts:
        yield from _leaves(part, (*path, key), f"{title}: {name}" if title else name)


@cache
def _schema(model: type[Value]) -> Schema:
    """With references and optional values resolved, and a title on every field."""
    whole = model.model_json_schema()

    def resolve(schema: Any) -> Any:
        if not isinstance(schema, dict):
            return schema
        options = [option for option in schema.get("anyOf", []) if option != {"type": "null"}]
        if len(options) == 1:
            return resolve(options[0] | {k: v for k, v in schema.items() if k != "anyOf"})
        if "$ref" in schema:
            target = whole["$defs"][schema["$ref"].rpartition("/")[2]] | {"title": ""}
            return resolve(target | {k: v for k, v in schema.items() if k != "$ref"})
        found = {key: resolve(value) for key, value in schema.items() if key != "$defs"}
        for key, part in found.get("properties", {}).items():
            if part.get("title", "") in ("", key.replace("_", " ").title()):
                part["title"] = capital(key.replace("_", " "))
        return found

    resolved: Schema = resolve(whole)
    return resolved


def _at(data: Any, path: Path, default: Any) -> Any:
    try:
        for key in path:
            data = data[key]
    except (LookupError, TypeError):
        return deepcopy(default)
    return data


def _with(data: Any, path: Path, value: Any) -> Any:
    """A copy with the value at a path, or without that key for None."""
    if not path:
        return value
    key = path[0]
    if isinstance(key, int):
        return [_with(row, path[1:], value) if n == key else row for n, row in enumerate(data)]
    data = data if isinstance(data, dict) else {}
    changed = data | {key: _with(data.get(key), path[1:], value)}
    return {name: part for name, part in changed.items() if part is not None or name != key}
