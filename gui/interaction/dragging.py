"""Carrying a piece under the pointer, from the panel or from the map."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget


class Drag(QLabel):
    """The carried piece. Unlike `QDrag` it runs no event loop of its own, so keys go on working.

    A drag ends in exactly one of two ways: `dropped`, or `cancel`.
    """

    moved = Signal(QPoint)
    dropped = Signal(QPoint)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._source: QWidget | None = None
        self.hide()

    def begin(self, picture: QPixmap, source: QWidget) -> None:
        """`source` is the widget on which the button went down, and which gets the mouse."""
        self.cancel()
        self._source = source
        source.installEventFilter(self)
        self.setPixmap(picture)
        self.adjustSize()
        self.raise_()

    def cancel(self) -> None:
        if self._source:
            self._source.removeEventFilter(self)
        self._source = None
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        at = event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            self.move(self.mapToParent(self.mapFromGlobal(at)) - self.rect().center())
            self.show()
            self.moved.emit(at)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self.cancel()
            self.dropped.emit(at)
        return True
