"""What each company that has yet to operate would do now."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from engine.core.rule_sheet import Trace
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.shipping import expand_shipping
from engine.games.indonesia.market import market_of
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.deliveries import best_delivery, earnings
from engine.games.indonesia.rules.operations import Operation

Prospect = Literal[
    "contested", "longer-route", "own-sales", "other-shipping", "uncontested", "loss"
]
KINDS: dict[Prospect, str] = {
    "contested": "A sale that an opponent could take from it",
    "longer-route": "Ships that lengthen the longest route a producer must use",
    "own-sales": "Ships that increase its own sales",
    "other-shipping": "Other shipping",
    "uncontested": "A sale that nobody contests",
    "loss": "A sale at a loss",
}


class Candidate(NamedTuple):
    company: Company
    kind: Prospect
    net: int = 0
    sold: int = 0
    plan: tuple[Operation, Trace] | None = None
    """A shipping company's expansion, which has to be planned before it can be ranked."""


def candidate_of(
    trace: Trace, outlook: Outlook, company: Company, order: Sequence[Prospect]
) -> Candidate:
    """Return the company's prospects. A line is of the first kind in `order` that it fits."""
    return _line(trace, outlook, company, order) if company.is_shipping else _sale(outlook, company)


def _sale(outlook: Outlook, company: Company) -> Candidate:
    isles, position = outlook.isles, outlook.position
    shipped = best_delivery(isles, position, company)
    net = earnings(position, company, shipped)[outlook.seat]
    if net < 0:
        return Candidate(company, "loss", net, len(shipped))
    demand = position.demand(company.kind)

    def buyers(seller: Company) -> set[str]:
        return {c for c in outlook.connected_cities(isles.coast_of(seller.places)) if demand[c]}

    cities = buyers(company)
    is_contested = any(cities & buyers(rival) for rival in outlook.waiting_rivals(company))
    return Candidate(company, "contested" if is_contested else "uncontested", net, len(shipped))


def _line(trace: Trace, outlook: Outlook, line: Company, order: Sequence[Prospect]) -> Candidate:
    aside = trace.aside()
    operation = expand_shipping(
        aside, outlook, Operation.begin(outlook.isles, outlook.position, line.id)
    )
    kinds: set[Prospect] = {"other-shipping"}
    if operation.move.expand:
        for company, before, after in _changes(outlook, operation):
            if after.longest > before.longest:
                kinds.add("longer-route")
            if company.owner == outlook.seat and after.goods > before.goods:
                kinds.add("own-sales")
    return Candidate(line, min(kinds, key=order.index), plan=(operation, aside))


class _Sale(NamedTuple):
    goods: int
    longest: int


def _changes(outlook: Outlook, operation: Operation) -> Iterator[tuple[Company, _Sale, _Sale]]:
    """Yield what each waiting producer on the line must sell, before and after the new ships."""
    isles, now = outlook.isles, outlook.at(operation.position)

    def sale(then: Outlook, company: Company) -> _Sale:
        demand = then.position.demand(company.kind)
        goods = market_of(isles, isles.zones(company.places), then.fleets, demand).shortest()
        return _Sale(len(goods), max((len(good.via) for good in goods), default=0))

    for company in outlook.producers:
        is_on_line = not isles.coast_of(company.places).isdisjoint(operation.company.places)
        if is_on_line and not company.has_operated:
            yield company, sale(outlook, company), sale(now, company)
