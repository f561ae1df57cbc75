"""Using the same words in lists whose contexts differ."""

from collections.abc import Callable, Iterable
from typing import ParamSpec, TypeVar

from engine.core.rule_sheet import Criterion, Measure

_P = ParamSpec("_P")
_Q = ParamSpec("_Q")
_C = TypeVar("_C")
_T = TypeVar("_T")
Word = Criterion[_P] | Measure[_P]


def about(words: Iterable[Word[[_C, _T]]], subject: Callable[_Q, tuple[_C, _T]]) -> list[Word[_Q]]:
    """Return the words for a list from whose arguments `subject` makes theirs."""
    return _through(words, subject)


def about_table(words: Iterable[Word[[_C]]], subject: Callable[_Q, _C]) -> list[Word[_Q]]:
    """Return the same for words that concern no option."""
    return _through(words, lambda *given, **named: (subject(*given, **named),))


def _through(
    words: Iterable[Word[...]], subject: Callable[_Q, tuple[object, ...]]
) -> list[Word[_Q]]:
    def passing(value: Callable[..., _T]) -> Callable[_Q, _T]:
        return lambda *given, **named: value(*subject(*given, **named))

    return [
        Measure(word.name, word.words, passing(word.value), word.usual)
        if isinstance(word, Measure)
        else Criterion(word.name, word.words, word.opposite, passing(word.value))
        for word in words
    ]
