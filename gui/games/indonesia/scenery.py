"""What is printed on the map. The editor draws with the same functions."""

import math
from collections.abc import Callable, Sequence

import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath

from gui.common.theme import Ink
from gui.games.indonesia import palette
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.lettering import SMALLEST
from gui.games.indonesia.tints import tints
from gui.graphics.canvas import Box, Canvas, Point, polar, polyline
from gui.graphics.paths import path_of
from gui.graphics.sprite import BACKDROP, Sprite

COMPASS = 62
SHALLOWS = (8, 3.5)
"""How far each of the palette's shallows reaches from the coast."""


class Scenery:
    def __init__(self, chart: Chart) -> None:
        self._chart, self._unit = chart, chart.unit
        isles, unit = chart.isles, chart.unit
        regions = isles.atlas.regions
        islets = {
            area: chart.placed(shapely.MultiPolygon([(p[0], p[1:]) for p in regions[area].art]))
            for area in isles.areas
            if regions[area].art
        }
        inks = tints(isles.atlas.board)
        self._seas = [(path_of(chart.shapes[sea]), inks[sea]) for sea in isles.seas]
        rough = chart.land.simplify(unit)
        self._shallows = [path_of(rough.buffer(reach * unit, 4)) for reach in SHALLOWS]
        self._rings = [(path_of(chart.shapes[area]), inks[area]) for area in islets]
        self._islets = [(path_of(shape), inks[area]) for area, shape in islets.items()]
        self._areas = [(path_of(chart.shapes[a]), inks[a]) for a in isles.areas if a not in islets]
        rings = shapely.union_all([chart.shapes[area] for area in islets])
        self._provinces = [path_of(shape.difference(rings)) for shape in chart.provinces.values()]
        self._sea_lines = [
            path_of(border)
            for pair, border in chart.sea_borders.items()
            if pair <= isles.water.keys()
        ]

    def sprite(self) -> Sprite:
        return Sprite(BACKDROP, self._chart.bounds, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        bounds = self._chart.frame
        with canvas.at((0, 0)):
            canvas.painter.setClipRect(QRectF(*bounds), Qt.ClipOperation.IntersectClip)
            self._draw_water(canvas)
            self._draw_land(canvas)
        for link in self._chart.isles.atlas.links:
            self._draw_crossing(canvas, link)
        draw_frame(canvas, bounds, self._unit)

    def _draw_water(self, canvas: Canvas) -> None:
        chart, unit = self._chart, self._unit
        canvas.box(chart.frame, palette.SEAS[0], radius=0)
        for path, ink in [*self._seas, *zip(self._shallows, palette.SHALLOWS, strict=True)]:
            canvas.path(path, ink)
        for path in self._sea_lines:
            draw_sea_line(canvas, path, unit)
        size = COMPASS * unit
        at = compass_point(chart.frame, size, lambda p: chart.land.dwithin(shapely.Point(p), size))
        if at:
            draw_compass(canvas, at, size, 90 * chart.turning.quarters)

    def _draw_land(self, canvas: Canvas) -> None:
        unit = self._unit
        for path, ink in self._rings:
            draw_ring(canvas, path, ink, unit)
        for path, ink in self._islets:
            draw_islets(canvas, path, ink, unit)
        for path, ink in self._areas:
            draw_area(canvas, path, ink, unit)
        for path in self._provinces:
            draw_coast(canvas, path, unit)

    def _draw_crossing(self, canvas: Canvas, link: str) -> None:
        chart, unit = self._chart, self._unit
        line = chart.placed(chart.isles.atlas.shape(link))
        if not (drawn := chart.isles.atlas.links[link]).path:
            here, there = (chart.placed(chart.isles.atlas.shape(end)) for end in drawn.ends)
            line = shapely.shortest_line(here, there) or line
        draw_crossing(canvas, [(x, y) for x, y in line.coords], unit)


def compass_point(frame: Box, size: float, is_taken: Callable[[Point], object]) -> Point | None:
    """Return a place in a corner with open water, if there is one."""
    left, top, width, height = frame
    inset = size / 2 + 2 * SMALLEST
    xs, ys = (left + width - inset, left + inset), (top + inset, top + height - inset)
    return next(((x, y) for x in xs for y in ys if not is_taken((x, y))), None)


def draw_compass(canvas: Canvas, at: Point, size: float, angle: float = 0) -> None:
    with canvas.at(at, angle=angle, opacity=0.7):
        canvas.art("pieces/indonesia/compass", (0, 0), size, palette.COMPASS)
    canvas.text(polar(at, (size + SMALLEST) / 2, angle), "N", SMALLEST, palette.COMPASS, bold=True)


def draw_frame(canvas: Canvas, frame: Box, unit: float) -> None:
    canvas.box(frame, None, palette.FRAME, 2.4 * unit, 2 * unit)


def draw_sea_line(canvas: Canvas, path: QPainterPath, unit: float) -> None:
    canvas.path(path, None, palette.SEA_LINE, 0.9 * unit, (4, 3))


def draw_ring(canvas: Canvas, path: QPainterPath, ink: Ink, unit: float) -> None:
    """Draw an area that is a ring around islets."""
    with canvas.at((0, 0), opacity=0.55):
        canvas.path(path, ink, palette.COAST, 0.7 * unit, (2, 2.5))


def draw_islets(canvas: Canvas, path: QPainterPath, ink: Ink, unit: float) -> None:
    canvas.path(path, ink, palette.COAST, 0.6 * unit)


def draw_area(canvas: Canvas, path: QPainterPath, ink: Ink | None, unit: float) -> None:
    canvas.path(path, ink, palette.AREA_LINE, 0.5 * unit)


def draw_coast(canvas: Canvas, path: QPainterPath, unit: float) -> None:
    """Draw the edge of a province, on land as at sea."""
    canvas.path(path, None, palette.COAST, unit)


def draw_crossing(canvas: Canvas, points: Sequence[Point], unit: float) -> None:
    canvas.line(points, palette.CROSSING, 0.9 * unit)
    for tip, before in (points[:2], points[:-3:-1]):
        back = math.degrees(math.atan2(before[0] - tip[0], tip[1] - before[1]))
        head = [tip, *(polar(tip, 3.2 * unit, back + side) for side in (-30, 30))]
        canvas.path(polyline(head, closed=True), palette.CROSSING, palette.CROSSING, unit / 2)
