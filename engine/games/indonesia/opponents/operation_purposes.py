"""What an operation gains or prevents, in the game's words."""

from collections.abc import Iterable

from engine.core.words import capital, count, listed
from engine.games.indonesia.archipelago import Archipelago, Seas
from engine.games.indonesia.moves import Operate
from engine.games.indonesia.opponents.operating import waiting_rivals
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.acquisitions import is_last_round
from engine.games.indonesia.rules.deliveries import earnings, market
from engine.games.indonesia.rules.operations import Operation
from engine.games.indonesia.terms import kind_name

_MOST_NAMED = 3


def goods_of(companies: Iterable[Company], seat: str) -> str:
    """Return words such as "its rice and Blue’s oil", with the seat's own first."""
    ordered = sorted(companies, key=lambda company: company.owner != seat)
    if len({(c.owner, c.kind) for c in ordered}) > _MOST_NAMED:
        own = goods_of([c for c in ordered if c.owner == seat][:1], seat)
        return f"{own} and several other goods" if own else "several companies’ goods"
    whose = (("its" if c.owner == seat else f"{capital(c.owner)}’s", c.kind) for c in ordered)
    return listed(dict.fromkeys(f"{owner} {kind_name(kind)}" for owner, kind in whose))


def saleable(isles: Archipelago, position: IndonesiaPosition, company: Company) -> int:
    """Return how many goods a producer could sell, if no city had bought any."""
    return market(isles, position.but(bought={}), company).most_goods


def buyers(isles: Archipelago, position: IndonesiaPosition, company: Company) -> set[str]:
    """Return the cities that ships link to a producer."""
    return set(market(isles, position.but(bought={}), company).city_arcs)


def operation_purpose(isles: Archipelago, position: IndonesiaPosition, move: Operate) -> str:
    operation = Operation.begin(isles, position, move.company, move.ship)
    company = operation.company
    grown = company.but(places=company.places + move.expand)
    if company.is_shipping:
        return _ships(isles, position, company, grown)
    sale, areas = _sale(isles, position, company, move), _areas(isles, position, company, grown)
    if cost := operation.price * len(move.expand):
        areas = f"pays {cost} for land and {areas}" if areas else f"pays {cost} for land"
    return f"{sale}; it {areas}." if areas else f"{sale}."


def _sale(isles: Archipelago, position: IndonesiaPosition, company: Company, move: Operate) -> str:
    if not move.ship and buyers(isles, position, company):
        return f"The cities within its reach want no more {kind_name(company.kind)} this round"
    if not move.ship:
        return "It has no buyer within reach"
    net, cities = earnings(position, company, move.ship)[company.owner], {g.to for g in move.ship}
    sale = f"It sells {count(len(move.ship), 'good')} "
    sale += f"for {net} after fees" if net >= 0 else f"at a loss of {-net}, as it must"
    rivals = waiting_rivals(position, company)
    beaten = [c for c in rivals if not cities.isdisjoint(market(isles, position, c).city_arcs)]
    return (
        f"{sale} before {goods_of(beaten, '')} can take the buyers" if beaten and net > 0 else sale
    )


def _areas(
    isles: Archipelago, position: IndonesiaPosition, company: Company, grown: Company
) -> str:
    if grown == company or is_last_round(isles, position):
        return ""
    if cities := buyers(isles, position, grown) - buyers(isles, position, company):
        return f"expands to reach {_cities(isles, cities)}"
    if seas := isles.coast_of(grown.places) - isles.coast_of(company.places):
        return f"gains a coast on {count(len(seas), 'more sea')}, where ships can fetch its goods"
    beside = {area for new in grown.places[company.size :] for area in isles.land[new]}
    rivals = (c for c in position.producers if c.owner != company.owner)
    if hemmed := [rival for rival in rivals if not beside.isdisjoint(rival.places)]:
        return f"takes land from {goods_of(hemmed, '')}"
    size = f"grows to {count(grown.size, 'area')}"
    is_selling_out = saleable(isles, position, company) == company.size
    return size if is_selling_out else f"{size}, which raises its price in a merger"


def _ships(isles: Archipelago, position: IndonesiaPosition, line: Company, grown: Company) -> str:
    if grown == line:
        if Operation.begin(isles, position, line.id).targets:
            return (
                "It adds no ship, which keeps the other seats’ goods to the routes that they have."
            )
        return "The line has all its ships, so operating it gives nothing away."
    after, seas = position.with_company(grown), Seas(grown.places) - Seas(line.places)
    ships = "new ship" if grown.size == line.size + 1 else "new ships"
    beside = [c for c in position.producers if isles.coast_of(c.places) & Seas(grown.places)]
    if helped := [c for c in beside if saleable(isles, after, c) > saleable(isles, position, c)]:
        fees = ", which earns it fees" * any(c.owner != line.owner for c in helped)
        return f"With its {ships}, more of {goods_of(helped, line.owner)} can be sold{fees}."
    served = {city for city in position.cities if isles.coast[city] & Seas(line.places)}
    if cities := {city for city in position.cities if isles.coast[city] & seas} - served:
        return f"With its {ships}, the line reaches {_cities(isles, cities)}."
    if new := [c for c in beside if isles.coast_of(c.places).isdisjoint(line.places)]:
        return f"With its {ships}, the line reaches {goods_of(new, line.owner)}."
    if seas:
        return f"With its {ships}, the line is longer, and worth more in a merger."
    return f"With its {ships}, the line has room for more goods where it already sails."


def _cities(isles: Archipelago, cities: set[str]) -> str:
    if len(cities) > 2:
        return f"{len(cities)} more cities"
    names = listed(map(isles.city_name, isles.west_to_east(cities)))
    return f"the {'city' if len(cities) == 1 else 'cities'} in {names}"
