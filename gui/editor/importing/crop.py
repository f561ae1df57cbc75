"""The whole of a map, on which a drag chooses the part to keep."""

import math
from collections.abc import Sequence

import shapely
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QWidget
from shapely.geometry.base import BaseGeometry

from engine.mapmaking.projecting import Box
from gui.common.theme import current_theme
from gui.graphics.canvas import Canvas
from gui.graphics.paths import path_of
from gui.graphics.strokes import stroke, wash

_SHORTEST_DRAG = 8
_MOST_ZOOM = 400
_DETAIL = 6000
"""The outlines are drawn to this fraction of the map's width."""


def outlines_of(shapes: Sequence[BaseGeometry]) -> BaseGeometry:
    """Return the shapes as one that is quick to draw."""
    west, _, east, _ = shapely.total_bounds(shapes)
    rough = shapely.simplify(shapes, (east - west) / _DETAIL, preserve_topology=False)
    return shapely.GeometryCollection([part for part in shapely.get_parts(rough) if part])


class CropView(QWidget):
    cropped = Signal(object)
    """The new crop, as west, south, east and north."""

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._shape: BaseGeometry | None = None
        self._path, self._bounds, self._squeeze = QPainterPath(), QRectF(0, 0, 1, 1), 1.0
        self._seen = self._bounds
        self._crop: Box | None = None
        self._drag: tuple[QPointF, QPointF] | None = None

    def display(self, shape: BaseGeometry, is_globe: bool, crop: Box | None) -> None:
        if shape is not self._shape and not shape.is_empty:
            west, south, east, north = shape.bounds
            margin = max(east - west, north - south) / 25
            self._shape, self._path = shape, path_of(shape)
            self._bounds = QRectF(QPointF(west, south), QPointF(east, north))
            self._seen = self._bounds = self._bounds.adjusted(-margin, -margin, margin, margin)
            self._squeeze = max(0.2, math.cos(math.radians((south + north) / 2))) if is_globe else 1
        self._crop = crop
        self.update()

    def to_pixels(self) -> QTransform:
        seen = self._seen
        scale = min(self.width() / seen.width() / self._squeeze, self.height() / seen.height())
        transform = QTransform.fromTranslate(self.width() / 2, self.height() / 2)
        transform.scale(scale * self._squeeze, -scale)
        return transform.translate(-seen.center().x(), -seen.center().y())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas, to_pixels = Canvas(painter, current_theme()), self.to_pixels()
            painter.fillRect(self.rect(), canvas.theme.colour("card"))
            path = to_pixels.map(self._path)
            if self._shape and self._shape.area:
                wash(canvas, path, "green", 0.25)
            stroke(canvas, path, "soft")
            if self._drag or self._crop:
                west, south, east, north = self._crop or (0, 0, 0, 0)
                kept = to_pixels.mapRect(QRectF(QPointF(west, south), QPointF(east, north)))
                inside, outside = QPainterPath(), QPainterPath()
                inside.addRect(QRectF(*self._drag).normalized() if self._drag else kept)
                outside.addRect(QRectF(self.rect()))
                wash(canvas, outside.subtracted(inside), "table", 0.6)
                stroke(canvas, inside, "target", 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._drag = (event.position(), event.position()) if is_left else None
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag = self._drag[0], event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        self.update()
        band = QRectF(drag[0], event.position()).normalized() if drag else QRectF()
        if min(band.width(), band.height()) >= _SHORTEST_DRAG:
            box = self.to_pixels().inverted()[0].mapRect(band)
            self.cropped.emit((box.left(), box.top(), box.right(), box.bottom()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        at = self.to_pixels().inverted()[0].map(event.position())
        factor = max(
            0.998 ** event.angleDelta().y(), self._bounds.width() / _MOST_ZOOM / self._seen.width()
        )
        seen = QRectF(at + (self._seen.topLeft() - at) * factor, self._seen.size() * factor)
        self._seen = seen if seen.width() < self._bounds.width() else self._bounds
        self.update()
