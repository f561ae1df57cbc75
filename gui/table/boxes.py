"""Tables that are laid out as boxes, one for each mark."""

from collections.abc import Callable, Hashable, Mapping

from gui.table.canvas import Box, Point
from gui.table.sprite import Sprite

_OVERHANG = 8
"""Room for the outlines, shadows and badges of what is drawn into a box."""


def centre(box: Box) -> Point:
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def grown(box: Box, margin: float) -> Box:
    left, top, width, height = box
    return left - margin, top - margin, width + 2 * margin, height + 2 * margin


def boxed(z: float, box: Box, draw: Callable[..., None], *arguments: Hashable) -> Sprite:
    """For a function that takes the canvas, its box and then the `arguments`."""
    return Sprite(z, grown(box, _OVERHANG), draw, (box, *arguments))


def marks_under(boxes: Mapping[str, Box], point: Point) -> list[str]:
    """The smallest first."""
    x, y = point
    hits = [
        (width * height, mark)
        for mark, (left, top, width, height) in boxes.items()
        if left <= x <= left + width and top <= y <= top + height
    ]
    return [mark for _, mark in sorted(hits)]
