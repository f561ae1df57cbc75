"""Which company operates next, and its whole operation."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from engine.core.reasons import Row
from engine.core.rule_sheet import (
    Condition,
    Decision,
    Options,
    Preference,
    PreferenceList,
    Trace,
    Working,
)
from engine.games.indonesia import parts
from engine.games.indonesia.automa.delivery import deliver
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.plantations import expand_production
from engine.games.indonesia.automa.shipping import expand_shipping
from engine.games.indonesia.market import market_of
from engine.games.indonesia.moves import Operate
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.deliveries import best_delivery, earnings
from engine.games.indonesia.rules.operations import Operation, yet_to_operate

_Kind = Literal["contested", "longer-route", "own-sales", "other-shipping", "uncontested", "loss"]
_KINDS: dict[_Kind, str] = {
    "contested": "A sale that an opponent could take from it",
    "longer-route": "Ships that lengthen the longest route a producer must use",
    "own-sales": "Ships that increase its own sales",
    "other-shipping": "Other shipping",
    "uncontested": "A sale that nobody contests",
    "loss": "A sale at a loss",
}


class _Candidate(NamedTuple):
    company: Company
    kind: _Kind
    net: int = 0
    plan: tuple[Operation, Trace] | None = None
    """A shipping company's expansion, which has to be planned before it can be ranked."""


_Kept = tuple[list[_Candidate], int | None] | None


def _of_kind(kind: _Kind, rule: str, ruling: str = "") -> Preference[Outlook, _Candidate]:
    """Return a preference that is silent if there is none, as the table in Why shows that."""

    def keep(it: Outlook, candidates: Sequence[_Candidate]) -> _Kept:
        kept = [candidate for candidate in candidates if candidate.kind == kind]
        return (kept, None) if kept else None

    return Preference(kind, rule, keep, ruling=ruling)


def _highest_net(it: Outlook, candidates: Sequence[_Candidate]) -> _Kept:
    if all(candidate.company.is_shipping for candidate in candidates):
        return None
    best = max(candidate.net for candidate in candidates)
    return [candidate for candidate in candidates if candidate.net == best], best


OPERATIONS = Decision("operation", "The order of its companies", source="Phase 6: Operations")

_OUTCOMES = Working(
    OPERATIONS,
    "outcomes",
    "With several companies yet to operate, it works out what each would do now.",
    ("Company", "What it would do", "Earns"),
    says="Which company goes first",
)
_COMPANY = PreferenceList[Outlook, _Candidate](
    OPERATIONS,
    "company",
    "It picks the one to operate, so that a sale at a loss comes last. A die breaks a tie.",
    _of_kind(
        "contested",
        "Prefers a sale, at no loss, that an opponent could take from it",
        ruling="A sale is contested if an opponent’s company of that good has yet to operate, and "
        "can deliver to one of the same cities.",
    ),
    _of_kind("longer-route", "Prefers ships that lengthen the longest route a producer must use"),
    _of_kind("own-sales", "Prefers ships that increase its own sales"),
    _of_kind(
        "other-shipping",
        "Prefers other shipping",
        ruling="The text gives these lines no place. They go before the sales that can wait.",
    ),
    _of_kind("uncontested", "Prefers a sale, at no loss, that nobody contests"),
    Preference("net", "Prefers the highest net sale", _highest_net),
    by_die=True,
    says="Its companies yet to operate",
)
_UNDER_WAY = Condition[Sequence[object]](
    OPERATIONS,
    "under-way",
    "If you overrule a part of an operation, it plans the rest afresh.",
    bool,
    says="It goes on from what is already on the table",
    source="General",
)


def operate(trace: Trace, outlook: Outlook) -> Operate:
    isles, position = outlook.isles, outlook.position
    if _UNDER_WAY.holds(trace, trace.placed):
        operation, is_stopped = parts.operation_so_far(isles, position, trace.placed)
        return operation.move if is_stopped else _expand(trace, outlook, operation).move
    company, *others = companies = yet_to_operate(position, outlook.seat)
    if others:
        company, _, _, plan = _next_company(trace, outlook, companies)
        if plan:
            operation, aside = plan
            trace.include(aside)
            return operation.move
    shipped = None if company.is_shipping else deliver(trace, outlook, company)
    return _expand(trace, outlook, Operation.begin(isles, position, company.id, shipped)).move


def _expand(trace: Trace, outlook: Outlook, operation: Operation) -> Operation:
    expand = expand_shipping if operation.company.is_shipping else expand_production
    return expand(trace, outlook, operation)


def _next_company(trace: Trace, outlook: Outlook, companies: Sequence[Company]) -> _Candidate:
    options = Options(
        [_line(trace, outlook, c) if c.is_shipping else _sale(outlook, c) for c in companies],
        lambda candidate: outlook.isles.company_name(candidate.company),
        lambda candidate: candidate.company.places,
    )
    ranked = sorted(options.items, key=lambda c: ([*_KINDS].index(c.kind), -c.net))
    rows = [
        Row(
            cells=(options.name(c), _KINDS[c.kind], "" if c.company.is_shipping else str(c.net)),
            marks=c.company.places,
        )
        for c in ranked
    ]
    _OUTCOMES.show(trace, rows)
    chosen = _COMPANY.choose(trace, outlook, options)
    _OUTCOMES.mark_chosen(trace, ranked.index(chosen))
    return chosen


def _sale(outlook: Outlook, company: Company) -> _Candidate:
    isles, position = outlook.isles, outlook.position
    net = earnings(position, company, best_delivery(isles, position, company))[outlook.seat]
    if net < 0:
        return _Candidate(company, "loss", net)
    demand = position.demand(company.kind)

    def buyers(seller: Company) -> set[str]:
        return {c for c in outlook.connected_cities(isles.coast_of(seller.places)) if demand[c]}

    cities = buyers(company)
    is_contested = any(cities & buyers(rival) for rival in outlook.waiting_rivals(company))
    return _Candidate(company, "contested" if is_contested else "uncontested", net)


def _line(trace: Trace, outlook: Outlook, line: Company) -> _Candidate:
    aside = trace.aside()
    operation = expand_shipping(
        aside, outlook, Operation.begin(outlook.isles, outlook.position, line.id)
    )
    kind: _Kind = "other-shipping"
    if operation.move.expand:
        for company, before, after in _changes(outlook, operation):
            if after.longest > before.longest:
                return _Candidate(line, "longer-route", plan=(operation, aside))
            if company.owner == outlook.seat and after.goods > before.goods:
                kind = "own-sales"
    return _Candidate(line, kind, plan=(operation, aside))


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
