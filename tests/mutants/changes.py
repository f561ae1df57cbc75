"""The small changes to a module's source that a test should notice."""

from itertools import pairwise
from typing import NamedTuple

import libcst as cst
import libcst.matchers as m
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

# Strings are mostly wording, and a None in place of a value is for mypy to find.
_LEFT_OUT = ("string.wrap", "string.lower", "string.upper", "assignment")
_OPPOSITES = [("min", "max"), ("any", "all"), ("most", "least")]
_OPPOSITE = dict(_OPPOSITES) | {second: first for first, second in _OPPOSITES}
_PREFERENCE = m.Call(m.Name(m.MatchRegex("prefer|most|least|Preference|Alternative")))
_NONE = m.Arg(m.Name("None"))
_SENTENCE = m.FormattedString() | m.SimpleString(m.MatchRegex(".* .*"))
_WORDING = (
    m.FormattedString()
    | m.IfExp(body=_SENTENCE)
    | m.IfExp(orelse=_SENTENCE)
    | m.Call(m.Attribute(attr=m.Name("note") | m.Name("show")))
    | m.Call(m.Name(m.MatchRegex("(.*_)?mark|Row")))
    | m.Arg(keyword=m.Name(m.MatchRegex("says|otherwise|readings|source|(by_)?ruling|label|marks")))
)
_OPTIONS = m.Call(m.Name("Options"), [m.AtLeastN(n=2)])
_DECLARATION = m.Annotation() | m.Decorator() | m.Assert() | m.ImportFrom()


class Mutant(NamedTuple):
    line: int
    old: str
    new: str
    source: str
    """The whole module, with the change made."""


def mutants_of(source, numbers):
    """Yields mutmut's changes and three more kinds.

    Those reverse a ranking, swap two preferences, or add 1 to a constant named in `numbers`.
    """
    wrapper = MetadataWrapper(cst.parse_module(source))
    places, code = wrapper.resolve(PositionProvider), wrapper.module.code_for_node
    lines = source.splitlines(keepends=True)

    def offset(point):
        return sum(map(len, lines[: point.line - 1])) + point.column

    for node in _nodes(wrapper.module):
        start, end = places[node].start, places[node].end
        before, after = source[: offset(start)], source[offset(end) :]
        for changed in _changes(node, numbers):
            old, new = code(node), code(changed)
            if isinstance(node, cst.BaseExpression):
                mutated = f"{before}({new}){after}"
            else:
                mutated = wrapper.module.deep_replace(node, changed).code
            yield Mutant(start.line, old, new, mutated)


def _nodes(node):
    if m.matches(node, _OPTIONS):
        # Its other arguments only name and mark the options.
        yield from _nodes(node.args[1])
    elif not m.matches(node, _WORDING | _DECLARATION):
        yield node
        for child in node.children:
            yield from _nodes(child)


def _changes(node, numbers):
    if isinstance(node, cst.Name) and node.value in numbers:
        yield cst.BinaryOperation(node, cst.Add(), cst.Integer("1"))
    for kind, name, operator in mutation_operators:
        if isinstance(node, kind) and name not in _LEFT_OUT:
            yield from (new for new in operator(node) if not _is_dull(node, new))
    if isinstance(node, cst.Call) and m.matches(node.func, m.Name(m.MatchIfTrue(_OPPOSITE.get))):
        yield node.with_changes(func=cst.Name(_OPPOSITE[node.func.value]))
    if isinstance(node, cst.Call | cst.Tuple | cst.List):
        items = node.args if isinstance(node, cst.Call) else node.elements
        for first, second in pairwise(item.value for item in items):
            if m.matches(first, _PREFERENCE) and m.matches(second, _PREFERENCE):
                yield _swapped(node, items, first, second)


def _is_dull(node, changed):
    """Says whether a change passes None for an argument, or only leaves wording out."""
    if not (isinstance(node, cst.Call) and isinstance(changed, cst.Call)):
        return False
    added = [arg for arg in changed.args if arg not in node.args]
    dropped = [arg for arg in node.args if arg not in changed.args]
    return any(m.matches(a, _NONE) for a in added) or any(m.matches(a, _WORDING) for a in dropped)


def _swapped(node, items, first, second):
    other = {first: second, second: first}
    items = [item.with_changes(value=other.get(item.value, item.value)) for item in items]
    return node.with_changes(**{"args" if isinstance(node, cst.Call) else "elements": items})
