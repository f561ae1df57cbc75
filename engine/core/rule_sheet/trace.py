"""One run of a rule sheet."""

from collections.abc import Sequence

from pydantic import JsonValue

from engine.core.chance import Chance
from engine.core.position import Settings
from engine.core.reasons import Reason


class Trace:
    """The inputs of one move besides its position, and a record of the clauses that made it."""

    def __init__(self, settings: Settings, chance: Chance, placed: Sequence[JsonValue] = ()):
        self.settings = settings
        self.chance = chance
        self.placed = tuple(placed)
        """The `part` of each instruction carried out so far; the move must begin with them."""
        self.reasons: list[Reason] = []
        self.reached: list[str] = []
        """The id of each clause that was consulted, whether or not it wrote a reason."""
        self.decided: list[str] = []
        """The id of each clause that settled a choice."""

    def aside(self) -> "Trace":
        """Return an empty trace with the same chance, for work that Why may leave out."""
        return Trace(self.settings, self.chance)

    def include(self, aside: "Trace") -> None:
        self.reasons += aside.reasons
        self.reached += aside.reached
        self.decided += aside.decided
