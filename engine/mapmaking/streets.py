"""A map's lines as a network with as many junctions as a board has room for."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import networkx as nx
import shapely
from shapely.geometry.base import BaseGeometry

from engine.geometry.board import Point

_SPACING = 105
"""The least distance between two junctions, on a board that is 1,000 units wide."""
_LEAST_ANGLE = 25


class Street(NamedTuple):
    ends: tuple[Point, Point]
    name: str


def streets_of(lines: Sequence[BaseGeometry], names: Sequence[str], unit: float) -> list[Street]:
    """Keep the busiest junctions, and join two of them wherever the real streets do."""
    spacing = _SPACING * unit
    real = _network(lines, names, spacing)
    if not real:
        return []
    junctions: list[Point] = []
    for point in sorted(real, key=lambda p: (real.degree(p) == 2, -real.degree(p), p)):
        is_bend = real.degree(point) == 2
        if all(math.dist(point, other) >= spacing * (1 + is_bend) for other in junctions):
            junctions.append(point)
    cells = nx.voronoi_cells(real, set(junctions), weight="length")
    home = {point: centre for centre in junctions for point in cells[centre]}
    uses: dict[tuple[Point, Point], Counter[str]] = {}
    for a, b, edge in real.edges(data=True):
        if a in home and home[a] != home[b]:
            ends = min(home[a], home[b]), max(home[a], home[b])
            uses.setdefault(ends, Counter())[edge["name"]] += 1
    found: list[Street] = []
    for ends in sorted(uses, key=lambda ends: (math.dist(*ends), ends)):
        line = shapely.LineString(ends)
        others = shapely.multipoints([p for p in junctions if p not in ends] or [(-1e9, -1e9)])
        if not line.dwithin(others, spacing / 3) and not any(_clash(ends, s.ends) for s in found):
            named = (name for name, _ in uses[ends].most_common() if name)
            found.append(Street(ends, next(named, "")))
    return found


def _network(
    lines: Sequence[BaseGeometry], names: Sequence[str], spacing: float
) -> "nx.Graph[Point]":
    """Return the lines as a graph, joined wherever they meet or cross."""
    tree = shapely.STRtree(lines)
    noded = shapely.line_merge(shapely.union_all(lines, grid_size=1))
    graph: nx.Graph[Point] = nx.Graph()
    for line in shapely.get_parts(shapely.segmentize(noded.simplify(2), spacing / 3)):
        points = [(round(x), round(y)) for x, y in line.coords]
        middles = shapely.points(
            [((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in pairwise(points)]
        )
        for (a, b), nearest in zip(pairwise(points), tree.nearest(middles), strict=True):
            if a != b:
                graph.add_edge(a, b, length=math.dist(a, b), name=names[nearest])
    return graph


def _clash(one: tuple[Point, Point], other: tuple[Point, Point]) -> bool:
    """Tell whether two streets cross, or leave a junction too close together to be told apart."""
    if not (common := set(one) & set(other)):
        return bool(shapely.LineString(one).intersects(shapely.LineString(other)))
    x, y = at = common.pop()
    first, second = (math.atan2(p[1] - y, p[0] - x) for p in (*one, *other) if p != at)
    return abs(math.remainder(first - second, math.tau)) < math.radians(_LEAST_ANGLE)
