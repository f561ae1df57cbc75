"""Building spots: zones in rings around the park, and a clear place for each spot."""

from collections import Counter
from itertools import cycle
from random import Random

import numpy as np
import shapely

from engine.core.words import count, listed
from engine.games.bus.proposal.network import Network, Scatter, distances, rounded
from engine.games.bus.proposal.park import heart
from engine.games.bus.proposal.printed import RINGS, SPOT_TO_SPOT, SPOT_TO_STREET, STREET_LENGTH
from engine.games.bus.terms import FIRST_BUILDINGS, SEAT_COUNTS
from engine.geometry.board import Point, Spot
from engine.geometry.outlines import region_shape

_FOR_SETUP = max(SEAT_COUNTS) * FIRST_BUILDINGS
# The game ends when all spots are built, so even a village needs some beyond the setup's.
_FOR_A_GAME = _FOR_SETUP + 6
_USUAL_AT_A_JUNCTION = 2
_LUCK = 0.5 * STREET_LENGTH

# Distances between centres. A spot's radius is 17.
_DRIVEWAYS = (42, 48, 56, 66, 78)
_LONG_DRIVEWAYS = (*_DRIVEWAYS, 95, 115, 140)
"""For a city that would else have too few spots to set up."""
_FROM_JUNCTION = {"station": 52, "roundabout": 46}
_FROM_EDGE = 22
_FROM_PARK = 17
_FROM_DRIVEWAY = 24
_ROOM_FOR_A_NAME = 38
_TURNS = np.radians(np.arange(0, 360, 7.5))
_WAYS = np.column_stack((np.cos(_TURNS), np.sin(_TURNS)))


def add_spots(network: Network, random: Random) -> list[str]:
    drawn, ground = len(network.spots), _Ground(network, _DRIVEWAYS)
    built_on = {spot.node for spot in network.spots.values()}
    ranked = _outwards(network, random)
    plan = {
        j: zones for j, zones in zip(ranked, _zones(len(ranked)), strict=True) if j not in built_on
    }
    # Every junction gets its first spot before any gets a second.
    wanted = [(j, zones[turn]) for turn in (0, 1) for j, zones in plan.items() if zones[turn:]]
    homeless = [(junction, zone) for junction, zone in wanted if not ground.build(junction, zone)]
    rank = {junction: place for place, junction in enumerate(ranked)}
    for junction, zone in homeless:
        nearest = sorted(plan, key=lambda other: abs(rank[other] - rank[junction]))
        hosts = (other for other in nearest if ground.spots_at[other] < _USUAL_AT_A_JUNCTION)
        for host in hosts:
            if ground.build(host, zone):
                break
    if len(network.spots) > drawn:
        _top_up(network, ground, ranked, _FOR_A_GAME)
    if len(network.spots) < _FOR_SETUP:
        for junctions in (ranked, network.of_kind("station")):
            _top_up(network, ground := _Ground(network, _LONG_DRIVEWAYS), junctions, _FOR_SETUP)

    zones = Counter(spot.zone for spot in [*network.spots.values()][drawn:])
    if not zones:
        return []
    shares = listed(f"{number} in zone {zone}" for zone, number in sorted(zones.items()))
    notes = [f"Added {count(zones.total(), 'building spot')}: {shares}."]
    if cramped := sum(not ground.spots_at[junction] for junction in plan):
        notes.append(f"There is no room for a spot at {count(cramped, 'junction')}.")
    return notes


def _outwards(network: Network, random: Random) -> list[str]:
    """Return the junctions that take spots, in the order in which the city grows."""
    graph = network.graph()
    far = distances(graph, network.of_kind("roundabout") or heart(network))
    stations = network.of_kind("station")
    far = {j: d and d + random.uniform(0, _LUCK) for j, d in far.items() if j not in stations}
    ranked = sorted(far, key=far.__getitem__)
    # As on the printed board, each station has a suburb beyond it that is built early.
    inner = sum(zones != RINGS[-1][0] for zones in _zones(len(ranked)))
    suburbs = dict.fromkeys(
        max(beyond, key=far.__getitem__)
        for station in stations
        if (beyond := [junction for junction in graph[station] if junction in ranked[inner:]])
    )
    rest = [junction for junction in ranked if junction not in suburbs]
    place = max(1, inner - len(suburbs))
    return [*rest[:place], *suburbs, *rest[place:]]


