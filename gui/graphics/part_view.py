"""A view of one part of a scene, such as the map or a ledger."""

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QRegion

from gui.graphics.canvas import Point
from gui.graphics.map_view import MapView


class PartView(MapView):
    """What lies beyond its bounds is neither seen nor hit, however it is zoomed or panned."""

    def holds(self, point: Point) -> bool:
        return self._board.contains(QPointF(*point))

    def reveal(self, area: QRectF) -> None:
        """Bring into sight as much of an area as lies in this part, zooming out if need be."""
        area &= self._board
        if self._is_fitted or area.isEmpty():
            return
        seen = self._visible()
        if (factor := min(seen.width() / area.width(), seen.height() / area.height())) < 1:
            self.zoom(factor * 0.9)
            if not self._is_fitted:
                self.centerOn(area.center())
        else:
            super().reveal(area)

    def paintEvent(self, event: QPaintEvent) -> None:
        part = QRegion(self.viewportTransform().mapRect(self._board).toRect())
        if not (inside := event.region().intersected(part)).isEmpty():
            super().paintEvent(QPaintEvent(inside))
        if not (outside := event.region().subtracted(part)).isEmpty():
            with QPainter(self.viewport()) as painter:
                painter.setClipRegion(outside)
                painter.fillRect(event.rect(), self.scene().backgroundBrush())

    def _hit(self, local: QPoint) -> Point | None:
        point = self._point(local)
        return point if self.holds(point) else None
