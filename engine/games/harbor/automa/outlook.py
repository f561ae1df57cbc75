"""The position as the automa sees it, with the printed facts that its decisions need."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.chance import Chance, Fact
from engine.games.harbor import facts
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import TRACKS


@dataclass(frozen=True)
class Outlook:
    """Unlike the component sheet, an outlook asks the player for a fact that is missing."""

    position: HarborPosition
    sheet: Sheet
    settings: HarborSettings
    chance: Chance
    is_practice: bool

    @property
    def seat(self) -> str:
        return self.position.automa

    def fact(self, fact: Fact) -> str:
        return self.sheet.value(fact) or self.chance.fact(fact)

    def facts(self, wanted: Sequence[Fact], heading: str) -> tuple[str, ...]:
        """Return several facts, of which the missing ones are asked for in one form."""
        known = (*filter(None, map(self.sheet.value, wanted)),)
        return known if len(known) == len(wanted) else self.chance.facts(wanted, heading)

    def number(self, fact: Fact) -> int:
        return int(self.fact(fact))

    def colours(self) -> tuple[str, ...]:
        """Return the colours of the dice, in the order of the tracks."""
        if all(self.sheet.colours):
            return (*filter(None, self.sheet.colours),)
        found: tuple[str, ...] = ()
        for track in TRACKS:
            found += (self.fact(facts.colour(track, found)),)
        return found

    def governor(self) -> tuple[str, str]:
        top, bottom = self.facts(facts.GOVERNOR, "The automa’s Governor")
        return top, bottom
