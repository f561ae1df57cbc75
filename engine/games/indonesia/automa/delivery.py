"""A production company's sale. Each preference narrows the set of all possible deliveries."""

from collections import Counter
from dataclasses import replace
from math import lcm

from engine.core.mind import Mind
from engine.core.reasons import Row
from engine.core.words import capital, count, listed
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.rivals import RivalSales
from engine.games.indonesia.market import Fleet, Market
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.network import Network, Numbers
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.cities import stones_left
from engine.games.indonesia.rules.deliveries import line_of, market
from engine.games.indonesia.rules.growth import remaining_demand
from engine.games.indonesia.terms import FEE

_MOST_STEPS = 120


class _Deliveries:
    """The deliveries that the preferences so far have left."""

    def __init__(self, sale: Market, mind: Mind) -> None:
        self.sale, self.network, self._mind = sale, sale.network, mind
        self._uses = sale.ship_uses()
        self._flow: Numbers | None = None
        self._example: tuple[Shipment, ...] = ()

    def least(self, costs: Numbers) -> int:
        """Keep those that cost the least, and return that cost."""
        self.network, flow = self.network.narrowed(costs)
        return int(costs @ flow)

    def example(self) -> tuple[Shipment, ...]:
        """One with the fewest ships; the last one serves for as long as it is left."""
        flow, network = self._flow, self.network
        if flow is None or (flow < network.low).any() or (flow > network.high).any():
            flow = self._flow = network.cheapest(self._uses)
            self._example = self.sale.shipments(flow)
        return self._example

    def note(self, clause: str, figure: object, *, ruling: bool = False) -> None:
        marks = dict.fromkeys(mark for shipment in self.example() for mark in shipment.marks)
        self._mind.note(f"Prefers {clause} ({figure})", marks, clause=clause, ruling=ruling)


def deliver(view: Outlook, mind: Mind, company: Company) -> tuple[Shipment, ...]:
    sale = market(view.isles, view.position, company)
    if not sale.city_arcs:
        mind.note("No ships join it to a city that still buys its good", company.places)
        return ()
    left = _Deliveries(sale, mind)
    left.note("the most goods", company.size - left.least(sale.unsold()))
    fees = FEE * left.least(sale.rival_ship_uses(view.seat))
    left.note("the least paid to other seats", fees, ruling=True)
    _lengthen_rivals_routes(view, mind, left, company)
    _grow_cities(view, mind, left, company)
    if fees:
        _choose_ships(view, left)
    _fewest_cities(view, left)
    shipped = left.example()
    rows = [_row(view, shipment) for shipment in shipped]
    mind.table("Of the deliveries left, one with the fewest ships", ("To", "With", "Through"), rows)
    return shipped


def _lengthen_rivals_routes(view: Outlook, mind: Mind, left: _Deliveries, company: Company) -> None:
    """City by city, the most harmful first, so long as its goods there really cost a rival."""
    if view.own_seas.isdisjoint(view.isles.coast_of(company.places)):
        return
    rivals = RivalSales.of(view, company)

    def by_own_ships(city: str) -> Numbers:
        return left.sale.landings(lambda ships, to: -(to == city and ships.owner == view.seat))

    def after_serving(city: str) -> RivalSales:
        if not (rivals.sell_to(city) and (costs := by_own_ships(city)) @ left.network.high):
            return rivals
        return rivals.without(city, -int(costs @ left.network.cheapest(costs)))

    cities = view.isles.west_to_east(left.sale.city_arcs)
    alone, before, taken = {city: after_serving(city) for city in cities}, rivals, list[str]()
    for city in sorted(cities, key=lambda city: alone[city].burden, reverse=True):
        after = after_serving(city) if taken else alone[city]
        if after.burden > rivals.burden:
            left.least(by_own_ships(city))
            rivals = after
            taken.append(city)
    if taken:
        lost, seas = (now - then for now, then in zip(rivals.burden, before.burden, strict=True))
        harm = f"lose {count(lost, 'sale')}" if lost else f"need {count(seas, 'more ship')}"
        names = listed(map(view.isles.city_name, taken))
        text = f"Prefers its own ships to {names}, so that rivals with the same good {harm}"
        mind.note(text, taken, ruling=True, clause="lengthen rivals’ routes")


