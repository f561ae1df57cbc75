"""An auction, as the automa to speak sees it."""

from collections.abc import Container
from functools import cached_property
from itertools import takewhile

from engine.core.rule_sheet import Trace
from engine.games.indonesia.automa.income import estimate, expected_income
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.moves import Pass, Raise
from engine.games.indonesia.position import Auction
from engine.games.indonesia.rules.mergers import challengers, legal_bids, under_auction
from engine.games.indonesia.settings import IndonesiaSettings

MOST_DICE = 99
"""In a roll that a variant's sums could make endless."""


class Bidding:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.settings = outlook, outlook.settings
        self.auction, self.merger = under_auction(outlook.position)
        self.bids = legal_bids(outlook.position, self.merger, outlook.seat)
        self._is_income_told = False

    @cached_property
    def income(self) -> int:
        return expected_income(self.outlook, self.merger).income

    def tell_income(self, trace: Trace) -> None:
        """Write the estimate into Why, once however many clauses use it."""
        if not self._is_income_told:
            self.income = estimate(trace, self.outlook, self.merger)
            self._is_income_told = True

    @property
    def rounds(self) -> int:
        """How many it would take to earn back the standing bid."""
        return -(-self.auction.bid // max(1, self.income))

    def pass_if(self, condition: bool) -> Pass | None:
        return Pass(seat=self.outlook.seat) if condition else None

    def raise_to(self, bid: int | None) -> Raise | None:
        return None if bid is None else Raise(seat=self.outlook.seat, bid=bid)

    @property
    def steps(self) -> int:
        """The steps of its usual raise."""
        return max(1, min(self.settings.raise_steps, len(self.bids)))

    @property
    def usual_bid(self) -> int:
        return self.auction.bid + self.steps * self.auction.step

    @property
    def humans_in(self) -> int:
        """How many hold the high bid, or could still top it."""
        position = self.outlook.position
        return len({self.auction.bidder, *challengers(position)}.intersection(position.humans))

    @property
    def steps_raised(self) -> int:
        """The steps that humans have added since an automa last spoke."""
        return steps_raised_by(self.outlook.position.humans, self.auction, self.settings)

    @property
    def safe_below(self) -> int:
        """The Mergers level that no human may have, if the company is to count as safe."""
        return len(self.merger.deeds) - self.settings.safe_after_research

    @property
    def is_safe(self) -> bool:
        position = self.outlook.position
        return all(position.players[seat].mergers < self.safe_below for seat in position.humans)


def steps_raised_by(seats: Container[str], auction: Auction, settings: IndonesiaSettings) -> int:
    """Return the steps that these seats have added since any other spoke."""
    calls = auction.calls if settings.opening_bid_intimidates else auction.calls[1:]
    return sum(steps for _, steps in takewhile(lambda call: call[0] in seats, reversed(calls)))
