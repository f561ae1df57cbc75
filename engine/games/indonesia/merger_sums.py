"""What an automa would work out about a merger, for a human who bids on it."""

from functools import cache, cached_property
from typing import NamedTuple

from engine.core.words import capital, count, listed
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.automa.auction import Bidding
from engine.games.indonesia.automa.income import Estimate, expected_income
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.moves import Merge, Raise
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules import mergers
from engine.games.indonesia.rules.mergers import Merger
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.sides import as_automas_see_it


class Intimidation(NamedTuple):
    dice: int
    chance: float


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
        self._income_of = cache(self._estimate)

    @cached_property
    def income(self) -> Estimate:
        return self._income_of(self._seat)

    def intimidation(self, bid: int) -> Intimidation | None:
        """Return the roll that this bid would cause, or None if no automa could answer it."""
        if not (rivals := self._rivals(bid)):
            return None
        it = next(iter(rivals.values()))
        return Intimidation(it.steps_raised, it.chance_of_leaving(it.steps_raised))

    def chances_of_passing(self, bid: int) -> dict[str, float]:
        """Return how likely the price alone is to put off each automa that could answer the bid."""
        return {
            seat: it.chance_of_giving_up(self._income_of(seat).income)
            for seat, it in self._rivals(bid).items()
        }

    def brief(self, bid: int) -> list[str]:
        shares = self.merger.payouts(bid)
        paid = listed(f"{share} to {capital(seat)}" for seat, share in shares.items())
        own = shares.get(self._seat, 0)
        cost = f", so it costs {bid - own}" if own else ""
        lines = [f"Expected income: {self.income.income} a round.", f"{bid} pays {paid}{cost}."]
        if (roll := self.intimidation(bid)) and roll.dice:
            lines.append(f"Chance to scare the automas off: {_percent(roll.chance)}.")
        elif roll and self._settings.opening_bid_intimidates:
            lines.append("The lowest opening bid scares no automa off.")
        return lines

    def working(self, bid: int) -> list[str]:
        lines = [f"The income comes from {self.income.working}."]
        if self.income.income > 0:
            lines.append(f"The bid is {bid / self.income.income:.1f} rounds of that income.")
        if (roll := self.intimidation(bid)) and roll.dice:
            dice, face = count(roll.dice, "die", "dice"), self._settings.pass_from
            lines.append(f"The automas roll {dice}: on any {face} or more, all leave.")
        if chances := self.chances_of_passing(bid):
            odds = listed(f"{capital(seat)} {_percent(p)}" for seat, p in chances.items())
            lines.append(f"Chance that the price alone makes an automa pass: {odds}.")
        return lines

    def _estimate(self, seat: str) -> Estimate:
        outlook = Outlook(self._isles, self._settings, self._position.but(turn=seat))
        return expected_income(outlook, self.merger)

    def _rivals(self, bid: int) -> dict[str, Bidding]:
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
        return {
            rival: Bidding(Outlook(self._isles, self._settings, position.but(turn=rival)))
            for rival in mergers.challengers(position)
            if rival in position.automas
        }


def _percent(chance: float) -> str:
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
