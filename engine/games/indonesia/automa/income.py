"""What a merged company would be worth in a round."""

from typing import NamedTuple

from engine.core.rule_sheet import Alternative, Decision, FirstThatApplies, Trace
from engine.core.words import count
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.siap_faji import would_keep
from engine.games.indonesia.market import fleet
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.deliveries import earnings
from engine.games.indonesia.rules.mergers import Merger
from engine.games.indonesia.terms import FEE, VALUES


class _Merged(NamedTuple):
    outlook: Outlook
    merger: Merger

    def company(self) -> Company:
        company = self.merger.result(self.outlook.seat)
        if self.merger.makes_siap_faji:
            return company.but(places=would_keep(self.outlook, company))
        return company


class Estimate(NamedTuple):
    income: int
    working: str
    """How the income comes about, in words that follow "from"."""
    shipments: tuple[Shipment, ...]

    def marks(self) -> dict[str, None]:
        return dict.fromkeys(mark for shipment in self.shipments for mark in shipment.marks)


def _from_fees(it: _Merged) -> Estimate:
    outlook = it.outlook
    ships = [fleet(outlook.position, it.company())]
    shipped = tuple(s for c in outlook.producers for s in outlook.fresh_market(c, ships).shortest())
    uses = sum(len(shipment.via) for shipment in shipped)
    return Estimate(FEE * uses, f"{count(uses, 'use')} of its ships at {FEE} each", shipped)


def _from_sales(it: _Merged) -> Estimate:
    company = it.company()
    shipped, price = it.outlook.fresh_market(company).shortest(), VALUES[company.kind]
    goods, fees = count(len(shipped), "saleable good"), it.outlook.settings.expected_fees
    working = f"{goods} at {price} each, less about {fees} each for shipping"
    return Estimate(len(shipped) * (price - fees), working, shipped)


_EXPECTS = "It expects the merged company to earn {result.income} a round, from {result.working}"

INCOME = Decision("income", "The income of a merged company", source="Phase 3: Mergers")

_ESTIMATE = FirstThatApplies[_Merged, Estimate](
    INCOME,
    "estimate",
    "It estimates one round’s income, with fresh demand and within the hulls.",
    Alternative(
        "shipping",
        f"A line earns {FEE} for each use of a ship.",
        lambda trace, it: _from_fees(it) if it.merger.first.is_shipping else None,
        says=_EXPECTS,
        marks=Estimate.marks,
        ruling="The text’s formula would give a line nothing. Each producer by itself is taken to "
        "sell all that it can through the merged line alone, by the fewest ships.",
    ),
    Alternative(
        "siap-faji",
        "Rice with spice earns as a producer of siap faji.",
        lambda trace, it: _from_sales(it) if it.merger.makes_siap_faji else None,
        says=_EXPECTS,
        house_rules=["expected_fees"],
        marks=Estimate.marks,
        ruling="Only the areas that it would keep yield goods. Of equally good sets of areas, it "
        "assumes the westernmost.",
    ),
    Alternative(
        "production",
        "A producer earns the price, less {expected_fees} for shipping, of each good that it "
        "could sell.",
        lambda trace, it: _from_sales(it),
        says=_EXPECTS,
        marks=Estimate.marks,
    ),
)


def estimate(trace: Trace, outlook: Outlook, merger: Merger) -> int:
    """Return the rough income by which it bids."""
    return _ESTIMATE.decide(trace, _Merged(outlook, merger)).income


def expected_income(outlook: Outlook, merger: Merger) -> Estimate:
    """Return the same estimate outside any decision, for a human's sums."""
    merged = _Merged(outlook, merger)
    return _from_fees(merged) if merger.first.is_shipping else _from_sales(merged)


def profit(outlook: Outlook, merger: Merger) -> int:
    """Return what it would earn from the company in this round, if it sold first."""
    merged = _Merged(outlook, merger)
    if merger.first.is_shipping:
        return _from_fees(merged).income
    company = merged.company()
    shipped = outlook.fresh_market(company).cheapest(outlook.seat)
    return earnings(outlook.position, company, shipped)[outlook.seat]
