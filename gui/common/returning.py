"""Catching up with what other windows have saved, when the player comes back to this one."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget


def on_return(widget: QWidget, action: Callable[[], object]) -> None:
    """Call `action` whenever the widget's window becomes the active one."""
    widget.installEventFilter(_Watcher(widget, action))


class _Watcher(QObject):
    def __init__(self, widget: QWidget, action: Callable[[], object]) -> None:
        super().__init__(widget)
        self._action = action

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._action()
        return False
