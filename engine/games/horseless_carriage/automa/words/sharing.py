"""Using one list of words for several kinds of option."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from engine.core.rule_sheet import Criterion, Measure, Vocabulary

_C = TypeVar("_C")
_T = TypeVar("_T")
Words: TypeAlias = list[Criterion[[_C, _T]] | Measure[[_C, _T]]]
AnyWord: TypeAlias = Criterion[...] | Measure[...]


def vocabulary(noun: str, *words: AnyWord) -> Vocabulary[...]:
    return Vocabulary(*words, noun=noun)


def through(words: Iterable[AnyWord], parts: Callable[[Any, Any], Iterable[Any]]) -> list[AnyWord]:
    """Return the words for options that stand for others: the highest value counts, or else 0."""

    def adapted(word: AnyWord) -> AnyWord:
        def value(it: object, option: object) -> Any:
            values: list[Any] = [word.value(it, part) for part in parts(it, option)]
            return max(values, default=0)

        return replace(word, value=value)

    return [*map(adapted, words)]


def colours(names: Mapping[str, str]) -> list[AnyWord]:
    """Return a criterion for each thing that a cube of a bowl can stand for."""

    def criterion(cube: str, name: str) -> AnyWord:
        def test(it: object, other: str) -> bool:
            return other == cube

        return Criterion(f"is-{cube}", f"that colour is {name}", f"that colour is not {name}", test)

    return [criterion(cube, name) for cube, name in names.items()]
