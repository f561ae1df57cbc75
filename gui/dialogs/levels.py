"""Choosing the level of an automa's seat, for a new game or in the middle of one."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QFrame, QGridLayout, QLabel, QWidget

from engine.core.game import AnyGame
from engine.core.levels import LEVELS, MEANINGS, Level
from engine.core.position import Position
from engine.core.words import capital
from gui.common.readiness import Readiness
from gui.common.widgets import button, column, frame, label, named, row, set_text
from gui.graphics.canvas import emblem_picture


def level_box(name: str, level: Level, pick: Callable[[Level], object]) -> QComboBox:
    box = named(QComboBox(), name)
    for index, each in enumerate(LEVELS):
        box.addItem(capital(each))
        box.setItemData(index, MEANINGS[each], Qt.ItemDataRole.AccessibleDescriptionRole)
    box.setCurrentIndex(LEVELS.index(level))
    box.currentIndexChanged.connect(lambda index: pick(LEVELS[index]))
    return box


def level_meanings() -> QFrame:
    """Return a line on what each level means."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(1)
    grid.setColumnStretch(1, 1)
    for line, level in enumerate(LEVELS):
        name = label(capital(level), bold=True, soft=True)
        grid.addWidget(name, line, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label(MEANINGS[level], soft=True), line, 1)
    return frame(grid)


def progress_line(readiness: Readiness) -> QLabel:
    """Return a label that says how far the levels are from ready, and is hidden once they are."""
    line = _Progress(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    line.setProperty("role", "soft")
    line.setText(readiness.line)
    if not readiness.line:
        line.hide()
    readiness.progressed.connect(line.say)
    return line


class _Progress(QLabel):
    def say(self, text: str) -> None:
        set_text(self, text)


class LevelsDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        game: AnyGame,
        position: Position,
        apply: Callable[[Mapping[str, Level]], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Opponents’ levels")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._game, self._readiness = game, Readiness(self)
        self._levels = {c: game.level(position, c) or "published" for c in position.automas}
        seats = QGridLayout()
        seats.setColumnStretch(2, 1)
        for line, (colour, level) in enumerate(self._levels.items()):
            box = level_box(f"Level of {capital(colour)}", level, partial(self._pick, colour))
            seats.addWidget(QLabel(pixmap=emblem_picture(colour, 20)), line, 0)
            seats.addWidget(label(capital(colour), bold=True), line, 1)
            seats.addWidget(box, line, 2)
        use = button("Use these levels", self.accept, primary=True)
        note = (
            "If a changed seat’s card is up, it is planned anew; the pieces that you have ticked "
            "off stay. Undo takes the change back."
        )
        self.setLayout(
            column(
                label("Opponents’ levels", 1.6, bold=True),
                seats,
                level_meanings(),
                label(note),
                progress_line(self._readiness),
                None,
                row(None, button("Cancel", self.reject), use),
                margin=20,
                spacing=12,
            )
        )
        use.setDefault(True)
        self.setMinimumWidth(30 * self.fontMetrics().height())
        self._apply = apply

    def accept(self) -> None:
        super().accept()
        self._apply(self._levels)

    def _pick(self, colour: str, level: Level) -> None:
        self._levels[colour] = level
        if level != "published":
            self._readiness.compile(self._game)
