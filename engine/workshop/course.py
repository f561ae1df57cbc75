"""One game's automa decisions in order, for stepping through them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from engine.core.variant import Variant
from engine.workshop.comparing import response
from engine.workshop.moments import Moment, Pulse


class Course(NamedTuple):
    name: str
    moments: Sequence[Moment]
    decisions: Sequence[frozenset[str]]
    """For each moment, the ids of those that the published automa goes through."""

    @classmethod
    def of(cls, name: str, moments: Iterable[Moment], pulse: Pulse = lambda: None) -> Self:
        kept, decisions = [*moments], []
        for moment in kept:
            pulse()
            decisions.append(response(moment, Variant()).decisions)
        return cls(name, kept, decisions)

    def stops(self, decision: str = "") -> list[int]:
        """Return the index of each moment that has this decision, or else of every moment."""
        return [n for n, each in enumerate(self.decisions) if not decision or decision in each]


def simulated_name(number: int) -> str:
    return f"Simulated game {number}"
