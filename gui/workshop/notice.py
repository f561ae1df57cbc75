"""A message that floats over the window, so that nothing moves from under the pointer."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QWidget

from gui.common.widgets import label, row, set_role
from gui.workshop.controls import link

_PASSING_MS = 4000


class Notice(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.words = label()
        self.setLayout(line := row(self.words, link("Dismiss", self.hide), margin=12))
        line.setStretch(0, 1)
        self._passing = QTimer(self, singleShot=True, interval=_PASSING_MS)
        self._passing.timeout.connect(self.hide)
        window.installEventFilter(self)
        self.hide()

    def tell(self, text: str) -> None:
        self._show(text, "active")
        self._passing.start()

    def warn(self, text: str) -> None:
        """It stays until the next edit."""
        self._show(text, "alarm")
        self._passing.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _show(self, text: str, role: str) -> None:
        self.words.setText(text)
        set_role(self, role)
        self.show()
        self.raise_()
        self._place()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _place(self) -> None:
        room, em = self.window().size(), self.fontMetrics().height()
        width = min(36 * em, room.width())
        height = self.heightForWidth(width)
        self.setGeometry(
            (room.width() - width) // 2, room.height() - height - 6 * em, width, height
        )
