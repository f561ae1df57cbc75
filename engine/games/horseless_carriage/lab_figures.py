"""What the lab counts in Horseless Carriage: sales and their prices, and the factory."""

from collections.abc import Iterator

from engine.core.game_figures import Entry, Figure
from engine.games.horseless_carriage.game import HorselessCarriage
from engine.games.horseless_carriage.moves import CarriageMove, Research, Sell
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.sell import sale_of

FIGURES = (
    Figure("cars_sold", "Cars sold"),
    Figure("price", "Mean price of a car, in $", "revenue", per="cars_sold"),
    Figure("cars_per_sale", "Cars in each sale", "cars_sold", per="sales"),
    Figure("research_steps", "Research steps"),
    Figure("mainlines", "Mainlines at the end"),
    Figure("dealerships", "Dealerships at the end"),
    Figure("capacity", "Capacity at the end"),
)


def entries(
    game: HorselessCarriage, before: CarriagePosition, move: CarriageMove, after: CarriagePosition
) -> Iterator[Entry]:
    if isinstance(move, Research):
        yield move.seat, "research_steps", len(move.markers)
    elif isinstance(move, Sell) and move.niche:
        sale = sale_of(game.box, before, move)
        yield move.seat, "sales", 1
        yield move.seat, "cars_sold", sum(sale.cars.values())
        yield move.seat, "revenue", sale.revenue
    if game.to_move(after) is None:
        for seat, company in after.companies.items():
            yield seat, "mainlines", len(company.factory.mainlines)
            yield seat, "dealerships", len(company.factory.dealerships)
            yield seat, "capacity", company.capacity
