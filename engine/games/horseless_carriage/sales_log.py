"""A game's sales, and the buyers that a seat left on the market, read from the stored steps."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.core.story import Transition, transitions
from engine.core.timeline import Timeline
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import Build, Sell
from engine.games.horseless_carriage.position import CarriagePosition, Dealership
from engine.games.horseless_carriage.rules import sell
from engine.games.horseless_carriage.rules.brochures import restocked, servable, shortfalls, stock
from engine.games.horseless_carriage.terms import CarType, Dimension

Cause = Literal["window", "stock", "specs", "type"]
"""Why a seat could not serve a buyer, from the nearest miss to the widest."""


class Sold(NamedTuple):
    year: int
    seat: str
    dealership: str
    cars: int
    revenue: int


@dataclass
class Closing:
    """How one seat stood when a year's selling ended."""

    year: int
    unsold: int
    taken: int
    """The buyers to whom other seats sold, and whose type and specs this one offered."""
    missed: Counter[Cause] = field(default_factory=Counter)
    worth: Counter[Cause] = field(default_factory=Counter)
    """What the missed buyers would have paid in that year."""
    barred: dict[str, list[Dimension]] = field(default_factory=dict)
    """The dealerships that were below a minimum spec, and in what."""


class SalesLog:
    """The sales of every seat, and the closings of one."""

    def __init__(self, box: Box, timeline: Timeline, seat: str) -> None:
        self._box, self._seat = box, seat
        self._taken: Counter[int] = Counter()
        self.sales: list[Sold] = []
        closings = {}
        for each in transitions(timeline):
            market = self._market_after(each)
            if market and each.after.phase not in ("research", "focus", "build", "sell"):
                # A correction can open a year's market again, and then its last closing counts.
                closings[market.year] = self._closing(market)
        self.closings = [closings[year] for year in sorted(closings)]

    def _market_after(self, transition: Transition) -> CarriagePosition | None:
        """Enter any sale. Returns the market after a step, before stock and windows are cleared."""
        before: CarriagePosition = transition.before
        move, after = transition.move, transition.after
        if isinstance(move, Build):
            return restocked(before.with_company(move.seat, factory=after.factory(move.seat)))
        if before.phase != "sell":
            return None
        if not isinstance(move, Sell):
            return before.but(buyers=after.buyers)
        market = before
        with suppress(IllegalMoveError):
            market = sell.sell(self._box, before, move)
        if move.niche:
            served = Counter(before.buyers.get(move.niche)) - Counter(market.buyers.get(move.niche))
            revenue = after.companies[move.seat].wealth - before.companies[move.seat].wealth
            self.sales.append(
                Sold(before.year, move.seat, move.dealership, served.total(), revenue)
            )
            if move.seat != self._seat:
                offered = (kind for kind in served if self._able(before, move.niche, kind))
                self._taken[before.year] += sum(served[kind] for kind in offered)
        return market

    def _closing(self, market: CarriagePosition) -> Closing:
        company = market.companies[self._seat]
        closing = Closing(market.year, sum(company.stock), self._taken[market.year])
        for niche, held in market.buyers.items():
            for kind, number in held.items():
                cause = self._cause(market, niche, kind)
                closing.missed[cause] += number
                closing.worth[cause] += sell.price(self._box, market, niche, {kind: number})
        for dealership in company.factory.dealerships:
            if dealership.mainlines and (short := shortfalls(market, company.factory, dealership)):
                closing.barred[dealership.name] = short
        return closing

    def _cause(self, market: CarriagePosition, niche: str, kind: CarType) -> Cause:
        company = market.companies[self._seat]
        if able := self._able(market, niche, kind):
            return "window" if any(stock(company, each)[kind] for each in able) else "stock"
        offered = (company.factory.types_at(each) for each in company.factory.dealerships)
        return "specs" if any(kind in types for types in offered) else "type"

    def _able(self, market: CarriagePosition, niche: str, kind: CarType) -> list[Dealership]:
        """Return the seat's dealerships that offer this type and meet the niche's demands."""
        factory = market.factory(self._seat)
        return [
            each
            for each in factory.dealerships
            if kind in factory.types_at(each)
            and niche in servable(self._box, market, factory, each)
        ]
