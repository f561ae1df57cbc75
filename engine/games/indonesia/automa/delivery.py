"""A production company's sale. Each preference narrows the set of all possible deliveries."""

from collections import Counter
from math import lcm

from engine.core.mind import Mind
from engine.core.reasons import Row
from engine.core.words import capital, count, listed
from engine.games.indonesia.archipelago import FAR, Seas
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.market import Fleet, Market, fleets, market_of
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.network import Network, Numbers
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.cities import stones_left
from engine.games.indonesia.rules.deliveries import line_of, market
from engine.games.indonesia.rules.growth import remaining_demand
from engine.games.indonesia.terms import FEE, LARGEST_CITY

_MOST_STEPS = 120


class _Deliveries:
    """The deliveries that the preferences so far have left."""

    def __init__(self, sale: Market, mind: Mind) -> None:
        self.sale, self.network, self._mind = sale, sale.network, mind

    def least(self, costs: Numbers) -> int:
        """Keep those that cost the least, and return that cost."""
        self.network, flow = self.network.narrowed(costs)
        return int(costs @ flow)

    def example(self) -> tuple[Shipment, ...]:
        return self.sale.shipments(self.network.cheapest(self.sale.ship_uses()))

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
    _lengthen_rivals_routes(view, left, company)
    _grow_cities(view, mind, left, company)
    if fees:
        _choose_ships(view, left)
    _fewest_cities(view, left)
    shipped = left.example()
    rows = [_row(view, shipment) for shipment in shipped]
    mind.table("Of the deliveries left, one with the fewest ships", ("To", "With", "Through"), rows)
    return shipped


def _lengthen_rivals_routes(view: Outlook, left: _Deliveries, company: Company) -> None:
    own = [line for line in view.own_lines if view.isles.coast_of(company.places) & {*line.places}]
    harm = _harm(view, company, left.sale) if own else None
    if harm:
        costs = left.sale.landings(lambda ships, city: -harm[city] * (ships.owner == view.seat))
        text = "its own ships to cities whose loss lengthens a rival’s routes"
        left.note(text, count(-left.least(costs), "sea"), ruling=True)


def _harm(view: Outlook, company: Company, sale: Market) -> Counter[str]:
    """For each city, the seas that its loss adds to the sales of opponents with the same good."""
    isles, position = view.isles, view.position
    demand, ships, harm = position.demand(company.kind), fleets(position), Counter[str]()
    for rival in view.producers:
        if rival.kind != company.kind or rival.owner == view.seat or rival.has_operated:
            continue
        zones = isles.zones(rival.places)
        usual = market_of(isles, zones, ships, demand).shortest()
        for city in sorted({good.to for good in usual} & sale.city_arcs.keys()):
            forced = market_of(isles, zones, ships, {**demand, city: 0}).shortest()
            # A good that is left with no city counts as the longest route there could be.
            lost = (len(usual) - len(forced)) * len(isles.seas)
            harm[city] += lost + sum(len(g.via) for g in forced) - sum(len(g.via) for g in usual)
    return +harm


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
        mind.note(f"{text}: {listed(map(isles.city_name, filled))}", filled, clause="grow a city")


def _could_grow(view: Outlook, company: Company, sale: Market) -> list[str]:
    """The cities whose other demand is met, or still can be in this round."""
    isles, position = view.isles, view.position
    wanted = remaining_demand(position)

    def can_be_supplied(city: str, good: str, number: int) -> bool:
        suppliers = (c for c in view.producers if c.kind == good and not c.has_operated)
        zones = (zone for supplier in suppliers for zone in isles.zones(supplier.places))
        return number <= sum(len(z.areas) for z in zones if view.chain_length(z.seas, city) < FAR)

    return [
        city
        for city in isles.west_to_east(sale.city_arcs)
        if position.cities[city] < LARGEST_CITY
        and stones_left(isles, position, position.cities[city] + 1)
        and all(
            can_be_supplied(city, *need) for need in wanted[city].items() if need[0] != company.kind
        )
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
    left.note("the ships of the seat with the least cash", listed(map(capital, sorted(owners))))


def _fewest_cities(view: Outlook, left: _Deliveries) -> None:
    """Branch and bound. A city's share of its demand is a lower bound on its being used."""
    sale, high = left.sale, left.network.high
    arcs = [arc for arc in sale.city_arcs.values() if high[arc]]
    unit = lcm(*(int(high[arc]) for arc in arcs))
    best_used = arcs
    stack: list[tuple[Network, tuple[int, ...]]] = [(left.network, ())]
    for _ in range(_MOST_STEPS):
        if not stack:
            break
        network, paid_for = stack.pop()
        costs = sale.costs({arc: unit // high[arc] for arc in arcs if arc not in paid_for})
        flow = network.cheapest(costs)
        if len(used := [arc for arc in arcs if flow[arc]]) < len(best_used):
            best_used = used
        partial = [arc for arc in used if flow[arc] < high[arc] and arc not in paid_for]
        if partial and len(paid_for) - (-int(costs @ flow) // unit) < len(best_used):
            stack.append((network, (*paid_for, partial[0])))
            if without := network.bounded(partial[0], 0):
                stack.append((without, paid_for))
    if stack:
        view.cut_off.add("sets of cities")
    left.least(sale.costs({arc: 1 for arc in arcs if arc not in best_used}))
    left.note("the fewest cities", len(best_used))


def _row(view: Outlook, good: Shipment) -> Row:
    isles, line = view.isles, line_of(view.position, good)
    ships = f"{capital(line.owner)}’s {isles.company_name(line)}"
    cells = (isles.city_name(good.to), ships, ", ".join(map(isles.name, good.via)))
    return Row(cells=cells, marks=good.marks)
