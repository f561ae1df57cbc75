"""What opponents with the same good must do to sell it, as the automa takes demand away."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.market import market_of
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import Company

_Sale = tuple[Shipment, ...]


@dataclass(frozen=True)
class RivalSales:
    outlook: Outlook
    demand: Mapping[str, int]
    sales: tuple[tuple[Company, _Sale], ...]
    """The sale of each rival that has yet to operate, by itself and by the fewest ships."""

    @classmethod
    def of(cls, outlook: Outlook, company: Company) -> Self:
        demand = outlook.position.demand(company.kind)
        rivals = outlook.waiting_rivals(company)
        return cls(
            outlook, demand, tuple((rival, _sale(outlook, rival, demand)) for rival in rivals)
        )

    @property
    def cost(self) -> tuple[int, int]:
        """The rivals' unsold goods, and then their ship uses: a lost sale outweighs any detour."""
        unsold = sum(rival.size - len(sale) for rival, sale in self.sales)
        return unsold, sum(len(good.via) for _, sale in self.sales for good in sale)

    def sell_to(self, city: str) -> bool:
        return any(good.to == city for _, sale in self.sales for good in sale)

    def without(self, city: str, goods: int) -> Self:
        """Return the sales once the city has bought so many more goods from the automa."""
        demand = {**self.demand, city: self.demand[city] - goods}
        sales = []
        for rival, sale in self.sales:
            still_fits = sum(good.to == city for good in sale) <= demand[city]
            sales.append((rival, sale if still_fits else _sale(self.outlook, rival, demand)))
        return type(self)(self.outlook, demand, (*sales,))


def _sale(outlook: Outlook, rival: Company, demand: Mapping[str, int]) -> _Sale:
    return market_of(
        outlook.isles, outlook.isles.zones(rival.places), outlook.fleets, demand
    ).shortest()
