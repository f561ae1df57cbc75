"""The lines along which the end of a border can slide: a coast, the frame, or another border."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, takewhile
from typing import NamedTuple

import numpy as np
import shapely

from engine.geometry.board import Point, Region
from engine.geometry.outlines import box_around, edges, outline, vertices
from engine.geometry.survey import Survey

_STRAIGHT = math.radians(150)


class Rail(NamedTuple):
    """One way for a border's end to go. It runs along the outline of the region that shrinks."""

    giver: Region
    taker: Region
    border: list[Point]
    """The line between the two, from the end that slides."""
    course: list[Point]
    """The line that it slides along, from the same point."""
    beyond: Region | None
    """What lies on the other side of the course, where it begins."""

    @property
    def is_coast(self) -> bool:
        """Whether it runs along another kind of region, or along nothing, as at the frame."""
        return not self.beyond or self.giver.kind == self.taker.kind != self.beyond.kind


def border_end_at(survey: Survey, point: Point, reach: float) -> Point | None:
    """Return the nearest vertex within reach at which three or more lines meet."""
    joined: dict[Point, set[Point]] = {}
    for region in survey.regions_around(box_around([point], reach)):
        rings = shapely.get_rings(shapely.get_parts(outline(region)))
        points, ring_of = shapely.get_coordinates(rings, return_index=True)
        is_near = np.hypot(*(points - point).T) <= reach
        is_edge = (is_near[:-1] | is_near[1:]) & (ring_of[:-1] == ring_of[1:])
        for n in np.flatnonzero(is_edge):
            a, b = ((x, y) for x, y in points[n : n + 2].tolist())
            joined.setdefault(a, set()).add(b)
            joined.setdefault(b, set()).add(a)
    ends = ((math.dist(point, v), v) for v, others in joined.items() if len(others - {v}) > 2)
    away, end = min(ends, default=(0, None))
    return end if away <= reach else None


def rails_at(survey: Survey, vertex: Point) -> list[Rail]:
    """Return the ways that a vertex can slide. It has none unless a border ends there."""
    around = survey.regions_around(box_around([vertex], 1e-6))
    meeting = [region for region in around if vertex in vertices(region)]
    if len(meeting) < 2 or not all(outline(region).is_valid for region in meeting):
        return []
    rails = [rail for region in meeting for rail in _rails_along(survey, region, vertex)]
    if coasts := [rail for rail in rails if rail.is_coast]:
        return coasts
    if len(meeting) > 3:
        return []
    # Where one border ends on another, only that one slides. In a fork, any may.
    return [rail for rail in rails if _bend(rail, rails) > _STRAIGHT] or rails


def _rails_along(survey: Survey, region: Region, vertex: Point) -> Iterator[Rail]:
    own = {*vertices(region)}
    across = {
        frozenset(edge): other
        for other in survey.regions_around(outline(region))
        if other is not region
        for edge in edges(other)
        if edge[0] in own and edge[1] in own
    }

    def sides(way: Sequence[Point]) -> list[Region | None]:
        return [across.get(frozenset(edge)) for edge in pairwise(way)]

    def rail(back: list[Point], way: list[Point]) -> Rail | None:
        behind, ahead = sides(back), sides(way)
        taker, beyond = behind[0], ahead[0]
        if taker is None or taker is beyond:
            return None
        border = takewhile(lambda side: side is taker, behind)
        course = takewhile(lambda side: side is not taker and _kind(side) == _kind(beyond), ahead)
        return Rail(region, taker, back[: len([*border]) + 1], way[: len([*course]) + 1], beyond)

    for ring in chain.from_iterable(region.polygons):
        points = [point for point, after in pairwise((*ring, ring[0])) if point != after]
        if vertex in points:
            start = points.index(vertex)
            way = [*points[start:], *points[: start + 1]]
            yield from filter(None, (rail(way[::-1], way), rail(way, way[::-1])))


def _kind(region: Region | None) -> str | None:
    return region.kind if region else None


def _bend(rail: Rail, rails: Sequence[Rail]) -> float:
    """Return the angle between a rail and the one that leads the same border the other way."""
    (x, y), twins = rail.course[0], [r for r in rails if r.border[1] == rail.border[1]]
    first, last = (
        math.atan2(r.course[1][1] - y, r.course[1][0] - x) for r in (twins[0], twins[-1])
    )
    return abs(math.remainder(first - last, math.tau))
