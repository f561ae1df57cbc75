"""A pointer on the map that the arrow keys move."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt

from gui.graphics.canvas import Box, Canvas, Point, around
from gui.graphics.sprite import GHOST, Sprite

DIRECTIONS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def next_point(
    here: Point | None,
    direction: tuple[int, int],
    targets: Sequence[Point],
    bounds: Box,
    piece_size: float,
) -> Point:
    """Return the next target in reading order along that axis, so that all can be reached."""
    left, top, width, height = bounds
    dx, dy = direction
    if not targets:
        x, y = here or (left + width / 2, top + height / 2)
        x, y = x + dx * piece_size / 2, y + dy * piece_size / 2
        return min(max(x, left), left + width), min(max(y, top), top + height)

    def progress(point: Point) -> tuple[float, float]:
        return point[0] * dx + point[1] * dy, point[0] * dy + point[1] * dx

    ahead = [point for point in targets if here and progress(point) > progress(here)]
    if here and here not in targets:
        return min(ahead or targets, key=lambda point: math.dist(point, here))
    return min(ahead or targets, key=progress)


def pointer(at: Point, size: float) -> Sprite:
    return Sprite(GHOST + 5, around(at, size), _draw, (at, size))


def _draw(canvas: Canvas, at: Point, size: float) -> None:
    for ink, width in (("card", size / 6), ("ink", size / 14)):
        canvas.disc(at, size / 4, None, ink, width)
