"""Signs on the map for the hands: crosses, rings round places, and a veil over all else."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath

from gui.common.theme import Ink
from gui.graphics.canvas import Box, Canvas, Point, around, polar, rounded
from gui.graphics.sprite import GHOST, Sprite

LIFT: Ink = ("#c62f26", "#e5574d")
PUT: Ink = ("#17794a", "#239a61")
_VEIL: Ink = ("#8cf4f0e8", "#9c16181c")


@dataclass(frozen=True, eq=False)
class _Held:
    """A path as a sprite's argument, which must be hashable."""

    path: QPainterPath


def cross(at: Point, size: float) -> Sprite:
    return Sprite(GHOST + 3, around(at, size * 0.6), draw_cross, (at, size))


def ring(outline: QPainterPath, width: float, ink: Ink, opacity: float = 0.14) -> Sprite:
    """Return a line round a place, which is tinted with this opacity."""
    box = outline.boundingRect().adjusted(-width, -width, width, width)
    bounds = box.x(), box.y(), box.width(), box.height()
    return Sprite(GHOST - 1, bounds, _draw_ring, (_Held(outline), width, ink, opacity))


def veil(bounds: Box, holes: Iterable[QPainterPath]) -> Sprite:
    """Return what pales everything but these places."""
    clear = QPainterPath()
    for hole in holes:
        clear = clear.united(hole)
    path = rounded(bounds, 0)
    path.setFillRule(Qt.FillRule.OddEvenFill)
    path.addPath(clear)
    return Sprite(GHOST - 3, bounds, _draw_veil, (_Held(path),))


def draw_cross(canvas: Canvas, at: Point, size: float) -> None:
    for ink, width in (("white", size * 0.24), (LIFT, size * 0.13)):
        for turn in (45, 135):
            canvas.line([polar(at, size * 0.42, turn), polar(at, -size * 0.42, turn)], ink, width)


def _draw_ring(canvas: Canvas, held: _Held, width: float, ink: Ink, opacity: float) -> None:
    with canvas.at((0, 0), opacity=opacity):
        canvas.path(held.path, ink)
    canvas.path(held.path, None, ink, width)


def _draw_veil(canvas: Canvas, held: _Held) -> None:
    canvas.path(held.path, _VEIL)
