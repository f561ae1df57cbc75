"""Voyages drawn on the map."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.deliveries import line_of
from gui.games.indonesia.courses import CourseFinder
from gui.games.indonesia.map_pieces import ship_points
from gui.games.indonesia.palette import PAPER
from gui.games.indonesia.tags import landing_sprites
from gui.graphics.canvas import Canvas, Point, polar, polyline, spanning
from gui.graphics.sprite import GHOST, PIECES, Sprite

_ROUNDING = 0.4


class _Leg(NamedTuple):
    """A curve from a good or a ship to the next ship or the city."""

    course: tuple[Point, ...]
    ink: str


def delivery_sprites(
    courses: CourseFinder,
    position: IndonesiaPosition,
    company: Company,
    shipped: Sequence[Shipment],
) -> Iterator[Sprite]:
    """Yield each leg, in its ships' colour and as wide as its load, and what each city gets."""
    chart = courses.chart
    ships, legs = ship_points(chart, position), Counter[_Leg]()
    zones = {area: zone for zone in chart.isles.zones(company.places) for area in zone.areas}
    for good in shipped:
        line = line_of(position, good)
        at_sea = [ships[line.id, sea] for sea in good.via]
        ports = (a for a in zones[good.start].areas if good.via[0] in chart.isles.coast[a])
        port = min(ports, key=lambda area: math.dist(chart.points[area], at_sea[0]))
        stops = [chart.points[port], *at_sea, chart.points[good.to]]
        places = zip((port, *good.via, good.to), stops, strict=True)
        for (here, start), (there, end) in pairwise(places):
            legs[_Leg(courses.course(here, there, start, end), line.owner)] += 1
    yield from (_leg(leg, load, chart.unit, PIECES + 1) for leg, load in legs.items())
    yield from landing_sprites(chart, position, company.kind, shipped)


def reason_sprites(
    courses: CourseFinder, position: IndonesiaPosition, marks: Sequence[str]
) -> Iterator[Sprite]:
    """Yield the routes among a reason's marks, which name their places in sailing order.

    Routes that begin alike name their common part once, so each place hangs on an earlier one.
    """
    chart, isles = courses.chart, courses.chart.isles
    places = [mark for mark in marks if mark in chart.points]
    if not any(a in isles.water and b in isles.land for a, b in pairwise(places)):
        return
    for index, place in enumerate(places):
        if place in isles.water or place in position.cities:
            beside = isles.atlas.graph[place]
            earlier = [p for p in places[:index] if p in beside and p not in position.cities]
            if sources := [p for p in earlier if place in isles.water or p in isles.water]:
                start, end = chart.points[sources[-1]], chart.points[place]
                leg = _Leg(courses.course(sources[-1], place, start, end), "light")
                yield _leg(leg, 2, chart.unit, GHOST + 2)


def _leg(leg: _Leg, load: int, unit: float, z: float) -> Sprite:
    width = (1.7 + 0.7 * min(load, 6)) * unit
    return Sprite(z, spanning(leg.course, 2 * width + 5 * unit), _draw_leg, (leg, width, unit))


def _curve(points: Sequence[Point]) -> QPainterPath:
    """Return straight lines through the points, with the corners rounded."""
    first, *corners, last = (QPointF(*point) for point in points)
    path = QPainterPath(first)
    for before, corner, after in zip(
        [first, *corners], corners, [*corners[1:], last], strict=False
    ):
        path.lineTo(corner + (before - corner) * _ROUNDING)
        path.quadTo(corner, corner + (after - corner) * _ROUNDING)
    path.lineTo(last)
    return path


def _draw_leg(canvas: Canvas, leg: _Leg, width: float, unit: float) -> None:
    path = _curve(leg.course)
    middle = path.percentAtLength(path.length() * 0.55)
    point, heading = path.pointAtPercent(middle), 90 - path.angleAtPercent(middle)
    corners = [
        polar((point.x(), point.y()), width + 2.6 * unit, heading + a) for a in (0, 135, 225)
    ]
    head = polyline(corners, closed=True)
    canvas.path(path, None, PAPER, width + 1.8 * unit)
    canvas.path(head, leg.ink, PAPER, 0.9 * unit)
    canvas.path(path, None, leg.ink, width)
