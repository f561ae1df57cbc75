"""The course of a border whose end has slid: from where it leaves the old one to the coast."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.geometry.board import Point
from engine.geometry.edits.rails import Rail

_Points = NDArray[np.float64]
_ON = 1e-6
_STEEP = 0.4
"""The sine of the least angle at which a border should meet the coast."""
_OFFSHORE = 3.0
"""How far it should keep from the coast on the way. A narrower strip looks like a spike."""
_OFFSHORE_SHARE = 0.22
"""Where there is room, a long slide keeps this share of its length from the coast."""
_FARTHEST_BACK = 2.5
"""How much of the old border may be given up for that, in lengths of the slide."""
_MOST_PIVOTS = 8
_TURNS = np.linspace(0, math.tau, 24, endpoint=False)
_DIRECTIONS = np.column_stack((np.cos(_TURNS), np.sin(_TURNS)))
_SHALLOWEST = 1 / 6
"""The least slope where the land has no room for a steep way."""
_ASHORE = 1 / 2
"""The same, for a border that has to bend anyway."""
_CLEARANCES = ((4, 2), (1, 0.5), (4, 0), (1, 0), (0.2, 0))
"""How far a border's bends, and its lines, keep from the coast: the first pair that has room."""


class Landfall(NamedTuple):
    pivot: int
    """The index of the last point that the border keeps, counted from its end."""
    bends: Sequence[Point]
    """The new points between that and the new end."""


