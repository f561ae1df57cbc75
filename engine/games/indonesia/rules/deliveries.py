"""Phase 6: a production company's sale."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from engine.core.words import capital, count
from engine.errors import IllegalMoveError
from engine.games.indonesia.archipelago import Archipelago, Zone
from engine.games.indonesia.market import Fleet, Market, fleets, market_of
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.terms import FEE, VALUES, kind_name

Shipments = Sequence[Shipment]


def market(
    isles: Archipelago, position: IndonesiaPosition, company: Company, shipped: Shipments = ()
) -> Market:
    """Return what the company can still sell in this round, once these goods are on their way."""
    if not shipped:
        zones, demand = isles.zones(company.places), position.demand(company.kind)
        return market_of(isles, zones, fleets(position), demand)
    return market_of(isles, *_left(isles, position, company, shipped))


def best_delivery(
    isles: Archipelago, position: IndonesiaPosition, company: Company, keeping: Shipments = ()
) -> tuple[Shipment, ...]:
    """Return the most goods for the lowest fees, around any shipments that are to stay."""
    return (*keeping, *market(isles, position, company, keeping).cheapest(company.owner))


def shortfall(
    isles: Archipelago, position: IndonesiaPosition, company: Company, shipped: Shipments
) -> int:
    """Return how many more goods the best arrangement sells."""
    if len(shipped) >= company.size:
        return 0
    return market(isles, position, company).most_goods - len(shipped)


def further_shipments(
    isles: Archipelago, position: IndonesiaPosition, company: Company, shipped: Shipments
) -> list[Shipment]:
    """Return the ways to send one more good: to reroute one, leave it out of `shipped`.

    For each zone, line and city, there is a shortest chain with room for each pair of a first and
    a last sea. `check_shipments` accepts any other legal chain too.
    """
    zones, lines, demand = _left(isles, position, company, shipped)
    found = []
    for ships in lines:
        afloat = frozenset(sea for sea, room in ships.room.items() if room > 0)
        ports = [(c, sea) for c in sorted(demand) if demand[c] for sea in isles.coast[c] & afloat]
        for city, last in ports:
            steps = isles.sail(frozenset([last]), afloat)
            found += [
                Shipment(
                    start=zone.areas[0], line=ships.line, via=isles.way_back(first, steps), to=city
                )
                for zone in zones
                if zone.areas
                for first in zone.seas & steps.keys()
            ]
    return sorted(found, key=lambda s: (len(s.via), isles.eastness[s.to], s.line, s.marks))


def room_left(
    isles: Archipelago, position: IndonesiaPosition, company: Company, shipped: Shipments
) -> dict[tuple[str, str], int]:
    """Return how many more goods each line can carry in each of its seas."""
    _, lines, _ = _left(isles, position, company, shipped)
    return {(ships.line, sea): room for ships in lines for sea, room in ships.room.items()}


def demand_left(
    isles: Archipelago, position: IndonesiaPosition, company: Company, shipped: Shipments
) -> dict[str, int]:
    """Return how many more of the company's goods each city buys."""
    _, _, demand = _left(isles, position, company, shipped)
    return demand


def check_shipments(
    isles: Archipelago, position: IndonesiaPosition, company: Company, shipped: Shipments
) -> None:
    """Check every rule but the duty to sell the most."""
    if not shipped:
        return
    starts = [shipment.start for shipment in shipped]
    if len(set(starts)) < len(starts) or not set(starts) <= set(company.places):
        raise IllegalMoveError("Each of the company’s own areas yields one good, and no more.")
    for shipment in shipped:
        _check_chain(isles, position, company, shipment)
    _, lines, demand = _left(isles, position, company, shipped)
    for ships in lines:
        for sea, room in ships.room.items():
            if room < 0:
                name = isles.company_name(position.companies[ships.line])
                raise IllegalMoveError(f"The hull of {name} is too small in {isles.name(sea)}.")
    for city, wanted in demand.items():
        if wanted < 0:
            good, name = kind_name(company.kind), isles.city_name(city)
            raise IllegalMoveError(f"The city in {name} does not buy that much {good} this round.")


