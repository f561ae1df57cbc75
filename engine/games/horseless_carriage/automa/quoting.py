"""What Why says when a variant's clauses have decided: it quotes them."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from engine.core.rule_sheet import Clause, Preference, Trace
from engine.core.sentences import say

_C = TypeVar("_C")
_T = TypeVar("_T")


def quoted(trace: Trace, clause: Clause) -> str:
    return f"“{say(clause.rule, {}, trace.settings).removesuffix('.')}”"


def narrowing(
    preferences: Iterable[Preference[_C, _T]],
    it: _C,
    items: Sequence[_T],
    aspect: Callable[[_T], object],
) -> tuple[Clause | None, int]:
    """Return the last preference that narrowed one aspect of a choice, and how many are left."""
    last, left = None, len({*map(aspect, items)})
    for preference in preferences:
        if left > 1 and (found := preference.keep(it, items)) and found[0]:
            items = found[0]
            if (fewer := len({*map(aspect, items)})) < left:
                last, left = preference, fewer
    return last, left
