"""Arrows and numbers, which say where pieces go and in what order."""

import math

from gui.common.theme import Ink
from gui.graphics.canvas import Canvas, Point, around, polar, polyline, spanning
from gui.graphics.sprite import GHOST, Sprite


def arrow(start: Point, end: Point, piece_size: float, ink: Ink = "target") -> Sprite:
    """Return an arrow between two pieces. It bows, so that it is not taken for a street."""
    bounds = spanning([start, end, _bend(start, end)], piece_size)
    return Sprite(GHOST + 3, bounds, _draw_arrow, (start, end, piece_size, ink))


def badge(at: Point, text: str, radius: float, ink: Ink = "target") -> Sprite:
    """Return a few letters on a disc, which is stretched to fit them."""
    x, y, _, height = around(at, radius)
    more = 0.75 * radius * max(0, len(text) - 2) + (0.3 * radius if len(text) > 1 else 0)
    box = x - more / 2, y, height + more, height
    margin = radius / 5
    bounds = box[0] - margin, y - margin, box[2] + 2 * margin, height + 2 * margin
    return Sprite(GHOST + 4, bounds, _draw_badge, (at, box, text, ink))


def _bend(start: Point, end: Point) -> Point:
    (x0, y0), (x1, y1) = start, end
    return (x0 + x1) / 2 + (y1 - y0) / 5, (y0 + y1) / 2 - (x1 - x0) / 5


def _bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def _draw_arrow(canvas: Canvas, start: Point, end: Point, size: float, ink: Ink) -> None:
    bend, gap = _bend(start, end), min(size * 0.45, math.dist(start, end) / 4)
    back = _bearing(end, bend)
    tip = polar(end, gap, back)
    shaft = polyline([polar(start, gap, _bearing(start, bend))])
    shaft.quadTo(*bend, *polar(tip, size * 0.3, back))
    corners = [tip, *(polar(tip, size * 0.48, back + turn) for turn in (-26, 26))]
    head = polyline(corners, closed=True)
    canvas.path(shaft, None, "white", size * 0.2)
    canvas.path(head, ink, "white", size * 0.05)
    canvas.path(shaft, None, ink, size * 0.11)


def _draw_badge(
    canvas: Canvas, at: Point, box: tuple[float, float, float, float], text: str, ink: Ink
) -> None:
    radius = box[3] / 2
    canvas.box(box, ink, "white", radius / 6, radius)
    canvas.text(at, text, radius * 1.4, "white", bold=True, room=box[2] * 0.86)
