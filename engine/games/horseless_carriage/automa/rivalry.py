"""Sales: what an automa's sale would cost the humans."""

from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules import sell
from engine.games.horseless_carriage.rules.sell import Sale


class Rivalry:
    def __init__(self, outlook: Outlook, sales: list[Sale]) -> None:
        self._box, self._position = outlook.box, outlook.position
        self._humans_sales = self._open_to_humans(outlook.position)
        self._best_revenues = best_revenues(self._humans_sales)
        self._harms: dict[tuple[str, str], int] = {}
        self.contested = [sale for sale in sales if self._spoiled(sale)]
        """The automa's sales that take a buyer whom a human could serve."""

    def harm(self, sale: Sale) -> int:
        """Return how far a contested sale lowers the most that any human could earn there."""
        if (key := (sale.dealership.name, sale.niche)) not in self._harms:
            niche = self._position.but(buyers={sale.niche: self._position.buyers[sale.niche]})
            left = self._open_to_humans(sell.without_buyers(niche, sale))
            most_left = max((other.revenue for other in left), default=0)
            self._harms[key] = self._best_revenues[sale.niche] - most_left
        return self._harms[key]

    def is_under_placed_window(self, sale: Sale) -> bool:
        companies = self._position.companies
        return any(s.dealership.name in companies[s.seat].windows for s in self._spoiled(sale))

    def _spoiled(self, sale: Sale) -> list[Sale]:
        """Return the humans' sales that would serve some of the same buyers."""
        here = (other for other in self._humans_sales if other.niche == sale.niche)
        return [other for other in here if other.cars.keys() & sale.cars]

    def _open_to_humans(self, position: CarriagePosition) -> list[Sale]:
        rivals = self._box.rivals(position)
        return [sale for seat in rivals for sale in sell.sales(self._box, position, seat)]


def best_revenues(sales: list[Sale]) -> dict[str, int]:
    """Return the most that any of the sales earns in each niche."""
    return {sale.niche: sale.revenue for sale in sorted(sales, key=lambda sale: sale.revenue)}
