"""Offering the answers to a question about the components, and reading those that are known."""

from collections.abc import Iterable, Mapping, Sequence

from engine.core.chance import Choice, Fact
from engine.core.words import capital

YES, NO = "yes", "no"


def named(*pairs: tuple[str, str]) -> list[Choice]:
    """Return a choice for each stored value and its label."""
    return [Choice(value=value, label=label) for value, label in pairs]


def capitalised(values: Iterable[str]) -> list[Choice]:
    """Return choices whose labels are their stored values."""
    return named(*((value, capital(value)) for value in values))


def numbers(low: int, high: int) -> list[Choice]:
    """Return numbers as choices. Unlike a range, these are buttons however many there are."""
    return [Choice(value=str(number)) for number in range(low, high + 1)]


YES_OR_NO = named((YES, "Yes"), (NO, "No"))


def general_fact(key: str, column: str, text: str, choices: Sequence[Choice] | range) -> Fact:
    """Return a fact of the game as a whole, and of no one component."""
    return Fact(key, text, choices, "The game", "The game", column)


class KnownFacts:
    """Reading it never asks the player anything: None means "not known"."""

    def __init__(self, known: Mapping[str, str]) -> None:
        self.known = known
        self._checked: dict[str, tuple[object, str | None]] = {}

    def value(self, fact: Fact) -> str | None:
        # One key can be asked in two ways, with other answers to choose from.
        choices, value = self._checked.get(fact.key, (None, None))
        if choices is not fact.choices and choices != fact.choices:
            self._checked[fact.key] = fact.choices, (value := fact.value_in(self.known))
        return value

    def number(self, fact: Fact) -> int | None:
        value = self.value(fact)
        return int(value) if value and value.isdecimal() else None