def fees(position: IndonesiaPosition, shipped: Shipments) -> Counter[str]:
    """Return what each owner of ships is due."""
    due: Counter[str] = Counter()
    for shipment in shipped:
        due[line_of(position, shipment).owner] += FEE * len(shipment.via)
    return due


def earnings(position: IndonesiaPosition, company: Company, shipped: Shipments) -> dict[str, int]:
    """Return each seat's net gain from a sale."""
    gains = fees(position, shipped)
    gains[company.owner] += VALUES[company.kind] * len(shipped) - gains.total()
    return dict(gains)


def sell(
    isles: Archipelago, position: IndonesiaPosition, company: Company, shipped: Shipments
) -> IndonesiaPosition:
    check_shipments(isles, position, company, shipped)
    if more := shortfall(isles, position, company, shipped):
        most = count(len(shipped) + more, "good")
        raise IllegalMoveError(
            f"A company sells all it can, even at a loss, and this one can sell {most}."
        )
    for seat, gain in earnings(position, company, shipped).items():
        if position.era == "C":
            position = position.with_player(seat, earnings=position.players[seat].earnings + gain)
        else:
            position = position.with_cash(seat, gain)
    bought = dict(position.bought)
    for shipment in shipped:
        goods = bought.get(shipment.to, {})
        bought[shipment.to] = {**goods, company.kind: goods.get(company.kind, 0) + 1}
    return position.but(bought=bought)


def line_of(position: IndonesiaPosition, shipment: Shipment) -> Company:
    line = position.company_of(shipment.line)
    if line is None or not line.is_shipping:
        raise IllegalMoveError("A good travels with a shipping company that has been started.")
    return line


def _check_chain(
    isles: Archipelago, position: IndonesiaPosition, company: Company, shipment: Shipment
) -> None:
    line, via = line_of(position, shipment), shipment.via
    zone = next(zone for zone in isles.zones(company.places) if shipment.start in zone.areas)
    if shipment.to not in position.cities:
        raise IllegalMoveError("A good is sold to a city, and there is none on that area.")
    if not via:
        raise IllegalMoveError("A good reaches a city by sea, never over land.")
    if not set(via) <= set(line.places):
        raise IllegalMoveError(
            f"A good stays with one line, and {isles.company_name(line)} lacks a ship on its way."
        )
    if len(set(via)) < len(via):
        raise IllegalMoveError("A chain does not visit a sea twice.")
    if via[0] not in zone.seas:
        raise IllegalMoveError(f"The good’s own zone does not touch {isles.name(via[0])}.")
    for here, there in pairwise(via):
        if there not in isles.water[here]:
            raise IllegalMoveError(
                f"{capital(isles.name(here))} is not next to {isles.name(there)}."
            )
    if via[-1] not in isles.coast[shipment.to]:
        city = isles.city_name(shipment.to)
        raise IllegalMoveError(f"The city in {city} does not touch {isles.name(via[-1])}.")


def _left(
    isles: Archipelago, position: IndonesiaPosition, company: Company, shipped: Shipments
) -> tuple[list[Zone], list[Fleet], dict[str, int]]:
    """Return the goods, the hull and the demand that these shipments leave."""
    gone = {shipment.start for shipment in shipped}
    used = Counter((line_of(position, s).id, sea) for s in shipped for sea in s.via)
    landed = Counter(shipment.to for shipment in shipped)
    zones = [
        Zone(tuple(area for area in zone.areas if area not in gone), zone.seas)
        for zone in isles.zones(company.places)
    ]
    lines = [
        ships._replace(room={sea: room - used[ships.line, sea] for sea, room in ships.room.items()})
        for ships in fleets(position)
    ]
    return zones, lines, {c: n - landed[c] for c, n in position.demand(company.kind).items()}
