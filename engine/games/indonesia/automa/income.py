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


def _from_fees(it: _Merged, fee: int) -> Estimate:
    outlook = it.outlook
    ships = [fleet(outlook.position, it.company())]
    shipped = tuple(s for c in outlook.producers for s in outlook.fresh_market(c, ships).shortest())
    uses = sum(len(shipment.via) for shipment in shipped)
    return Estimate(fee * uses, f"{count(uses, 'use')} of its ships at {fee} each", shipped)


def _from_sales(outlook: Outlook, company: Company, price: int, fees: int) -> Estimate:
    shipped = outlook.fresh_market(company).shortest()
    goods = count(len(shipped), "saleable good")
    working = f"{goods} at {price} each, less about {fees} each for shipping"
    return Estimate(len(shipped) * (price - fees), working, shipped)


def _as_line(trace: Trace, it: _Merged) -> Estimate | None:
    fee = it.outlook.settings.ship_use_income
    return _from_fees(it, fee) if it.merger.first.is_shipping else None


def _as_siap_faji(trace: Trace, it: _Merged) -> Estimate | None:
    if not it.merger.makes_siap_faji:
        return None
    fees = it.outlook.settings.siap_faji_fees
    return _from_sales(it.outlook, it.company(), VALUES["siap-faji"], fees)


def _as_producer(trace: Trace, it: _Merged) -> Estimate:
    outlook, merger = it
    if merger.first.is_shipping:
        return Estimate(0, "no goods", ())
    company = merger.result(outlook.seat)
    return _from_sales(outlook, company, merger.price, outlook.settings.producer_fees)


def _after_real_fees(it: _Merged) -> Estimate | None:
    if it.merger.first.is_shipping:
        return None
    outlook, company = it.outlook, it.company()
    shipped = outlook.fresh_market(company).cheapest(outlook.seat)
    net = earnings(outlook.position, company, shipped)[outlook.seat]
    return Estimate(net, f"{count(len(shipped), 'saleable good')}, less their fees", shipped)


def _from_every_piece(trace: Trace, it: _Merged) -> Estimate:
    size, price = len(it.merger.places), it.merger.price
    pieces = count(size, "ship" if it.merger.first.is_shipping else "good")
    return Estimate(size * price, f"{pieces} at {price} each", ())


_EXPECTS = "It expects the merged company to earn {result.income} a round, from {result.working}"

INCOME = Decision("income", "The income of a merged company", source="Phase 3: Mergers")

_ESTIMATE = FirstThatApplies[_Merged, Estimate](
    INCOME,
    "estimate",
    "It estimates one round’s income, with fresh demand and within the hulls.",
    Alternative(
        "shipping",
        "A line earns {ship_use_income} for each use of a ship.",
        _as_line,
        says=_EXPECTS,
        marks=Estimate.marks,
        ruling="The text’s formula would give a line nothing. Each producer by itself is taken to "
        "sell all that it can through the merged line alone, by the fewest ships.",
    ),
    Alternative(
        "siap-faji",
        "Rice with spice earns the price of siap faji, less {siap_faji_fees} for shipping, of each "
        "good that it could sell.",
        _as_siap_faji,
        says=_EXPECTS,
        marks=Estimate.marks,
        ruling="Only the areas that it would keep yield goods. Of equally good sets of areas, it "
        "assumes the westernmost.",
    ),
    Alternative(
        "production",
        "Any other company earns the price, less {producer_fees} for shipping, of each good that "
        "it could sell.",
        _as_producer,
        says=_EXPECTS,
        marks=Estimate.marks,
        fixed="Every company needs an estimate.",
    ),
    spares=[
        Alternative(
            "real-fees",
            "A producer earns the price of each good that it could sell, less the fees that it "
            "would pay to other seats.",
            lambda trace, it: _after_real_fees(it),
            says=_EXPECTS,
            marks=Estimate.marks,
        ),
        Alternative(
            "lowest-bid",
            "A company earns as much as its lowest bid.",
            _from_every_piece,
            says=_EXPECTS,
        ),
    ],
)


def estimate(trace: Trace, outlook: Outlook, merger: Merger) -> int:
    """Return the rough income by which it bids."""
    return _ESTIMATE.decide(trace, _Merged(outlook, merger)).income


def expected_income(outlook: Outlook, merger: Merger) -> Estimate:
    """Return the same estimate, and write nothing of it."""
    return _ESTIMATE.decide(outlook.silent_trace(), _Merged(outlook, merger))


def profit(outlook: Outlook, merger: Merger) -> int:
    """Return what it would earn from the company in this round, if it sold first."""
    merged = _Merged(outlook, merger)
    return (_after_real_fees(merged) or _from_fees(merged, FEE)).income
