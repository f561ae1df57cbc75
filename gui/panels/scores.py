"""The final score, laid over the map."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from engine.core.seat_levels import opponent_name, opponents_held, shortened
from engine.core.session import Session
from engine.core.words import capital
from gui.common.widgets import button, column, frame, label, row, scrolling
from gui.graphics.canvas import emblem_picture
from gui.interaction.verdict import verdict

_PLOT_PIXELS = 190
_PLOT_AFTER_MS = 50


class ScoreSheet(QFrame):
    def __init__(
        self,
        session: Session,
        new_game: Callable[[], object],
        review: Callable[[], object] | None,
        extras: QWidget,
    ) -> None:
        """The `extras` go beside the buttons or, if there is one for a review too, above them."""
        super().__init__()
        standings = session.game.standings(session.position)
        self.setProperty("role", "card")
        self.setAccessibleName("Final score")
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        parts = list(dict.fromkeys(part for standing in standings for part in standing.parts))
        # The totals come first, since a long sheet scrolls.
        grid.addWidget(label("Total", 1.2, bold=True), 2, 0)
        for line, part in enumerate(parts, 3):
            grid.addWidget(label(part, 1.2), line, 0)
        levels = _levels(session)
        centre = Qt.AlignmentFlag.AlignCenter
        for place, standing in enumerate(standings, 1):
            emblem = QLabel()
            emblem.setPixmap(emblem_picture(standing.seat, 30))
            grid.addWidget(emblem, 0, place, centre)
            names = [label(capital(standing.seat), 1.2, standing.is_winner)]
            if level := levels.get(standing.seat):
                names.append(label(level, soft=True))
            for name in names:
                name.setAlignment(centre)
            grid.addLayout(column(*names, None, spacing=0), 1, place)
            for line, part in enumerate(parts, 3):
                points = _signed(standing.parts[part]) if part in standing.parts else ""
                grid.addWidget(label(points, 1.2), line, place, centre)
            grid.addWidget(label(_signed(standing.total), 1.8, True), 2, place, centre)
        notes = [label(f"{capital(s.seat)}: {s.note}", soft=True) for s in standings if s.note]
        buttons = row(
            None, button("Look at the board", self.hide), button("New game", new_game, primary=True)
        )
        if review:
            buttons.insertWidget(buttons.count() - 1, button("Review the game", review))
        else:
            buttons.insertWidget(0, extras)
        title = label(verdict(standings), 2.2, bold=True)
        plots = [_ByRound(session)] if session.game.scores_humans else []
        body = column(label("Final score", soft=True), title, grid, *notes, *plots)
        self._body = frame(body)
        self._body.setAutoFillBackground(True)
        self._body.setBackgroundRole(QPalette.ColorRole.Base)
        self.setLayout(column(scrolling(self._body), *[extras] * bool(review), buttons, margin=16))

    def sizeHint(self) -> QSize:
        """Ask for room for the whole sheet. On a map that is too small, it scrolls."""
        em = self.fontMetrics().height()
        width = max(self._body.sizeHint().width(), 32 * em)
        return QSize(width + 3 * em, self._body.heightForWidth(width) + 8 * em)


class _ByRound(QWidget):
    """The plotting library is slow to load, so the scores are shown first and this follows."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setFixedHeight(_PLOT_PIXELS)
        QTimer.singleShot(_PLOT_AFTER_MS, self, self._plot)

    def _plot(self) -> None:
        from gui.graphics.plots import Plot, round_label

        session = self._session
        ends = dict(session.round_ends())
        totals = [{s.seat: s.total for s in session.game.standings(p)} for p in ends.values()]
        plot = Plot("Scores over the rounds")
        plot.name_steps([*map(round_label, ends)])
        for seat in session.position.colours:
            plot.add_line([total.get(seat, 0) for total in totals], seat)
        self.setLayout(column(plot))


def _levels(session: Session) -> dict[str, str]:
    """Return the levels and variants that each automa has had, unless all were as published."""
    names = {
        seat: ", then ".join(shortened(opponent_name(session.game, each)) for each in held)
        for seat, held in opponents_held(session).items()
    }
    return names if {*names.values()} - {"Published"} else {}


def _signed(points: int) -> str:
    return str(points).replace("-", "−")
