"""Sales: the mood, the niche, and then the dealership and its window."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from engine.core.rule_sheet import (
    Bowl,
    Condition,
    Cube,
    Decision,
    Options,
    PreferenceList,
    PutIn,
    RefereeRule,
    Trace,
    least,
    most,
    prefer,
)
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.rivalry import Rivalry, best_revenues
from engine.games.horseless_carriage.moves import Sell
from engine.games.horseless_carriage.parts import SalePart
from engine.games.horseless_carriage.rules import sell
from engine.games.horseless_carriage.rules.sell import Sale
from engine.games.horseless_carriage.terms import DIMENSIONS, Window, dealership_mark


class _Way(NamedTuple):
    """A sale, and the window through which it is made."""

    sale: Sale
    window: Window
    name: str
    marks: tuple[str, ...]


@dataclass(frozen=True)
class _Selling(Outlook):
    values: dict[str, dict[str, int]]
    """By dealership, what the buyers of its types would pay in each niche."""

    def potential(self, way: _Way) -> int:
        return sell.window_value(self.box, way.window, self.values[way.sale.dealership.name])

    def from_corner(self, niches: Iterable[str]) -> int:
        known = self.box.market.niches
        return min(known[niche].x + known[niche].y for niche in niches)


SALES = Decision(
    "sales",
    "Sell",
    source="Sales",
    readings=[
        "Where the text says to make life hard for the human if in doubt, the preferences above "
        "settle it."
    ],
)

_BOWL = Bowl[Outlook, str](
    SALES,
    "bowl",
    "It fills the bowl, and draws one cube.",
    PutIn(
        "profit", "Put in {sales_greedy} green, for its own profit.", "sales_greedy", of=["profit"]
    ),
    PutIn("spite", "Put in {sales_spiteful} red, for spite.", "sales_spiteful", of=["spite"]),
    cubes={"profit": Cube("green", "profit"), "spite": Cube("red", "spite")},
    says="Sell",
    ruling="It draws anew on each of its turns.",
)
_PROFIT = PreferenceList[dict[str, int], str](
    SALES,
    "profit",
    "On green, it picks among the niches that it can sell to.",
    most("revenue", "Prefers the highest revenue", lambda revenues, niche: revenues[niche]),
    says="Niches that it can sell to",
    ruling="A sale is worth what its one niche pays now, given the stock and the type bonuses.",
)
_SPITE = PreferenceList[Rivalry, Sale](
    SALES,
    "spite",
    "On red, it picks among its sales that a human contests.",
    most(
        "harm",
        "Prefers the highest revenue taken from a human",
        Rivalry.harm,
        ruling="That is how far the sale lowers the most that any one human could earn in the "
        "niche.",
    ),
    prefer(
        "placed-window",
        "Prefers buyers that a human can serve through a placed window",
        Rivalry.is_under_placed_window,
    ),
    says="Sales to buyers that a human could serve, and the revenue that each takes away",
    ruling="A sale is contested only if it removes a buyer that a human could serve, car types "
    "counted.",
)
_UNCONTESTED = Condition[Rivalry](
    SALES,
    "uncontested",
    "If no sale is contested, red acts as green.",
    lambda it: not it.contested,
    says="It can serve no buyer that a human could, so it makes its own best sale",
    ruling="Selling is compulsory.",
)
_WAY = PreferenceList[_Selling, _Way](
    SALES,
    "way",
    "Among the sales that are left, it picks a dealership and a place for its window.",
    prefer(
        "placed-window",
        "Prefers a window that is on the market already",
        lambda it, way: way.sale.dealership.name in it.company.windows,
        when=lambda it: it.company.windows,
        ruling="It places a new window only if no placed one makes an equal sale.",
    ),
    most(
        "potential", "Prefers the highest value of its buyers under the window", _Selling.potential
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
    says="Ways to make that sale",
    ruling="The value under a window is that of the buyers of the dealership’s type. Steps are "
    "columns plus rows.",
)
# Applied in `rules.sell.place_window`.
RefereeRule(
    SALES,
    "no-idle-window",
    "It places a window only to sell through it.",
    ruling="A human may spend a turn on a window that sells nothing, but an automa never does.",
)


def choose_sale(trace: Trace, outlook: Outlook) -> Sell:
    box, placed = outlook.box, parts.read(SalePart, trace.placed)
    windows = [part.at for part in placed if isinstance(part.at, Window)]
    now = Outlook(box, parts.preview(box, outlook.position, trace.placed[: len(windows)]))
    sales = [*sell.sales(box, now.position, now.seat)]
    for name, at in placed:
        sales = [s for s in sales if s.dealership.name == name and at in (*windows, s.niche)]

    (cube,) = _BOWL.fill(trace, now).draw(trace)
    if cube == "spite" and not _UNCONTESTED.holds(trace, rivalry := Rivalry(now, sales)):
        sales = _most_harmful(trace, now, rivalry)
    else:
        sales = _most_valuable(trace, now, sales)
    way = _best_way(trace, now, sales)
    return sell.as_move(outlook.position, way.sale, way.window)


def _most_valuable(trace: Trace, outlook: Outlook, sales: list[Sale]) -> list[Sale]:
    revenues, niches = best_revenues(sales), outlook.box.market.niches
    options = Options(sorted(revenues), lambda n: f"{niches[n].name} (${revenues[n]})")
    best = _PROFIT.narrow(trace, revenues, options).items
    return [sale for sale in sales if sale.niche in best and sale.revenue == revenues[sale.niche]]


def _most_harmful(trace: Trace, outlook: Outlook, rivalry: Rivalry) -> list[Sale]:
    niches = outlook.box.market.niches
    options = Options(
        rivalry.contested,
        lambda sale: f"{sale.dealership.name} in {niches[sale.niche].name} (${rivalry.harm(sale)})",
        lambda sale: [sale.niche],
    )
    return [*_SPITE.narrow(trace, rivalry, options).items]


def _best_way(trace: Trace, outlook: Outlook, sales: list[Sale]) -> _Way:
    box, position, market = outlook.box, outlook.position, outlook.box.market
    sellers = {sale.dealership.name: outlook.factory.types_at(sale.dealership) for sale in sales}
    values = {name: sell.buyer_values(box, position, types) for name, types in sellers.items()}
    has_several_niches = len({sale.niche for sale in sales}) > 1

    def way(sale: Sale, window: Window) -> _Way:
        dealership, where = sale.dealership.name, market.window_name(window)
        if has_several_niches:
            name = f"{dealership} to {market.niches[sale.niche].name} (window on {where})"
        else:
            name = f"{dealership} on {where}" if len(sellers) > 1 else f"window on {where}"
        marks = (dealership_mark(sale.seat, dealership), *market.covers[window])
        return _Way(sale, window, name, marks)

    ways = [way(sale, window) for sale in sales for window in sell.windows_for(box, position, sale)]
    options = Options(ways, attrgetter("name"), attrgetter("marks"))
    return _WAY.choose(trace, _Selling(box, position, values), options)