def landfall(shape: BaseGeometry, rail: Rail, coast: Sequence[Point]) -> Landfall | None:
    """Return a way through the giver's shape to the end of the `coast` that was slid along."""
    line, slid = shapely.LineString(coast), math.dist(coast[0], coast[-1])
    shapely.prepare([shape, line])
    inland = shapely.distance(line, shapely.points(rail.border))
    # A finely drawn border swings from further back, or its end would creep along the shore.
    first = next(iter(np.flatnonzero(inland > _SHALLOWEST * slid)), len(inland) - 1)
    lengths = [0, *accumulate(math.dist(*edge) for edge in pairwise(rail.border))]
    least = min(_OFFSHORE, _STEEP * slid)
    for offshore in sorted({max(least, _OFFSHORE_SHARE * slid), least}, reverse=True):
        clear = [n for n in range(first, len(inland)) if inland[n] >= offshore] or [len(inland) - 1]
        near = [n for n in clear if lengths[n] <= _FARTHEST_BACK * slid] or clear[:1]
        pivots = near[:: len(near) // _MOST_PIVOTS + 1]
        if steep := _steep_way(shape, rail, pivots, coast[-1], slid, offshore):
            return steep
    old = [*rail.border[pivots[0] : 0 : -1], *coast]
    ways = (_way_within(shape, old, line, *each) for each in _CLEARANCES)
    return next((Landfall(pivots[0], way[1:-1]) for way in ways if way), None)


def _steep_way(
    shape: BaseGeometry, rail: Rail, pivots: Sequence[int], end: Point, slid: float, offshore: float
) -> Landfall | None:
    """Return a straight way that keeps off the coast, or else one that bends once before it."""
    shore, starts = shapely.LineString(rail.course), np.array([rail.border[n] for n in pivots])

    def keeping_off(point: _Points) -> NDArray[np.intp]:
        lengths = np.hypot(*(starts - point).T)[:, np.newaxis]
        shares = np.linspace(0, 1, 26)[1:-1]
        passed = point + (starts - point)[:, np.newaxis] * shares[:, np.newaxis]
        # Either end may lie on the shore, so less is asked near them.
        ends = np.reshape(shapely.distance(shore, shapely.points([point, *starts])) / 2, (-1, 1))
        slopes = _STEEP * lengths * shares + ends[0], _STEEP * lengths * (1 - shares) + ends[1:]
        wanted = np.minimum(np.minimum(*slopes), offshore * 0.8)
        is_off = (shapely.distance(shore, shapely.points(passed)) >= wanted).all(axis=1)
        return np.flatnonzero(is_off & _are_inside(shape, point, starts))

    if len(straight := keeping_off(np.array(end))):
        return Landfall(pivots[straight[0]], ())
    reach = min(max(_OFFSHORE * 1.5, slid / 3), slid)
    bends = (end + reach * _DIRECTIONS).round(3)
    bends = bends[_are_inside(shape, np.array(end), bends)]
    bends = bends[shapely.distance(shore, shapely.points(bends)) >= 0.65 * reach]
    for bend in bends[np.hypot(*(bends - starts[-1]).T).argsort()][::2]:
        if len(seen := keeping_off(bend)):
            return Landfall(pivots[seen[0]], [(float(bend[0]), float(bend[1]))])
    return None


def _way_within(
    shape: BaseGeometry, old: Sequence[Point], coast: BaseGeometry, inset: float, clearance: float
) -> list[Point] | None:
    """Return a short way through a shape between the ends of a stretch of its outline.

    It is straight, unless it has to go round a bay of the coast.
    """

    def are_open(start: _Points, ends: _Points, slope: float = _ASHORE) -> NDArray[np.bool_]:
        if not clearance:
            return _are_inside(shape, start, ends)
        # The way must come ashore, so the ends of each line are let off keeping their distance.
        lengths = np.maximum(np.hypot(*(ends - start).T), _ON)[:, np.newaxis]
        share = clearance / slope / lengths
        is_near = shapely.dwithin(coast, _lines(start, ends, share), clearance)
        return np.asarray(_are_inside(shape, start, ends) & ~(is_near & (share[:, 0] < 0.5)))

    start, end = old[0], old[-1]
    if start == end or are_open(np.array(start), np.array([end]), _SHALLOWEST)[0]:
        return [start, end]
    corners = _inside_corners(shape, old, inset)
    clear = (p for p in corners if not coast.dwithin(shapely.Point(p), clearance * 1.5))
    stops = np.array([start, *clear, end])
    way = [0]
    while way[-1] < len(stops) - 1:
        if not len(ahead := np.flatnonzero(are_open(stops[way[-1]], stops[way[-1] + 1 :]))):
            return None
        way.append(way[-1] + 1 + int(ahead[-1]))
    # The farthest corner in sight may be a detour, so each bend is drawn tight.
    for n in range(1, len(way) - 1):
        between = np.arange(way[n - 1] + 1, way[n + 1])
        ends = stops[way[n - 1]], stops[way[n + 1]]
        if len(seen := between[np.all([are_open(e, stops[between]) for e in ends], axis=0)]):
            lengths = np.sum([np.hypot(*(stops[seen] - e).T) for e in ends], axis=0)
            way[n] = int(seen[lengths.argmin()])
    found = [start, *((float(x), float(y)) for x, y in stops[way[1:-1]]), end]
    return found if shapely.LineString(found).is_simple else None


def _inside_corners(shape: BaseGeometry, line: Sequence[Point], inset: float) -> list[Point]:
    """Return a point a little way inside the shape, at each bend of a stretch of its outline."""
    points = np.array(line)
    corners = points[1:-1]
    angles = sum(np.arctan2(*(ends - corners).T[::-1]) for ends in (points[:-2], points[2:])) / 2
    steps = inset * np.stack([np.cos(angles), np.sin(angles)], axis=1)
    sides = np.stack([corners + steps, corners - steps], axis=1).reshape(-1, 2).round(3)
    inside = sides[_are_inside(shape, corners.repeat(2, axis=0), sides)]
    return [(x, y) for x, y in inside.tolist()]


def _are_inside(shape: BaseGeometry, start: _Points, ends: _Points) -> NDArray[np.bool_]:
    """Return for each end whether the line to it stays inside, though it may end on the outline."""
    return np.asarray(shapely.contains_properly(shape, _lines(start, ends, 1e-5)))


def _lines(start: _Points, ends: _Points, trimmed: float | _Points) -> NDArray[np.object_]:
    """Return the lines to the ends, each short of a share of its length at both."""
    trim = (ends - start) * trimmed
    return np.asarray(shapely.linestrings(np.stack([start + trim, ends - trim], axis=1)))
