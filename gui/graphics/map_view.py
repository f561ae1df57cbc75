"""Zooming and panning a scene, and telling clicks from drags."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPixmapCache,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView, QToolTip

from gui.common.widgets import tooltip
from gui.graphics.backdrop import Backdrop
from gui.graphics.canvas import Box, Point
from gui.input.gestures import Scrolling, follow_trackpad

_SETTLES_MS = 120
# Sprites are cached at screen resolution, which outgrows Qt's default of 10 MB.
_CACHE_KB = 64 * 1024


class MapView(QGraphicsView):
    clicked = Signal(tuple)
    hovered = Signal(object)
    """A point of the scene, or None when the pointer leaves."""
    most_zoom = 10

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.lift: Callable[[Point], bool] = lambda _: False
        """The view asks this when a drag begins: does it carry a piece, or pan?"""
        self.describe: Callable[[Point], str] = lambda _: ""
        self._board = QRectF(0, 0, 1, 1)
        self._backdrop: Backdrop | None = None
        self._is_fitted = True
        self._press: QPoint | None = None
        self._is_panning = False
        self._scrolling = Scrolling()
        self._snapshot: tuple[QPixmap, QRectF] | None = None
        self._settle = QTimer(self, singleShot=True, interval=_SETTLES_MS)
        self._settle.timeout.connect(self._sharpen)
        QPixmapCache.setCacheLimit(_CACHE_KB)
        self.setAccessibleName("Map")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setMinimumSize(240, 160)
        self.setMouseTracking(True)
        # The backdrop covers every pixel, so Qt need not clear them first.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # A dropped file is the window's business.
        self.setAcceptDrops(False)

    @property
    def bounds(self) -> Box:
        return self._board.x(), self._board.y(), self._board.width(), self._board.height()

    def set_board(self, bounds: Box, backdrop: Backdrop | None = None) -> None:
        """The zoom stays if the bounds do."""
        is_resized = self._board != QRectF(*bounds)
        self._board, self._backdrop = QRectF(*bounds), backdrop
        # Room around the board lets a zoom keep the point under the pointer still.
        room = max(self._board.width(), self._board.height()) / 2
        self.setSceneRect(self._board.adjusted(-room, -room, room, room))
        self.viewport().update()
        if is_resized:
            self.fit()

    def fit(self) -> None:
        self._is_fitted = True
        self.resetTransform()
        self.scale(self._fitting_scale(), self._fitting_scale())
        self.centerOn(self._board.center())

    def zoom(self, factor: float, about: QPoint | None = None) -> None:
        about = self.viewport().rect().center() if about is None else about
        now, least = self.transform().m11(), self._fitting_scale()
        wanted = min(now * factor, least * self.most_zoom)
        # Redrawing every sprite would miss the frame, so a picture is stretched until it settles.
        self._snapshot = self._snapshot or (self.viewport().grab(), self._visible())
        self._settle.start()
        if wanted <= least:
            self.fit()
            return
        self._is_fitted = False
        held = self.mapToScene(about)
        self.scale(wanted / now, wanted / now)
        self.pan(about - self.mapFromScene(held))

    def pan(self, by: QPoint) -> None:
        self._is_fitted = False
        self._settle.start()
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - by.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() - by.y())

    @property
    def is_moving(self) -> bool:
        """Whether a zoom or a pan has yet to come to rest."""
        return self._settle.isActive()

    def let_go(self) -> None:
        """Forget the press under way, so that it ends in neither a click nor a drop."""
        self._press = None

    def reveal(self, area: QRectF) -> None:
        if not self._visible().contains(area):
            spare = self.viewport().size() - self.mapFromScene(area).boundingRect().size()
            self.ensureVisible(
                area, *(max(0, min(60, n // 2)) for n in (spare.width(), spare.height()))
            )

    def point_under(self, global_position: QPoint) -> Point | None:
        local = self.viewport().mapFromGlobal(global_position)
        return self._hit(local) if self.viewport().rect().contains(local) else None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._snapshot is None:
            if self._backdrop and not self._settle.isActive():
                pixels = self.viewport().size().toSizeF() * self.devicePixelRatio()
                self._backdrop.sharpen(self._visible(), pixels)
            super().paintEvent(event)
            return
        picture, shown = self._snapshot
        with QPainter(self.viewport()) as painter:
            painter.setTransform(self.viewportTransform())
            if not shown.contains(self._visible()):
                self.drawBackground(painter, self._visible())
            painter.drawPixmap(shown, picture, picture.rect())

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._backdrop:
            self._backdrop.paint(painter, QRectF(rect).intersected(self._visible()))
        else:
            super().drawBackground(painter, rect)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scrolling.steer(self, event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press, self._is_panning = event.position().toPoint(), False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        here = event.position().toPoint()
        if self._press is None:
            self.hovered.emit(self._hit(here))
        elif self._is_panning:
            self.pan(here - self._press)
            self._press = here
        elif (here - self._press).manhattanLength() >= QApplication.startDragDistance():
            start = self._hit(self._press)
            if start and event.buttons() == Qt.MouseButton.LeftButton and self.lift(start):
                self._press = None
            else:
                self._is_panning = True
                self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        is_click = press is not None and not self._is_panning
        point = self._hit(event.position().toPoint())
        if point and is_click and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(point)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.hovered.emit(None)
        elif isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            point = self._hit(event.pos())
            text = tooltip(self.describe(point)) if point else ""
            QToolTip.showText(event.globalPos(), text, self)
            return True
        elif isinstance(event, QNativeGestureEvent):
            follow_trackpad(self, event)
            return True
        return super().viewportEvent(event)

    def _sharpen(self) -> None:
        self._snapshot = None
        self.viewport().update()

    def _fitting_scale(self) -> float:
        size = self.viewport().size()
        return min(size.width() / self._board.width(), size.height() / self._board.height())

    def _visible(self) -> QRectF:
        return self.viewportTransform().inverted()[0].mapRect(QRectF(self.viewport().rect()))

    def _hit(self, local: QPoint) -> Point | None:
        """Return the point of the scene that the pointer means, if it means any."""
        return self._point(local)

    def _point(self, local: QPoint) -> Point:
        point: QPointF = self.mapToScene(local)
        return point.x(), point.y()
