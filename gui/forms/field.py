"""The widget for one control."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from gui.common.theme import Theme, current_theme
from gui.common.widgets import frame, label, row, tooltip
from gui.forms.controls import (
    Button,
    Control,
    Note,
    Number,
    Pick,
    Picture,
    Tally,
    Text,
    Tile,
    Toggle,
)
from gui.forms.number_box import NumberBox
from gui.forms.tiles import PictureLabel, TallyBox, TileButton
from gui.forms.word_button import WordButton
from gui.graphics.canvas import Canvas, piece_picture
from gui.input.clicks import take_every_click
from gui.input.key_names import key_name

Act = Callable[[Callable[[], Any]], None]
"""A function that runs a control's action, and does what should follow."""

_PRIMARY_KEYS = ("Space", "Ctrl+Return")


def shape_of(control: Control) -> object:
    """Return the control's shape. Controls of one shape can be shown by the same field."""
    match control:
        case Note():
            return Note, control.is_heading
        case Picture():
            return Picture
        case Tile():
            return Tile, _keys(control), control.across, control.icon is None
        case Tally():
            return Tally, control.label, control.across
        case Button():
            return Button, _keys(control), control.icon is None
        case Pick():
            return Pick, control.label, [name for _, name in control.options]
        case _:
            return type(control), control.label


def across(control: Control) -> int:
    """Return how many such controls fill a row, or 0 if it is only as wide as it needs."""
    if isinstance(control, Tile | Tally):
        return control.across
    return 0 if isinstance(control, Button | Picture) else 1


class Field:
    def __init__(self, control: Control, act: Act, parent: QWidget) -> None:
        self.shape = shape_of(control)
        self.control: Control | None = None
        """The control is None while the field is spare, which then does nothing."""
        self._act = act
        self._look: object = None
        """What it shows. Qt would lay a widget out anew even for the same text or picture."""
        self.widget = self._make(control, parent)
        self.line = self.widget
        """The widget with its label, if it has one."""
        if isinstance(control, Tally) and isinstance(self.widget, QSpinBox):
            self.line = TallyBox(self.widget)
        elif isinstance(control, Number | Pick | Text):
            self.line = frame(row(label(control.label), self.widget))
        self.line.setParent(parent)

    @property
    def borrows_focus(self) -> bool:
        return isinstance(self.control, Number) and self.control.takes_focus

    def display(self, control: Control) -> None:
        self.control = control
        look = {**vars(control), "action": None, "theme": current_theme()}
        is_same, self._look = look == self._look, look
        # What the player can type or toggle is always set back to the control's value.
        if not is_same or look.get("checked") is not None or "value" in look:
            with QSignalBlocker(self.widget):
                _update(self.widget, control)
        if is_same:
            return
        match self.line, control:
            case (TallyBox() as box, Tally() as tally):
                box.display(tally, _icon(tally.icon, tally.icon_size, current_theme()))
            case (PictureLabel() as shown, Picture() as picture):
                shown.display(picture, _icon(picture.icon, picture.icon_size, current_theme()))
        if not isinstance(control, Note):
            self.widget.setToolTip(tooltip(_tip(control)))

    def _make(self, control: Control, parent: QWidget) -> QWidget:
        widget: QWidget
        match control:
            case Note():
                return label(bold=control.is_heading)
            case Picture():
                return PictureLabel()
            case Button():
                widget = TileButton() if isinstance(control, Tile) else WordButton()
                widget.clicked.connect(self._fire)
                if control.key in _PRIMARY_KEYS and not isinstance(control, Tile):
                    widget.setProperty("role", "primary")
                for key in _keys(control):
                    QShortcut(QKeySequence(key), widget, widget.click, autoRepeat=False)
                # Focused by a click, it would take a stray Space for whatever it means next.
                widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                return widget
            case Number():
                widget = NumberBox()
                widget.valueChanged.connect(self._fire)
            case Pick():
                widget = QComboBox(minimumContentsLength=8)
                widget.setSizeAdjustPolicy(
                    QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
                )
                widget.addItems([name for _, name in control.options])
                widget.currentIndexChanged.connect(self._fire)
            case Toggle():
                widget = QCheckBox(control.label.replace("&", "&&"))
                widget.toggled.connect(self._fire)
            case Text():
                widget = QLineEdit()
                widget.textEdited.connect(self._fire)
        widget.setAccessibleName(control.label)
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        widget.installEventFilter(parent)
        return widget

    def _fire(self, value: Any = None) -> None:
        match control := self.control:
            case Button():
                self._act(control.action)
            case Pick():
                self._act(partial(control.action, control.options[value][0]))
            case Number() if control.value is None and value < control.low:
                pass
            case Number() | Toggle() | Text():
                self._act(partial(control.action, value))


def _keys(button: Button) -> list[str]:
    return [key for key in (button.key, button.second_key) if key]


@lru_cache(maxsize=64)
def _icon(draw: Callable[[Canvas], None], pixels: int, _theme: Theme) -> QIcon:
    return QIcon(piece_picture(draw, pixels))


def forget_icons() -> None:
    """Free the icons, whose functions may hold a closed game's drawing."""
    _icon.cache_clear()


def _tip(control: Button | Number | Pick | Toggle | Text | Picture) -> str:
    if not isinstance(control, Tile):
        return control.tip
    name = control.tip or control.label
    return f"{name}\nKey: {key_name(control.key)}" if control.key else name


def _update(widget: QWidget, control: Control) -> None:
    match widget, control:
        case QLabel(), Note():
            widget.setText(control.text)
        case QPushButton(), Button():
            keys = " or ".join(key_name(key) for key in _keys(control) if key != control.label)
            is_keyed = keys and not isinstance(control, Tile)
            text = f"{control.label} ({keys})" if is_keyed else control.label
            widget.setText(text.replace("&", "&&"))
            widget.setAccessibleName(control.tip)
            if isinstance(widget, TileButton) and isinstance(control, Tile):
                widget.set_words(control.label if control.lines else "", control.key, control.lines)
            widget.setEnabled(control.enabled)
            take_every_click(widget, control.is_counter)
            widget.setCheckable(control.checked is not None)
            widget.setChecked(bool(control.checked))
            if control.icon:
                widget.setIcon(_icon(control.icon, control.icon_size, current_theme()))
                widget.setIconSize(QSize(control.icon_size, control.icon_size))
        case NumberBox(), Number() if control.value is None:
            widget.empty(control.low, control.high)
        case QSpinBox(), Number() if control.value is not None:
            widget.setSpecialValueText("")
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
