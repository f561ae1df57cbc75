"""What is printed on the map: blocks, park, streets, stations and spots."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from gui.games.bus import palette
from gui.games.bus.layout import ROAD_WIDTH, SPOT_RADIUS, Layout
from gui.graphics.canvas import Canvas, Point, around, circle, polar
from gui.graphics.sprite import BACKDROP, Sprite

_PLOT = 21


class Scenery:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        city, atlas = layout.city, layout.city.atlas
        streets = shapely.union_all([atlas.shape(street) for street in layout.stretches])
        parks = [region for region in atlas.regions.values() if region.kind == "park"]
        green = shapely.union_all([atlas.shape(park.id) for park in parks])
        self._park = layout.turning.path(green)
        self._park_names = [(layout.turning.point(atlas.point(p.id)), p.name) for p in parks]
        blocks = shapely.get_parts(shapely.polygonize(shapely.get_parts(streets)))
        self._blocks = [layout.turning.path(block) for block in blocks]
        # Qt strokes many short paths far faster than one that crosses itself.
        self._roads = [layout.turning.path(atlas.shape(street)) for street in layout.stretches]
        # Decoration keeps clear of all that the game uses, and of names set beside a street.
        places: dict[float, list[Point]] = defaultdict(list)
        for spot in city.spots:
            places[SPOT_RADIUS + 13].append(atlas.point(spot))
        for junction in city.junctions:
            places[layout.radius(junction) + 16].append(atlas.point(junction))
        places[46] += [atlas.point(park.id) for park in parks]
        used = [(shapely.MultiPoint(points), gap) for gap, points in places.items()]
        self._trees, self._roofs = self._decorate(
            [(streets, ROAD_WIDTH + 9), *used], shapely.union_all(blocks).difference(green)
        )

    def sprite(self) -> Sprite:
        return Sprite(BACKDROP, self._layout.bounds, self._draw)

    def _decorate(
        self, used: Sequence[tuple[BaseGeometry, float]], built_up: BaseGeometry
    ) -> tuple[list[tuple[Point, float]], list[tuple[Point, float]]]:
        """Return trees with their sizes and roofs with their angles, the same on every run."""
        layout, random = self._layout, Random(1)
        shapely.prepare([*(shape for shape, _ in used), built_up])
        left, top, width, height = layout.bounds
        plot = max(_PLOT, width / 60, height / 60)
        angles = {s.at(s.length / 2): s.reading_angle for s in layout.stretches.values()}
        trees, roofs = [], []
        for column in range(1, int(width / plot)):
            for row in range(1, int(height / plot)):
                at = (
                    left + plot * column + random.uniform(-4, 4),
                    top + plot * row + random.uniform(-4, 4),
                )
                x, y = layout.turning.back(at)
                luck = random.random()
                point = shapely.Point(x, y)
                if any(shapely.dwithin(shape, point, gap) for shape, gap in used):
                    continue
                if not shapely.contains_xy(built_up, x, y):
                    if luck < 0.3:
                        trees.append((at, random.uniform(5, 9)))
                elif luck < 0.8:
                    roofs.append((at, angles[min(angles, key=partial(math.dist, at))]))
        return trees, roofs

    def _draw(self, canvas: Canvas) -> None:
        canvas.box(self._layout.bounds, palette.GROUND, radius=16)
        for number, block in enumerate(self._blocks):
            canvas.path(block, palette.BLOCKS[number % len(palette.BLOCKS)])
        canvas.path(self._park, palette.PARK)
        for at, angle in self._roofs:
            with canvas.at(at, angle=angle):
                canvas.box((-7, -5, 14, 10), palette.ROOF, radius=1.5)
        for at, size in self._trees:
            _tree(canvas, at, size)
        for at, name in self._park_names:
            _park_centre(canvas, at, name)
        self._draw_streets(canvas)
        for spot in self._layout.city.spots.values():
            at = self._layout.points[spot.id]
            tint = palette.ZONES[(spot.zone - 1) % len(palette.ZONES)]
            canvas.disc(at, SPOT_RADIUS, tint, palette.ROAD, 2)
            canvas.text(at, str(spot.zone), 18, palette.ROAD_NAME, bold=True)

    def _draw_streets(self, canvas: Canvas) -> None:
        layout, city = self._layout, self._layout.city
        for ink, extra in ((palette.KERB, 3), (palette.ROAD, 0)):
            for spot in city.spots.values():
                canvas.line([layout.points[spot.node], layout.points[spot.id]], ink, 5 + extra)
            for road in self._roads:
                canvas.path(road, None, ink, ROAD_WIDTH + extra)
            for junction in city.junctions:
                canvas.disc(layout.points[junction], layout.radius(junction) + extra / 2, ink)
        for junction in city.roundabouts:
            canvas.disc(layout.points[junction], 10, palette.PARK, palette.KERB, 1.5)
            canvas.path(circle(layout.points[junction], 16), None, palette.KERB, 1, (3, 4))
        for station in city.stations:
            at = layout.points[station]
            canvas.box(around(at, 21), "card", palette.STATION, 3, radius=10)
            canvas.art("pieces/bus/station", at, 36, palette.STATION)


def _tree(canvas: Canvas, at: Point, size: float) -> None:
    canvas.disc((at[0] + 1.2, at[1] + 1.5), size, palette.TREE_SHADE)
    canvas.disc(at, size * 0.9, palette.TREE)


def _park_centre(canvas: Canvas, at: Point, name: str) -> None:
    with canvas.at((at[0] - 6, at[1] + 24), angle=-18):
        canvas.box((-26, -10, 52, 20), palette.POND, radius=10)
    for degrees in (-40, 0, 35):
        _tree(canvas, polar(at, 32, degrees), 8)
    canvas.text((at[0], at[1] - 4), name, 15, palette.PARK_NAME, bold=True, italic=True, room=120)
