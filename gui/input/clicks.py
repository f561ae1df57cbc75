"""Making a double click one input, wherever its second half lands."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QInputDevice, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

_PROPERTY = "takesEveryClick"


def take_every_click(widget: QWidget, takes: bool = True) -> None:
    """Say whether a widget gets the second half of a double click, as a counter must.

    Unless this is called, a button does not, and any other widget does.
    """
    widget.setProperty(_PROPERTY, takes)


@dataclass(frozen=True)
class _Press:
    time: int
    at: QPoint
    button: Qt.MouseButton
    repeater: QWidget | None
    """The widget that was pressed, if it takes every click."""


class Clicks:
    """It follows the presses and releases that the windows get, before any widget does."""

    def __init__(self) -> None:
        self._counted: _Press | None = None
        self._is_dropping = False

    def is_surplus(self, event: QMouseEvent, widget: QWidget | None) -> bool:
        """Return whether the event only continues a gesture that has had its effect.

        `widget` is the one under the pointer.
        """
        if event.type() == QEvent.Type.MouseButtonPress:
            self._is_dropping = not self._count(event, widget)
        # A window gets the second press twice, as a press and then as a double click.
        is_surplus = self._is_dropping
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._is_dropping = False
            # A drag is not the first half of a double click.
            if self._counted and not is_near(self._counted.at, event):
                self._counted = None
        return is_surplus

    def _count(self, event: QMouseEvent, widget: QWidget | None) -> bool:
        at, first = event.globalPosition().toPoint(), self._counted
        repeater = widget if widget and _takes_every_click(widget) else None
        # What the first click has put under the pointer was not aimed at, even if it is a counter.
        if first and _continues(first, event) and not (repeater and repeater is first.repeater):
            return False
        self._counted = _Press(event.timestamp(), at, event.button(), repeater)
        return True


def _continues(first: _Press, event: QMouseEvent) -> bool:
    """Return whether this press belongs to the same double or triple click as `first`.

    Qt's own double click would not do: it takes the third of a triple click for a new one.
    """
    interval = QGuiApplication.styleHints().mouseDoubleClickInterval()
    is_soon = 0 <= event.timestamp() - first.time < interval
    return is_soon and event.button() == first.button and is_near(first.at, event)


def is_near(at: QPoint, event: QMouseEvent) -> bool:
    """Return whether an event is close enough to a point of the screen for a double click."""
    hints = QGuiApplication.styleHints()
    is_finger = event.deviceType() == QInputDevice.DeviceType.TouchScreen
    reach = hints.touchDoubleTapDistance() if is_finger else hints.mouseDoubleClickDistance()
    away = event.globalPosition().toPoint() - at
    return max(abs(away.x()), abs(away.y())) <= reach


def _takes_every_click(widget: QWidget) -> bool:
    if (takes := widget.property(_PROPERTY)) is not None:
        return bool(takes)
    # The arrows of a tab bar repeat while they are held, so they are counters too.
    return not isinstance(widget, QAbstractButton) or widget.autoRepeat()
