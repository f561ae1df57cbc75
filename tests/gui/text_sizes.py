"""How large the text of sprites comes out."""

import math

from PySide6.QtGui import QImage, QPainter

from gui.common.theme import Theme
from gui.graphics.canvas import Canvas

SMALLEST_PIXELS = 11


class _Measuring(QPainter):
    def __init__(self, device):
        super().__init__(device)
        self.written = []

    def drawText(self, origin, text):  # noqa: N802 (Qt's name)
        scale = math.sqrt(abs(self.transform().determinant()))
        self.written.append((text, self.font().pixelSize() * scale))


def small_texts(sprites, pixels_per_unit):
    """Each text that is under 11 pixels at this scale, with its size."""
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    painter = _Measuring(image)
    try:
        for sprite in sprites:
            sprite.paint(Canvas(painter, Theme()))
    finally:
        painter.end()
    sizes = {(text, round(size * pixels_per_unit, 1)) for text, size in painter.written}
    return sorted((text, size) for text, size in sizes if text.strip() and size < SMALLEST_PIXELS)
