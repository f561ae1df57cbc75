"""What every decision works with."""

from dataclasses import dataclass

from engine.core.chance import Fact
from engine.core.mind import Mind
from engine.games.harbor import facts
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import TRACKS


@dataclass(frozen=True)
class Turn:
    """Unlike the sheet, it asks the player for a fact that is missing."""

    position: HarborPosition
    sheet: Sheet
    settings: HarborSettings
    mind: Mind
    is_practice: bool

    @property
    def seat(self) -> str:
        return self.position.automa

    def fact(self, fact: Fact) -> str:
        return self.sheet.value(fact) or self.mind.chance.fact(fact)

    def number(self, fact: Fact) -> int:
        return int(self.fact(fact))

    def colours(self) -> tuple[str, ...]:
        """Of the dice, in the order of the tracks."""
        found: tuple[str, ...] = ()
        for track in TRACKS:
            found += (self.fact(facts.colour(track, found)),)
        return found

    def governor(self) -> tuple[str, str]:
        top, bottom = map(self.fact, facts.GOVERNOR)
        return top, bottom
