"""What a factory can expect to earn, from what is open on the table."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.market import Niche, Reach
from engine.games.horseless_carriage.position import CarriagePosition, Factory
from engine.games.horseless_carriage.rules import brochures, build, buyers
from engine.games.horseless_carriage.rules.expectations import advance_expectations
from engine.games.horseless_carriage.terms import LAST_YEAR, CarType

_CLOCKS_A_YEAR = 2
"""For each seat."""
_LEFT_BY_EARLIER = 0.55
"""The share of a niche that is left by a rival who could serve it and sells before the seat."""
_LEFT_BY_LATER = 0.8
_HOPED_FOR = 0.35
"""The buyers of each type that a year's cards and neutral buyers may add near the lower left."""


class _Outlet(NamedTuple):
    """One dealership's cars of one type."""

    marketing: int
    reach: Reach
    cars: int


def years_to_come(position: CarriagePosition) -> float:
    """Return how many years follow this one."""
    by_clock = position.clock / (_CLOCKS_A_YEAR * len(position.seats))
    return max(0, min(LAST_YEAR - position.year, max(by_clock, position.clock > 0)))


def next_year(box: Box, position: CarriagePosition) -> CarriagePosition:
    """Return the market after Advance Expectations, with the sparks that are on it now."""
    return with_demand_grown(box, advance_expectations(position).position)


def with_demand_grown(box: Box, position: CarriagePosition) -> CarriagePosition:
    position = buyers.set_prices(box, buyers.grow_buyers(box, position).position).position
    # Neutral buyers keep a price on the two lower bands.
    return position.but(prices=tuple(price or box.sheet.prices[1] for price in position.prices))


class Demand:
    """One year's buyers, less the share that rivals are likely to take."""

    def __init__(
        self, box: Box, position: CarriagePosition, seat: str, is_ahead: bool = False
    ) -> None:
        self._box, self.position = box, position
        self._takings: dict[tuple[CarType, tuple[_Outlet, ...]], float] = {}
        self._buyers: dict[CarType, dict[str, float]] = {kind: {} for kind in box.types}
        for kind, wanted in self._buyers.items():
            for card in box.neutral_cards.values() if is_ahead else ():
                if card.buyer.type == kind:
                    wanted[box.market.niche_of(1, card.buyer).id] = _HOPED_FOR
            for niche, held in position.buyers.items():
                if held.get(kind):
                    wanted[niche] = wanted.get(niche, 0) + held[kind]
        order = position.sales_order
        for rival in order:
            left = _LEFT_BY_EARLIER if order.index(rival) < order.index(seat) else _LEFT_BY_LATER
            for kind, niches in self._threats(rival) if rival != seat else ():
                for niche in niches & self._buyers[kind].keys():
                    self._buyers[kind][niche] *= left

    def takings(self, factory: Factory, capacity: int) -> float:
        outlets: dict[CarType, list[_Outlet]] = {}
        for dealership in factory.dealerships:
            if reach := brochures.reach(self.position, factory, dealership):
                types = [factory.mainlines[index].type for index in dealership.mainlines]
                for kind in dict.fromkeys(types):
                    outlet = _Outlet(dealership.marketing, reach, capacity * types.count(kind))
                    outlets.setdefault(kind, []).append(outlet)
        total = 0.0
        for kind, found in outlets.items():
            if (key := (kind, (*found,))) not in self._takings:
                self._takings[key] = self._sold(kind, found)
            total += self._takings[key]
        return total

    def _threats(self, rival: str) -> Iterator[tuple[CarType, frozenset[str]]]:
        """Yield the niches that a rival could serve after building, for each type it makes."""
        position, factory = self.position, self.position.factory(rival)
        for kind in self._box.types:
            if mainlines := [m for m in factory.mainlines if m.type == kind]:
                specs = {
                    d: max(build.access(position, rival, d), *(m.spec(d) for m in mainlines))
                    for d in position.active
                }
                reach = Reach(*(max(0, spec - position.minimum(d)) for d, spec in specs.items()))
                yield kind, self._box.market.within(reach)

    def _sold(self, kind: CarType, outlets: list[_Outlet]) -> float:
        """Each outlet in turn takes its best window, and sells there from the dearest niche."""
        market, total = self._box.market, 0.0
        bonus, wanted = self._box.sheet.bonuses[kind], dict(self._buyers[kind])
        prices = {n: self.position.prices[market.niches[n].band] + bonus for n in wanted}
        dearest = sorted(wanted, key=lambda niche: -prices[niche])
        for marketing, reach, cars in sorted(outlets, key=lambda outlet: sum(outlet.reach)):
            within = market.within(reach)
            niches = tuple(market.niches[n] for n in dearest if n in within)
            best, best_sales = 0.0, dict[str, float]()
            for under in _coverings(niches, market.shapes(marketing)):
                left, revenue, sales = float(cars), 0.0, {}
                for name in under:
                    sales[name] = sold = min(left, wanted[name])
                    left, revenue = left - sold, revenue + sold * prices[name]
                if revenue > best:
                    best, best_sales = revenue, sales
            total += best
            for name, sold in best_sales.items():
                wanted[name] -= sold
        return total


@lru_cache(maxsize=1024)
def _coverings(
    niches: tuple[Niche, ...], shapes: tuple[tuple[int, int], ...]
) -> list[tuple[str, ...]]:
    """Return the groups that one window can cover. Some best one has niches at right and top."""
    rights, tops = sorted({n.x for n in niches}), sorted({n.y for n in niches})
    groups = (
        tuple(n.id for n in niches if 0 <= right - n.x < width and 0 <= top - n.y < height)
        for right, top, (width, height) in product(rights, tops, shapes)
    )
    return [group for group in dict.fromkeys(groups) if group]
