"""Naming a move on the board without hiding it."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from PySide6.QtCore import QRectF

from gui.common.theme import Ink
from gui.graphics.canvas import Canvas, Point, polyline, spanning
from gui.graphics.pointers import badge
from gui.graphics.sprite import GHOST, Sprite

_REACH = 16
"""How far from its move a tag may stand, in halves of its height."""


def free_place(
    at: Point, tag: QRectF, room: QRectF, moves: Sequence[QRectF], pieces: Sequence[QRectF]
) -> QRectF:
    """Return a place near a point that is clear of the moves, and if it can be, of pieces too."""
    step = tag.height() / 2
    far = (_REACH + 8) * step
    near = QRectF(at[0] - far, at[1] - far, 2 * far, 2 * far)
    pieces = [each for each in pieces if each.intersects(near)]

    def places() -> Iterator[tuple[float, QRectF]]:
        for across, down in product(range(-_REACH, _REACH + 1), repeat=2):
            box = QRectF(tag)
            box.moveTo(
                at[0] + across * step - tag.width() / 2, at[1] + down * step - tag.height() / 2
            )
            # Beside is better than above or below, where a track has its name.
            yield math.hypot(across, 3 * down), box

    best, least = tag, math.inf
    for distance, box in sorted(places(), key=lambda each: each[0]):
        if distance >= least:
            break
        cost = distance + 1000 * (not room.contains(box)) + 100 * sum(map(box.intersects, moves))
        if cost < least and (cost := cost + 6 * any(map(box.intersects, pieces))) < least:
            best, least = box, cost
    return best


def tag_at(place: QRectF, at: Point, text: str, radius: float, ink: Ink) -> Iterator[Sprite]:
    """Yield a tag, and a line from it to what it names."""
    middle = place.center().x(), place.center().y()
    yield Sprite(GHOST - 3, spanning([middle, at], radius), _draw_line, (middle, at, radius, ink))
    yield badge(middle, text, radius, ink)


def _draw_line(canvas: Canvas, start: Point, end: Point, radius: float, ink: Ink) -> None:
    canvas.path(polyline([start, end]), None, "white", radius * 0.4)
    canvas.path(polyline([start, end]), None, ink, radius * 0.18)
