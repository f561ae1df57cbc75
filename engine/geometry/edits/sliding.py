"""Sliding the end of a border along a coast, which keeps its shape."""

import math
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from engine.errors import EditError
from engine.geometry.board import Board, Link, Point, Region
from engine.geometry.edits.crumbs import is_crumb
from engine.geometry.edits.features import put
from engine.geometry.edits.landfall import landfall
from engine.geometry.edits.motion import Motion
from engine.geometry.edits.networks import redrawn
from engine.geometry.edits.rails import Rail, rails_at
from engine.geometry.edits.regions import remove_vertices
from engine.geometry.edits.seams import parts_of, reshaped, sew, welded
from engine.geometry.outlines import Edge, box_around, edges, nearest_on_edge, outline
from engine.geometry.survey import Survey

_ON = 1e-6
"""A point so near to a line is on it."""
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
    if not (way := landfall(shape, rail, coast)):
        raise EditError(_CROSSES)
    ring = [*rail.border[way.pivot : 0 : -1], *coast, *reversed(way.bends)]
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
