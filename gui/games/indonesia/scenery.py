"""What is printed on the map."""

import math
from itertools import combinations

import networkx as nx
import shapely
from PySide6.QtCore import QRectF
from shapely.geometry.base import BaseGeometry

from gui.games.indonesia import palette
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.lettering import SMALLEST
from gui.graphics.canvas import Canvas, polar, polyline
from gui.graphics.paths import path_of
from gui.graphics.sprite import BACKDROP, Sprite

_COMPASS = 62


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
        shades = self._shades(chart.provinces, 14 * unit)
        tints = {a: palette.PROVINCES[shades.get(p, 0)] for a, p in isles.province_of.items()}
        # In a fixed order, or the tints would differ from run to run.
        seas = isles.atlas.graph.subgraph(isles.seas)
        waters = nx.greedy_color(seas, lambda graph, _: sorted(graph))
        self._seas = [
            (path_of(chart.shapes[sea]), palette.SEAS[waters[sea] % len(palette.SEAS)])
            for sea in isles.seas
        ]
        rough = chart.land.simplify(unit)
        self._shallows = [path_of(rough.buffer(reach * unit, 4)) for reach in (8, 3.5)]
        self._rings = [(path_of(chart.shapes[area]), tints[area]) for area in islets]
        self._islets = [(path_of(shape), tints[area]) for area, shape in islets.items()]
        self._areas = [(path_of(chart.shapes[a]), tints[a]) for a in isles.areas if a not in islets]
        rings = shapely.union_all([chart.shapes[area] for area in islets])
        self._provinces = [path_of(shape.difference(rings)) for shape in chart.provinces.values()]
        self._sea_lines = [
            path_of(border)
            for pair, border in chart.sea_borders.items()
            if pair <= isles.water.keys()
        ]

    def sprite(self) -> Sprite:
        return Sprite(BACKDROP, self._chart.bounds, self._draw)

    @staticmethod
    def _shades(shapes: dict[str, BaseGeometry], reach: float) -> dict[str, int]:
        """Give each province a shade, so that nearby ones differ and all the shades are used."""
        rough = {name: shape.simplify(reach / 5) for name, shape in shapes.items()}
        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from(rough)
        graph.add_edges_from(
            (a, b) for a, b in combinations(rough, 2) if rough[a].dwithin(rough[b], reach)
        )
        shades: dict[str, int] = {}
        for name in sorted(graph, key=lambda name: -len(graph[name])):
            near, used = [shades.get(other) for other in graph[name]], [*shades.values()]
            shades[name] = min(
                range(len(palette.PROVINCES)), key=lambda n: (near.count(n), used.count(n))
            )
        return shades

    def _draw(self, canvas: Canvas) -> None:
        bounds = self._chart.frame
        with canvas.at((0, 0)):
            canvas.painter.setClipRect(QRectF(*bounds))
            self._draw_water(canvas)
            self._draw_land(canvas)
        for link in self._chart.isles.atlas.links:
            self._draw_crossing(canvas, link)
        canvas.box(bounds, None, palette.FRAME, 2.4 * self._unit, 2 * self._unit)

    def _draw_water(self, canvas: Canvas) -> None:
        chart, unit = self._chart, self._unit
        canvas.box(chart.frame, palette.SEAS[0], radius=0)
        for path, ink in [*self._seas, *zip(self._shallows, palette.SHALLOWS, strict=True)]:
            canvas.path(path, ink)
        for path in self._sea_lines:
            canvas.path(path, None, palette.SEA_LINE, 0.9 * unit, (4, 3))
        self._draw_compass(canvas)

    def _draw_compass(self, canvas: Canvas) -> None:
        """Draw the compass in a corner with open water, if there is one."""
        chart, size = self._chart, _COMPASS * self._unit
        left, top, width, height = chart.frame
        inset = size / 2 + 2 * SMALLEST
        for x in (left + width - inset, left + inset):
            for y in (top + inset, top + height - inset):
                if not chart.land.dwithin(shapely.Point(x, y), size):
                    with canvas.at((x, y), angle=90 * chart.turning.quarters, opacity=0.7):
                        canvas.art("pieces/indonesia/compass", (0, 0), size, palette.COMPASS)
                    north = polar((x, y), (size + SMALLEST) / 2, 90 * chart.turning.quarters)
                    canvas.text(north, "N", SMALLEST, palette.COMPASS, bold=True)
                    return

    def _draw_land(self, canvas: Canvas) -> None:
        unit = self._unit
        for path, ink in self._rings:
            with canvas.at((0, 0), opacity=0.55):
                canvas.path(path, ink, palette.COAST, 0.7 * unit, (2, 2.5))
        for path, ink in self._islets:
            canvas.path(path, ink, palette.COAST, 0.6 * unit)
        for path, ink in self._areas:
            canvas.path(path, ink, palette.AREA_LINE, 0.5 * unit)
        for path in self._provinces:
            canvas.path(path, None, palette.COAST, unit)

    def _draw_crossing(self, canvas: Canvas, link: str) -> None:
        chart, unit = self._chart, self._unit
        line = chart.placed(chart.isles.atlas.shape(link))
        if not (drawn := chart.isles.atlas.links[link]).path:
            here, there = (chart.placed(chart.isles.atlas.shape(end)) for end in drawn.ends)
            line = shapely.shortest_line(here, there) or line
        points = [(x, y) for x, y in line.coords]
        canvas.line(points, palette.CROSSING, 0.9 * unit)
        for tip, before in (points[:2], points[:-3:-1]):
            back = math.degrees(math.atan2(before[0] - tip[0], tip[1] - before[1]))
            head = [tip, *(polar(tip, 3.2 * unit, back + side) for side in (-30, 30))]
            canvas.path(polyline(head, closed=True), palette.CROSSING, palette.CROSSING, unit / 2)
