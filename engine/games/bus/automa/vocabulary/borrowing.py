"""Using the same words in a list that has another context, or other options."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from engine.core.rule_sheet import Criterion, Measure
from engine.games.bus.automa.outlook import Outlook

_C = TypeVar("_C")
_T = TypeVar("_T")

Word = Criterion[[_C, _T]] | Measure[[_C, _T]]


def borrowed(
    words: Iterable[Word[Outlook, Any]], about: Callable[[Any, Any], tuple[Outlook, object]]
) -> list[Word[Any, Any]]:
    """Return the words for other options. `about` gives what each word is asked about."""

    def borrow(word: Any) -> Any:
        return replace(word, value=lambda it, option: word.value(*about(it, option)))

    return [*map(borrow, words)]
