"""Words about a niche, a sale, a place for a window, and the Sell bowl."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.core.rule_sheet import Criterion, Measure
from engine.core.rule_sheet.vocabulary import whatever_the_option
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.rivalry import Rivalry, best_revenues
from engine.games.horseless_carriage.automa.words.factories import DEALERSHIPS
from engine.games.horseless_carriage.automa.words.sharing import Words, colours, through, vocabulary
from engine.games.horseless_carriage.automa.words.situations import SITUATIONS
from engine.games.horseless_carriage.rules import sell
from engine.games.horseless_carriage.rules.brochures import stock
from engine.games.horseless_carriage.rules.sell import Sale
from engine.games.horseless_carriage.terms import Window


class Way(NamedTuple):
    """A sale, and the window through which it is made."""

    sale: Sale
    window: Window
    name: str
    marks: tuple[str, ...]


@dataclass(frozen=True)
class Selling(Outlook):
    sales: list[Sale]
    """All that are open to it."""

    @cached_property
    def rivalry(self) -> Rivalry:
        return Rivalry(self, self.sales)

    @cached_property
    def revenues(self) -> dict[str, int]:
        return best_revenues(self.sales)

    @cached_property
    def values(self) -> dict[str, dict[str, int]]:
        """By dealership, what the buyers of its types would pay in each niche."""
        types = {d.name: self.factory.types_at(d) for d in self.factory.dealerships}
        return {name: sell.buyer_values(self.box, self.position, types[name]) for name in types}

    @cached_property
    def others_sales(self) -> list[Sale]:
        others = (seat for seat in self.position.colours if seat != self.seat)
        return [sale for seat in others for sale in sell.sales(self.box, self.position, seat)]

    def best_sales(self, niche: str) -> list[Sale]:
        return [s for s in self.sales if s.niche == niche and s.revenue == self.revenues[niche]]

    def harm(self, sale: Sale) -> int:
        return self.rivalry.harm(sale) if sale in self.rivalry.contested else 0

    def value_under(self, sale: Sale, window: Window) -> int:
        return sell.window_value(self.box, window, self.values[sale.dealership.name])

    def potential(self, way: Way) -> int:
        return self.value_under(way.sale, way.window)

    def from_corner(self, niches: Iterable[str]) -> int:
        known = self.box.market.niches
        return min(known[niche].x + known[niche].y for niche in niches)


def _competitors(it: Selling, sale: Sale) -> int:
    here = (other for other in it.others_sales if other.niche == sale.niche)
    return len({other.seat for other in here if other.cars.keys() & sale.cars})


def _best_window(it: Selling, sale: Sale) -> int:
    return max(it.value_under(sale, w) for w in sell.windows_for(it.box, it.position, sale))


def _under(it: Selling, way: Way, sales: list[Sale]) -> int:
    """Return in how many niches under the window the sales are, beside the sale's own."""
    return len({s.niche for s in sales} & {*it.box.market.covers[way.window]} - {way.sale.niche})


def _own_sales(it: Selling, way: Way) -> list[Sale]:
    return [sale for sale in it.sales if sale.dealership == way.sale.dealership]


def _sparks_under(it: Selling, way: Way) -> int:
    held = (it.position.sparks.get(niche, {}) for niche in it.box.market.covers[way.window])
    return sum(sum(sparks.values()) for sparks in held)


_SALES: Words[Selling, Sale] = [
    Measure("revenue", "revenue of the sale", lambda it, sale: sale.revenue, range(0, 25, 4)),
    Measure("cars-sold", "number of cars sold", lambda it, s: sum(s.cars.values()), range(1, 5)),
    Measure(
        "price",
        "price in the niche’s band",
        lambda it, sale: it.position.prices[it.box.market.niches[sale.niche].band],
        range(2, 7),
    ),
    Measure(
        "buyers-left",
        "number of buyers that the sale leaves in the niche",
        lambda it, sale: sum(it.position.buyers[sale.niche].values()) - sum(sale.cars.values()),
    ),
    Measure(
        "stock-left",
        "number of cars that the dealership has left after the sale",
        lambda it, sale: sum(stock(it.company, sale.dealership).values()) - sum(sale.cars.values()),
    ),
    Measure(
        "distance",
        "number of steps from the niche to the lower left",
        lambda it, sale: it.from_corner([sale.niche]),
        range(0, 13, 2),
    ),
    Criterion(
        "contested",
        "a human could serve those buyers",
        "no human could serve those buyers",
        lambda it, sale: sale in it.rivalry.contested,
    ),
    Measure("harm", "revenue that the sale takes from a human", Selling.harm, range(0, 13, 3)),
    Measure("competitors", "number of other seats that could serve those buyers", _competitors),
    Criterion(
        "window-placed",
        "the sale needs no new window",
        "the sale needs a new window",
        lambda it, sale: sale.dealership.name in it.company.windows,
    ),
]
_BEST_WINDOW = Measure[[Selling, Sale]](
    "best-window",
    "value of its buyers under the best window for the sale",
    _best_window,
    range(0, 41, 8),
)
_WINDOWS: Words[Selling, Way] = [
    Measure(
        "potential", "value of its buyers under the window", Selling.potential, range(0, 41, 8)
    ),
    Measure(
        "further-niches",
        "number of other niches under the window that the dealership could sell to",
        lambda it, way: _under(it, way, _own_sales(it, way)),
    ),
    Measure(
        "others-niches",
        "number of other niches under the window that another seat could sell to",
        lambda it, way: _under(it, way, it.others_sales),
    ),
    Measure("sparks-under", "number of sparks under the window", _sparks_under),
]
_TURN: Words[Selling, str] = [
    Measure(
        "best-revenue",
        "revenue of its best sale",
        lambda it, _: max(it.revenues.values()),
        range(0, 25, 4),
    ),
    Measure(
        "most-harm",
        "most revenue that one sale could take from a human",
        lambda it, _: max(map(it.harm, it.sales)),
        range(0, 13, 3),
    ),
    Measure(
        "contested-niches",
        "number of niches in which it could take a human’s buyers",
        lambda it, _: len({sale.niche for sale in it.rivalry.contested}),
    ),
    Measure("stock", "number of its unsold cars", lambda it, _: sum(it.company.stock), range(9)),
    Measure(
        "windows", "number of its windows on the market", lambda it, _: len(it.company.windows)
    ),
]

NICHE_WORDS = vocabulary("a niche", *through([*_SALES, _BEST_WINDOW], Selling.best_sales))
SALE_WORDS = vocabulary(
    "a sale", *_SALES, _BEST_WINDOW, *through(DEALERSHIPS, lambda it, sale: [sale.dealership])
)
WAY_WORDS = vocabulary(
    "a way to sell",
    *_WINDOWS,
    *through(_SALES, lambda it, way: [way.sale]),
    *through(DEALERSHIPS, lambda it, way: [way.sale.dealership]),
)
MOOD_WORDS = vocabulary(
    "a colour",
    *colours({"profit": "green (profit)", "spite": "red (spite)"}),
    *_TURN,
    *whatever_the_option(SITUATIONS, "year", "lead-over-humans"),
)