def _zones(junctions: int) -> list[tuple[int, ...]]:
    """Return the zones of each junction's spots, from the park outwards."""
    printed = [zones for zones, number in RINGS for _ in range(number)]
    return [printed[place * len(printed) // junctions] for place in range(junctions)]


def _top_up(network: Network, ground: "_Ground", junctions: list[str], least: int) -> None:
    """Add spots round the junctions in turn, each in the zone that is shortest of its share."""
    shares = Counter(zone for zones, number in RINGS for zone in zones * number)
    failures = 0
    for junction in cycle(junctions):
        if len(network.spots) >= least or failures == len(junctions):
            return
        has = Counter(spot.zone for spot in network.spots.values())
        zone = min(sorted(shares), key=lambda zone: has[zone] / shares[zone])
        failures = 0 if ground.build(junction, zone) else failures + 1


class _Ground:
    """Knows where there is room for a spot."""

    def __init__(self, network: Network, driveways: tuple[int, ...]) -> None:
        self._network = network
        self._around = np.concatenate([length * _WAYS for length in driveways])
        self._reach = max(driveways) + 2 * SPOT_TO_SPOT
        self._streets, self._junctions = network.street_tree(), network.junction_tree()
        self._nodes = [*network.nodes.values()]
        self._parks = shapely.union_all([region_shape(region) for region in network.regions])
        self._inside = network.frame.buffer(-_FROM_EDGE)
        self._spots = Scatter(self._reach, ((s.id, (s.x, s.y)) for s in network.spots.values()))
        self._full: set[str] = set()
        self.spots_at = Counter(spot.node for spot in network.spots.values())

    def build(self, junction: str, zone: int) -> bool:
        """Add a spot to a junction, if there is room."""
        if junction in self._full or not (at := self._best_place(junction)):
            self._full.add(junction)
            return False
        spot = Spot(id=self._network.ids.new("spot"), node=junction, zone=zone, x=at[0], y=at[1])
        self._network.spots[spot.id] = spot
        self._spots.add(spot.id, at)
        self.spots_at[junction] += 1
        return True

    def _best_place(self, junction: str) -> Point | None:
        network, centre = self._network, self._network.at(junction)
        here = shapely.Point(centre)
        places = (self._around + centre).round(1)
        points, lengths = shapely.points(places), np.hypot(*self._around.T)
        near = self._streets.geometries[self._streets.query(here, "dwithin", self._reach)]
        streets = shapely.multilinestrings(near)
        room = shapely.distance(points, streets)
        fits = (room >= SPOT_TO_STREET) & shapely.intersects(points, self._inside)
        fits &= ~shapely.dwithin(points, self._parks, _FROM_PARK)
        for node in (
            self._nodes[n] for n in self._junctions.query(here, "dwithin", 2 * self._reach)
        ):
            away = np.hypot(*(places - (node.x, node.y)).T)
            fits &= away >= _FROM_JUNCTION.get(node.kind, 0)
            # A spot must be seen to belong to its own junction.
            fits &= (away > lengths + 8) | (node.id == junction)
        spots = [network.spots[spot] for spot in self._spots.near(centre)]
        for spot in spots:
            fits &= np.hypot(*(places - (spot.x, spot.y)).T) >= SPOT_TO_SPOT
        driveways = shapely.MultiLineString([[network.at(s.node), (s.x, s.y)] for s in spots])
        fits &= ~shapely.dwithin(points, driveways, _FROM_DRIVEWAY)
        others = shapely.MultiPoint([(spot.x, spot.y) for spot in spots])
        costs = (lengths - 1.5 * np.minimum(room, _ROOM_FOR_A_NAME) - 0.05 * room).round(3)
        for n in sorted(np.flatnonzero(fits), key=lambda n: costs[n]):
            driveway = shapely.LineString([centre, places[n]])
            if not (
                shapely.crosses(driveway, near).any() or driveway.dwithin(others, _FROM_DRIVEWAY)
            ):
                return rounded(places[n])
        return None
