"""Which company operates next, and its whole operation."""

from collections.abc import Sequence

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
from engine.games.indonesia.automa.candidates import KINDS, Candidate, Prospect, candidate_of
from engine.games.indonesia.automa.delivery import deliver
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.plantations import expand_production
from engine.games.indonesia.automa.shipping import expand_shipping
from engine.games.indonesia.automa.words.companies import COMPANY
from engine.games.indonesia.moves import Operate
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.operations import Operation, yet_to_operate

_Kept = tuple[list[Candidate], int | None] | None


def _of_kind(kind: Prospect, rule: str, ruling: str = "") -> Preference[Outlook, Candidate]:
    """Return a preference that is silent if there is none, as the table in Why shows that."""

    def keep(it: Outlook, candidates: Sequence[Candidate]) -> _Kept:
        kept = [candidate for candidate in candidates if candidate.kind == kind]
        return (kept, None) if kept else None

    return Preference(kind, rule, keep, ruling=ruling)


def _highest_net(it: Outlook, candidates: Sequence[Candidate]) -> _Kept:
    if all(candidate.company.is_shipping for candidate in candidates):
        return None
    best = max(candidate.net for candidate in candidates)
    return [candidate for candidate in candidates if candidate.net == best], best


OPERATIONS = Decision(
    "operation",
    "The order of its companies",
    source="Phase 6: Operations",
    readings=[
        "A line counts for the first of the preferences for ships that it fits. No published "
        "preference asks for a sale at a loss, so that comes last."
    ],
)

_OUTCOMES = Working(
    OPERATIONS,
    "outcomes",
    "With several companies yet to operate, it works out what each would do now.",
    ("Company", "What it would do", "Earns"),
    says="Which company goes first",
)
_COMPANY = PreferenceList[Outlook, Candidate](
    OPERATIONS,
    "company",
    "It picks the one to operate. A die breaks a tie.",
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
    vocabulary=COMPANY,
    says="Its companies yet to operate",
)
_UNDER_WAY = Condition[Sequence[object]](
    OPERATIONS,
    "under-way",
    "If you overrule a part of an operation, it plans the rest afresh.",
    bool,
    says="It goes on from what is already on the table",
    source="General",
    fixed="What is on the table stays there.",
)


def operate(trace: Trace, outlook: Outlook) -> Operate:
    isles, position = outlook.isles, outlook.position
    if _UNDER_WAY.holds(trace, trace.placed):
        operation, is_stopped = parts.operation_so_far(isles, position, trace.placed)
        return operation.move if is_stopped else _expand(trace, outlook, operation).move
    company, *others = companies = yet_to_operate(position, outlook.seat)
    if others:
        chosen = _next_company(trace, outlook, companies)
        company = chosen.company
        if chosen.plan:
            operation, aside = chosen.plan
            trace.include(aside)
            return operation.move
    shipped = None if company.is_shipping else deliver(trace, outlook, company)
    return _expand(trace, outlook, Operation.begin(isles, position, company.id, shipped)).move


def _expand(trace: Trace, outlook: Outlook, operation: Operation) -> Operation:
    expand = expand_shipping if operation.company.is_shipping else expand_production
    return expand(trace, outlook, operation)


def _next_company(trace: Trace, outlook: Outlook, companies: Sequence[Company]) -> Candidate:
    names = [preference.name for preference in _COMPANY.running(trace)]
    order = sorted(KINDS, key=lambda kind: names.index(kind) if kind in names else len(names))
    options = Options(
        [candidate_of(trace, outlook, company, order) for company in companies],
        lambda candidate: outlook.isles.company_name(candidate.company),
        lambda candidate: candidate.company.places,
    )
    ranked = sorted(options.items, key=lambda c: (order.index(c.kind), -c.net))
    rows = [
        Row(
            cells=(options.name(c), KINDS[c.kind], "" if c.company.is_shipping else str(c.net)),
            marks=c.company.places,
        )
        for c in ranked
    ]
    _OUTCOMES.show(trace, rows)
    chosen = _COMPANY.choose(trace, outlook, options)
    _OUTCOMES.mark_chosen(trace, ranked.index(chosen))
    return chosen
