"""What is printed on the map. The editor draws with the same functions."""

from PySide6.QtGui import QPainterPath

from gui.common.theme import Ink
from gui.games.bus import palette
from gui.games.bus.bridges import draw_bridge
from gui.games.bus.decoration import Plan, blocks_between, decorate
from gui.games.bus.layout import PARK_NAME_ROOM, PARK_NAME_SIZE, SPOT_RADIUS, Layout
from gui.games.bus.stretch import ROAD_WIDTH
from gui.graphics.canvas import Box, Canvas, Point, around, circle, polar, spanning
from gui.graphics.sprite import BACKDROP, Sprite

Coat = tuple[Ink, float]
"""An ink, and how much wider than the road it is laid."""
COATS: tuple[Coat, Coat] = ((palette.KERB, 3), (palette.ROAD, 0))


class Scenery:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        city, atlas, turning = layout.city, layout.city.atlas, layout.turning
        parks = [region for region in atlas.regions.values() if region.kind == "park"]
        plan = Plan(
            [atlas.shape(street) for street in layout.stretches],
            [(atlas.point(junction), layout.radius(junction)) for junction in city.junctions],
            [atlas.point(spot) for spot in city.spots],
            [(atlas.shape(park.id), atlas.point(park.id)) for park in parks],
        )
        self._parks = [turning.path(shape) for shape, _ in plan.parks]
        blocks = blocks_between(plan.streets)
        self._blocks = [turning.path(block) for block in blocks]
        # Qt strokes many short paths far faster than one that crosses itself.
        self._roads = [turning.path(street) for street in plan.streets]
        left, top, width, height = layout.bounds
        bounds = spanning(map(turning.back, [(left, top), (left + width, top + height)]))
        trees, roofs = decorate(plan, blocks, bounds)
        self._trees = [(turning.point(at), size) for at, size in trees]
        self._roofs = [(turning.point(at), angle + 90 * turning.quarters) for at, angle in roofs]

    def sprite(self) -> Sprite:
        return Sprite(BACKDROP, self._layout.bounds, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        draw_ground(canvas, self._layout.bounds)
        for number, block in enumerate(self._blocks):
            canvas.path(block, palette.BLOCKS[number % len(palette.BLOCKS)])
        for park in self._parks:
            canvas.path(park, palette.PARK)
        for at, angle in self._roofs:
            draw_roof(canvas, at, angle)
        for at, size in self._trees:
            draw_tree(canvas, at, size)
        for (x, y), name in self._layout.park_names:
            draw_pond(canvas, (x, y))
            ink = palette.PARK_NAME
            canvas.text(
                (x, y - 4), name, PARK_NAME_SIZE, ink, bold=True, italic=True, room=PARK_NAME_ROOM
            )
        self._draw_streets(canvas)
        for spot in self._layout.city.spots.values():
            draw_spot(canvas, self._layout.points[spot.id], spot.zone)

    def _draw_streets(self, canvas: Canvas) -> None:
        layout, city = self._layout, self._layout.city
        for coat in COATS:
            for spot in city.spots.values():
                draw_drive(canvas, layout.points[spot.node], layout.points[spot.id], coat)
            for road in self._roads:
                draw_road(canvas, road, coat)
            for junction in city.junctions:
                draw_junction(canvas, layout.points[junction], layout.radius(junction), coat)
        for bridge in layout.bridges:
            draw_bridge(canvas, bridge.deck)
        for junction in city.roundabouts:
            draw_roundabout(canvas, layout.points[junction])
        for station in city.stations:
            draw_station(canvas, layout.points[station])


def draw_ground(canvas: Canvas, bounds: Box) -> None:
    canvas.box(bounds, palette.GROUND, radius=16)


def draw_drive(canvas: Canvas, junction: Point, spot: Point, coat: Coat) -> None:
    canvas.line([junction, spot], coat[0], 5 + coat[1])


def draw_road(canvas: Canvas, path: QPainterPath, coat: Coat) -> None:
    canvas.path(path, None, coat[0], ROAD_WIDTH + coat[1])


def draw_junction(canvas: Canvas, at: Point, radius: float, coat: Coat) -> None:
    canvas.disc(at, radius + coat[1] / 2, coat[0])


def draw_roundabout(canvas: Canvas, at: Point) -> None:
    canvas.disc(at, 10, palette.PARK, palette.KERB, 1.5)
    canvas.path(circle(at, 16), None, palette.KERB, 1, (3, 4))


def draw_station(canvas: Canvas, at: Point) -> None:
    canvas.box(around(at, 21), "card", palette.STATION, 3, radius=10)
    canvas.art("pieces/bus/station", at, 36, palette.STATION)


def draw_spot(canvas: Canvas, at: Point, zone: int) -> None:
    canvas.disc(at, SPOT_RADIUS, palette.ZONES[(zone - 1) % len(palette.ZONES)], palette.ROAD, 2)
    canvas.text(at, str(zone), 18, palette.ROAD_NAME, bold=True, room=1.7 * SPOT_RADIUS)


def draw_roof(canvas: Canvas, at: Point, angle: float) -> None:
    with canvas.at(at, angle=angle):
        canvas.box((-7, -5, 14, 10), palette.ROOF, radius=1.5)


def draw_tree(canvas: Canvas, at: Point, size: float) -> None:
    canvas.disc((at[0] + 1.2, at[1] + 1.5), size, palette.TREE_SHADE)
    canvas.disc(at, size * 0.9, palette.TREE)


def draw_pond(canvas: Canvas, at: Point) -> None:
    """Draw the pond and the trees around the middle of a park."""
    with canvas.at((at[0] - 6, at[1] + 24), angle=-18):
        canvas.box((-26, -10, 52, 20), palette.POND, radius=10)
    for degrees in (-40, 0, 35):
        draw_tree(canvas, polar(at, 32, degrees), 8)
