"""Small helpers for the sentences that the player reads."""

from collections.abc import Iterable, Sequence

from pydantic import ValidationError

_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)


def count(number: int, singular: str, plural: str = "") -> str:
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = [*items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def some_of(items: Sequence[str], most: int = 4) -> str:
    """Return a list such as "A, B, C, D and 7 more"."""
    more = len(items) - most
    return listed([*items[:most], f"{more} more"] if more > 1 else items)


def ordinal(number: int) -> str:
    """Return the ordinal, in words up to the twelfth."""
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def capital(text: str) -> str:
    """Return the text with a capital. Unlike `str.capitalize`, this leaves printed names alone."""
    return text[:1].upper() + text[1:]


def with_full_stop(text: str) -> str:
    return text if text[-1] in ".:?" else f"{text}."


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def complaint(error: ValidationError) -> str:
    """Return the first thing that pydantic objects to, and where."""
    first = error.errors(include_url=False)[0]
    where = ".".join(str(part) for part in first["loc"])
    text = first["msg"].removeprefix("Value error, ")
    if isinstance(first["input"], str | int | float) and first["type"] != "extra_forbidden":
        text += f" (found {str(first['input'])[:40]!r})"
    return f"{where}: {text}" if where else text
