"""Luck against play: what has moved the chance of winning, as bars."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from engine.coach.findings import Account
from gui.coach.moments import signed
from gui.common.theme import current_theme
from gui.common.widgets import label, tooltip
from gui.graphics.signs import LIFT, PUT

# Without a least scale, a point or two would fill the bar.
_LEAST_SCALE = 0.2


class LuckAndPlay(QWidget):
    def __init__(self, account: Account) -> None:
        super().__init__()
        self.setAccessibleName("Luck and play")
        parts = [
            ("Your play", account.play, "What your clear mistakes cost."),
            ("Luck", account.luck, "Dice, draws, and the published automas’ moves."),
        ]
        rarer = [
            ("Rivals", account.rivals, "The choices of other humans and of searching levels."),
            ("Corrections", account.corrections, "Corrections, overruling, and changes of level."),
            ("Small or unjudged", account.rest, "What the coach cannot judge or tell from noise."),
        ]
        parts += [part for part in rarer if round(100 * part[1])]
        scale = max(_LEAST_SCALE, *(abs(change) for _, change, _ in parts))
        grid = QGridLayout(self)
        grid.setContentsMargins(4, 2, 4, 2)
        grid.setVerticalSpacing(1)
        grid.setColumnStretch(1, 1)
        for line, (name, change, meaning) in enumerate(parts):
            words, figure = label(name), label(signed(100 * change), bold=True)
            words.setWordWrap(False)
            figure.setAlignment(Qt.AlignmentFlag.AlignRight)
            for place, widget in enumerate((words, _Bar(change / scale), figure)):
                widget.setToolTip(tooltip(meaning))
                grid.addWidget(widget, line, place)
        note = "Points of chance, added up over the game."
        if scale > 1:
            note += " Sums pass 100 when chances are lost and won back."
        grid.addWidget(label(note, 0.9, soft=True), len(parts), 0, 1, 3)


class _Bar(QWidget):
    """A bar from the middle, for a share between -1 and 1."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self._share = share

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, middle, height = current_theme(), self.width() / 2, self.height()
        bar = QRectF(middle, height * 0.2, middle * self._share, height * 0.6).normalized()
        with QPainter(self) as painter:
            painter.fillRect(bar, theme.colour(PUT if self._share > 0 else LIFT))
            painter.fillRect(QRectF(middle, 0, 1, height), theme.colour("soft"))
