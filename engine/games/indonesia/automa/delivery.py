"""A production company's sale. Each preference narrows the set of all possible deliveries."""

from collections.abc import Callable, Sequence
from typing import Unpack

from engine.core.reasons import Row
from engine.core.rule_sheet import Condition, Decision, Finding, Objective, Search, Trace, Working
from engine.core.rule_sheet.clause import Wording
from engine.core.words import capital, count
from engine.games.indonesia.automa import delivery_search
from engine.games.indonesia.automa.delivery_search import Deliveries
from engine.games.indonesia.automa.grounds import by_rule
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.market import Market
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.deliveries import fees, line_of, market


def _objective(
    name: str,
    rule: str,
    narrow: Callable[[Deliveries], Finding | None],
    **wording: Unpack[Wording],
) -> Objective[Deliveries]:
    """Return an objective that notes whether it changed the delivery."""

    def noting(left: Deliveries) -> Finding | None:
        leader, finding = left.leader, narrow(left)
        if finding and leader is not None and left.leader != leader:
            left.swayed_by[name] = finding.values
        return finding

    return Objective(name, rule, noting, **wording)


DELIVERY = Decision("delivery", "A producer’s delivery", source="Phase 6: Operations")

_NO_BUYER = Condition[Market](
    DELIVERY,
    "no-buyer",
    "It sells nothing if no ships join the company to a city that still buys its good.",
    lambda sale: not sale.city_arcs,
    says="No ships join it to a city that still buys its good",
    fixed="It is a base rule.",
)
_BEST = Search[Deliveries](
    DELIVERY,
    "best",
    "It compares whole deliveries.",
    _objective(
        "most-goods",
        "Prefers the most goods, as the base rules demand.",
        delivery_search.most_goods,
        says="It must sell all that it can: {goods:#good}",
        fixed="It is a base rule.",
    ),
    _objective(
        "least-fees",
        "Prefers the least paid to other seats.",
        delivery_search.least_fees,
        says="The least that it can pay for others’ ships is {fees}",
        ruling="We take this for the text’s cheapest way to sell. The later preferences only break "
        "its ties.",
    ),
    _objective(
        "rivals-routes",
        "Prefers to send its own ships to cities whose loss lengthens the routes of opponents with "
        "the same good.",
        delivery_search.lengthen_rivals_routes,
        says={
            "lost": "Prefers its own ships to {cities:and}, so that rivals with the same good lose "
            "{lost:#sale}",
            "detour": "Prefers its own ships to {cities:and}, so that rivals with the same good "
            "need {ships:#more ship}",
        },
        ruling="A city counts if serving it costs a rival who has yet to operate a sale or extra "
        "ships. It takes such cities one by one, the most harmful first. A "
        "lost sale outweighs any detour.",
    ),
    _objective(
        "grow-cities",
        "Prefers to fill cities that can grow, the nearest to itself first, and then the farthest "
        "from opponents.",
        delivery_search.grow_cities,
        says="Prefers to fill cities that can grow, near itself and far from opponents first: "
        "{cities:and}",
        ruling="A city can grow if a stone is free, and its other demand is met or can still be "
        "met in this round.",
    ),
    _objective(
        "automas-ships",
        "Prefers automas’ ships to humans’.",
        delivery_search.automas_ships,
        says={
            "some": "Prefers automas’ ships, but must pay {uses:#fee} to humans",
            "none": "Prefers automas’ ships, and needs no human’s",
        },
    ),
    _objective(
        "least-cash",
        "Prefers the ships of the seat with the least cash.",
        delivery_search.poorest_seats_ships,
        says={
            "some": "Prefers the ships of the seat with the least cash, and so pays "
            "{seats:cap,and}",
            "none": "Prefers the ships of the seat with the least cash, and needs only its own",
        },
    ),
    _objective(
        "fewest-cities",
        "Prefers the fewest cities, and settles on those that take the fewest ships.",
        delivery_search.fewest_cities,
        says="Prefers to sell to few cities, and needs {cities}",
    ),
    spares=[
        _objective(
            "fewest-ships",
            "Prefers the fewest uses of ships, its own included.",
            delivery_search.fewest_ships,
            says="Prefers the fewest uses of ships, and needs {ships}",
        ),
        _objective(
            "starve-leader",
            "Prefers the least paid to the opponents with the most money.",
            delivery_search.starve_leader,
            says="Prefers to pay the leading opponent least: {fees}",
        ),
        _objective(
            "humans-cities",
            "Prefers the cities that a human’s producer of the same good reaches, if that has yet "
            "to operate.",
            delivery_search.humans_cities,
            says="Prefers the cities where a human could still sell, and takes {goods:#good} there",
        ),
        _objective(
            "smallest-cities", "Prefers the smallest cities.", delivery_search.smallest_cities
        ),
    ],
)
_GOODS = Working(
    DELIVERY,
    "goods",
    "Of the deliveries left, it makes one with the fewest ships",
    ("City", "Goods", "Carried by"),
    says="So it delivers",
    ruling="The text leaves this last tie open.",
)

