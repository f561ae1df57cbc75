"""Every clause of an automa, read from its source, so that the list cannot drift from the code.

A clause is a call that makes a preference, or that has a mind write a note, a roll or a draw.
"""

import ast
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from typing import NamedTuple

from engine.core.watching import Site
from engine.games import package_name

ANYTHING = "…"
"""Stands for the part of a name that is only known in play."""

_PREFERENCES = {
    "prefer": "",
    "Preference": "",
    **{word: f"the {word} " for word in ("most", "fewest", "highest", "lowest")},
}
_KINDS = {"note": "note", "table": "note", "roll": "roll", "draw": "draw"}
_DEEPEST = 4


class Clause(NamedTuple):
    site: Site
    kind: str
    name: str
    is_named: bool = True
    """If not, its reasons name no clause, and `name` is their wording."""

    def covers(self, clause: str) -> bool:
        pattern = ".*".join(map(re.escape, self.name.split(ANYTHING))) if self.is_named else ""
        return re.fullmatch(pattern, clause) is not None


@cache
def clauses_of(game_id: str) -> tuple[Clause, ...]:
    """In the order of the source; none if the source is not installed."""
    package = f"engine.games.{package_name(game_id)}.automa"
    try:
        sources = [file for file in files(package).iterdir() if file.name.endswith(".py")]
    except (ImportError, OSError):
        return ()
    return read_clauses({f"{package}.{f.name[:-3]}": f.read_text("utf-8") for f in sources})


def read_clauses(sources: dict[str, str]) -> tuple[Clause, ...]:
    """From the text of each module, by its name."""
    return tuple(dict.fromkeys(_Reader(sources).clauses()))


class _Call(NamedTuple):
    node: ast.Call
    module: str
    scopes: tuple[ast.AST, ...]
    """The functions around it, innermost first, and then its module."""

    @property
    def name(self) -> str:
        return str(getattr(self.node.func, "id", None) or getattr(self.node.func, "attr", ""))

    @property
    def is_on_mind(self) -> bool:
        func = self.node.func
        return isinstance(func, ast.Attribute) and ast.unparse(func.value).endswith("mind")

    def argument(self, name: str, index: int | None = None) -> ast.expr | None:
        if index is not None and index < len(self.node.args):
            return self.node.args[index]
        return next((word.value for word in self.node.keywords if word.arg == name), None)


class _Reader:
    def __init__(self, sources: dict[str, str]) -> None:
        self._calls: list[_Call] = []
        self._classes: list[ast.ClassDef] = []
        for module, text in sorted(sources.items()):
            self._collect(tree := ast.parse(text), module, (tree,))

    def _collect(self, node: ast.AST, module: str, scopes: tuple[ast.AST, ...]) -> None:
        if isinstance(node, ast.Call):
            self._calls.append(_Call(node, module, scopes))
        elif isinstance(node, ast.ClassDef):
            self._classes.append(node)
        elif isinstance(node, ast.FunctionDef):
            scopes = (node, *scopes)
        for child in ast.iter_child_nodes(node):
            self._collect(child, module, scopes)

    def clauses(self) -> Iterator[Clause]:
        for call in self._calls:
            site = call.module, call.node.func.end_lineno or 0
            first = call.argument("text", 0)
            if openings := _openings(call):
                for opening, name in product(openings, self._texts(first, call)):
                    yield Clause(site, "preference", opening + name)
            elif call.name == "choose_by_die" and not call.argument("face", 1):
                yield Clause(site, "roll", f"{ANYTHING}, tie-break")
            elif call.is_on_mind and (kind := _KINDS.get(call.name)):
                if named := call.argument("clause") if kind == "note" else first:
                    yield from (Clause(site, kind, name) for name in self._texts(named, call))
                else:
                    yield Clause(site, kind, self._texts(first, call)[0], is_named=False)

    def _texts(self, node: ast.expr | None, call: _Call, depth: int = 0) -> list[str]:
        """What an expression can be, as far as the source tells."""
        found: list[str] = []
        match node:
            case _ if depth > _DEEPEST:
                pass
            case ast.Constant(value=str(text)):
                found = [text]
            case ast.JoinedStr(values=parts):
                found = [
                    "".join(
                        str(p.value) if isinstance(p, ast.Constant) else ANYTHING for p in parts
                    )
                ]
            case ast.IfExp(body=one, orelse=other):
                found = self._texts(one, call, depth) + self._texts(other, call, depth)
            case ast.Name(id=name):
                found = self._gather(self._variable(name, call), depth)
            case ast.Attribute(attr="clause"):
                found = self._gather(self._field("clause", call), depth)
        return found or [ANYTHING]

    def _gather(self, sources: Iterator[tuple[ast.expr, _Call]], depth: int) -> list[str]:
        return [text for node, call in sources for text in self._texts(node, call, depth + 1)]

    def _variable(self, name: str, call: _Call) -> Iterator[tuple[ast.expr, _Call]]:
        for scope in call.scopes:
            if values := _latest_values(name, scope, call.node.lineno):
                yield from ((value, call) for value in values)
                return
            if isinstance(scope, ast.FunctionDef):
                names = [each.arg for each in scope.args.args if each.arg != "self"]
                if name in names:
                    yield from self._passed(scope.name, name, names.index(name), call)
                    return

    def _field(self, name: str, call: _Call) -> Iterator[tuple[ast.expr, _Call]]:
        """What is given for a field of this name, to the classes that the module can see."""
        seen = {node.id for node in ast.walk(call.scopes[-1]) if isinstance(node, ast.Name)}
        imports = [n for n in ast.walk(call.scopes[-1]) if isinstance(n, ast.ImportFrom)]
        modules = {node.module for node in imports}
        for kind in self._classes:
            names = [ast.unparse(n.target) for n in kind.body if isinstance(n, ast.AnnAssign)]
            if name in names:
                for value, maker in self._passed(kind.name, name, names.index(name), call):
                    if kind.name in seen or maker.module in modules:
                        yield value, maker

    def _passed(
        self, callee: str, name: str, index: int, call: _Call
    ) -> Iterator[tuple[ast.expr, _Call]]:
        for other in self._calls:
            is_visible = other.module == call.module or not callee.startswith("_")
            is_caller = other.name == callee and is_visible and not other.is_on_mind
            if is_caller and (value := other.argument(name, index)):
                yield value, other


