"""The colours and the small pictures that the map and the automa's board share."""

from engine.games.wireless.terms import Side
from gui.table.canvas import Canvas, Point, around, polyline
from gui.theme import Ink

SEA = ("#cfe2e0", "#1f333b")
GRATICULE = ("#bcd4d2", "#28414a")
LAND = ("#fbf4de", "#414a52")
SHORE = ("#8d7f5c", "#93a0a8")
ROUTE = ("#5d7f86", "#7ea3ad")
SLOT = ("#fffaf0", "#3d444c")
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
