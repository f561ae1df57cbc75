"""Sales: the dealership and the place for its window, among sales that are equally good."""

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
from engine.games.horseless_carriage.automa.sale_summaries import (
    Briefly,
    Settled,
    settled_by,
)
from engine.games.horseless_carriage.automa.words.selling import Selling, Way
from engine.games.horseless_carriage.rules import sell
from engine.games.horseless_carriage.rules.sell import Sale
from engine.games.horseless_carriage.terms import DIMENSIONS, Window, dealership_mark


class Choice(NamedTuple):
    sale: Sale
    window: Window
    value: int
    """What the buyers under the window would pay."""
    niche_by: Settled
    window_by: Settled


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
    trace: Trace, clause: PreferenceList[Selling, Way], it: Selling, sales: list[Sale]
) -> Choice:
    box, position, market = it.box, it.position, it.box.market
    sellers = {sale.dealership.name for sale in sales}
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
    best = clause.choose(trace, it, options)
    if len(ways) == 1:
        # With no choice, there is nothing to explain.
        trace.reasons.pop()
    places = [each for each in ways if each.sale is best.sale]
    return Choice(
        best.sale,
        best.window,
        it.potential(best),
        settled_by(trace, clause, it, ways, attrgetter("sale.niche")),
        settled_by(trace, clause, it, places, attrgetter("window")),
    )
