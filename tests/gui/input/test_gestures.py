"""Wheels, trackpads and touch screens, on the game's map and on the editor's."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.input.devices import CTRL, scroll
from tests.playing import new_session


@pytest.fixture(params=["game", "editor"])
def view(request, player):
    if request.param == "game":
        view = player.sit_down(new_session()).screen.map
    else:
        view = player.begin("Bus", "Edit a copy").editor.view
    view.zoom(2)
    return view


@pytest.fixture(scope="module")
def touch_screen(qapp):
    return QTest.createTouchDevice()


def effect(view, gesture):
    """Return how much a gesture zooms, and how far it moves what was in the middle of the view."""
    middle = view.viewport().rect().center()
    scale, held = view.transform().m11(), view.mapToScene(middle)
    gesture()
    moved = view.mapFromScene(held) - middle
    return view.transform().m11() / scale, moved.x(), moved.y()


def about(zoom, x, y):
    return pytest.approx(zoom, rel=0.01), pytest.approx(x, abs=4), pytest.approx(y, abs=4)


def touch(view, device, *frames):
    """Each frame has the fingers that are down, as offsets from the middle of the view."""
    window, down = view.window().windowHandle(), {}
    middle = view.viewport().mapTo(view.window(), view.viewport().rect().center())
    sequence = QTest.touchEvent(window, device, False)
    for frame in (*frames, ()):
        now = {finger: middle + QPoint(*offset) for finger, offset in enumerate(frame)}
        for finger, at in (down | now).items():
            if finger not in now:
                sequence.release(finger, at, window)
            elif finger not in down:
                sequence.press(finger, at, window)
            else:
                sequence.move(finger, at, window)
        sequence.commit()
        down = now


def test_two_fingers_pan_and_a_wheel_zooms(view):
    assert effect(view, lambda: scroll(view, (0, -34))) == about(1, 0, -17)
    assert effect(view, lambda: scroll(view, (120, 0))) == about(1, 60, 0)
    assert effect(view, lambda: scroll(view, (20, 30), pixels=(20, 30))) == about(1, 20, 30)
    phased = {"pixels": (0, 25), "phase": Qt.ScrollPhase.ScrollUpdate}
    assert effect(view, lambda: scroll(view, (0, 120), **phased)) == about(1, 0, 25)
    assert effect(view, lambda: scroll(view, (0, 120))) == about(1.2, 0, 0)
    assert effect(view, lambda: scroll(view, (0, 60), CTRL)) == about(1.2**0.5, 0, 0)


def test_a_whole_notch_pans_within_a_stroke_and_zooms_after_it(view):
    scroll(view, (0, 14), time=1000)
    assert effect(view, lambda: scroll(view, (0, 120), time=1010)) == about(1, 0, 60)
    assert effect(view, lambda: scroll(view, (0, 120), time=2000)) == about(1.2, 0, 0)


def test_a_trackpad_pinches(view):
    at = QPointF(view.viewport().rect().center())
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(kind, device, 2, at, at, at, 0.25, QPointF())
    assert effect(view, lambda: QApplication.sendEvent(view.viewport(), pinch)) == about(1.25, 0, 0)


def test_a_touch_screen_pinches_and_pans_and_clicks_nothing(view, touch_screen):
    def fingers(*frames):
        return effect(view, lambda: touch(view, touch_screen, *frames))

    taken = []
    view.clicked.connect(taken.append)
    spread = [[(-x, 0), (x, 0)] for x in (50, 75, 100)]
    assert fingers([(-50, 0)], *spread) == about(2, 0, 0)
    assert fingers(*reversed(spread)) == about(0.5, 0, 0)
    assert fingers(*([(-50, y), (50, y)] for y in (0, 30, 60))) == about(1, 0, 60)
    assert fingers(*([(0, 0), (x, 0)] for x in (100, 125, 150)), [(0, 0)]) == about(1.5, 0, 0)
    assert taken == []
    fingers([(0, 60)])
    assert len(taken) == 1


def test_a_second_finger_puts_back_what_the_first_was_dragging(city, touch_screen):
    view, board = city.editor.view, city.board
    node = board.nodes[0]
    view.centerOn(node.x, node.y)
    x, y = (city.spot((node.x, node.y)) - view.viewport().rect().center()).toTuple()
    drag = [(x, y)], [(x + 20, y)], [(x + 40, y)]
    touch(view, touch_screen, *drag, [(x + 40, y), (x + 90, y)], [(x + 40, y), (x + 120, y)])
    assert city.board == board
    view.fit()
    x, y = (city.spot((node.x, node.y)) - view.viewport().rect().center()).toTuple()
    touch(view, touch_screen, [(x, y)], [(x + 20, y)], [(x + 40, y)])
    assert city.board != board
