"""A list of controls, as rows of fields."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QSpinBox, QWidget

from gui.common.widgets import discard, laid_out_once
from gui.forms.controls import Button, Control, Note, Picture, Text
from gui.forms.field import Act, Field, across, shape_of
from gui.forms.flow_layout import FlowLayout

_MOST_SPARES = 80
_AGREEING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Form(QWidget):
    """Fields are reused: typing is then not interrupted, and widgets are slow to make."""

    focus_returned = Signal()
    """What had the focus has done its job, so the keys should go back to where they were."""

    def __init__(self, act: Act = lambda action: action()) -> None:
        super().__init__()
        self._act = act
        self._fields: list[Field] = []
        self._spares: list[Field] = []
        self._layout = FlowLayout()
        self.setLayout(self._layout)

    def display(self, controls: Sequence[Control]) -> None:
        is_new = list(map(shape_of, controls)) != [field.shape for field in self._fields]
        if is_new:
            self._return_focus()
            self._arrange(controls)
        with laid_out_once(self._layout):
            for field, control in zip(self._fields, controls, strict=True):
                field.display(control)
                field.line.show()
        self.setVisible(bool(controls))
        if is_new:
            self._lend_focus()

    def showEvent(self, event: QShowEvent) -> None:
        """A number that waits to be typed takes the focus again when its panel comes back."""
        super().showEvent(event)
        if not event.spontaneous():
            self._lend_focus()

    def _lend_focus(self) -> None:
        # Qt would give the keys to a hidden field too, such as one on a page laid out ahead.
        if not self.isVisible():
            return
        for field in self._fields:
            if field.borrows_focus and isinstance(field.widget, QSpinBox):
                field.widget.setFocus()
                field.widget.selectAll()

    def text_field(self, text_id: str) -> QLineEdit | None:
        for field in self._fields:
            match field.widget, field.control:
                case QLineEdit() as widget, Text() as control if control.id == text_id:
                    return widget
        return None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget):
            # Scrolling a long form must not change the numbers that pass under the pointer.
            event.ignore()
            return not watched.hasFocus()
        if isinstance(event, QKeyEvent) and isinstance(watched, QSpinBox):
            return self._takes_key(watched, event)
        return False

    def _takes_key(self, number: QSpinBox, event: QKeyEvent) -> bool:
        is_borrowed = any(f.widget is number and f.borrows_focus for f in self._fields)
        if event.type() == QEvent.Type.ShortcutOverride and is_borrowed:
            # The player never asked for this field, so Undo and letters are still the game's.
            is_chord = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            is_undo = event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y)
            is_spare_space = event.key() == Qt.Key.Key_Space and self._button("Space") is None
            return is_undo if is_chord else event.text().isalpha() or is_spare_space
        if event.type() != QEvent.Type.KeyPress or event.key() not in _AGREEING:
            return False
        pressed = self._button("Space")
        if pressed is None and event.key() != Qt.Key.Key_Space:
            if following := self._after(number):
                if not event.isAutoRepeat():
                    number.interpretText()
                    following.setFocus(Qt.FocusReason.TabFocusReason)
                return True
            pressed = self._button("") if is_borrowed else None
        # Qt would put its last value in place of a number that is out of range, or erased.
        if pressed and number.hasAcceptableInput() and not event.isAutoRepeat():
            number.interpretText()
            pressed.click()
        # A stray Space must not be typed over the selected number.
        return pressed is not None or (is_borrowed and event.key() == Qt.Key.Key_Space)

    def _after(self, number: QSpinBox) -> QWidget | None:
        """Return where Enter leads: to the next number, or after the last to the final button."""
        widgets = [field.widget for field in self._fields]
        later = widgets[widgets.index(number) + 1 :] if number in widgets else []
        numbers = (widget for widget in later if isinstance(widget, QSpinBox))
        return next(numbers, None) or self._button("Ctrl+Return")

    def _button(self, key: str) -> QPushButton | None:
        for field in self._fields:
            match field.widget, field.control:
                case QPushButton() as widget, Button() as control if control.key == key:
                    return widget
        return None

    def _return_focus(self) -> None:
        for field in self._fields:
            # A button may be about to mean something else, which a stray Space must not choose.
            if field.widget.hasFocus() and (
                field.borrows_focus or isinstance(field.control, Button)
            ):
                self.focus_returned.emit()

    def _arrange(self, controls: Sequence[Control]) -> None:
        unused = [*self._fields, *self._spares]
        self._fields = [self._field_for(control, unused) for control in controls]
        pairs = list(zip(self._fields, controls, strict=True))
        shares = {field.line: across(control) for field, control in pairs}
        self._layout.arrange([field.line for field in self._fields], shares)
        for field in unused:
            if field.control:
                field.control = None
                field.line.hide()
        self._spares = unused[:_MOST_SPARES]
        for field in unused[_MOST_SPARES:]:
            discard(field.line)
        stops = [
            field.widget for field, control in pairs if not isinstance(control, Note | Picture)
        ]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _field_for(self, control: Control, unused: list[Field]) -> Field:
        shape = shape_of(control)
        for index, field in enumerate(unused):
            if field.shape == shape:
                return unused.pop(index)
        return Field(control, self._act, self)
