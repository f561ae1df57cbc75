"""The tables of a board: those of the game's sheet model, and those of its printed facts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.core.chance import Fact
from engine.core.game import AnyGame
from engine.core.sheet_problems import malformed_sheet
from engine.core.words import capital
from engine.geometry.board import Board
from engine.geometry.check_list import UNFIT_CELLS
from engine.geometry.checks import Problem
from engine.sheets.cells import Cell, SheetPath, Table, list_at, value_at
from engine.sheets.formats import Named, Numeric, Schema, format_of, record_fields
from engine.value import Value


class _Leaf(NamedTuple):
    """A part of the sheet that one cell holds."""

    path: SheetPath
    title: str
    schema: Schema


def tables(kind: type[AnyGame], board: Board) -> list[Table]:
    return [*_sheet_tables(kind, board), *_fact_tables(kind.printed_facts(board.facts), board)]


def table_titled(kind: type[AnyGame], title: str, board: Board) -> Table:
    return next(table for table in tables(kind, board) if table.title == title)


def sheet_problems(kind: type[AnyGame], board: Board) -> list[Problem]:
    """Return what the sheet's model objects to, in the words of the tables."""
    if kind.sheet_type is Value:
        return []
    try:
        kind.sheet_type.model_validate(board.sheet)
    except ValidationError as error:
        places = {
            cell.path: (table, n, column)
            for table in _sheet_tables(kind, board)
            for n, row in enumerate(table.rows)
            for column, cell in enumerate(row)
            if cell
        }
        found = dict.fromkeys(filter(None, (_problem(each, places) for each in error.errors())))
        return with_cells(kind, board, [*found] or [malformed_sheet(error)])
    return []


def with_cells(kind: type[AnyGame], board: Board, problems: list[Problem]) -> list[Problem]:
    """Give each problem that has a path the cell there, or else the nearest one."""
    if not any(problem.path for problem in problems):
        return problems
    cells: dict[SheetPath, tuple[str, int, int]] = {}
    for table in tables(kind, board):
        places = [(("sheet", *table.path), 0, 0)] + [
            (("facts", cell.fact) if cell.fact else ("sheet", *cell.path), n, column)
            for n, row in enumerate(table.rows)
            for column, cell in enumerate(row)
            if cell
        ]
        for path, n, column in places:
            for length in range(len(path) + 1):
                cells.setdefault(path[:length], (table.title, n, column))

    def placed(problem: Problem) -> Problem:
        starts = (problem.path[:length] for length in range(len(problem.path), -1, -1))
        return replace(problem, cell=next(filter(None, map(cells.get, starts)), None))

    return [placed(problem) if problem.path else problem for problem in problems]


def _problem(
    error: ErrorDetails, places: Mapping[SheetPath, tuple[Table, int, int]]
) -> Problem | None:
    """Return the error, placed at the faulty value's cell or at the first cell of a missing one."""
    where, is_missing = error["loc"], error["type"].startswith("missing")
    paths = [where[:length] for length in range(len(where), 0, -1)]
    paths += [path for path in places if is_missing and path[: len(where)] == where]
    if not (path := next((path for path in paths if path in places), None)):
        return None
    table, row, column = places[path]
    cause, limits = error["msg"], error.get("ctx", {})
    if is_missing or error["input"] in (None, []):
        cause = "a part of it is empty" if len(where) > len(path) else "it is empty"
    elif "min_length" in limits:
        cause = f"it takes at least {limits['min_length']} entries"
    elif "max_length" in limits:
        cause = f"it takes at most {limits['max_length']} entries"
    text = f"{table.cell_name(row, column)}: {cause}."
    return Problem(text, check=UNFIT_CELLS, path=("sheet", *path))


def _sheet_tables(kind: type[AnyGame], board: Board) -> Iterator[Table]:
    """Yield a table for each list of components, and one for all the rest."""
    groups = {group.id: group.name for group in board.groups}

    def cell(path: SheetPath, schema: Schema) -> Cell:
        names = groups if path[-1] in kind.blueprint.group_fields else None
        value = value_at(board.sheet, path, schema.get("default"))
        return Cell(format_of(schema, names), value, path)

    loose: list[_Leaf] = []
    for name, schema in _schema(kind.sheet_type).get("properties", {}).items():
        item = schema.get("items", {})
        if "properties" not in item:
            loose += _leaves(_Leaf((name,), schema["title"], schema), board.sheet)
            continue
        columns = [leaf for leaf in _leaves(_Leaf((), "", item), None) if leaf.path != ("id",)]
        rows = [
            [cell((name, n, *leaf.path), leaf.schema) for leaf in columns]
            for n in range(len(list_at(board.sheet, (name,))))
        ]
        titles = [leaf.title for leaf in columns]
        new_row = {"id": ""} if "id" in item["properties"] else {}
        yield Table(schema["title"], titles, rows, path=(name,), new_row=new_row)
    if loose:
        rows = [[cell(leaf.path, leaf.schema)] for leaf in loose]
        yield Table("General", ["Value"], rows, [leaf.title for leaf in loose])


def _fact_tables(facts: Sequence[Fact], board: Board) -> Iterator[Table]:
    def cell(fact: Fact) -> Cell:
        choices, value = fact.choices, fact.value_in(board.facts)
        if isinstance(choices, range):
            return Cell(
                Numeric(choices[0], choices[-1]), value and int(value), (), fact.key, fact.text
            )
        return Cell(Named({c.value: c.name for c in choices}), value, (), fact.key, fact.text)

    for title in dict.fromkeys(fact.table for fact in facts):
        cells = {(fact.row, fact.column): cell(fact) for fact in facts if fact.table == title}
        rows = list(dict.fromkeys(row for row, _ in cells))
        columns = list(dict.fromkeys(column for _, column in cells))
        yield Table(title, columns, [[cells.get((r, c)) for c in columns] for r in rows], rows)


def _leaves(whole: _Leaf, sheet: Any) -> Iterator[_Leaf]:
    """Yield the parts that fill one cell each, unfolding whatever has parts of its own."""
    parts = _parts(whole.schema, value_at(sheet, whole.path))
    if not parts:
        yield whole
    for key, name, schema in parts:
        title = f"{whole.title}: {name}" if whole.title else name
        yield from _leaves(_Leaf((*whole.path, key), title, schema), sheet)


def _parts(schema: Schema, value: Any) -> Sequence[tuple[str | int, str, Schema]]:
    """Return each key, title and schema of a model, a tuple, a dictionary or a list of lists."""
    if "properties" in schema:
        return [(key, part["title"], part) for key, part in schema["properties"].items()]
    if "prefixItems" in schema:
        return [(n, *field) for n, field in enumerate(record_fields(schema))]
    if isinstance(entry := schema.get("additionalProperties"), dict):
        held = value if isinstance(value, dict) else {}
        return [(key, str(key), entry) for key in schema.get("propertyNames", {}).get("enum", held)]
    if "items" in (item := schema.get("items", {})):
        titles = dict(enumerate(schema.get("parts", ())))
        return [(n, titles.get(n, str(n + 1)), item) for n in range(len(list_at(value, ())))]
    return []


@cache
def _schema(model: type[Value]) -> Schema:
    """Return a model's schema, with references and options resolved and every field titled."""
    whole = model.model_json_schema()

    def resolve(schema: Any) -> Any:
        if isinstance(schema, list):
            return [*map(resolve, schema)]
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
