"""Putting the filters for clicks, pinches and keys in the way of all input."""

from PySide6.QtCore import QEvent, QObject, QPointF, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QTouchEvent, QWindow
from PySide6.QtWidgets import QWidget

from gui.input.clicks import Clicks
from gui.input.gestures import Pinch
from gui.input.keys import KeyFilter, UnmarkedRepeats


def watch_input() -> None:
    """Start filtering the input of every window, present or future, unless that has begun."""
    application = QGuiApplication.instance()
    assert isinstance(application, QGuiApplication)
    if application.findChild(_Watch) is None:
        _Watch(application)


class _Watch(QObject):
    """It filters the windows, since filtering the application would run Python for every event."""

    def __init__(self, application: QGuiApplication) -> None:
        super().__init__(application)
        self._clicks = Clicks()
        self._pinch = Pinch()
        self._repeats = UnmarkedRepeats()
        self._keys = KeyFilter(self)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._watch_windows)
        self._soon.start()
        application.focusWindowChanged.connect(self._watch_windows)
        application.focusObjectChanged.connect(self._keys.follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, QWindow):
            return False
        if isinstance(event, QKeyEvent) and self._repeats.is_one(event):
            # Accepting it keeps it from the shortcuts too.
            event.accept()
            return True
        if isinstance(event, QTouchEvent) and event.pointCount() > 1:
            first = event.points()[0].globalPressPosition()
            self._pinch.steer(event, _widget_at(watched, first))
        elif isinstance(event, QMouseEvent) and event.type() != QEvent.Type.MouseMove:
            # This click may open a menu or a dialog, right under the next one.
            self._soon.start()
            return self._clicks.is_surplus(event, _widget_at(watched, event.globalPosition()))
        return False

    def _watch_windows(self) -> None:
        for window in QGuiApplication.topLevelWindows():
            window.installEventFilter(self)


def _widget_at(window: QWindow, at: QPointF) -> QWidget | None:
    """`QApplication.widgetAt` would not do: Wayland never says where the windows are."""
    top = QWidget.find(window.winId())
    return top.childAt(window.mapFromGlobal(at.toPoint())) if top else None
