"""The bowl of cubes, which says why each cube is in it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from engine.core.chance import Choice
from engine.core.mind import Mind

_T = TypeVar("_T", bound=str)


@dataclass
class Cubes:
    """The cubes of one colour. Their notes read as one sum."""

    colour: str
    label: str
    number: int = 0
    notes: list[str] = field(default_factory=list)

    def put(self, number: int, why: str) -> None:
        if number > 0:
            self.notes.append(f"{'plus ' if self.notes else ''}{number} {why}")
            self.number += number

    def take(self, number: int, why: str) -> None:
        if (number := min(number, self.number)) > 0:
            self.notes.append(f"less {number} {why}")
            self.number -= number

    def leave_out(self, why: str) -> None:
        self.number, self.notes = 0, [f"none, since {why}"]


class Bowl(Generic[_T]):
    """Cubes by what they stand for."""

    def __init__(self) -> None:
        self._cubes: dict[_T, Cubes] = {}

    def __getitem__(self, meaning: _T) -> Cubes:
        return self._cubes[meaning]

    def __len__(self) -> int:
        return sum(cubes.number for cubes in self._cubes.values())

    @property
    def meanings(self) -> list[_T]:
        """What can still be drawn."""
        return [meaning for meaning, cubes in self._cubes.items() if cubes.number]

    def add(self, meaning: _T, colour: str, usual: int = 0, label: str = "") -> Cubes:
        """A colour, with the cubes that it has before the position adds or takes any."""
        notes = [f"the usual {usual}"] if usual else []
        self._cubes[meaning] = Cubes(colour, label or meaning, usual, notes)
        return self._cubes[meaning]

    def draw(self, mind: Mind, purpose: str, number: int = 1) -> list[_T]:
        """Draw cubes together. They are back in the bowl afterwards, unless `keep_out` follows."""
        choices = [
            Choice(
                value=cubes.colour,
                label=f"{cubes.colour} ({cubes.label})",
                count=cubes.number,
                colour=cubes.colour,
                note=", ".join(cubes.notes),
            )
            for cubes in self._cubes.values()
            if cubes.notes
        ]
        meanings = {cubes.colour: meaning for meaning, cubes in self._cubes.items()}
        return [meanings[colour] for colour in mind.draw(purpose, choices, number)]

    def keep_out(self, drawn: Iterable[_T]) -> None:
        meanings = list(drawn)
        for meaning in dict.fromkeys(meanings):
            self[meaning].take(meanings.count(meaning), "drawn already")
