"""Streets that join a city's loose parts, and its junctions that have no street."""

import math
import statistics

import networkx as nx
import shapely

from engine.core.words import count
from engine.games.bus.proposal.network import Network
from engine.games.bus.proposal.printed import SPOT_TO_STREET

# The printed board has 3.9 streets at a junction.
_ENOUGH_STREETS = 4
_LONGEST = 1.6
"""Of a street that is not needed, in medians."""
_SHARPEST = math.radians(33)

_Pair = tuple[str, str]


def join_loose_parts(network: Network) -> list[str]:
    graph, before = network.graph(), len(network.streets)
    parts = nx.utils.UnionFind(graph)
    for ends in graph.edges:
        parts.union(*ends)
    if (loose := len([*parts.to_sets()])) == 1:
        return []
    bare = {junction for junction in graph if not graph.degree(junction)}
    pairs = _neighbours(network)
    clear = _clear(network, pairs)

    def add(pair: _Pair) -> None:
        network.add_street(*pair)
        graph.add_edge(*pair)
        parts.union(*pair)

    # Where nothing clear will do, a street crosses another, and a junction is added there later.
    for a, b in (*clear, *pairs):
        if parts[a] != parts[b]:
            add((a, b))
    # A line cannot turn round, so a junction needs more than the one street that reaches it.
    longest = _LONGEST * statistics.median(math.dist(*map(network.at, pair)) for pair in pairs)
    for pair in clear:
        is_wanted = any(end in bare and len(graph[end]) < _ENOUGH_STREETS for end in pair)
        is_short = math.dist(*map(network.at, pair)) <= longest
        if is_wanted and is_short and _is_open(network, graph, pair):
            add(pair)
    added = count(len(network.streets) - before, "street")
    return [f"Added {added}, to join the {loose} parts that no street connected."]


def _neighbours(network: Network) -> list[_Pair]:
    """Return the sides of a triangulation, the shortest first. They join all, and never cross."""
    junctions = {network.at(junction): junction for junction in network.nodes}
    sides = shapely.delaunay_triangles(shapely.MultiPoint([*junctions]), only_edges=True)
    found = [(*sorted(side.coords),) for side in shapely.get_parts(sides)]
    found.sort(key=lambda side: (math.dist(*side), side))
    return [(junctions[a], junctions[b]) for a, b in found]


def _clear(network: Network, pairs: list[_Pair]) -> list[_Pair]:
    """Return those that cross no street, and keep away from other junctions and from spots."""
    streets, junctions = network.street_tree(), network.junction_tree()
    spots = shapely.STRtree([shapely.Point(spot.x, spot.y) for spot in network.spots.values()])

    def is_clear(line: shapely.LineString) -> bool:
        return (
            not len(streets.query(line, "crosses"))
            and len(junctions.query(line, "dwithin", SPOT_TO_STREET)) == 2
            and not len(spots.query(line, "dwithin", SPOT_TO_STREET))
        )

    return [pair for pair in pairs if is_clear(shapely.LineString([*map(network.at, pair)]))]


def _is_open(network: Network, graph: "nx.Graph[str]", pair: _Pair) -> bool:
    """Return whether a street would make no sharp angle with another."""

    def bearing(start: str, end: str) -> float:
        (x1, y1), (x2, y2) = network.at(start), network.at(end)
        return math.atan2(y2 - y1, x2 - x1)

    return all(
        abs(math.remainder(bearing(start, end) - bearing(start, other), math.tau)) >= _SHARPEST
        for start, end in (pair, pair[::-1])
        for other in graph[start]
    )
