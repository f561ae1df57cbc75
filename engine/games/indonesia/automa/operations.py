"""Which company operates next, and its whole operation."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.mind import Mind, Options, Preference, highest, prefer
from engine.core.reasons import Row
from engine.core.words import capital
from engine.games.indonesia import parts
from engine.games.indonesia.automa.delivery import deliver
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.plantations import expand_production
from engine.games.indonesia.automa.shipping import expand_shipping
from engine.games.indonesia.automa.working import mark_chosen
from engine.games.indonesia.market import market_of
from engine.games.indonesia.moves import Operate
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.deliveries import best_delivery, earnings
from engine.games.indonesia.rules.operations import Operation, yet_to_operate

_CONTESTED = "a sale that an opponent could take from it"
_LONGER_ROUTE = "ships that lengthen the longest route a producer must use"
_OWN_SALES = "ships that increase its own sales"
_OTHER_SHIPPING = "other shipping"
_UNCONTESTED = "a sale that nobody contests"
_LOSS = "a sale at a loss"
_ORDER = (_CONTESTED, _LONGER_ROUTE, _OWN_SALES, _OTHER_SHIPPING, _UNCONTESTED, _LOSS)


class _Candidate(NamedTuple):
    company: Company
    case: str
    net: int = 0
    plan: tuple[Operation, Mind] | None = None
    """A shipping company's expansion, which has to be planned before it can be ranked."""


def operate(view: Outlook, mind: Mind) -> Operate:
    isles, position = view.isles, view.position
    if mind.placed:
        operation, is_stopped = parts.operation_so_far(isles, position, mind.placed)
        mind.note("It goes on from what is already on the table")
        return operation.move if is_stopped else _expand(view, mind, operation).move
    company, _, _, plan = _next_company(view, mind)
    if plan:
        mind.reasons += plan[1].reasons
        return plan[0].move
    shipped = None if company.is_shipping else deliver(view, mind, company)
    return _expand(view, mind, Operation.begin(isles, position, company.id, shipped)).move


def _expand(view: Outlook, mind: Mind, operation: Operation) -> Operation:
    expand = expand_shipping if operation.company.is_shipping else expand_production
    return expand(view, mind, operation)


def _next_company(view: Outlook, mind: Mind) -> _Candidate:
    companies = yet_to_operate(view.position, view.seat)
    if len(companies) == 1:
        return _Candidate(companies[0], "")
    candidates = [_line(view, mind, c) if c.is_shipping else _sale(view, c) for c in companies]
    first = min((candidate.case for candidate in candidates), key=_ORDER.index)
    options = Options(
        "Its companies yet to operate",
        candidates,
        lambda candidate: view.isles.company_name(candidate.company),
        lambda candidate: candidate.company.places,
    )
    rows = [
        Row(
            cells=(options.name(c), capital(c.case), "" if c.company.is_shipping else str(c.net)),
            marks=c.company.places,
        )
        for c in sorted(candidates, key=lambda c: (_ORDER.index(c.case), -c.net))
    ]
    mind.table("Its order of business", ("Company", "What it would do", "Net"), rows)
    preferences: list[Preference[_Candidate]] = [
        prefer(first, lambda c: c.case == first, ruling=first in (_CONTESTED, _OTHER_SHIPPING))
    ]
    if first in (_CONTESTED, _UNCONTESTED, _LOSS):
        preferences.append(highest("net sale", lambda candidate: candidate.net))
    chosen = mind.choose_by_die(mind.narrow(options, *preferences))
    mark_chosen(mind, options.name(chosen))
    return chosen


def _sale(view: Outlook, company: Company) -> _Candidate:
    isles, position = view.isles, view.position
    net = earnings(position, company, best_delivery(isles, position, company))[view.seat]
    if net < 0:
        return _Candidate(company, _LOSS, net)
    demand = position.demand(company.kind)

    def buyers(seller: Company) -> set[str]:
        return {c for c in view.connected_cities(isles.coast_of(seller.places)) if demand[c]}

    cities = buyers(company)
    is_contested = any(cities & buyers(rival) for rival in view.waiting_rivals(company))
    return _Candidate(company, _CONTESTED if is_contested else _UNCONTESTED, net)


def _line(view: Outlook, mind: Mind, line: Company) -> _Candidate:
    aside = Mind(mind.settings, mind.chance)
    operation = expand_shipping(view, aside, Operation.begin(view.isles, view.position, line.id))
    case = _OTHER_SHIPPING
    if operation.move.expand:
        for company, before, after in _changes(view, operation):
            if after.longest > before.longest:
                return _Candidate(line, _LONGER_ROUTE, plan=(operation, aside))
            if company.owner == view.seat and after.goods > before.goods:
                case = _OWN_SALES
    return _Candidate(line, case, plan=(operation, aside))


class _Sale(NamedTuple):
    goods: int
    longest: int


def _changes(view: Outlook, operation: Operation) -> Iterator[tuple[Company, _Sale, _Sale]]:
    """What each waiting producer on the line must sell, before and after the new ships."""
    isles, now = view.isles, view.at(operation.position)

    def sale(table: Outlook, company: Company) -> _Sale:
        demand = table.position.demand(company.kind)
        goods = market_of(isles, isles.zones(company.places), table.fleets, demand).shortest()
        return _Sale(len(goods), max((len(good.via) for good in goods), default=0))

    for company in view.producers:
        is_on_line = not isles.coast_of(company.places).isdisjoint(operation.company.places)
        if is_on_line and not company.has_operated:
            yield company, sale(view, company), sale(now, company)
