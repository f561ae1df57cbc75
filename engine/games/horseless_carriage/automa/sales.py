"""Sales: the mood, the niche, and then the dealership and its window."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.core.mind import Mind, Options, Preference, fewest, highest, lowest, prefer
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.bowl import Bowl
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import Sell
from engine.games.horseless_carriage.parts import SalePart
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules import sell
from engine.games.horseless_carriage.rules.sell import Sale
from engine.games.horseless_carriage.terms import DIMENSIONS, Window, dealership_mark


class _Way(NamedTuple):
    """A sale, and the window through which it is made."""

    sale: Sale
    window: Window


def choose_sale(view: Outlook, mind: Mind) -> Sell:
    box, placed = view.box, parts.read(SalePart, mind.placed)
    windows = [part.at for part in placed if isinstance(part.at, Window)]
    position = parts.preview(box, view.position, mind.placed[: len(windows)])
    sales = list(sell.sales(box, position, view.seat))
    for name, at in placed:
        sales = [s for s in sales if s.dealership.name == name and at in (*windows, s.niche)]
    table = Outlook(box, position)

    bowl = Bowl[str]()
    bowl.add("own", "green", view.settings.sales_greedy, "profit")
    bowl.add("spite", "red", view.settings.sales_spiteful)
    contested = _most_harmful(table, mind, sales) if bowl.draw(mind, "Sell") == ["spite"] else []
    way = _best_way(table, mind, contested or _most_valuable(table, mind, sales))
    return sell.as_move(view.position, *way)


def _most_valuable(view: Outlook, mind: Mind, sales: list[Sale]) -> list[Sale]:
    revenue, niches = _best_revenues(sales), view.box.market.niches
    options = Options(
        "Niches that it can sell to", sorted(revenue), lambda n: f"{niches[n].name} (${revenue[n]})"
    )
    best = mind.narrow(options, highest("revenue", revenue.__getitem__)).items
    return [sale for sale in sales if sale.niche in best and sale.revenue == revenue[sale.niche]]


def _most_harmful(view: Outlook, mind: Mind, sales: list[Sale]) -> list[Sale]:
    """Returns the sales that cost a human most, or none if no sale takes a human's buyer."""
    position, niches = view.position, view.box.market.niches
    humans_sales = _humans_sales(view.box, position)

    def spoiled(sale: Sale) -> list[Sale]:
        """Returns the humans' sales that would serve some of the same buyers."""
        return [s for s in humans_sales if s.niche == sale.niche and s.cars.keys() & sale.cars]

    def harm(sale: Sale) -> int:
        left = _humans_sales(view.box, sell.without_buyers(position, sale))
        return _best_revenues(humans_sales)[sale.niche] - _best_revenues(left).get(sale.niche, 0)

    def is_under_placed_window(sale: Sale) -> bool:
        return any(s.dealership.name in position.companies[s.seat].windows for s in spoiled(sale))

    contested = [sale for sale in sales if spoiled(sale)]
    if not contested:
        text = "It can serve no buyer that a human could, so it makes its own best sale"
        mind.note(text, ruling=True, clause="nothing contested")
        return []
    options = Options(
        "Sales to buyers that a human could serve, and the revenue that each takes away",
        contested,
        lambda sale: f"{sale.dealership.name} in {niches[sale.niche].name} (${harm(sale)})",
        lambda sale: [sale.niche],
    )
    best = mind.narrow(
        options,
        highest("revenue taken from a human", harm, ruling=True),
        prefer("buyers that a human can serve through a placed window", is_under_placed_window),
    )
    return list(best.items)


def _humans_sales(box: Box, position: CarriagePosition) -> list[Sale]:
    return [sale for human in position.humans for sale in sell.sales(box, position, human)]


def _best_way(view: Outlook, mind: Mind, sales: list[Sale]) -> _Way:
    box, position, market, factory = view.box, view.position, view.box.market, view.factory
    ways = [
        _Way(sale, window) for sale in sales for window in sell.windows_for(box, position, sale)
    ]
    sellers = {sale.dealership.name: factory.types_at(sale.dealership) for sale in sales}
    values = {name: sell.buyer_values(box, position, types) for name, types in sellers.items()}
    has_several_niches = len({sale.niche for sale in sales}) > 1

    def name(way: _Way) -> str:
        sale, window = way
        where = market.window_name(window)
        if has_several_niches:
            return f"{sale.dealership.name} to {market.niches[sale.niche].name} (window on {where})"
        return f"{sale.dealership.name if len(sellers) > 1 else 'window'} on {where}"

    def marks(way: _Way) -> list[str]:
        return [dealership_mark(view.seat, way.sale.dealership.name), *market.covers[way.window]]

    def potential(way: _Way) -> int:
        return sell.window_value(box, way.window, values[way.sale.dealership.name])

    def from_corner(niches: Iterable[str]) -> int:
        return min(market.niches[niche].x + market.niches[niche].y for niche in niches)

    def strength(way: _Way) -> int:
        return sum(factory.spec(way.sale.dealership, dimension) for dimension in DIMENSIONS)

    placed_window: Preference[_Way] = prefer(
        "a window that is on the market already",
        lambda way: way.sale.dealership.name in view.company.windows,
        ruling=True,
    )
    return mind.choose(
        Options("Ways to make that sale", ways, name, marks),
        *([placed_window] if view.company.windows else []),
        highest("value of its buyers under the window", potential),
        fewest(
            "steps from the window to the lower left",
            lambda way: from_corner(market.covers[way.window]),
        ),
        fewest(
            "steps from the niche to the lower left",
            lambda way: from_corner([way.sale.niche]),
            ruling=True,
        ),
        fewest("cubes on the dealership", strength, ruling=True),
        lowest("overhang", lambda way: market.overhang(way.window), ruling=True),
    )


def _best_revenues(sales: list[Sale]) -> dict[str, int]:
    return {sale.niche: sale.revenue for sale in sorted(sales, key=lambda sale: sale.revenue)}
