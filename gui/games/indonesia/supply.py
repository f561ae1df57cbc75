"""The panel with the prices, the stones that are left, and a key to the ships."""

from collections.abc import Iterator

from engine.core.words import capital, count
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.cities import stones_left
from engine.games.indonesia.terms import FEE, GOODS, LARGEST_CITY, VALUES, kind_name
from gui.games.indonesia import palette, tokens
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas, Point
from gui.graphics.sprite import BACKDROP, GLOW, Sprite

_LINE = 36
_TEXT = 13


class Supply:
    def __init__(self, isles: Archipelago, corner: Point, width: float) -> None:
        """Its entries run on from line to line, as far as the width makes them."""
        self._isles = isles
        left, top = corner
        widths = [118.0] * len(GOODS) + [132.0] * LARGEST_CITY + [420.0]
        self._boxes: list[Box] = []
        x, y = 8.0, 4.0
        for entry in widths:
            if x + entry > width:
                x, y = 8, y + _LINE
            self._boxes.append((left + x, top + y, entry, _LINE))
            x += entry
        self.bounds: Box = left, top, width, y + _LINE + 4

    def backdrop(self) -> Sprite:
        return Sprite(BACKDROP, self.bounds, self._draw_printed)

    def sprites(self, position: IndonesiaPosition) -> Iterator[Sprite]:
        for size, box in enumerate(self._boxes[len(GOODS) : -1], 1):
            yield boxed(
                GLOW - 10, box, _draw_stones, size, stones_left(self._isles, position, size)
            )

    def _draw_printed(self, canvas: Canvas) -> None:
        canvas.box(self.bounds, palette.SHEET, radius=0)
        for kind, box in zip(GOODS, self._boxes, strict=False):
            tokens.tile(canvas, _icon(box), 24, kind)
            _caption(canvas, box, f"{capital(kind_name(kind))} {VALUES[kind]}")
        with canvas.at(_icon(key := self._boxes[-1]), 0.85):
            tokens.draw_ship(canvas, "white")
        _caption(canvas, key, f"A good pays {FEE} for each sea. 2×3 is two ships of hull 3.")


def _icon(box: Box) -> Point:
    return box[0] + 14, centre(box)[1]


def _caption(canvas: Canvas, box: Box, text: str) -> None:
    canvas.text((box[0] + 31, centre(box)[1]), text, _TEXT, align="left")


def _draw_stones(canvas: Canvas, box: Box, size: int, left: int) -> None:
    with canvas.at(_icon(box), 1.1):
        tokens.draw_city(canvas, size)
    _caption(canvas, box, f"{count(left, 'stone')} left")
