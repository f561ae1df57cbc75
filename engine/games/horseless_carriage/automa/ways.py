"""Sales: the dealership and the place for its window, among sales that are equally good."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from engine.core.rule_sheet import (
    Preference,
    PreferenceList,
    Trace,
    least,
    most,
    prefer,
)
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.sale_summaries import (
    Briefly,
    decider,
)
from engine.games.horseless_carriage.rules import sell
from engine.games.horseless_carriage.rules.sell import Sale
from engine.games.horseless_carriage.terms import DIMENSIONS, Window, dealership_mark


class Way(NamedTuple):
    """A sale, and the window through which it is made."""

    sale: Sale
    window: Window
    name: str
    marks: tuple[str, ...]


class Choice(NamedTuple):
    sale: Sale
    window: Window
    value: int
    """What the buyers under the window would pay."""
    niche_by: str
    """The preference that settled the niche, as `decider` gives it."""
    window_by: str


@dataclass(frozen=True)
class Selling(Outlook):
    values: dict[str, dict[str, int]]
    """By dealership, what the buyers of its types would pay in each niche."""

    def potential(self, way: Way) -> int:
        return sell.window_value(self.box, way.window, self.values[way.sale.dealership.name])

    def from_corner(self, niches: Iterable[str]) -> int:
        known = self.box.market.niches
        return min(known[niche].x + known[niche].y for niche in niches)


WAY_PREFERENCES: list[Preference[Selling, Way]] = [
    prefer(
        "placed-window",
        "Prefers a window that is on the market already",
        lambda it, way: way.sale.dealership.name in it.company.windows,
        when=lambda it: it.company.windows,
        ruling="It places a new window only if no placed one makes an equal sale.",
    ),
    most(
        "potential", "Prefers the highest value of its buyers under the window", Selling.potential
    ),
    least(
        "window-near-corner",
        "Prefers the fewest steps from the window to the lower left",
        lambda it, way: it.from_corner(it.box.market.covers[way.window]),
    ),
    least(
        "niche-near-corner",
        "Prefers the fewest steps from the niche to the lower left",
        lambda it, way: it.from_corner([way.sale.niche]),
        ruling="The text places only the window so; we treat the niche alike.",
    ),
    least(
        "weakest-dealership",
        "Prefers the fewest cubes on the dealership",
        lambda it, way: sum(it.factory.spec(way.sale.dealership, d) for d in DIMENSIONS),
        ruling="The weakest dealership that can make the sale does.",
    ),
    least(
        "overhang",
        "Prefers the window that sticks out least beyond the market",
        lambda it, way: it.box.market.overhang(way.window),
        ruling="A window hangs over the market’s edge no further than it must.",
    ),
]


def choose_way(
    trace: Trace, clause: PreferenceList[Selling, Way], outlook: Outlook, sales: list[Sale]
) -> Choice:
    box, position, market = outlook.box, outlook.position, outlook.box.market
    sellers = {sale.dealership.name: outlook.factory.types_at(sale.dealership) for sale in sales}
    values = {name: sell.buyer_values(box, position, types) for name, types in sellers.items()}
    has_several_niches = len({sale.niche for sale in sales}) > 1

    def way(sale: Sale, window: Window) -> Way:
        dealership, where = sale.dealership.name, market.window_name(window)
        if has_several_niches:
            name = f"{dealership} to {market.niches[sale.niche].name} (window on {where})"
        else:
            name = f"{dealership} on {where}" if len(sellers) > 1 else f"window on {where}"
        marks = (dealership_mark(sale.seat, dealership), *market.covers[window])
        return Way(sale, window, name, marks)

    ways = [way(sale, window) for sale in sales for window in sell.windows_for(box, position, sale)]
    options = Briefly(ways, attrgetter("name"), attrgetter("marks"), lambda w: f"{len(w)} ways")
    it = Selling(box, position, values)
    best = clause.choose(trace, it, options)
    if len(ways) == 1:
        # With no choice, there is nothing to explain.
        trace.reasons.pop()
    places = [each for each in ways if each.sale is best.sale]
    return Choice(
        best.sale,
        best.window,
        it.potential(best),
        decider(WAY_PREFERENCES, it, ways, attrgetter("sale.niche")),
        decider(WAY_PREFERENCES, it, places, attrgetter("window")),
    )
