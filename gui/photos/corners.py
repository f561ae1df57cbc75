"""Choosing a photo, and dragging four handles onto the board's corners in it."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from engine.errors import FileError
from engine.geometry.board import Board, Point
from gui.common.theme import current_theme
from gui.common.widgets import button, column, label, message, named, row
from gui.dialogs.choose_file import choose_file
from gui.graphics.canvas import Canvas, polyline
from gui.graphics.key_pointer import DIRECTIONS
from gui.photos.images import PHOTO_FILES, is_convex, read_photo, straightened

Corners = tuple[Point, ...]
_NAMES = ("top left", "top right", "bottom right", "bottom left")
_INSET: Corners = ((0.08, 0.08), (0.92, 0.08), (0.92, 0.92), (0.08, 0.92))
_HOW = (
    "Drag each handle onto that corner of the map. The arrow keys nudge the handle that you "
    "touched last. The photo will look like this:"
)
# In pixels.
_MARGIN = 40
_GRIP = 40
_PREVIEW = 280
_SCREEN_SIDE = 1400


def ask_for_photo(parent: QWidget, board: Board, then: Callable[[QImage, Corners], object]) -> None:
    def chosen(path: Path) -> None:
        try:
            image = _read_with_wait_cursor(path)
        except FileError as error:
            message(parent, str(error))
        else:
            CornerDialog(parent, image, _INSET, board, lambda found: then(image, found)).open()

    choose_file(parent, "Choose a photo", PHOTO_FILES, chosen)


def _read_with_wait_cursor(path: Path) -> QImage:
    # The largest photos take seconds.
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        return read_photo(path)
    finally:
        QGuiApplication.restoreOverrideCursor()


class CornerDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        image: QImage,
        corners: Sequence[Point],
        board: Board,
        then: Callable[[Corners], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Straighten the photo")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._board = board
        self._image = image.scaled(
            _SCREEN_SIDE,
            _SCREEN_SIDE,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        self.handles = named(_Handles(self._image, (*corners,)), "Corners")
        self._preview = QLabel()
        done = button("Use the photo", self.accept, primary=True)
        done.setDefault(True)
        turn = button("Turn a quarter", self.handles.turn)
        # Enter means the photo is right, even straight after a turn.
        turn.setAutoDefault(False)
        side = column(
            label(_HOW),
            self._preview,
            turn,
            None,
            row(button("Cancel", self.reject), done),
        )
        layout = row(self.handles, side, margin=12, spacing=12)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.resize(parent.window().size() * 0.85)
        self.handles.moved.connect(self._refresh)
        self.accepted.connect(lambda: then(self.handles.corners))
        self._refresh()
        self.handles.setFocus()

    def _refresh(self) -> None:
        picture = straightened(self._image, self.handles.corners, self._board, _PREVIEW)
        self._preview.setPixmap(QPixmap.fromImage(picture))


class _Handles(QWidget):
    moved = Signal()

    def __init__(self, image: QImage, corners: Corners) -> None:
        super().__init__()
        self.corners = corners
        self._image = image
        self._current = 0
        self._before_drag: Corners | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(360, 300)

    def sizeHint(self) -> QSize:
        return QSize(720, 560)

    def pixel(self, corner: Point) -> Point:
        area = self._area()
        return area.left() + corner[0] * area.width(), area.top() + corner[1] * area.height()

    def turn(self) -> None:
        self._set((self.corners[-1], *self.corners[:-1]))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self._area(), self._image)
            canvas, points = Canvas(painter, current_theme()), [*map(self.pixel, self.corners)]
            canvas.path(polyline(points, closed=True), None, "target", 2)
            for name, (x, y) in zip(_NAMES, points, strict=True):
                canvas.disc((x, y), 11, "#40ffffff", "target", 3)
                canvas.disc((x, y), 1.5, "target")
                canvas.text((x, y - 26), name, 13, bold=True, halo="card")
            canvas.disc(points[self._current], 15, None, "target", 1.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        here = event.position().x(), event.position().y()
        away, n = min((math.dist(here, self.pixel(c)), n) for n, c in enumerate(self.corners))
        if away <= _GRIP:
            self._current, self._before_drag = n, self.corners
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._before_drag:
            self._put_current(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._before_drag = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._before_drag and event.key() == Qt.Key.Key_Escape:
            self._set(self._before_drag)
            self._before_drag = None
        elif step := DIRECTIONS.get(Qt.Key(event.key())):
            self._put_current(QPointF(*self.pixel(self.corners[self._current])) + QPointF(*step))
        else:
            super().keyPressEvent(event)

    def _put_current(self, pixel: QPointF) -> None:
        area = self._area()
        at = pixel - area.topLeft()
        moved = round(at.x() / area.width(), 4), round(at.y() / area.height(), 4)
        self._set(tuple(moved if n == self._current else c for n, c in enumerate(self.corners)))

    def _set(self, corners: Corners) -> None:
        if is_convex(corners):
            self.corners = corners
            self.update()
            self.moved.emit()

    def _area(self) -> QRectF:
        room = self.size() - QSize(2 * _MARGIN, 2 * _MARGIN)
        area = QRectF(
            QPointF(), self._image.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        )
        area.moveCenter(QRectF(self.rect()).center())
        return area
