"""What is printed under the Locations: the sea and the arrows."""

from engine.games.wireless.terms import REACHES
from gui.game_kit.schematic import panel
from gui.games.wireless import palette
from gui.games.wireless.layout import WIDTH, Layout, bearing
from gui.graphics.boxes import boxed
from gui.graphics.canvas import Box, Canvas, Point, polar, polyline
from gui.graphics.sprite import BACKDROP, Sprite

_SCHEMATIC = "A schematic, not your map. You can place the Locations in the board editor."


def scenery(layout: Layout) -> Sprite:
    return boxed(BACKDROP, layout.box, _draw_map, layout)


def _draw_map(canvas: Canvas, box: Box, layout: Layout) -> None:
    draw_sea(canvas, box)
    for location, at in layout.locations.items():
        for reach in range(len(REACHES)):
            is_drawn = layout.chart.target(location, reach) is not None
            end = layout.arrow_point(location, reach)
            draw_arrow(canvas, at, end, layout.radius(end), is_drawn)
    if layout.has_schematic:
        at = (WIDTH / 2, layout.schematic_top + 19)
        canvas.text(at, _SCHEMATIC, 15, "soft", italic=True, halo=palette.SEA)


def draw_sea(canvas: Canvas, box: Box) -> None:
    """The box begins at the origin."""
    width, height = box[2:]
    panel(canvas, box, palette.SEA)
    for x in range(50, int(width), 100):
        canvas.line([(x, 2), (x, height - 2)], palette.GRATICULE)
    for y in range(50, int(height), 100):
        canvas.line([(2, y), (width - 2, y)], palette.GRATICULE)


def draw_arrow(canvas: Canvas, start: Point, end: Point, gap: float, is_drawn: bool) -> None:
    back = bearing(end, start)
    tip = polar(end, gap + 1, back)
    size = 11 if is_drawn else 8
    canvas.path(polyline([start, tip]), None, palette.ROUTE, 2, () if is_drawn else (1, 2.5))
    head = [tip, polar(tip, size, back - 28), polar(tip, size, back + 28)]
    canvas.path(polyline(head, closed=True), palette.ROUTE)
