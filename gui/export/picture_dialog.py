"""Asking how large a picture should be."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QSpinBox, QWidget

from gui.common.preferences import preferences, whole_number
from gui.common.widgets import button, column, label, named, row
from gui.export.picture import SIDES, USUAL_SIDE, picture_size
from gui.graphics.canvas import Box

_SIDE_KEY = "picture_side"


class PictureDialog(QDialog):
    def __init__(self, parent: QWidget, bounds: Box, export: Callable[[int], object]) -> None:
        """`export` gets the pixels of the longer side."""
        super().__init__(parent)
        self.setWindowTitle("Export a picture")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._bounds, self._export = bounds, export
        name = "Width" if bounds[2] >= bounds[3] else "Height"
        self._side = named(QSpinBox(minimum=SIDES[0], maximum=SIDES[-1], suffix=" pixels"), name)
        self._side.setSingleStep(100)
        self._side.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self._side.setValue(min(whole_number(_SIDE_KEY), SIDES[-1]) or USUAL_SIDE)
        self._side.valueChanged.connect(self._follow)
        self._size = label(soft=True)
        go = button("Export…", self._finish, primary=True)
        buttons = row(None, button("Cancel", self.reject), go)
        self.setLayout(column(row(label(name), self._side), self._size, buttons, margin=14))
        self.setMinimumWidth(18 * self.fontMetrics().height())
        go.setDefault(True)
        self._side.selectAll()
        self._follow()

    def _follow(self) -> None:
        size = picture_size(self._bounds, self._side.value())
        self._size.setText(f"The picture will be {size.width()} × {size.height()}.")

    def _finish(self) -> None:
        preferences().setValue(_SIDE_KEY, side := self._side.value())
        self.accept()
        self._export(side)
