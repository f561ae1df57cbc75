"""The position as the automa sees it, with the printed facts that its decisions need."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.core.chance import Chance, Fact
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.settings import WirelessSettings
from engine.games.wireless.sheet import Sheet

_COUNTS = range(100)
_COUNT = "way.count"
"""The id of the clause that asks for them."""


@dataclass(frozen=True)
class Outlook:
    """Unlike the component sheet, an outlook asks the player for a fact that is missing."""

    position: WirelessPosition
    sheet: Sheet
    chance: Chance
    _told: dict[str, int] = field(default_factory=dict)

    @property
    def seat(self) -> str:
        return self.position.automa

    @property
    def settings(self) -> WirelessSettings:
        return self.sheet.settings

    @property
    def is_setup(self) -> bool:
        return self.position.phase == "setup"

    def fact(self, fact: Fact) -> str:
        return self.chance.fact(fact)

    def once(self, fact: Fact) -> str | None:
        """Return a fact that spares questions. An `asking` game only reads it."""
        return self.sheet.value(fact) if self.position.way == "asking" else self.fact(fact)

    def together(self, facts: Sequence[Fact], heading: str) -> None:
        """Ask in one form for those of the facts that are unknown."""
        if self.position.way != "asking":
            self.chance.facts(facts, heading)

    def number(self, fact: Fact) -> int:
        return int(self.fact(fact))

    def counted(self, name: str, followed: int, question: str) -> int:
        """Return a number that the app has `followed`. A guide has not, and so it asks."""
        if not self.position.is_guide:
            return followed
        if name not in self._told:
            self._told[name] = int(self.chance.ask(f"{_COUNT}/{name}", _COUNTS, question))
        return self._told[name]
