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
from gui.common.theme import Ink
from gui.games.indonesia.courses import CourseFinder
from gui.games.indonesia.halos import ship_halo
from gui.games.indonesia.landings import landing_badges
from gui.games.indonesia.map_pieces import ship_points
from gui.games.indonesia.palette import ROUTE, ROUTE_EDGE
from gui.games.indonesia.tags import tag_rooms
from gui.games.indonesia.tokens import city_radius
from gui.graphics.canvas import Canvas, Point, polar, polyline, spanning
from gui.graphics.sprite import GHOST, PIECES, Sprite

_ROUNDING = 0.4
_HEAVIEST_LOAD = 9
_STRAIGHT_RUN = 15


class Bundle(NamedTuple):
    """A delivery with its shared stretches joined, whoever's ships carry the goods."""

    loads: Counter[tuple[str, str]]
    """The goods between two places, in either direction. A city is always the second."""
    stops: dict[str, Point]
    """Where the routes meet in each place. In a sea, that is at the first of the ships used."""
    ships: Counter[tuple[str, str]]
    """The goods that each line carries in each sea."""


def bundle(
    courses: CourseFinder,
    position: IndonesiaPosition,
    company: Company,
    shipped: Sequence[Shipment],
) -> Bundle:
    chart, afloat = courses.chart, ship_points(courses.spots, position)
    ships = Counter((line_of(position, good).id, sea) for good in shipped for sea in good.via)
    stops = {good.to: chart.points[good.to] for good in shipped}
    for (line, sea), at in afloat.items():
        if (line, sea) in ships:
            stops.setdefault(sea, at)
    zones = {area: zone for zone in chart.isles.zones(company.places) for area in zone.areas}
    loads = Counter[tuple[str, str]]()
    for good in shipped:
        ports = (a for a in zones[good.start].areas if good.via[0] in chart.isles.coast[a])
        port = min(ports, key=lambda area: math.dist(chart.points[area], stops[good.via[0]]))
        stops[port] = chart.points[port]
        for here, there in pairwise((port, *good.via, good.to)):
            loads[(there, here) if (there, here) in loads else (here, there)] += 1
    return Bundle(loads, stops, ships)


def delivery_sprites(
    courses: CourseFinder,
    position: IndonesiaPosition,
    company: Company,
    shipped: Sequence[Shipment],
) -> Iterator[Sprite]:
    """Yield each stretch once, as wide as its load, the ships used, and what each city gets."""
    chart, spots = courses.chart, courses.spots
    loads, stops, ships = bundle(courses, position, company, shipped)
    landed = Counter(good.to for good in shipped)
    without_arrow, rooms = set(landed), tag_rooms(spots, position)
    keep_clear = [rooms[city] for city in position.bought if city in rooms]
    for (here, there), load in loads.most_common():
        course = courses.course(here, there, stops[here], stops[there])
        gap = city_radius(position.cities[there]) * chart.unit if there in without_arrow else 0
        if gap:
            without_arrow.remove(there)
            keep_clear.append(polar(course[-1], gap + 6, _approach(course, gap)[1]))
        yield _stretch(PIECES + 1, course, load, chart.label_unit, ROUTE, gap)
    afloat = ship_points(spots, position)
    for (line, sea), load in ships.items():
        yield ship_halo(chart, afloat[line, sea], ROUTE)
        if afloat[line, sea] != stops[sea]:
            yield _stretch(
                PIECES + 1, (stops[sea], afloat[line, sea]), load, chart.label_unit, ROUTE
            )
    yield from landing_badges(chart, position, landed, keep_clear)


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
                course, size = (
                    courses.course(sources[-1], place, start, end),
                    position.cities.get(place),
                )
                gap = city_radius(size) * chart.unit if size else 0
                yield _stretch(GHOST + 2, course, 2, chart.label_unit, "light", gap)


def _stretch(
    z: float, course: tuple[Point, ...], load: int, unit: float, ink: Ink, gap: float = 0
) -> Sprite:
    """With a `gap`, the stretch ends in an arrow at that distance from its last point."""
    width = (1.2 + 0.75 * min(load, _HEAVIEST_LOAD)) * unit
    bounds = spanning(course, width + (_head_length(width) if gap else 1))
    # An arrow lies over the goods that crowd round its city.
    return Sprite(z + 1.8 if gap else z, bounds, _draw_stretch, (course, width, ink, gap))


def _head_length(width: float) -> float:
    return 8.5 + 1.1 * width


def _approach(course: tuple[Point, ...], gap: float) -> tuple[list[Point], float]:
    """Return the points before the straight run into a city, and the bearing that it comes from."""
    start, *turns, end = course
    way = [start, *(at for at in turns if math.dist(at, end) > gap + _STRAIGHT_RUN)]
    return way, math.degrees(math.atan2(way[-1][0] - end[0], end[1] - way[-1][1]))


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


def _draw_stretch(
    canvas: Canvas, course: tuple[Point, ...], width: float, ink: Ink, gap: float
) -> None:
    head = None
    if gap:
        (way, back), length = _approach(course, gap), _head_length(width)
        tip = polar(course[-1], gap, back)
        corners = [tip, *(polar(tip, length, back + side) for side in (-29, 29))]
        head, course = polyline(corners, closed=True), (*way, polar(tip, length * 0.75, back))
    path = _curve(course)
    canvas.path(path, None, ROUTE_EDGE, width + 2)
    if head:
        canvas.path(head, ink, ROUTE_EDGE, 1)
    canvas.path(path, None, ink, width)
