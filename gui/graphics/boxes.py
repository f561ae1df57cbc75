"""Upright boxes, and layouts that give each mark one."""

from collections.abc import Callable, Hashable, Mapping

from gui.graphics.canvas import Box, Point
from gui.graphics.sprite import Sprite

_OVERHANG = 8
"""Room for the outlines, shadows and badges of what is drawn into a box."""


def centre(box: Box) -> Point:
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def grown(box: Box, margin: float) -> Box:
    left, top, width, height = box
    return left - margin, top - margin, width + 2 * margin, height + 2 * margin


def inset(box: Box, margin: float) -> Box:
    return grown(box, -margin)


def holds(box: Box, point: Point) -> bool:
    """Return whether the box holds the point. Only one of two neighbours holds their border."""
    return 0 <= point[0] - box[0] < box[2] and 0 <= point[1] - box[1] < box[3]


def overlap(a: Box, b: Box) -> bool:
    return -a[2] < a[0] - b[0] < b[2] and -a[3] < a[1] - b[1] < b[3]


def boxed(z: float, box: Box, draw: Callable[..., None], *arguments: Hashable) -> Sprite:
    """Return a sprite whose `draw` takes the canvas, its box and then the `arguments`."""
    return Sprite(z, grown(box, _OVERHANG), draw, (box, *arguments))


def marks_under(boxes: Mapping[str, Box], point: Point) -> list[str]:
    """Return the marks whose boxes hold the point, the smallest first."""
    hits = [(box[2] * box[3], mark) for mark, box in boxes.items() if holds(box, point)]
    return [mark for _, mark in sorted(hits)]
