"""Sliding the end of a border along a coast, which keeps its shape."""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.errors import EditError
from engine.geometry.board import Board, Link, Point, Region
from engine.geometry.edits.crumbs import is_crumb
from engine.geometry.edits.features import put
from engine.geometry.edits.motion import Motion
from engine.geometry.edits.networks import redrawn
from engine.geometry.edits.rails import Rail, rails_at
from engine.geometry.edits.regions import remove_vertices
from engine.geometry.edits.seams import parts_of, reshaped, sew, welded
from engine.geometry.outlines import Edge, box_around, edges, nearest_on_edge, outline
from engine.geometry.survey import Survey

_Points = NDArray[np.float64]
_ON = 1e-6
"""A point so near to a line is on it."""
_SHALLOWEST = 1 / 6
"""The least slope at which a border meets the coast. Below it, a wedge would look like a crack."""
_ASHORE = 1 / 2
"""The same, for a border that has to bend anyway."""
_CLEARANCES = ((4, 2), (1, 0.5), (4, 0), (1, 0), (0.2, 0))
"""How far a border's bends, and its lines, keep from the coast: the first pair that has room."""
_CROSSES = "The border would cross the coast there."


class Landing(NamedTuple):
    """The point of a rail that is nearest to something."""

    away: float
    at: Point
    rail: Rail
    passed: int
    """How many points of the rail's course lie before it."""

    @property
    def is_at_end(self) -> bool:
        return self.at == self.rail.course[-1]


class Slide(Motion):
    """The drag of one vertex. It slides to a target on one of its rails, and moves to any other."""

    def __init__(self, board: Board, vertex: Point, preferred: Collection[str] = ()) -> None:
        """Where two borders end at one point, a `preferred` region's slides, or the smaller's."""
        super().__init__(board, (), [vertex])
        self.rails = sorted(
            rails_at(self._survey, vertex),
            key=lambda rail: (
                rail.giver.id not in preferred and rail.taker.id not in preferred,
                outline(rail.giver).area + outline(rail.taker).area,
            ),
        )

    def landing(self, near: Point, snap: float = 0) -> Landing | None:
        """Return the nearest point of any rail, or a vertex of it within `snap` of that point."""
        found = None
        for rail in self.rails:
            away, passed, at = min(
                (math.dist(near, point := nearest_on_edge(near, edge)), n, point)
                for n, edge in enumerate(pairwise(rail.course), 1)
            )
            if not found or away < found.away - _ON:
                off, corner = min(
                    (math.dist(at, c), c) for c in rail.course[passed - 1 : passed + 1]
                )
                found = Landing(away, corner if off <= max(snap, _ON) else at, rail, passed)
        return found

    def preview(self, origin: Point, target: Point) -> Board:
        if not (landing := self._landing_at(origin, target)):
            return super().preview(origin, target)
        return put(self._survey.board, _slid(self._survey.board, landing)[0])

    def finish(self, origin: Point, target: Point) -> Board:
        if target == origin:
            return self._survey.board
        if not (landing := self._landing_at(origin, target)):
            return super().finish(origin, target)
        regions, handed_over = _slid(self._survey.board, landing)
        board = _without_idle_vertex(sew(self._survey.board, regions, handed_over.envelope), origin)
        stranded = (k for k in board.links if _is_drawn_to(k, landing.rail.giver, handed_over))
        return put(board, [redrawn(board, link) for link in stranded])

    def _landing_at(self, origin: Point, target: Point) -> Landing | None:
        landing = self.landing(target)
        return landing if landing and landing.away <= _ON and landing.at != origin else None


def _slid(board: Board, landing: Landing) -> tuple[list[Region], BaseGeometry]:
    """Return the two regions after a slide, and the ground that one hands to the other."""
    rail, target = landing.rail, landing.at
    shape = welded(outline(rail.giver), [target])
    coast = [*dict.fromkeys([*rail.course[: landing.passed], target])]
    # A finely drawn border swings from further back, or its end would creep along the shore.
    line, least = shapely.LineString(coast), _SHALLOWEST * math.dist(coast[0], target)
    inland = (
        n for n, point in enumerate(rail.border) if line.distance(shapely.Point(point)) > least
    )
    old = [*rail.border[next(inland, len(rail.border) - 1) : 0 : -1], *coast]
    ways = (_way_within(shape, old, line, *each) for each in _CLEARANCES)
    if not (way := next(filter(None, ways), None)):
        raise EditError(_CROSSES)
    ring = [*old, *way[-2:0:-1]]
    if len(ring) < 3 or not (swept := shapely.Polygon(ring)).is_valid:
        raise EditError(_CROSSES)
    piece, rest = swept.intersection(shape), shape.difference(swept)
    if not parts_of(rest) or (is_crumb(board, rest) and not is_crumb(board, shape)):
        raise EditError("That would leave a region too small to hold a piece.")
    if not piece.dwithin(shapely.Point(coast[0]), _ON):
        raise EditError(_CROSSES)
    grown = welded(outline(rail.taker), [target]).union(piece)
    taker = reshaped(rail.taker, grown)
    art = (rings for rings in rail.giver.art if shapely.intersects_xy(piece, *rings[0][0]))
    return [reshaped(rail.giver, rest), taker.but(art=taker.art and (*taker.art, *art))], piece


def _way_within(
    shape: BaseGeometry, old: Sequence[Point], coast: BaseGeometry, inset: float, clearance: float
) -> list[Point] | None:
    """Return a short way through a shape between the ends of a stretch of its outline.

    It is straight, unless it has to go round a bay of the coast.
    """
    shapely.prepare([shape, coast])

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


def _without_idle_vertex(board: Board, vertex: Point) -> Board:
    """Remove the vertex where a border ended, if the coast runs straight through it."""
    regions = Survey(board).regions_around(box_around([vertex], _ON))
    ends = {e for region in regions for edge in edges(region) if vertex in edge for e in edge}
    if len(ends := ends - {vertex}) != 2:
        return board
    through: Edge = (min(ends), max(ends))
    is_idle = math.dist(vertex, nearest_on_edge(vertex, through)) < _ON
    return remove_vertices(board, [vertex]) if is_idle else board


def _is_drawn_to(link: Link, region: Region, ground: BaseGeometry) -> bool:
    ends = link.path[:1] + link.path[-1:]
    return region.id in link.ends and any(ground.dwithin(shapely.Point(e), 0.1) for e in ends)
