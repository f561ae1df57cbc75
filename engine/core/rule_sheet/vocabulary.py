"""The criteria and measures from which a variant makes clauses of its own."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, ParamSpec, TypeVar

from engine.core.variant import Addition, Check
from engine.core.words import listed

_P = ParamSpec("_P")
_C = TypeVar("_C")
_T = TypeVar("_T")
MOST_TIMES = 99


@dataclass(frozen=True)
class Criterion(Generic[_P]):
    """Something that is so or not. Its name is stored in variants, so it never changes."""

    name: str
    words: str
    """They follow "if", such as "a human can reach it"."""
    opposite: str
    value: Callable[_P, object]


@dataclass(frozen=True)
class Measure(Generic[_P]):
    """A number. Its name is stored in variants, so it never changes."""

    name: str
    words: str
    """They follow "the", such as "number of passengers there"."""
    value: Callable[_P, float]
    usual: range = range(4)
    """The values that are worth comparing it with."""


Word = Criterion[_P] | Measure[_P]


class Vocabulary(Generic[_P]):
    """Words about an option, given the decision's context and that option; or about the table."""

    def __init__(self, *words: Criterion[_P] | Measure[_P], noun: str = "") -> None:
        """`noun` is what an option is called, such as "a passenger"."""
        self.words, self.noun = {word.name: word for word in words}, noun
        assert len(self.words) == len(words), "two words have one name"
        self.measures = {word.name: word for word in words if isinstance(word, Measure)}

    def holds(self, checks: Iterable[Check], /, *about: _P.args, **more: _P.kwargs) -> bool:
        return all(check.passes(self._value(check.word, *about, **more)) for check in checks)

    def measured(self, addition: Addition, /, *about: _P.args, **more: _P.kwargs) -> float:
        """Return an added clause's measure, which is 1 if it has none."""
        if not addition.word:
            return 1
        value = self._value(addition.word, *about, **more)
        less = self._value(addition.less, *about, **more) if addition.less else 0
        # Two distances may both be infinite.
        return 0 if value == less else value - less

    def counted(self, addition: Addition, /, *about: _P.args, **more: _P.kwargs) -> int:
        """Return how many times an added amount counts. That is never negative, and has a limit."""
        if not self.holds(addition.where, *about, **more):
            return 0
        return int(max(0, min(self.measured(addition, *about, **more), MOST_TIMES)))

    def count_words(self, addition: Addition) -> str:
        """Return what follows an added amount, such as " times the number of buses"."""
        times = f" times the {self.measure_words(addition)}" if addition.word else ""
        return f"{times}, if {self.check_words(addition.where)}" if addition.where else times

    def measure_words(self, addition: Addition) -> str:
        words = self.words[addition.word].words
        return f"{words}, less the {self.words[addition.less].words}" if addition.less else words

    def check_words(self, checks: Iterable[Check]) -> str:
        return listed(map(self._check_words, checks))

    def _value(self, name: str, /, *about: _P.args, **more: _P.kwargs) -> float:
        word = self.words[name]
        if isinstance(word, Measure):
            return word.value(*about, **more)
        return bool(word.value(*about, **more))

    def _check_words(self, check: Check) -> str:
        word, low, high = self.words[check.word], check.at_least, check.at_most
        if isinstance(word, Criterion):
            return word.words if check.passes(1) else word.opposite
        if low is None or high is None:
            span = f"at most {high}" if low is None else f"at least {low}"
        else:
            span = str(low) if low == high else f"{low} to {high}"
        return f"the {word.words} is {span}"


def about(words: Iterable[Word[[_C, _T]]], subject: Callable[_P, tuple[_C, _T]]) -> list[Word[_P]]:
    """Return the words for a list from whose arguments `subject` makes theirs."""
    return [_through(word, subject) for word in words]


def about_table(words: Iterable[Word[[_C]]], subject: Callable[_P, _C]) -> list[Word[_P]]:
    """Return the same for words that concern no option."""
    return [_through(word, lambda *given, **named: (subject(*given, **named),)) for word in words]


def whatever_the_option(words: Vocabulary[[Any]], *names: str) -> list[Word[...]]:
    """Return some words about the table as words about any option, for a bowl to count."""
    return [_through(words.words[name], lambda it, option: (it,)) for name in names]


def _through(word: Any, subject: Callable[..., tuple[object, ...]]) -> Any:
    return replace(word, value=lambda *given, **named: word.value(*subject(*given, **named)))


def which_is(names: Mapping[_T, str]) -> list[Criterion[[object, _T]]]:
    """Return a criterion for each of a few fixed options, such as "it is Vroom"."""

    def criterion(option: _T, name: str) -> Criterion[[object, _T]]:
        def test(it: object, other: _T) -> bool:
            return other == option

        return Criterion(f"is-{option}", f"it is {name}", f"it is not {name}", test)

    return [criterion(option, name) for option, name in names.items()]
