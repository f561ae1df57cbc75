"""The position as the automa sees it, with the printed facts that its decisions need."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from engine.core.chance import Chance, Fact
from engine.games.harbor import facts
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import MOST_SPACES, TRACKS

_VARYING = range(100)
_VARIES = "voyage.varies"
"""The id of the clause that asks for such a number."""


@dataclass(frozen=True)
class Outlook:
    """Unlike the component sheet, an outlook asks the player for a fact that is missing."""

    position: HarborPosition
    sheet: Sheet
    settings: HarborSettings
    chance: Chance
    is_practice: bool
    _told: dict[str, int] = field(default_factory=dict)

    @property
    def seat(self) -> str:
        return self.position.automa

    def at(self, position: HarborPosition) -> "Outlook":
        """Return the outlook on a position later in the same move."""
        return replace(self, position=position)

    def fact(self, fact: Fact) -> str:
        return self.sheet.value(fact) or self.chance.fact(fact)

    def facts(self, wanted: Sequence[Fact], heading: str) -> tuple[str, ...]:
        """Return several facts, of which the missing ones are asked for in one form."""
        known = (*filter(None, map(self.sheet.value, wanted)),)
        return known if len(known) == len(wanted) else self.chance.facts(wanted, heading)

    def number(self, fact: Fact) -> int:
        return int(self.fact(fact))

    def amount(self, fact: Fact) -> int:
        """Return a segment's number. One that varies is asked for once in a decision."""
        if self.fact(fact) != facts.VARIES:
            return self.number(fact)
        if fact.key not in self._told:
            self._told[fact.key] = int(self.chance.ask(_VARIES, _VARYING, fact.text, fact.marks))
        return self._told[fact.key]

    def pirates(self, segment: int) -> int:
        met = self.position.pirates
        return met[segment - 1] if segment <= len(met) else self.amount(facts.pirates(segment))

    def on_space(self, track: int, space: int) -> str:
        """Return what a space of a track shows, or `facts.END` if the track is shorter."""
        length = self.sheet.length(track)
        if space > (MOST_SPACES if length is None else length):
            return facts.END
        return self.fact(facts.space(track, space, self.colours()))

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
