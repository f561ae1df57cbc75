"""Input as a system delivers it: to the window, with its time, device and place on the keyboard."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.player import LEFT

PLAIN, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
QUICK_MS, SLOW_MS = 60, 2000


def on_screen(widget, at=None):
    return widget.mapToGlobal(widget.rect().center() if at is None else at)


def on_map(player, place):
    return on_screen(player.viewport(place), player.pixel(place))


def clicks(player, *points, gap=QUICK_MS):
    """Click whatever is at each point by then. `gap` only goes into the events' times."""
    for number, point in enumerate(points):
        window = player.front.windowHandle()
        at = window.mapFromGlobal(point)
        QTest.mousePress(window, LEFT, PLAIN, at, gap if number else SLOW_MS)
        QTest.mouseRelease(window, LEFT, PLAIN, at, 10)
        player.settle()


def double_click(player, point):
    clicks(player, point, point + QPoint(1, 1))


def key(player, code, text="", modifiers=PLAIN, place=0, repeats=0):
    """Press a key, hold it for some repeats, and let go. `place` is its code under X11."""
    kinds = [QEvent.Type.KeyPress] * (1 + repeats) + [QEvent.Type.KeyRelease]
    for number, kind in enumerate(kinds):
        event = QKeyEvent(kind, code, modifiers, place, 0, 0, text, 0 < number <= repeats)
        QApplication.sendEvent(QApplication.focusWidget() or player.front, event)
        player.settle()


def scroll(view, turn, modifiers=PLAIN, pixels=(0, 0), phase=Qt.ScrollPhase.NoScrollPhase, time=0):
    at = QPointF(view.viewport().rect().center())
    buttons = Qt.MouseButton.NoButton
    event = QWheelEvent(at, at, QPoint(*pixels), QPoint(*turn), buttons, modifiers, phase, False)
    event.setTimestamp(time)
    QApplication.sendEvent(view.viewport(), event)
