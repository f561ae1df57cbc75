"""The grid on the editor's map."""

import math
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPen

from gui.graphics.canvas import Canvas

_CLOSEST_PIXELS = 8
_OPACITY = 0.2


class MapGrid(NamedTuple):
    spacing: int = 20
    is_shown: bool = False
    snaps: bool = False

    def draw(self, canvas: Canvas, area: QRectF, pixel: float) -> None:
        """Lines that would be too close to tell apart are thinned to every second, and so on."""
        if not self.is_shown or area.isEmpty():
            return
        step = self.spacing * 2 ** max(
            0, math.ceil(math.log2(_CLOSEST_PIXELS * pixel / self.spacing))
        )

        def marks(start: float, end: float) -> list[float]:
            return [n * step for n in range(math.ceil(start / step), math.floor(end / step) + 1)]

        left, top, right, bottom = area.left(), area.top(), area.right(), area.bottom()
        lines = [QLineF(x, top, x, bottom) for x in marks(left, right)]
        lines += [QLineF(left, y, right, y) for y in marks(top, bottom)]
        with canvas.at((0, 0), opacity=_OPACITY):
            canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            canvas.painter.setPen(QPen(canvas.theme.colour("ink"), 0))
            canvas.painter.drawLines(lines)
