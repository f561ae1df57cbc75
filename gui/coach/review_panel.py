"""The panel of a review, which stands in for that of the turn."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from engine.coach.wording import is_decided
from engine.core.words import capital
from gui.coach.banner import ReviewProgress
from gui.coach.chance_plot import ChancePlot
from gui.coach.moment_card import MomentCard
from gui.coach.moment_list import MomentList, slim_tabs
from gui.coach.review_modes import Reviewing, ReviewMode
from gui.coach.reviews import Reviews
from gui.common.widgets import column, discard, frame, keep_room_for_bar, label, row, scrolling
from gui.forms.controls import Button
from gui.forms.form import Form
from gui.graphics.canvas import emblem_picture

_MOSTLY = 0.75


class ReviewPanel(QWidget):
    """It is made for one mode, in one theme."""

    focus_returned = Signal()

    def __init__(self, mode: ReviewMode, reviews: Reviews) -> None:
        super().__init__()
        self.mode = mode
        self.setWindowTitle("Review")
        self.findings = Findings(mode) if isinstance(mode, Reviewing) else None
        self._waiting = None if self.findings else _Waiting(mode, reviews)
        self._buttons, seats = Form(), Form()
        self._buttons.focus_returned.connect(self.focus_returned)
        body = scrolling(frame(column(self.findings or self._waiting, None)))
        body.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        body.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keep_room_for_bar(body)
        self.setLayout(column(self._heading(), seats, body, self._buttons, spacing=5))
        seats.display(
            [
                Button(capital(seat), partial(reviews.open, seat), checked=seat == mode.seat)
                for seat in reviews.seats
                if reviews.seats[1:]
            ]
        )

    def refresh(self) -> None:
        for part in (self.findings, self._waiting):
            if part:
                part.refresh()
        self._buttons.display(self.mode.buttons())

    def _heading(self) -> QWidget:
        emblem, close = QLabel(), QToolButton()
        emblem.setPixmap(emblem_picture(self.mode.seat, 20))
        close.setText("Close the review")
        close.setProperty("role", "slim")
        close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        close.clicked.connect(lambda: self.mode.host.resume())
        layout = row(emblem, label(f"{capital(self.mode.seat)}’s game", 1.3, bold=True), close)
        layout.setStretch(1, 1)
        layout.setContentsMargins(0, 0, 8, 0)
        return frame(layout)


class _Waiting(QWidget):
    def __init__(self, mode: ReviewMode, reviews: Reviews) -> None:
        super().__init__()
        self._mode, self._detail = mode, label()
        headline, _, hint = mode.words()
        progress = ReviewProgress(reviews)
        lines = label(headline, 1.15), progress, self._detail, label(hint, soft=True)
        self.setLayout(column(frame(column(*lines, margin=10), "card")))
        progress.show()

    def refresh(self) -> None:
        self._detail.setText(detail := self._mode.words().detail)
        self._detail.setVisible(bool(detail))


class Findings(QWidget):
    """The plot, the lists, and the words on the moment at hand."""

    def __init__(self, mode: Reviewing) -> None:
        super().__init__()
        self._mode = mode
        self._followed = mode.moment
        self.plot: ChancePlot | None = None
        self.list, self.card = MomentList(mode), MomentCard(mode)
        # Once a game is all but decided, only the lead still moves.
        self.measures = slim_tabs("What the plot shows", ["Chance of winning", "Lead"])
        decided = [is_decided(point.win_chance) for point in mode.review.points]
        self.measures.setCurrentIndex(int(sum(decided) > _MOSTLY * len(decided)))
        self.measures.currentChanged.connect(self._draw_plot)
        unit = label(f"by {mode.session.game.round_word}", soft=True)
        self._plotted = column(row(self.measures, None, unit), margin=4)
        self._plotted.setSpacing(0)
        plotted = frame(self._plotted, "card")
        listed, said = (frame(column(part, margin=4), "card") for part in (self.list, self.card))
        self.setLayout(column(plotted, listed, said, spacing=5))
        if mode.review.points[1:]:
            self._draw_plot()
        else:
            plotted.hide()
        self.list.follow(mode.moment)

    def refresh(self) -> None:
        moment = self._mode.moment
        if self.plot:
            self.plot.follow(moment)
        # A tab that the player has picked stays in front until the moment is another.
        if moment != self._followed:
            self._followed = moment
            self.list.follow(moment)
        self.card.refresh()

    def _draw_plot(self) -> None:
        if self.plot:
            discard(self.plot)
        self.plot = ChancePlot(self._mode, shows_lead=self.measures.currentIndex() == 1)
        self.plot.follow(self._mode.moment)
        self._plotted.addWidget(self.plot)
