"""Zooming and panning by a wheel, a trackpad or a touch screen."""

import math
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QLineF, QPoint, Qt
from PySide6.QtGui import QInputDevice, QNativeGestureEvent, QTouchEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

_NOTCH = 120
_ZOOM_PER_NOTCH = 1.2
_PIXELS_PER_NOTCH = 60
_PAUSE_MS = 250
"""Scroll events with less time between them are one stroke."""


@runtime_checkable
class Zoomable(Protocol):
    def zoom(self, factor: float, about: QPoint) -> None: ...

    def pan(self, by: QPoint) -> None: ...

    def let_go(self) -> None:
        """Forget the press or the drag under way, which was the first finger of a pinch."""


class Scrolling:
    """It zooms a view for a wheel, and pans it for two fingers."""

    def __init__(self) -> None:
        self._fingers_at = -math.inf

    def steer(self, view: Zoomable, event: QWheelEvent) -> None:
        # Windows reports a pinch on a trackpad as scrolling with Ctrl.
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier or not self._is_fingers(event):
            factor = _ZOOM_PER_NOTCH ** (event.angleDelta().y() / _NOTCH)
            view.zoom(factor, event.position().toPoint())
        elif event.pixelDelta().isNull():
            view.pan(event.angleDelta() * (_PIXELS_PER_NOTCH / _NOTCH))
        else:
            view.pan(event.pixelDelta())

    def _is_fingers(self, event: QWheelEvent) -> bool:
        """Return whether fingers are scrolling, and not a wheel.

        X11 and Windows give no phase, and seldom the device. There a wheel has whole notches.
        """
        turn = event.angleDelta()
        is_fingers = (
            event.phase() != Qt.ScrollPhase.NoScrollPhase
            or _is_from_trackpad(event)
            or turn.y() == 0
            or turn.x() != 0
            or turn.y() % _NOTCH != 0
            # Within a stroke, fingers may move by a whole notch by chance.
            or 0 < event.timestamp() - self._fingers_at < _PAUSE_MS
        )
        if is_fingers and turn.y() % _NOTCH + turn.x() % _NOTCH:
            self._fingers_at = event.timestamp()
        return is_fingers


def _is_from_trackpad(event: QWheelEvent) -> bool:
    # On Wayland Qt may call a mouse a trackpad too. There, fingers come with a phase.
    is_wayland = QApplication.platformName().startswith("wayland")
    return event.deviceType() == QInputDevice.DeviceType.TouchPad and not is_wayland


def follow_trackpad(view: Zoomable, event: QNativeGestureEvent) -> None:
    if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
        view.zoom(1 + event.value(), event.position().toPoint())
    elif event.gestureType() == Qt.NativeGestureType.PanNativeGesture:
        view.pan(event.delta().toPoint())


class Pinch:
    """It keeps a view under two fingers on a screen. Qt makes a mouse of one finger."""

    def __init__(self) -> None:
        self._middle, self._span = QPoint(), 0.0

    def steer(self, event: QTouchEvent, touched: QWidget | None) -> None:
        # A scroll area shows its scene in a child.
        view = touched.parentWidget() if touched else None
        is_on_screen = event.deviceType() == QInputDevice.DeviceType.TouchScreen
        if not (is_on_screen and isinstance(view, Zoomable)):
            return
        view.let_go()
        line = QLineF(*(finger.globalPosition() for finger in event.points()[:2]))
        middle, span = line.center().toPoint(), line.length()
        if self._span and span and not (event.isBeginEvent() or event.isEndEvent()):
            view.pan(middle - self._middle)
            view.zoom(span / self._span, view.mapFromGlobal(middle))
        # When a finger lifts, two others may go on from elsewhere.
        self._middle, self._span = middle, 0 if event.isEndEvent() else span
