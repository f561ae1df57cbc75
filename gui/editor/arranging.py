"""Rotating, scaling, flipping and lining up the selection or the whole board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QWidget

from engine.errors import EmptyChairError
from engine.geometry.board import Board
from engine.geometry.edits.aligning import align, distribute
from engine.geometry.edits.transforming import Linear, rotation, scaling, transform
from engine.geometry.edits.whole_board import transform_board
from gui.common.widgets import button, column, label, named, row
from gui.editor.document import Document

_PREVIEW_DELAY_MS = 150


class Arranging:
    def __init__(self, document: Document, parent: QWidget) -> None:
        self._document, self._parent = document, parent

    def change(self, verb: str, change: Linear, is_whole: bool = False) -> None:
        action = f"{verb} the board" if is_whole else verb
        self._document.edit(action, partial(self._changed, change, is_whole))

    def align(self, axis: int, share: float) -> None:
        plan, ids = self._document.blueprint, self._document.selection
        self._document.edit("align", lambda board: align(board, plan, ids, axis, share))

    def distribute(self, axis: int) -> None:
        plan, ids = self._document.blueprint, self._document.selection
        self._document.edit("distribute", lambda board: distribute(board, plan, ids, axis))

    def ask_for_angle(self, is_whole: bool = False) -> None:
        angle = _number("Clockwise", "°", 0, -360, 360)
        self._ask("rotate", [angle], lambda: rotation(angle.value()), is_whole)

    def ask_for_scale(self, is_whole: bool = False) -> None:
        across, down = (_number(name, "%", 100, 1, 2000) for name in ("Width", "Height"))
        # The proportions stay, unless the height is then set apart.
        across.valueChanged.connect(down.setValue)

        def change() -> Linear:
            return scaling(across.value() / 100, down.value() / 100)

        self._ask("scale", [across, down], change, is_whole)

    def _ask(
        self, verb: str, numbers: list[QDoubleSpinBox], change: Callable[[], Linear], is_whole: bool
    ) -> None:
        document = self._document

        def trial() -> Board:
            return self._changed(change(), is_whole, document.board)

        title = f"{verb.capitalize()} the {'board' if is_whole else 'selection'}"
        dialog = _AmountDialog(self._parent, document, title, numbers, trial)
        dialog.accepted.connect(lambda: self.change(verb, change(), is_whole))
        dialog.open()

    def _changed(self, change: Linear, is_whole: bool, board: Board) -> Board:
        plan = self._document.blueprint
        if is_whole:
            return transform_board(board, plan, change)
        return transform(board, plan, self._document.selection, change)


class _AmountDialog(QDialog):
    """Asks how much, while the map shows the result or this says why there is none."""

    def __init__(
        self,
        parent: QWidget,
        document: Document,
        title: str,
        numbers: list[QDoubleSpinBox],
        trial: Callable[[], Board],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._document, self._trial = document, trial
        self._refusal = named(label(), "Refusal")
        self._refusal.setMinimumHeight(4 * self.fontMetrics().lineSpacing())
        self._delay = QTimer(self, singleShot=True, interval=_PREVIEW_DELAY_MS)
        self._delay.timeout.connect(self._preview)
        done = button(title.split()[0], self._confirm, primary=True)
        done.setDefault(True)
        lines = [row(label(number.accessibleName()), number) for number in numbers]
        buttons = row(None, button("Cancel", self.reject), done)
        self.setLayout(column(*lines, self._refusal, buttons, margin=12))
        for number in numbers:
            number.valueChanged.connect(lambda: self._delay.start())
        self.finished.connect(self._delay.stop)
        self.rejected.connect(lambda: document.preview(None))
        # Over the docks, so that it hides nothing of the map.
        self.resize(270, self.sizeHint().height())
        self.move(parent.mapToGlobal(QPoint(parent.width() - self.width() - 6, 80)))
        numbers[0].setFocus()
        numbers[0].selectAll()

    def _preview(self) -> bool:
        try:
            self._document.preview(self._trial())
        except EmptyChairError as error:
            self._document.preview(None)
            self._refusal.setText(str(error))
            return False
        self._refusal.clear()
        return True

    def _confirm(self) -> None:
        if self._preview():
            self.accept()


def _number(name: str, unit: str, value: float, low: float, high: float) -> QDoubleSpinBox:
    number = QDoubleSpinBox(suffix=unit, decimals=1, minimum=low, maximum=high, singleStep=5)
    number.setValue(value)
    return named(number, name)