def _grow_cities(view: Outlook, mind: Mind, left: _Deliveries, company: Company) -> None:
    isles, demand = view.isles, view.position.demand(company.kind)
    own = isles.coast_of(company.places)
    others = Seas(sea for zone in view.zones if zone.owner != view.seat for sea in zone.seas)

    def remoteness(city: str) -> tuple[float, float]:
        coast = isles.coast[city]
        return isles.chain_length(own, coast), -isles.chain_length(others, coast)

    filled = []
    for city in sorted(_could_grow(view, company, left.sale), key=remoteness):
        if network := left.network.bounded(left.sale.city_arcs[city], demand[city]):
            left.network = network
            filled.append(city)
    if filled:
        text = "Prefers to fill cities that can grow, near itself and far from opponents first"
        names = listed(map(isles.city_name, filled))
        mind.note(f"{text}: {names}", filled, clause="grow a city", ruling=True)


def _could_grow(view: Outlook, company: Company, sale: Market) -> list[str]:
    """The cities whose other demand is met, or still can be in this round."""
    isles, position = view.isles, view.position
    wanted, supply = remaining_demand(position), Counter[tuple[str, str]]()
    for supplier in view.producers:
        if supplier.kind != company.kind and not supplier.has_operated:
            for zone in isles.zones(supplier.places):
                for city in view.connected_cities(zone.seas):
                    supply[city, supplier.kind] += len(zone.areas)
    return [
        city
        for city in isles.west_to_east(sale.city_arcs)
        if stones_left(isles, position, position.cities[city] + 1)
        and all(n <= supply[city, good] for good, n in wanted[city].items() if good != company.kind)
    ]


def _choose_ships(view: Outlook, left: _Deliveries) -> None:
    position = view.position
    uses = left.least(left.sale.ship_uses(lambda ships: ships.owner in position.humans))
    left.note("automas’ ships", f"{count(uses, 'use')} of humans’ ships")
    purses = sorted({player.cash for player in position.players.values()})

    def wealth(ships: Fleet) -> int:
        return 0 if ships.owner == view.seat else purses.index(position.players[ships.owner].cash)

    left.least(left.sale.ship_uses(wealth))
    owners = {line_of(position, good).owner for good in left.example()} - {view.seat}
    paid = f"it pays {listed(map(capital, sorted(owners)))}"
    left.note("the ships of the seat with the least cash", paid)


def _fewest_cities(view: Outlook, left: _Deliveries) -> None:
    """Branch and bound, for the fewest cities and then the fewest ships.

    A city's share of its demand is a lower bound on its being used.
    """
    sale, high, ships = left.sale, left.network.high, left.sale.ship_uses()
    arcs = [arc for arc in sale.city_arcs.values() if high[arc]]
    unit, weight = lcm(*(int(high[arc]) for arc in arcs)), int(ships @ high) + 1
    least_ships = sum(len(good.via) for good in left.example())
    best_used = [sale.city_arcs[city] for city in {good.to for good in left.example()}]
    best = (len(best_used), least_ships)
    stack: list[tuple[tuple[int, int], Network, tuple[int, ...]]] = [((1, 0), left.network, ())]
    for _ in range(_MOST_STEPS):
        if not (stack := [branch for branch in stack if branch[0] < best]):
            break
        _bound, network, paid_for = stack.pop()
        shares = sale.costs({arc: unit // high[arc] for arc in arcs if arc not in paid_for})
        if (flow := network.solve(shares * weight + ships)) is None:
            continue
        used, uses = [arc for arc in arcs if flow[arc]], int(ships @ flow)
        if (len(used), uses) < best:
            best, best_used = (len(used), uses), used
        if partial := [arc for arc in used if flow[arc] < high[arc] and arc not in paid_for]:
            whole, rest = divmod(int(shares @ flow), unit)
            bound = (len(paid_for) + whole + bool(rest), least_ships if rest else uses)
            stack.append((bound, network, (*paid_for, partial[0])))
            if not network.low[partial[0]]:
                closed = network.high.copy()
                closed[partial[0]] = 0
                stack.append((bound, replace(network, high=closed), paid_for))
    if any(bound[0] < best[0] for bound, _, _ in stack):
        view.cut_off.add("sets of cities")
    left.least(sale.costs({arc: 1 for arc in arcs if arc not in best_used}))
    left.note("the fewest cities", len(best_used))


def _row(view: Outlook, good: Shipment) -> Row:
    isles, line = view.isles, line_of(view.position, good)
    cells = (isles.city_name(good.to), isles.owned_name(line), ", ".join(map(isles.name, good.via)))
    return Row(cells=cells, marks=good.marks)
