"""Spending a year's parts. The floor is not modelled, so a budget stands for its limits."""

from collections.abc import Iterator
from itertools import product

from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.competent.forecast import Demand, next_year, years_to_come
from engine.games.horseless_carriage.position import CarriagePosition, Factory, Mainline
from engine.games.horseless_carriage.rules import build
from engine.games.horseless_carriage.terms import DIMENSIONS, MARKETING_DEPARTMENTS, Dimension

PARTS_A_YEAR = 7
"""Tiles and spec points together: no more than the random stand-in builds in an average year."""
TILES_A_YEAR = 2
"""Mainlines, each with its dealership, and departments; one of a kind."""

# What a part is worth in each later year, beyond the sales that can be foreseen.
_MAINLINE = 2.5
_MARKETING = 1.2
_SPEC = 0.15
_RESEARCH = (0, 5, 8, 9.5, 10)
"""By the number of departments, from one."""
_PLANNING = 0.3
_NEXT_YEAR = 0.6


def tiles(factory: Factory) -> int:
    return len(factory.mainlines) + factory.research + factory.planning + _marketing(factory)


def parts(factory: Factory) -> int:
    return tiles(factory) + sum(sum(mainline.specs.values()) for mainline in factory.mainlines)


class Builder:
    """Plans the Build of a seat, which may be yet to come in this year."""

    def __init__(self, box: Box, position: CarriagePosition, seat: str) -> None:
        self._box, self._position, self._seat = box, position, seat
        self._old, self._years = position.factory(seat), years_to_come(position)
        self._now = Demand(box, position, seat)
        self._next = Demand(box, next_year(box, position), seat, is_ahead=True)
        self._supply = build.supply(box, position)

    def best(self) -> Factory:
        """Add what brings most for each part, until the budget is spent."""
        factory, most = self._old, parts(self._old) + PARTS_A_YEAR
        while True:
            worth, built = self.worth(factory), parts(factory)
            rates = [
                ((self.worth(option) - worth) / (parts(option) - built), option)
                for option in self._options(factory)
                if built < parts(option) <= most
            ]
            rate, option = max(rates, key=lambda entry: entry[0], default=(0, factory))
            if rate <= 0:
                return factory
            factory = option

    def worth(self, factory: Factory) -> float:
        capacity, years = self._position.step(self._seat, "capacity"), self._years
        lasting = (
            _MAINLINE * len(factory.mainlines)
            + _MARKETING * _marketing(factory)
            + _SPEC * (parts(factory) - tiles(factory))
            + _RESEARCH[max(0, min(factory.research, len(_RESEARCH)) - 1)]
            + _PLANNING * factory.planning
        )
        following = _NEXT_YEAR * min(1, years) * self._next.takings(factory, capacity + 1)
        return self._now.takings(factory, capacity) + following + years * lasting

    def _options(self, factory: Factory) -> Iterator[Factory]:
        for index in range(len(factory.mainlines)):
            yield from self._equipped(factory, index)
        old, supply = self._old, self._supply
        if tiles(factory) - tiles(old) >= TILES_A_YEAR:
            return
        has_dealership = build.unused_dealerships(self._box, self._seat, factory)
        if has_dealership and len(factory.mainlines) == len(old.mainlines):
            for kind in (kind for kind, left in supply.mainlines.items() if left > 0):
                grown = build.with_new_mainline(self._box, self._seat, factory, kind)
                yield from self._equipped(grown, len(factory.mainlines))
        if _marketing(factory) == _marketing(old) < MARKETING_DEPARTMENTS:
            for shop in factory.dealerships:
                if shop.marketing < self._box.market.most_marketing:
                    yield factory.with_dealership(shop.but(marketing=shop.marketing + 1))
        if supply.research > 0:
            yield factory.but(research=old.research + 1)
        if supply.planning > 0:
            yield factory.but(planning=old.planning + 1)

    def _equipped(self, factory: Factory, index: int) -> Iterator[Factory]:
        """Return a mainline brought up to the minimums and to each reach, this year or next."""
        mainline, full = factory.mainlines[index], self._box.market.full_reach
        # Only what its access allows outright, as if no step had been skipped before.
        most = {
            d: max(mainline.spec(d), build.access(self._position, self._seat, d))
            for d in DIMENSIONS
        }
        found: dict[tuple[int, ...], Mainline] = {}
        for year in (self._now.position, self._next.position):
            spans = (
                range(max(0, min(top, most[d] - year.minimum(d))) + 1)
                for top, d in zip(full, year.active, strict=True)
            )
            for reach in product(*spans):
                above: dict[Dimension, int] = dict(zip(year.active, reach, strict=True))
                specs = {
                    d: max(mainline.spec(d), min(most[d], year.minimum(d) + above.get(d, 0)))
                    for d in DIMENSIONS
                }
                if (key := (*specs.values(),)) not in found:
                    found[key] = mainline.with_specs(specs)
        return (factory.with_mainline(index, equipped) for equipped in found.values())


def _marketing(factory: Factory) -> int:
    return sum(dealership.marketing for dealership in factory.dealerships)
