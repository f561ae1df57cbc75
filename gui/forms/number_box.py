"""A spin box that can be empty."""

from PySide6.QtWidgets import QSpinBox


class NumberBox(QSpinBox):
    """Qt shows its special text for the least value, so an empty box has one below its range."""

    def empty(self, low: int, high: int) -> None:
        self.setRange(low - 1, high)
        self.setSpecialValueText(" ")
        self.setValue(low - 1)
        if self.hasFocus():
            self.selectAll()

    def stepBy(self, steps: int) -> None:
        if self.specialValueText() and self.value() == self.minimum() < -1:
            # The first step from nothing starts at zero, not at a far negative bound.
            self.setValue(min(steps, self.maximum()))
        else:
            super().stepBy(steps)
