"""The small pictures that the map and the automa's board share."""

from engine.games.wireless.terms import Side
from gui.common.theme import Ink
from gui.games.wireless.palette import PRINTED
from gui.graphics.canvas import Canvas, Point, around, polyline


def piece(canvas: Canvas, kind: str, at: Point, size: float, ink: Ink = PRINTED) -> None:
    canvas.art(f"pieces/wireless/{kind.replace(' ', '-')}", at, size, ink)


def arrow_tile(canvas: Canvas, at: Point, size: float, side: Side, bearing: float) -> None:
    """Draw an Installation tile: a white arrow for Modulated, a black one for Unmodulated."""
    is_modulated = side == "modulated"
    canvas.box(around(at, size / 2), "#3f6670" if is_modulated else "#e9dcb8", "outline", 1.2, 4)
    shape = [(0, -13), (9, -2), (3.5, -2), (3.5, 13), (-3.5, 13), (-3.5, -2), (-9, -2)]
    with canvas.at(at, size / 36, bearing):
        canvas.path(polyline(shape, closed=True), "#ffffff" if is_modulated else "#1c1c1f")
