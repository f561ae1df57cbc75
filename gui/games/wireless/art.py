"""The colours and the small pictures that the map and the automa's board share."""

from engine.games.wireless.terms import Side
from gui.table.canvas import Box, Canvas, Point, around, polyline, rounded
from gui.theme import Ink

SEA = ("#cfe2e0", "#1f333b")
GRATICULE = ("#bcd4d2", "#28414a")
LAND = ("#fbf4de", "#414a52")
SHORE = ("#8d7f5c", "#93a0a8")
ROUTE = ("#5d7f86", "#7ea3ad")
BOARD = ("#efe3c6", "#30353c")
WELL = ("#fbf6e7", "#3d444c")
RIM = ("#b9a87e", "#5b6470")
BRASS = ("#a9791c", "#e0b654")
TILE_BACK = ("#3f6670", "#4a7782")
PRINTED = ("#8a9ba8", "#c3ced6")
"""A Flag on the map, which is nobody's."""


def piece(canvas: Canvas, kind: str, at: Point, size: float, ink: Ink = PRINTED) -> None:
    canvas.art(f"pieces/wireless/{kind.replace(' ', '-')}", at, size, ink)


def arrow_tile(canvas: Canvas, at: Point, size: float, side: Side, bearing: float) -> None:
    """An Installation tile: a white arrow for Modulated, a black one for Unmodulated."""
    is_modulated = side == "modulated"
    canvas.box(around(at, size / 2), "#3f6670" if is_modulated else "#e9dcb8", "outline", 1.2, 4)
    shape = [(0, -13), (9, -2), (3.5, -2), (3.5, 13), (-3.5, 13), (-3.5, -2), (-9, -2)]
    with canvas.at(at, size / 36, bearing):
        canvas.path(polyline(shape, closed=True), "#ffffff" if is_modulated else "#1c1c1f")


def unknown(canvas: Canvas, box: Box, *lines: str) -> None:
    """Room for something that the player has not been asked about yet."""
    canvas.path(rounded(box), None, RIM, 1.5, (3, 3))
    left, top, width, height = box
    for index, line in enumerate(lines):
        y = top + height / 2 + 18 * (index - (len(lines) - 1) / 2)
        canvas.text((left + width / 2, y), line, 14, "soft", italic=True, room=width - 8)
