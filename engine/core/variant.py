"""A variant: how an automa differs from its published rule sheet. It is data, never code."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from engine.value import Value

PUBLISHED = "Published rules"
LONGEST_NAME = 60
LONGEST_NOTES = 10_000
MOST_CHANGES = 1_000
MOST_CHECKS = 6
MOST_AMOUNT = 99
ADDED = "own-"
"""The name of an added clause is this and a number."""

Way = Literal["prefer", "most", "least", "veto", "put in", "take out", "add", "spare"]
_Id = Annotated[str, Field(max_length=120)]
_Bound = Annotated[int, Field(ge=-99_999, le=99_999)]


class Check(Value):
    """That a word of a vocabulary has a value within bounds. A criterion counts as 1 or 0."""

    word: _Id
    at_least: _Bound | None = None
    at_most: _Bound | None = None

    def passes(self, value: float) -> bool:
        is_too_low = self.at_least is not None and value < self.at_least
        return not is_too_low and (self.at_most is None or value <= self.at_most)


Checks = Annotated[tuple[Check, ...], Field(max_length=MOST_CHECKS)]


class Addition(Value):
    """A new clause of a list, in the words of that list's vocabulary."""

    way: Way
    word: _Id = ""
    """The measure to have most or least of, or to count `amount` for; or the spare clause."""
    less: _Id = ""
    """A measure that is subtracted from `word`."""
    where: Checks = ()
    """The options, or the colours of a bowl, that it concerns."""
    amount: int = Field(default=1, ge=-MOST_AMOUNT, le=MOST_AMOUNT)


class Change(Value):
    """What a variant says of one clause."""

    off: bool = False
    when: Checks = ()
    """The situations to which the clause is limited."""
    order: tuple[_Id, ...] = Field(default=(), max_length=MOST_CHANGES)
    """The names of a list's clauses, the added ones included."""
    faces: tuple[_Id, ...] = Field(default=(), max_length=MOST_CHANGES)
    """A dice table's result for each face."""
    adds: Addition | None = None


NO_CHANGE = Change()


class Variant(Value):
    name: str = Field(default=PUBLISHED, min_length=1, max_length=LONGEST_NAME)
    author: str = Field(default="", max_length=LONGEST_NAME)
    notes: str = Field(default="", max_length=LONGEST_NOTES)
    settings: dict[str, JsonValue] = Field(default_factory=dict)
    """The house rules that differ from the published ones."""
    changes: dict[_Id, Change] = Field(default_factory=dict, max_length=MOST_CHANGES)
    """By the id of the clause."""

    def rules(self) -> dict[str, object]:
        """Return it as the settings of a game in which every automa follows it."""
        if not (self.changes or self.author or self.notes):
            return {**self.settings}
        own = self.model_dump(mode="json", include={*Variant.model_fields}, exclude_defaults=True)
        own.pop("settings", None)
        return {**self.settings, "variant": own}


def is_added(clause_id: str) -> bool:
    # A published name may begin in the same way, as "own-line" does.
    name = clause_id.rpartition(".")[2]
    return name.startswith(ADDED) and name.removeprefix(ADDED).isdigit()
