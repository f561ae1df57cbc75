"""Getting a seat's review, from the game's own store or from the coach, and opening it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from engine.coach import reviewing
from engine.coach.findings import Review
from engine.coach.keeping import is_up_to_date, kept_review
from gui.coach.errand import Errand, snapshot
from gui.coach.review_modes import AwaitingReview, Reviewing, ReviewMode
from gui.interaction.interaction import Interaction


class Reviews(QObject):
    changed = Signal()
    """A review has begun, got further or ended, or `news` is another."""

    def __init__(
        self, parent: QObject, interaction: Interaction, try_again: Callable[[int], object]
    ) -> None:
        super().__init__(parent)
        self._interaction, self._session = interaction, interaction.session
        self._try_again = try_again
        self._seat = ""
        """Whose review was last asked for."""
        self.news = ""
        """How the latest review has ended, if the player has not seen that."""
        self.is_ready = False
        self.errand = Errand(self, self._session.game)
        self.errand.progressed.connect(self._follow_progress)
        self.errand.finished.connect(self._take)
        self.errand.failed.connect(self._give_up)

    @property
    def seats(self) -> Sequence[str]:
        """The seats to choose from: the humans or, in a game without any, all."""
        position = self._session.position
        seats: Sequence[str] = position.humans or position.colours
        return seats

    @property
    def can_open(self) -> bool:
        return self._interaction.mode.can_step_aside and self._session.moves_made > 0

    def open(self, seat: str = "") -> None:
        """Show a seat's review, by default the one last asked for, as soon as there is one."""
        if not self.can_open:
            return
        seat = next(each for each in (seat, self._seat, self.seats[0]) if each in self.seats)
        interaction, kept = self._interaction, kept_review(self._session, seat)
        is_under_way = self.errand.is_running and seat == self._seat
        self._seat, self.news = seat, ""
        if kept and is_up_to_date(kept, self._session):
            self.errand.cancel()
            self._show(kept)
        else:
            if not is_under_way:
                reviewed = snapshot(self._session)
                self.errand.run(lambda progress: reviewing.review(reviewed, seat, kept, progress))
            interaction.step_aside(AwaitingReview(interaction, seat, self))
        self.changed.emit()

    def switch(self) -> None:
        """Open the review, or go back from it to the game."""
        if isinstance(self._interaction.mode, ReviewMode):
            self._interaction.resume()
        else:
            self.open()

    def cancel(self) -> None:
        self.errand.cancel()
        self._end("")

    def _show(self, review: Review) -> None:
        mode, before = Reviewing(self._interaction, review, self._try_again), self._interaction.mode
        # The end of the wait must not take away a story that is being read.
        mode.shows_story = isinstance(before, ReviewMode) and before.shows_story
        self._interaction.step_aside(mode)

    def _take(self, review: Review) -> None:
        session, stored = self._session, review.model_dump(mode="json")
        self._interaction.controller.keep(lambda each: each.keep_review(review.seat, stored))
        if not isinstance(self._interaction.mode, AwaitingReview):
            self._end("The review is ready.", is_ready=True)
        elif is_up_to_date(review, session):
            self._show(review)
            self.changed.emit()
        else:
            # The game has gone on or back meanwhile. Only the difference is left to measure.
            self.open()

    def _give_up(self, reason: str) -> None:
        self._end(f"There is no review. {reason}")

    def _end(self, news: str, is_ready: bool = False) -> None:
        self.news, self.is_ready = news, is_ready
        if isinstance(self._interaction.mode, AwaitingReview):
            self._interaction.resume()
        self.changed.emit()

    def _follow_progress(self) -> None:
        self.changed.emit()
        # Redrawing the map for each percent would only slow the review.
        if isinstance(self._interaction.mode, AwaitingReview) and not self.errand.percent:
            self._interaction.refresh()
