"""What a merged company would be worth in a round."""

from typing import NamedTuple

from engine.core.words import count
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.siap_faji import would_keep
from engine.games.indonesia.market import fleet
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.deliveries import earnings
from engine.games.indonesia.rules.mergers import Merger
from engine.games.indonesia.terms import FEE, VALUES


class Estimate(NamedTuple):
    income: int
    working: str
    shipments: tuple[Shipment, ...]


def estimate(view: Outlook, merger: Merger) -> Estimate:
    """The rough income by which it bids."""
    company = _merged(view, merger)
    if company.is_shipping:
        ships = [fleet(view.position, company)]
        shipped = tuple(s for c in view.producers for s in view.fresh_market(c, ships).shortest())
        uses = sum(len(shipment.via) for shipment in shipped)
        return Estimate(FEE * uses, f"{count(uses, 'ship use')} × {FEE}", shipped)
    shipped = view.fresh_market(company).shortest()
    price, fees = VALUES[company.kind], view.settings.expected_fees
    working = f"{count(len(shipped), 'good')} × ({price} − {fees} for shipping)"
    return Estimate(len(shipped) * (price - fees), working, shipped)


def profit(view: Outlook, merger: Merger) -> int:
    """What it would earn from the company in this round, if it sold first."""
    if merger.first.is_shipping:
        return estimate(view, merger).income
    company = _merged(view, merger)
    shipped = view.fresh_market(company).cheapest(view.seat)
    return earnings(view.position, company, shipped)[view.seat]


def _merged(view: Outlook, merger: Merger) -> Company:
    company = merger.result(view.seat)
    return company.but(places=would_keep(view, company)) if merger.makes_siap_faji else company
