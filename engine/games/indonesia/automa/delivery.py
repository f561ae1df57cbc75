"""A production company's sale. Each preference narrows the set of all possible deliveries."""

from engine.core.reasons import Row
from engine.core.rule_sheet import Condition, Decision, Objective, Search, Trace, Working
from engine.games.indonesia.automa import delivery_search
from engine.games.indonesia.automa.delivery_search import Deliveries
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.market import Market
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.deliveries import line_of, market

DELIVERY = Decision("delivery", "A producer’s delivery", source="Phase 6: Operations")

_NO_BUYER = Condition[Market](
    DELIVERY,
    "no-buyer",
    "It sells nothing if no ships join the company to a city that still buys its good.",
    lambda sale: not sale.city_arcs,
    says="No ships join it to a city that still buys its good",
)
_BEST = Search[Deliveries](
    DELIVERY,
    "best",
    "It compares whole deliveries.",
    Objective(
        "most-goods",
        "Prefers the most goods, as the base rules demand.",
        delivery_search.most_goods,
        says="Prefers the most goods ({goods})",
    ),
    Objective(
        "least-fees",
        "Prefers the least paid to other seats.",
        delivery_search.least_fees,
        says="Prefers the least paid to other seats ({fees})",
        ruling="We take this for the text’s cheapest way to sell. The later preferences only break "
        "its ties.",
    ),
    Objective(
        "rivals-routes",
        "Prefers to send its own ships to cities whose loss lengthens the routes of opponents with "
        "the same good.",
        delivery_search.lengthen_rivals_routes,
        says={
            "lost": "Prefers its own ships to {cities:and}, so that rivals with the same good lose "
            "{lost:#sale}",
            "detour": "Prefers its own ships to {cities:and}, so that rivals with the same good "
            "need {ships:#more ship}",
        },
        ruling="A city counts if serving it costs a rival who has yet to operate a sale or extra "
        "ships. It takes such cities one by one, the most harmful first. A "
        "lost sale outweighs any detour.",
    ),
    Objective(
        "grow-cities",
        "Prefers to fill cities that can grow, the nearest to itself first, and then the farthest "
        "from opponents.",
        delivery_search.grow_cities,
        says="Prefers to fill cities that can grow, near itself and far from opponents first: "
        "{cities:and}",
        ruling="A city can grow if a stone is free, and its other demand is met or can still be "
        "met in this round.",
    ),
    Objective(
        "automas-ships",
        "Prefers automas’ ships to humans’.",
        delivery_search.automas_ships,
        says="Prefers automas’ ships ({uses:#use} of humans’ ships)",
    ),
    Objective(
        "least-cash",
        "Prefers the ships of the seat with the least cash.",
        delivery_search.poorest_seats_ships,
        says="Prefers the ships of the seat with the least cash (it pays {seats:cap,and})",
    ),
    Objective(
        "fewest-cities",
        "Prefers the fewest cities.",
        delivery_search.fewest_cities,
        says="Prefers the fewest cities ({cities})",
    ),
)
_GOODS = Working(
    DELIVERY,
    "goods",
    "Of the deliveries left, it makes one with the fewest ships",
    ("To", "With", "Through"),
    ruling="The text leaves this last tie open.",
)


def deliver(trace: Trace, outlook: Outlook, company: Company) -> tuple[Shipment, ...]:
    sale = market(outlook.isles, outlook.position, company)
    if _NO_BUYER.holds(trace, sale, company.places):
        return ()
    left = Deliveries(outlook, company, sale)
    _BEST.narrow(trace, left)
    shipped = left.example()
    _GOODS.show(trace, [_row(outlook, good) for good in shipped], by_ruling=False)
    return shipped


def _row(outlook: Outlook, good: Shipment) -> Row:
    isles, line = outlook.isles, line_of(outlook.position, good)
    cells = (isles.city_name(good.to), isles.owned_name(line), ", ".join(map(isles.name, good.via)))
    return Row(cells=cells, marks=good.marks)
