"""What an automa would work out about a merger, for a human who bids on it."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

from engine.core.chance import FACES
from engine.core.words import capital, count, listed
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.automa.auction import SCARED
from engine.games.indonesia.automa.auction_odds import Odds, odds_of
from engine.games.indonesia.automa.bidding import Bidding
from engine.games.indonesia.automa.income import Estimate, expected_income
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.overtime import in_force
from engine.games.indonesia.moves import Merge, Raise
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules import mergers
from engine.games.indonesia.rules.mergers import Merger
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.sides import as_automas_see_it


class Intimidation(NamedTuple):
    dice: int
    chance: float


class _Rival(NamedTuple):
    outlook: Outlook
    odds: Odds


class MergerSums:
    """The sums of the seat to move, for any legal bid that it may make."""

    def __init__(
        self,
        isles: Archipelago,
        settings: IndonesiaSettings,
        position: IndonesiaPosition,
        merger: Merger,
    ) -> None:
        self._isles, self._settings = isles, settings
        self._position = as_automas_see_it(settings, position)
        self.merger, self._seat = merger, position.turn
        self._rivals = cache(self._find_rivals)

    @cached_property
    def income(self) -> Estimate:
        return expected_income(self._outlook(self._position, self._seat), self.merger)

    def intimidation(self, bid: int) -> Intimidation | None:
        """Return the roll that this bid would cause, or None if no automa could answer it."""
        if not (rivals := self._rivals(bid)):
            return None
        odds = next(iter(rivals.values())).odds
        return Intimidation(odds.dice, odds.intimidation)

    def chances_of_passing(self, bid: int) -> dict[str, float]:
        """Return how likely the price alone is to put off each automa that could answer the bid."""
        return {seat: rival.odds.passing for seat, rival in self._rivals(bid).items()}

    def brief(self, bid: int) -> list[str]:
        shares = self.merger.payouts(bid)
        paid = listed(f"{share} to {capital(seat)}" for seat, share in shares.items())
        own = shares.get(self._seat, 0)
        cost = f", so it costs {bid - own}" if own else ""
        lines = [f"Expected income: {self.income.income} a round.", f"{bid} pays {paid}{cost}."]
        if not (rivals := self._rivals(bid)):
            return lines
        first = next(iter(rivals.values()))
        it = Bidding(first.outlook)
        if first.odds.dice:
            chance = _percent(first.odds.intimidation)
            lines.append(f"Chance to scare {self._scared(bid) or 'the automas'} off: {chance}.")
        elif it.settings.opening_bid_intimidates and not it.steps_raised:
            lines.append("The lowest opening bid scares no automa off.")
        return lines

    def working(self, bid: int) -> list[str]:
        lines = [f"The income comes from {self.income.working}."]
        if self.income.income > 0:
            lines.append(f"The bid is {bid / self.income.income:.1f} rounds of that income.")
        if (roll := self.intimidation(bid)) and roll.dice:
            rules = next(iter(self._rivals(bid).values())).outlook.settings
            dice, faces = count(roll.dice, "die", "dice"), _on_faces(SCARED.faces(rules))
            leaving = f"that scares {who} off" if (who := self._scared(bid)) else "all leave"
            lines.append(f"The automas roll {dice}: {faces}, {leaving}.")
        if chances := self.chances_of_passing(bid):
            odds = listed(f"{capital(seat)} {_percent(p)}" for seat, p in chances.items())
            lines.append(f"Chance that the price alone makes an automa pass: {odds}.")
        return lines

    def _scared(self, bid: int) -> str:
        """Return the names of the automas that a roll would scare off, unless that is all."""
        first, *others = rivals = self._rivals(bid)
        seats = [first, *(seat for seat in others if rivals[seat].odds.heeds_others)]
        return listed(map(capital, seats)) if len(seats) < len(rivals) else ""

    def _outlook(self, position: IndonesiaPosition, seat: str) -> Outlook:
        rules = self._settings.of_seat(position, seat)
        outlook = Outlook(self._isles, rules, position.but(turn=seat))
        return in_force(outlook.silent_trace(), outlook)

    def _find_rivals(self, bid: int) -> dict[str, _Rival]:
        """Return the automas that could answer a human's bid, in the order in which they speak."""
        position, seat = self._position, self._seat
        if seat in position.automas or (position.auction and position.auction.is_intimidated):
            return {}
        if position.auction:
            position = mergers.call(position, Raise(seat=seat, bid=bid))
        else:
            position = mergers.announce(
                position, Merge(seat=seat, companies=self.merger.ids, bid=bid)
            )
        automas = (rival for rival in mergers.challengers(position) if rival in position.automas)
        outlooks = {rival: self._outlook(position, rival) for rival in automas}
        return {rival: _Rival(outlook, odds_of(outlook)) for rival, outlook in outlooks.items()}


def _on_faces(table: Sequence[bool]) -> str:
    faces = [face for face, counts in enumerate(table, 1) if counts]
    if not faces:
        return "on no face"
    if faces == [*range(faces[0], FACES + 1)]:
        return f"on any {faces[0]} or more"
    return f"if the highest is {listed(map(str, faces), 'or')}"


def _percent(chance: float) -> str:
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
