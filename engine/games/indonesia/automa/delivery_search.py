"""The set of all possible deliveries, as a flow network, and the ways to narrow it."""

from collections import Counter
from dataclasses import replace
from math import lcm

from engine.core.rule_sheet import Finding
from engine.core.rule_sheet.clause import Values
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.rivals import RivalSales
from engine.games.indonesia.market import Fleet, Market
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.network import Network, Numbers
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.cities import stones_left
from engine.games.indonesia.rules.deliveries import line_of
from engine.games.indonesia.rules.growth import remaining_demand
from engine.games.indonesia.terms import FEE

_MOST_STEPS = 120


class Deliveries:
    """The deliveries that the preferences so far have left."""

    def __init__(self, outlook: Outlook, company: Company, sale: Market) -> None:
        self.outlook, self.company = outlook, company
        self.sale, self.network = sale, sale.network
        self.pays_fees = True
        """False once it is known that the automa's own ships carry every good."""
        self.swayed_by: dict[str, Values] = {}
        """What each objective found that ruled out the delivery which had led until then."""
        self._uses = sale.ship_uses()
        self._flow: Numbers | None = None
        self._example: tuple[Shipment, ...] = ()

    def least(self, costs: Numbers) -> int:
        """Keep those that cost the least, and return that cost."""
        self.network, flow = self.network.narrowed(costs)
        return int(costs @ flow)

    def example(self) -> tuple[Shipment, ...]:
        """Return one with the fewest ships. The last one serves for as long as it is left."""
        if self.leader is None:
            self._flow = self.network.cheapest(self._uses)
            self._example = self.sale.shipments(self._flow)
        return self._example

    @property
    def leader(self) -> tuple[Shipment, ...] | None:
        """The last example, if it is still left."""
        flow, network = self._flow, self.network
        if flow is None or (flow < network.low).any() or (flow > network.high).any():
            return None
        return self._example

    def finding(self, **values: object) -> Finding:
        """Return a finding that marks the present example."""
        marks = dict.fromkeys(mark for good in self.example() for mark in good.marks)
        return Finding(marks, values)


def most_goods(left: Deliveries) -> Finding:
    return left.finding(goods=left.company.size - left.least(left.sale.unsold()))


def least_fees(left: Deliveries) -> Finding:
    fees = FEE * left.least(left.sale.rival_ship_uses(left.outlook.seat))
    left.pays_fees = fees > 0
    return left.finding(fees=fees)


def lengthen_rivals_routes(left: Deliveries) -> Finding | None:
    """Take city after city, the most harmful first, so long as its goods there cost a rival."""
    outlook, company = left.outlook, left.company
    if outlook.own_seas.isdisjoint(outlook.isles.coast_of(company.places)):
        return None
    rivals = RivalSales.of(outlook, company)

    def by_own_ships(city: str) -> Numbers:
        return left.sale.landings(lambda ships, to: -(to == city and ships.owner == outlook.seat))

    def after_serving(city: str) -> RivalSales:
        if not (rivals.sell_to(city) and (costs := by_own_ships(city)) @ left.network.high):
            return rivals
        return rivals.without(city, -int(costs @ left.network.cheapest(costs)))

    cities = outlook.isles.west_to_east(left.sale.city_arcs)
    alone, before, taken = {city: after_serving(city) for city in cities}, rivals, list[str]()
    for city in sorted(cities, key=lambda city: alone[city].cost, reverse=True):
        after = after_serving(city) if taken else alone[city]
        if after.cost > rivals.cost:
            left.least(by_own_ships(city))
            rivals = after
            taken.append(city)
    if not taken:
        return None
    lost, ships = (now - then for now, then in zip(rivals.cost, before.cost, strict=True))
    values = {"cities": [*map(outlook.isles.city_name, taken)], "lost": lost, "ships": ships}
    return Finding(taken, values, case="lost" if lost else "detour")


def grow_cities(left: Deliveries) -> Finding | None:
    outlook, company = left.outlook, left.company
    isles, demand = outlook.isles, outlook.position.demand(company.kind)
    own = isles.coast_of(company.places)
    others = Seas(sea for zone in outlook.zones if zone.owner != outlook.seat for sea in zone.seas)

    def remoteness(city: str) -> tuple[float, float]:
        coast = isles.coast[city]
        return isles.chain_length(own, coast), -isles.chain_length(others, coast)

    filled = []
    for city in sorted(_could_grow(outlook, company, left.sale), key=remoteness):
        if network := left.network.bounded(left.sale.city_arcs[city], demand[city]):
            left.network = network
            filled.append(city)
    return Finding(filled, {"cities": [*map(isles.city_name, filled)]}) if filled else None


def _could_grow(outlook: Outlook, company: Company, sale: Market) -> list[str]:
    """Return the cities whose other demand is met, or still can be in this round."""
    isles, position = outlook.isles, outlook.position
    wanted, supply = remaining_demand(position), Counter[tuple[str, str]]()
    for supplier in outlook.producers:
        if supplier.kind != company.kind and not supplier.has_operated:
            for zone in isles.zones(supplier.places):
                for city in outlook.connected_cities(zone.seas):
                    supply[city, supplier.kind] += len(zone.areas)
    return [
        city
        for city in isles.west_to_east(sale.city_arcs)
        if stones_left(isles, position, position.cities[city] + 1)
        and all(n <= supply[city, good] for good, n in wanted[city].items() if good != company.kind)
    ]


def automas_ships(left: Deliveries) -> Finding | None:
    if not left.pays_fees:
        return None
    humans = left.outlook.position.humans
    uses = left.least(left.sale.ship_uses(lambda ships: ships.owner in humans))
    return left.finding(uses=uses)._replace(case="some" if uses else "none")


def poorest_seats_ships(left: Deliveries) -> Finding | None:
    if not left.pays_fees:
        return None
    position, seat = left.outlook.position, left.outlook.seat
    amounts = sorted({player.cash for player in position.players.values()})

    def wealth(ships: Fleet) -> int:
        return 0 if ships.owner == seat else amounts.index(position.players[ships.owner].cash)

    left.least(left.sale.ship_uses(wealth))
    owners = {line_of(position, good).owner for good in left.example()} - {seat}
    return left.finding(seats=sorted(owners))._replace(case="some" if owners else "none")


def fewest_ships(left: Deliveries) -> Finding:
    return left.finding(ships=left.least(left.sale.ship_uses()))


def starve_leader(left: Deliveries) -> Finding:
    it = left.outlook
    money = {seat: it.money(seat) for seat in it.position.order if seat != it.seat}
    leaders = [seat for seat in money if money[seat] == max(money.values())]
    uses = left.least(left.sale.ship_uses(lambda ships: ships.owner in leaders))
    return left.finding(fees=FEE * uses)


def humans_cities(left: Deliveries) -> Finding:
    it = left.outlook
    rivals = (c for c in it.waiting_rivals(left.company) if c.owner in it.position.humans)
    cities = {city for c in rivals for city in it.connected_cities(it.isles.coast_of(c.places))}
    return left.finding(goods=-left.least(left.sale.landings(lambda _, city: -(city in cities))))


def smallest_cities(left: Deliveries) -> Finding:
    sizes = left.outlook.position.cities
    left.least(left.sale.landings(lambda _, city: sizes[city]))
    return left.finding()


def fewest_cities(left: Deliveries) -> Finding:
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
        left.outlook.cut_off.add("cities")
    left.least(sale.costs({arc: 1 for arc in arcs if arc not in best_used}))
    return left.finding(cities=len(best_used))
