"""Offering the answers to a question about the components, and reading those that are known."""

from collections.abc import Mapping

from engine.core.chance import Choice, Fact

YES, NO = "yes", "no"


def named(*pairs: tuple[str, str]) -> list[Choice]:
    """From each stored value and its label."""
    return [Choice(value=value, label=label) for value, label in pairs]


def numbers(low: int, high: int) -> list[Choice]:
    """Unlike a range, these are buttons however many there are."""
    return [Choice(value=str(number)) for number in range(low, high + 1)]


YES_OR_NO = named((YES, "Yes"), (NO, "No"))


class KnownFacts:
    """Reading it never asks the player anything: None means "not known"."""

    def __init__(self, known: Mapping[str, str]) -> None:
        self.known = known

    def value(self, fact: Fact) -> str | None:
        return fact.value_in(self.known) if fact.key in self.known else None

    def number(self, fact: Fact) -> int | None:
        value = self.value(fact)
        return int(value) if value and value.isdecimal() else None
