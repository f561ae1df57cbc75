"""Widgets for a list of controls."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from textwrap import fill
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from gui.panels.flow_layout import FlowLayout
from gui.table.canvas import piece_picture
from gui.table.controls import Button, Control, Note, Number, Pick, Text, Toggle
from gui.widgets import button, column, discard, frame, label, row, tooltip

_BUTTON_LETTERS = 42
"""What fits across the panel. A button does not wrap its text by itself."""


class Form(QWidget):
    """Widgets are kept while the controls keep their shape, so that typing is not interrupted."""

    focus_returned = Signal()
    """A field that took the focus by itself has gone."""

    def __init__(self, act: Callable[[Callable[[], Any]], None] = lambda action: action()) -> None:
        super().__init__()
        self._act = act
        self._controls: Sequence[Control] = ()
        self._widgets: list[QWidget] = []
        self._body = QWidget()
        self._layout = column(self._body)
        self.setLayout(self._layout)

    def display(self, controls: Sequence[Control]) -> None:
        is_new = list(map(_shape, controls)) != list(map(_shape, self._controls))
        if is_new and self._borrows_focus(self.focusWidget()):
            self.focus_returned.emit()
        self._controls = controls
        if is_new:
            self._build()
        self.setVisible(bool(controls))
        for control, widget in zip(controls, self._widgets, strict=True):
            with QSignalBlocker(widget):
                _update(widget, control)
            if is_new and isinstance(widget, QSpinBox) and getattr(control, "takes_focus", False):
                widget.setFocus()
                widget.selectAll()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget):
            # Scrolling a long form must not change the numbers that pass under the pointer.
            event.ignore()
            return not watched.hasFocus()
        if not (isinstance(event, QKeyEvent) and isinstance(watched, QSpinBox)):
            return False
        if event.type() == QEvent.Type.ShortcutOverride and self._borrows_focus(watched):
            # The player never asked for this field, so Undo must still mean the game's.
            is_chord = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            return is_chord and event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y)
        is_agreement = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        keys = [getattr(control, "key", "") for control in self._controls]
        if is_agreement and event.type() == QEvent.Type.KeyPress and "Space" in keys:
            proposal = self._widgets[keys.index("Space")]
            if isinstance(proposal, QPushButton) and not event.isAutoRepeat():
                watched.interpretText()
                proposal.click()
            return True
        return False

    def _borrows_focus(self, widget: QWidget | None) -> bool:
        pairs = zip(self._controls, self._widgets, strict=False)
        return any(w is widget and getattr(c, "takes_focus", False) for c, w in pairs)

    def _build(self) -> None:
        self._widgets = [self._widget(index) for index in range(len(self._controls))]
        rows = column(spacing=6)
        pairs = zip(self._controls, self._widgets, strict=True)
        for are_buttons, group in groupby(pairs, lambda pair: isinstance(pair[0], Button)):
            if are_buttons:
                rows.addLayout(FlowLayout([widget for _, widget in group]))
                continue
            for control, widget in group:
                if isinstance(control, Number | Pick | Text):
                    rows.addLayout(row(label(control.label), widget))
                else:
                    rows.addWidget(widget)
        discard(self._body)
        self._body = frame(rows)
        self._layout.addWidget(self._body)
        self._body.show()

    def _widget(self, index: int) -> QWidget:
        control, fire = self._controls[index], partial(self._fire, index)
        widget: QWidget
        match control:
            case Note():
                return label(bold=control.is_heading)
            case Button():
                return button(
                    "", fire, control.key, primary=control.key in ("Space", "Ctrl+Return")
                )
            case Number():
                widget = QSpinBox()
                widget.valueChanged.connect(fire)
            case Pick():
                widget = QComboBox(minimumContentsLength=8)
                widget.setSizeAdjustPolicy(
                    QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
                )
                widget.addItems([name for _, name in control.options])
                widget.currentIndexChanged.connect(fire)
            case Toggle():
                widget = QCheckBox(control.label.replace("&", "&&"))
                widget.toggled.connect(fire)
            case Text():
                widget = QLineEdit()
                widget.textEdited.connect(fire)
        widget.setAccessibleName(control.label)
        widget.setToolTip(tooltip(control.tip))
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        widget.installEventFilter(self)
        return widget

    def _fire(self, index: int, value: Any = None) -> None:
        match control := self._controls[index]:
            case Button():
                self._act(control.action)
            case Pick():
                self._act(partial(control.action, control.options[value][0]))
            case Number() | Toggle() | Text():
                self._act(partial(control.action, value))


def _shape(control: Control) -> object:
    match control:
        case Note():
            return Note, control.is_heading
        case Button():
            return Button, control.key, control.icon is None
        case Pick():
            return Pick, control.label, [name for _, name in control.options]
        case _:
            return type(control), control.label


def _update(widget: QWidget, control: Control) -> None:
    match widget, control:
        case QLabel(), Note():
            widget.setText(control.text)
        case QPushButton(), Button():
            keyed = control.key and control.key != control.label
            words = fill(control.label, _BUTTON_LETTERS, break_on_hyphens=False)
            text = f"{words} ({control.key})" if keyed else words
            widget.setText(text.replace("&", "&&"))
            widget.setEnabled(control.enabled)
            widget.setCheckable(control.checked is not None)
            widget.setChecked(bool(control.checked))
            if control.icon:
                widget.setIcon(QIcon(piece_picture(control.icon, control.icon_size)))
                widget.setIconSize(QSize(control.icon_size, control.icon_size))
        case QSpinBox(), Number():
            # Setting these again would rewrite the half-typed text.
            bounds = min(control.low, control.value), max(control.high, control.value)
            if (widget.minimum(), widget.maximum()) != bounds:
                widget.setRange(*bounds)
            if widget.singleStep() != control.step:
                widget.setSingleStep(control.step)
            if widget.value() != control.value:
                widget.setValue(control.value)
                if control.takes_focus:
                    widget.selectAll()
        case QComboBox(), Pick():
            values = [value for value, _ in control.options]
            widget.setCurrentIndex(values.index(control.value) if control.value in values else -1)
        case QCheckBox(), Toggle():
            widget.setChecked(control.value)
        case QLineEdit(), Text() if widget.text() != control.value:
            widget.setText(control.value)
            widget.setCursorPosition(0)
