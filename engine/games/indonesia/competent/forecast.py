"""The money that a seat can expect by the end of the game.

A decision weighs many positions, so goods are routed greedily here instead of by a flow.
"""

from functools import lru_cache
from typing import NamedTuple

from engine.games.indonesia.archipelago import Archipelago, Seas, Zone
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.acquisitions import era_is_ending
from engine.games.indonesia.rules.operations import ships_to_spare
from engine.games.indonesia.terms import ERAS, FEE, LARGEST_CITY, VALUES, Kind

_ROUNDS_AN_ERA = 2.3
_GROWTH_AHEAD = 2
"""The rounds of expansion that a later round is pictured with, at most."""
_UNBUILT = 0.5
"""How much of a city's demand counts for each ship that a chain to it still lacks."""
_LATER = 0.8
"""Rivals take some of what later rounds promise."""
_CITY_GROWTH = 0.3
"""In a round; it stands for new cities too."""
_LATER_HULL = 0.5
_UNSOLD = 0.2
"""The share of its price that a good with no buyer in sight may fetch in a later round."""


class _Route(NamedTuple):
    """The shortest chain that one line has, or could build, from a coast to a city."""

    lacking: int
    via: tuple[str, ...]
    city: str


def _rounds_to_come(isles: Archipelago, position: IndonesiaPosition) -> float:
    """Return the rounds expected after this one."""
    eras = len(ERAS) - 1 - ERAS.index(position.era)
    if position.phase == "cities":
        return (eras + 1) * _ROUNDS_AN_ERA - 1
    return eras * _ROUNDS_AN_ERA + (0 if era_is_ending(isles, position) else 1.2)


class Forecast:
    """A valuation of the positions that could follow from one decision of the seat to move."""

    def __init__(self, isles: Archipelago, position: IndonesiaPosition) -> None:
        self._isles, self._seat = isles, position.turn
        self.rounds = _rounds_to_come(isles, position)

    def wealth(self, position: IndonesiaPosition) -> float:
        """Return the seat's expected score, in which the last round counts twice."""
        player = position.players[self._seat]
        now = player.earnings + self._income(position, 0)
        if not self.rounds:
            return player.cash + player.bank + 2 * now
        later = self._income(position, min(_GROWTH_AHEAD, self.rounds))
        return player.cash + player.bank + now + _LATER * (self.rounds + 1) * later

    def _income(self, position: IndonesiaPosition, ahead: float) -> float:
        """Return the income left in this round, or that of a round some way ahead."""
        seat, lines, producers = self._seat, position.lines, position.producers
        ships_goods = any(line.owner == seat for line in lines)
        kinds = {company.kind for company in producers if ships_goods or company.owner == seat}
        demand = {kind: _demand(position, kind, ahead) for kind in kinds}
        income = 0.0
        for company in sorted(producers, key=lambda c: position.order.index(c.owner)):
            if company.kind in kinds and (ahead or not company.has_operated):
                income += self._sale(position, company, lines, demand[company.kind], ahead)
        return income

    def _sale(
        self,
        position: IndonesiaPosition,
        company: Company,
        lines: list[Company],
        demand: dict[str, float],
        ahead: float,
    ) -> float:
        """Return the seat's gain from one company's sale, which uses up demand."""
        isles, seat, price = self._isles, self._seat, VALUES[company.kind]
        pace = position.players[company.owner].expansion
        growth = (
            _room(isles, position, company, pace * (ahead - company.has_operated)) if ahead else 0
        )
        gain, carried = 0.0, dict[tuple[int, str], float]()
        for zone in isles.zones(company.places):
            goods = len(zone.areas) * (1 + growth / company.size)
            for number, (lacking, via, city) in self._ways(position, company, lines, zone, ahead):
                if demand[city] <= 0:
                    continue
                line = lines[number]
                hull = position.players[line.owner].hull + _LATER_HULL * bool(ahead)
                room = min(
                    hull * (line.places.count(sea) or 1) - carried.get((number, sea), 0)
                    for sea in via
                )
                sold = min(goods, room, demand[city]) * _UNBUILT**lacking
                if sold <= 0:
                    continue
                goods -= sold
                demand[city] -= sold
                for sea in via:
                    carried[number, sea] = carried.get((number, sea), 0) + sold
                fees = FEE * len(via)
                as_seller = price - fees if company.owner == seat else 0
                as_carrier = fees if line.owner == seat else 0
                gain += sold * (as_seller + as_carrier)
                if goods <= 0:
                    break
            if ahead and company.owner == seat:
                gain += goods * price * _UNSOLD
        return gain

    def _ways(
        self,
        position: IndonesiaPosition,
        company: Company,
        lines: list[Company],
        zone: Zone,
        ahead: float,
    ) -> list[tuple[int, _Route]]:
        """Return each line's routes from a zone, with the line's index, the likeliest first."""
        isles, cities, ways = self._isles, (*position.cities,), []
        for number, line in enumerate(lines):
            spare = ships_to_spare(isles, position, line) if ahead else 0
            for route in _routes(isles, zone.seas, Seas(line.places), spare, cities):
                fees = len(route.via) * (line.owner != company.owner)
                ways.append((route.lacking, fees, len(route.via), number, route))
        return [(number, route) for *_, number, route in sorted(ways)]


def _demand(position: IndonesiaPosition, kind: Kind, ahead: float) -> dict[str, float]:
    if not ahead:
        return {**position.demand(kind)}
    growth = ahead * _CITY_GROWTH
    return {city: min(LARGEST_CITY, size + growth) for city, size in position.cities.items()}


def _room(isles: Archipelago, position: IndonesiaPosition, company: Company, most: float) -> float:
    """Return how many areas the company could add, up to a number."""
    taken, queue = position.occupied, [*company.places]
    for area in queue:
        if len(queue) - company.size >= most:
            break
        free = [beyond for beyond in isles.land[area] if beyond not in taken]
        taken.update(free)
        queue += free
    return min(most, len(queue) - company.size)


@lru_cache(maxsize=4096)
def _routes(
    isles: Archipelago, coast: Seas, ships: Seas, spare: int, cities: tuple[str, ...]
) -> list[_Route]:
    """Return the routes from a coast to each city that a line reaches, or could reach."""
    gaps, routes = isles.sail(ships, None), []
    for city in cities:
        via = _chain(isles, coast, city, ships) or _chain(isles, coast, city, None)
        if via:
            detour = min(gaps.get(sea, spare + 1) for sea in via)
            lacking = sum(sea not in ships for sea in via) + max(0, detour - 1)
            if lacking <= spare:
                routes.append(_Route(lacking, via, city))
    return routes


@lru_cache(maxsize=4096)
def _chain(isles: Archipelago, coast: Seas, city: str, within: Seas | None) -> tuple[str, ...]:
    """Return a shortest chain from the city's end, which is empty if there is none."""
    steps = isles.sail(coast, within)
    ports = [(steps[sea], sea) for sea in isles.coast[city] if sea in steps]
    return isles.way_back(min(ports)[1], steps) if ports else ()