def _openings(call: _Call) -> list[str]:
    """How a preference's name begins, if the call makes one; `by = most if … else fewest` too."""
    if not isinstance(call.node.func, ast.Name):
        return []
    names = [call.name]
    if isinstance(call.scopes[0], ast.FunctionDef):
        for value in _assigned(call.name, call.scopes[0], call.node.lineno)[1]:
            either = (value.body, value.orelse) if isinstance(value, ast.IfExp) else (value,)
            names += map(ast.unparse, either)
    return [_PREFERENCES[name] for name in names if name in _PREFERENCES]


def _latest_values(name: str, scope: ast.AST, line: int) -> list[ast.expr]:
    """What the last assignment or loop above a line gives to a name."""
    loops = [n for n in _statements(scope) if isinstance(n, ast.While | ast.For)]
    around = [loop for loop in loops if loop.lineno < line <= (loop.end_lineno or 0)]
    start, values = _assigned(name, scope, line)
    # A loop may come round with a value that was given further down.
    if around and values and start < around[0].lineno:
        values = values + _assigned(name, around[0], (around[0].end_lineno or 0) + 1)[1]
    return values


def _assigned(name: str, scope: ast.AST, line: int) -> tuple[int, list[ast.expr]]:
    found: list[tuple[int, list[ast.expr]]] = []
    for node in scope.body if isinstance(scope, ast.Module) else _statements(scope):
        if isinstance(node, ast.Assign) and node.lineno < line:
            for target, value in _paired(node.targets[0], node.value):
                if getattr(target, "id", None) == name:
                    found.append((node.lineno, [value]))
        elif isinstance(node, ast.For) and node.lineno < line:
            for target, value in _paired(node.target, node.iter):
                if getattr(target, "id", None) == name:
                    if isinstance(value, ast.Name):
                        value = next(iter(_latest_values(value.id, scope, node.lineno)), value)
                    found.append((node.lineno, getattr(value, "elts", [])))
    return max(found, key=lambda entry: entry[0], default=(0, []))


@lru_cache(maxsize=16)
def _statements(scope: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(scope) if isinstance(node, ast.stmt)]


def _paired(target: ast.expr, value: ast.expr) -> list[tuple[ast.expr, ast.expr]]:
    match target, value:
        case ast.Tuple(elts=names), (
            ast.Tuple(elts=values) | ast.Call(func=ast.Name(id="zip"), args=values)
        ):
            return list(zip(names, values, strict=False))
        case ast.Tuple(elts=[_, name]), ast.Call(func=ast.Name(id="enumerate"), args=[items, *_]):
            return [(name, items)]
    return [(target, value)]
