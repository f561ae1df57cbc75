"""Many shapes that cover a piece of the board together: cleaning, dividing and joining them."""

import heapq
import math
from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import networkx as nx
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.geometry.edits.seams import parts_of

Points = NDArray[np.float64]
Shapes = Sequence[BaseGeometry] | NDArray[np.object_]
_DIGITS = 2
_LLOYD_STEPS = 20


def polygonal(shape: BaseGeometry) -> BaseGeometry:
    """Return the polygons of an overlay's result as one shape, which may be empty."""
    return shapely.MultiPolygon(parts_of(shape))


def mended(shapes: Shapes) -> list[BaseGeometry]:
    """Return valid polygons for shapes whose outlines may cross or collapse."""
    valid = shapely.make_valid(shapes, method="structure", keep_collapsed=False)
    return [polygonal(shape) for shape in valid]


def room_in(shape: BaseGeometry) -> float:
    """Return the radius of the largest disc that a shape holds."""
    if shape.is_empty:
        return 0
    return float(shapely.maximum_inscribed_circle([shape], math.sqrt(shape.area) / 60)[0].length)


def seamless(shapes: Sequence[BaseGeometry], gap: float = 1e-3) -> list[BaseGeometry]:
    """Return the shapes on shared vertices, without overlaps or gaps narrower than `gap`.

    It is meant for hairlines: a large overlap need not go to the smaller shape.
    """
    # GEOS trips the processor's flag on some sound shapes, and numpy would print a warning.
    with np.errstate(invalid="ignore"):
        cleaned = shapely.coverage_clean(
            [polygonal(shape) for shape in shapes], gap_width=gap, merge_strategy="min_area"
        )
    return [polygonal(shape) for shape in cleaned]


def rounded(shapes: Sequence[BaseGeometry]) -> list[BaseGeometry]:
    """Return seamless shapes with short coordinates, if they stay seamless so."""
    short = shapely.transform(shapes, lambda points: points.round(_DIGITS))
    if not (shapely.is_valid(short).all() and shapely.coverage_is_valid(short)):
        return seamless(mended(short), 10.0**-_DIGITS * 5)
    return [*short]


def borders(shapes: Sequence[BaseGeometry]) -> "nx.Graph[int]":
    """Return the graph of seamless shapes, with the `length` of each common border."""
    graph: nx.Graph[int] = nx.Graph()
    graph.add_nodes_from(range(len(shapes)))
    owners: dict[tuple[float, ...], int] = {}
    for number, shape in enumerate(shapes):
        for ring in shapely.get_rings(shapely.get_parts(shape)):
            points = shapely.get_coordinates(ring).tolist()
            for a, b in pairwise(points):
                other = owners.setdefault((*min(a, b), *max(a, b)), number)
                if other != number:
                    known = graph.get_edge_data(other, number, {"length": 0})["length"]
                    graph.add_edge(other, number, length=known + math.dist(a, b))
    return graph


class Joined(NamedTuple):
    members: tuple[int, ...]
    """The indices of the shapes; the first is the one that took the others in."""
    shape: BaseGeometry


def joined(
    shapes: Sequence[BaseGeometry],
    fitness: Callable[[BaseGeometry], float],
    most: float = math.inf,
    kin: Sequence[Hashable] | None = None,
    ample: float = math.inf,
) -> list[Joined]:
    """Join seamless shapes to neighbours, least fit first, until `most` are left and all are fit.

    A shape is fit from a `fitness` of 1. It joins only its own `kin`, and stays if it borders none.
    One whose fitness is `ample` joins none, however many there are.
    """
    graph = borders(shapes)
    found = {n: Joined((n,), shape) for n, shape in enumerate(shapes) if not shape.is_empty}
    queue = [(fitness(each.shape), n, 1) for n, each in found.items()]
    heapq.heapify(queue)
    while queue and (queue[0][0] < 1 or (len(found) > most and queue[0][0] < ample)):
        _, small, size = heapq.heappop(queue)
        if small not in found or len(found[small].members) != size:
            continue
        if not (hosts := [n for n in graph[small] if not kin or kin[n] == kin[small]]):
            continue
        # A long border with a small neighbour keeps the shapes compact and alike.
        host = max(hosts, key=lambda n: graph[small][n]["length"] / found[n].shape.area ** 0.5)
        for other, edge in graph[small].items():
            if other != host:
                known = graph.get_edge_data(host, other, {"length": 0})["length"]
                graph.add_edge(host, other, length=known + edge["length"])
        graph.remove_node(small)
        guest, (members, shape) = found.pop(small), found[host]
        found[host] = Joined(members + guest.members, shape.union(guest.shape))
        heapq.heappush(queue, (fitness(found[host].shape), host, len(found[host].members)))
    return [*found.values()]


def samples(shape: BaseGeometry, number: int) -> Points:
    """Return about this many points, spread evenly over a shape."""
    left, top, right, bottom = shape.bounds
    step = max(math.sqrt(shape.area / number), max(right - left, bottom - top) / 400)
    xs, ys = np.meshgrid(np.arange(left, right, step), np.arange(top, bottom, step))
    grid = np.column_stack([xs.ravel(), ys.ravel()]) + step / 2
    shapely.prepare(shape)
    inside: Points = grid[shapely.contains_xy(shape, grid[:, 0], grid[:, 1])]
    return inside


def centres(points: Points, number: int, random: Random, weights: Points | None = None) -> Points:
    """Return the middles of this many clusters of the points, by Lloyd's method."""
    weights = np.ones(len(points)) if weights is None else weights
    found = points[random.choices(range(len(points)), weights.tolist())]
    while len(found) < min(number, len(points)):
        odds = _gaps(points, found).min(axis=1) ** 2 * weights
        found = np.vstack([found, points[random.choices(range(len(points)), odds.tolist())]])
    for _ in range(_LLOYD_STEPS):
        nearest = _gaps(points, found).argmin(axis=1)
        for n in np.unique(nearest):
            found[n] = np.average(points[nearest == n], axis=0, weights=weights[nearest == n])
    return np.unique(found, axis=0)


def divided(
    shape: BaseGeometry, middles: Points, random: Random, wave: float
) -> list[BaseGeometry]:
    """Cut a shape into the pieces nearest to each middle, along lines that bend over `wave`."""
    if len(middles) < 2:
        return [*parts_of(shape)]
    frame = shape.envelope.buffer(wave).envelope
    cells = shapely.voronoi_polygons(shapely.MultiPoint(middles), extend_to=frame)
    fine = shapely.segmentize(shapely.intersection(shapely.get_parts(cells), frame), wave / 10)
    ripples = [
        (wave * share, random.uniform(0, math.tau), random.uniform(0, math.tau))
        for share in (1.3, 1, 0.8, 0.5)
    ]

    def bend(points: Points) -> Points:
        # Each ripple is a shear, so no two lines come to cross.
        for length, heading, phase in ripples:
            along = np.array([math.cos(heading), math.sin(heading)])
            swing = np.sin(points @ along * math.tau / length + phase) * length / 32
            points = points + np.outer(swing, [-along[1], along[0]])
        return points

    bent = mended(shapely.transform(fine, bend))
    return [part for cell in bent for part in parts_of(cell.intersection(shape))]


def _gaps(points: Points, others: Points) -> Points:
    gaps: Points = np.linalg.norm(points[:, None] - others[None], axis=2)
    return gaps