_TIE_BREAKS = {
    "rivals-routes": "It sells all that it can, and serves {cities:and} to spoil a rival’s sale.",
    "grow-cities": "It sells all that it can, and fills {cities:and} to help a city grow.",
    "automas-ships": "It sells all that it can, on automas’ ships rather than a human’s.",
    "least-cash": "It sells all that it can, and pays its fees to whoever has the least cash.",
    "fewest-cities": "It sells all that it can for the lowest fees, to as few cities as possible.",
}


def deliver(trace: Trace, outlook: Outlook, company: Company) -> tuple[Shipment, ...]:
    sale = market(outlook.isles, outlook.position, company)
    if _NO_BUYER.holds(trace, sale, company.places):
        trace.sum_up("It sells nothing, because no ships reach a city that still buys its good.")
        return ()
    left = Deliveries(outlook, company, sale)
    _BEST.narrow(trace, left)
    shipped = left.example()
    _GOODS.show(trace, _rows(outlook, shipped), by_ruling=False)
    _sum_up(trace, left, shipped)
    return shipped


def _sum_up(trace: Trace, left: Deliveries, shipped: Sequence[Shipment]) -> None:
    target = shipped[0].to if shipped else ""
    if shipped and not _BEST.is_as_published(trace):
        clauses = {clause.name: clause for clause in _BEST.members} | _BEST.spares
        # The last one to change its mind is the one that settled on this delivery.
        why = [by_rule(trace, clauses[name]) for name in left.swayed_by][-1:]
        if why:
            trace.sum_up("It sells all that it can, and picks this way {why}.", target, why=why[0])
        else:
            trace.sum_up("It must sell all that it can, and its rules like no way better.", target)
        return
    if name := next((name for name in left.swayed_by if name in _TIE_BREAKS), None):
        trace.sum_up(_TIE_BREAKS[name], target, **left.swayed_by[name])
        return
    due = fees(left.outlook.position, shipped)
    if paid := due.total() - due[left.outlook.seat]:
        sentence = "It must sell all that it can, and no way costs less than these {paid} in fees."
    elif shipped:
        sentence = "It must sell all that it can, and its own ships carry that for free."
    else:
        sentence = "It sells nothing, because no ships can take its goods to a buyer."
    trace.sum_up(sentence, target, paid=paid)


def _rows(outlook: Outlook, shipped: Sequence[Shipment]) -> list[Row]:
    """Return a row for the goods that one seat carries equally far to one city."""
    isles, loads = outlook.isles, dict[tuple[str, str, int], list[Shipment]]()
    for good in sorted(shipped, key=lambda good: isles.eastness[good.to]):
        owner = line_of(outlook.position, good).owner
        loads.setdefault((good.to, owner, len(good.via)), []).append(good)
    return [
        Row(
            cells=(
                isles.city_name(city),
                str(len(goods)),
                f"{capital(owner)}, {count(seas, 'sea')}",
            ),
            marks=(*dict.fromkeys(mark for good in goods for mark in good.marks),),
        )
        for (city, owner, seas), goods in loads.items()
    ]
