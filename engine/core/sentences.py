"""Sentences with blanks, so that each is written whole and in one place.

A blank is as in `str.format`, and may name attributes: `{it.seat}`. These formats are added, and
can be chained with commas:

    {n:#street}  {n:#die|dice}    the number with its noun
    {n:?is|are}                   the word that suits the number
    {kind:a}  {seat:cap}          with its article; with a capital
    {names:and}  {names:or}       a list
    {n:ordinal}                   first, second, …
"""

from collections.abc import Callable, Mapping
from functools import cache, partial, reduce
from string import Formatter
from typing import Any, NamedTuple

from engine.core.words import capital, count, listed, ordinal, with_article

_Format = Callable[[Any], Any]
_NAMED: dict[str, _Format] = {
    "a": with_article,
    "cap": lambda value: capital(value) if isinstance(value, str) else [*map(capital, value)],
    "and": lambda items: listed(map(str, items)),
    "or": lambda items: listed(map(str, items), "or"),
    "ordinal": ordinal,
}


class _Part(NamedTuple):
    text: str
    name: str
    attributes: tuple[str, ...]
    formats: tuple[_Format, ...]


def say(sentence: str, values: Mapping[str, object], fallback: object = None) -> str:
    """Return the sentence with its blanks filled from `values`, or else from `fallback`."""
    said = ""
    for text, name, attributes, formats in _parts(sentence):
        said += text
        if name:
            value = values[name] if name in values else getattr(fallback, name)
            value = reduce(getattr, attributes, value)
            for each in formats:
                value = each(value)
            said += str(value)
    return said


def blanks(sentence: str) -> list[str]:
    """Return the names of the values that the sentence needs."""
    return [part.name for part in _parts(sentence) if part.name]


@cache
def _parts(sentence: str) -> tuple[_Part, ...]:
    parts = []
    for text, field, spec, _ in Formatter().parse(sentence):
        name, *attributes = (field or "").split(".")
        formats = map(_format, spec.split(",")) if spec else ()
        parts.append(_Part(text, name, (*attributes,), (*formats,)))
    return (*parts,)


def _format(spec: str) -> _Format:
    one, _, many = spec[1:].partition("|")
    if spec.startswith("#"):
        return partial(count, singular=one, plural=many)
    if spec.startswith("?"):
        return lambda number: one if number == 1 else many
    return _NAMED.get(spec) or (lambda value: format(value, spec))
