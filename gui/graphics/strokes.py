"""Lines and fills that are quick enough for a map that is being edited."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from gui.common.theme import Ink
from gui.graphics.canvas import Canvas


def stroke(
    canvas: Canvas, path: QPainterPath, ink: Ink, pixels: float = 1, is_dashed: bool = False
) -> None:
    """Draw a line that is equally thick at any zoom."""
    pen = QPen(canvas.theme.colour(ink), pixels)
    pen.setCosmetic(True)
    pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    pen.setStyle(Qt.PenStyle.DashLine if is_dashed else Qt.PenStyle.SolidLine)
    canvas.painter.strokePath(path, pen)


def wash(canvas: Canvas, path: QPainterPath, ink: Ink, opacity: float = 1) -> None:
    colour = canvas.theme.colour(ink)
    colour.setAlphaF(opacity)
    # An outline covers the edge anyway, and a smooth fill takes several times as long.
    canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    canvas.painter.fillPath(path, colour)
    canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
