"""One production company's sale as a flow: from zones, through one line's ships, to cities."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from engine.games.indonesia.archipelago import Archipelago, Seas, Zone
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.network import Network, Numbers
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.terms import FEE

_SOURCE, _SINK = 0, 1
_UNSOLD = 0
"""The arc that takes the goods which no city buys."""


class Fleet(NamedTuple):
    line: str
    owner: str
    room: Mapping[str, int]
    """The goods that it carries in each sea."""


def fleet(position: IndonesiaPosition, line: Company) -> Fleet:
    hull, ships = position.players[line.owner].hull, line.places
    return Fleet(line.id, line.owner, {sea: hull * ships.count(sea) for sea in ships})


def fleets(position: IndonesiaPosition) -> list[Fleet]:
    return [fleet(position, line) for line in position.lines]


def market_of(
    isles: Archipelago, zones: Iterable[Zone], fleets: Iterable[Fleet], demand: Mapping[str, int]
) -> "Market":
    """Return the market in which each area that is listed in a zone yields one good.

    What no good can reach is left out, so that the many questions of a decision share markets.
    """
    zones = tuple(zones)
    shore, reached, useful = Seas().union(*(zone.seas for zone in zones)), set[str](), []
    for line, owner, room in fleets:
        if not shore.isdisjoint(room):
            seas = isles.sail(shore, Seas([sea for sea in room if room[sea] > 0]))
            useful.append((line, owner, tuple([(sea, room[sea]) for sea in seas])))
            reached.update(seas)
    buyers = [(c, n) for c, n in demand.items() if n > 0 and not reached.isdisjoint(isles.coast[c])]
    return _shared(isles, zones, (*useful,), (*sorted(buyers),))


@lru_cache(maxsize=256)
def _shared(
    isles: Archipelago,
    zones: tuple[Zone, ...],
    fleets: tuple[tuple[str, str, tuple[tuple[str, int], ...]], ...],
    demand: tuple[tuple[str, int], ...],
) -> "Market":
    ships = (Fleet(line, owner, dict(room)) for line, owner, room in fleets)
    return Market(isles, zones, ships, dict(demand))


class Market:
    """A sale that may be shared, so it is never changed."""

    def __init__(
        self,
        isles: Archipelago,
        zones: Sequence[Zone],
        fleets: Iterable[Fleet],
        demand: Mapping[str, int],
    ) -> None:
        self._solved: dict[str | None, tuple[Shipment, ...]] = {}
        self._goods = goods = sum(len(zone.areas) for zone in zones)
        self._arcs = [(_SOURCE, _SINK, goods)]
        self._nodes = 2
        self._zones = {self._node(): zone for zone in zones}
        self._ships: dict[int, tuple[Fleet, str]] = {}
        self._landings: dict[int, tuple[Fleet, str]] = {}
        self._cities: dict[str, int] = {}
        self.city_arcs: dict[str, int] = {}
        """For each city that some chain reaches, the arc that counts what it buys."""
        for node, zone in self._zones.items():
            self._arc(_SOURCE, node, len(zone.areas))
        ports: dict[str, list[tuple[str, int]]] = {}
        for city, wanted in demand.items():
            for sea in isles.coast[city]:
                ports.setdefault(sea, []).append((city, wanted))
        for ships in fleets:
            self._add_fleet(isles, ships, ports)

    @cached_property
    def network(self) -> Network:
        arcs = np.fromiter(chain.from_iterable(self._arcs), np.int64, 3 * len(self._arcs))
        tails, heads, high = arcs.reshape(-1, 3).T.copy()
        supplies = np.zeros(self._nodes, dtype=np.int64)
        supplies[[_SOURCE, _SINK]] = self._goods, -self._goods
        return Network(tails, heads, np.zeros_like(high), high, supplies)

    # Costs

    def unsold(self) -> Numbers:
        return self.costs({_UNSOLD: 1})

    def ship_uses(self, weight: Callable[[Fleet], int] = lambda _: 1) -> Numbers:
        return self.costs({arc: weight(ships) for arc, (ships, _) in self._ships.items()})

    def rival_ship_uses(self, seat: str) -> Numbers:
        return self.ship_uses(lambda ships: ships.owner != seat)

    def landings(self, weight: Callable[[Fleet, str], int]) -> Numbers:
        """Return costs that charge for each good that a line lands at a city."""
        return self.costs({arc: weight(*landing) for arc, landing in self._landings.items()})

    def costs(self, by_arc: Mapping[int, int]) -> Numbers:
        costs = np.zeros(len(self._arcs), dtype=np.int64)
        costs[list(by_arc)] = list(by_arc.values())
        return costs

    # Answers

    @cached_property
    def most_goods(self) -> int:
        return self._sold(self.network.any_cheapest(self.unsold())) if self.city_arcs else 0

    def shortest(self) -> tuple[Shipment, ...]:
        """Return a delivery of the most goods, by the fewest ships."""
        return self._best(None)

    def cheapest(self, seat: str) -> tuple[Shipment, ...]:
        """Return a delivery of the most goods, paying other seats least, by the fewest ships."""
        return self._best(seat)

    def profitable_goods(self, seat: str, price: int) -> int:
        """Count the goods that a seat would sell if it could keep back those that gain nothing."""
        # Doubled, so that a good which only breaks even is cheaper to keep back by 1.
        costs = 2 * FEE * self.rival_ship_uses(seat) + (2 * price - 1) * self.unsold()
        return self._sold(self.network.any_cheapest(costs))

    def shipments(self, flow: Numbers) -> tuple[Shipment, ...]:
        """Return the chains of a flow that wastes no ship on a loop."""
        onward: dict[int, list[int]] = defaultdict(list)
        used = np.flatnonzero(flow)
        for arc, goods in zip(used.tolist(), flow[used].tolist(), strict=True):
            onward[self._arcs[arc][0]] += [arc] * goods
        found = []
        for start, zone in self._zones.items():
            for area in zone.areas[: len(onward[start])]:
                node, via = start, []
                while (arc := onward[node].pop()) not in self._landings:
                    node = self._arcs[arc][1]
                    if arc in self._ships:
                        via.append(self._ships[arc][1])
                ships, city = self._landings[arc]
                found.append(Shipment(start=area, line=ships.line, via=(*via,), to=city))
        return (*found,)

    def _sold(self, flow: Numbers) -> int:
        return self._goods - int(flow[_UNSOLD])

    def _best(self, payer: str | None) -> tuple[Shipment, ...]:
        if self.city_arcs and payer not in self._solved:
            costs = self.ship_uses()
            if payer:
                # One fee outweighs any saving in ships.
                costs += self._nodes * self.rival_ship_uses(payer)
            # No rearrangement that sells one more good can cost more than all the arcs together.
            costs[_UNSOLD] = costs.sum() + 1
            self._solved[payer] = self.shipments(self.network.cheapest(costs))
        return self._solved.get(payer, ())

    # Building the network

    def _add_fleet(
        self, isles: Archipelago, ships: Fleet, ports: Mapping[str, list[tuple[str, int]]]
    ) -> None:
        # A sea is two nodes, so that the arc between them can hold the hull limit.
        entries = {sea: self._nodes + 2 * index for index, sea in enumerate(ships.room)}
        self._nodes += 2 * len(entries)
        arcs, goods = self._arcs, self._goods
        for sea, entry in entries.items():
            self._ships[len(arcs)] = (ships, sea)
            arcs.append((entry, entry + 1, ships.room[sea]))
            for node, zone in self._zones.items():
                if sea in zone.seas:
                    arcs.append((node, entry, goods))
            for beyond in isles.water[sea]:
                if beyond in entries:
                    arcs.append((entry + 1, entries[beyond], goods))
            for city, wanted in ports.get(sea, ()):
                if city not in self._cities:
                    self._cities[city] = self._node()
                    self.city_arcs[city] = self._arc(self._cities[city], _SINK, wanted)
                self._landings[len(arcs)] = (ships, city)
                arcs.append((entry + 1, self._cities[city], wanted))

    def _node(self) -> int:
        self._nodes += 1
        return self._nodes - 1

    def _arc(self, tail: int, head: int, capacity: int) -> int:
        self._arcs.append((tail, head, capacity))
        return len(self._arcs) - 1
