"""Making a held key one input, and shortcuts work on any layout."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QDoubleSpinBox, QSpinBox
from shiboken6 import isValid

from gui.input.layouts import stand_in

_ONCE = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


class UnmarkedRepeats:
    """X11 repeats a key as a release and a press of the same instant, which Qt may fail to pair."""

    def __init__(self) -> None:
        self._released: tuple[int, int] | None = None

    def is_one(self, event: QKeyEvent) -> bool:
        """Follow the key events of the windows, and return whether this is such a press."""
        stroke = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke if all(stroke) else None
            return False
        return stroke == self._released and not event.isAutoRepeat()


class KeyFilter(QObject):
    """It sees the presses that reach the focus, which are those that no shortcut has taken."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._focus: QObject | None = None
        self._held: int | None = None
        """The key that went down in the widget that has the focus."""
        self._trial: QKeyEvent | None = None
        self._is_trial_unclaimed = False

    def follow(self, focus: QObject | None) -> None:
        if self._focus is not None and isValid(self._focus):
            self._focus.removeEventFilter(self)
        self._focus, self._held = focus, None
        if focus is not None:
            focus.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if self._trial:
            if event.type() != QEvent.Type.KeyPress:
                return False
            self._is_trial_unclaimed = True
            return not _suits(watched, self._trial)
        if event.type() == QEvent.Type.ShortcutOverride and not event.isAutoRepeat():
            self._held = None
        if event.type() != QEvent.Type.KeyPress:
            return False
        if not event.isAutoRepeat():
            self._held = event.key()
        elif self._is_spent(event):
            return True
        return self._try_stand_in(watched, event)

    def _is_spent(self, repeat: QKeyEvent) -> bool:
        """A key that has pressed a button must not go on to type into what came of it."""
        is_typed = bool(repeat.text()) and repeat.key() not in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        return repeat.key() in _ONCE or (is_typed and repeat.key() != self._held)

    def _try_stand_in(self, focus: QObject, event: QKeyEvent) -> bool:
        """Offer the press to the shortcuts as a US key, and return whether that has used it up."""
        trial = stand_in(event)
        if trial is None or _is_sign(focus, event):
            return False
        is_delivered = _suits(focus, trial)
        self._trial, self._is_trial_unclaimed = trial, False
        try:
            QCoreApplication.sendEvent(focus, trial)
        finally:
            self._trial = None
        is_used = is_delivered or not self._is_trial_unclaimed
        if is_used and not self._is_trial_unclaimed:
            self._held = None
        return is_used


def _suits(focus: QObject, trial: QKeyEvent) -> bool:
    """Return whether the widget itself should get the US key. Text must stay as it was typed."""
    is_chord = Qt.KeyboardModifier.ControlModifier in trial.modifiers()
    return is_chord or (isinstance(focus, QAbstractSpinBox) and trial.text().isdigit())


def _is_sign(focus: QObject, event: QKeyEvent) -> bool:
    """Return whether the key types a number's minus, which AZERTY has under the 6."""
    if not isinstance(focus, QSpinBox | QDoubleSpinBox):
        return False
    return event.text() == "-" and focus.minimum() < 0
