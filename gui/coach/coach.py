"""The coach of a game's screen: it shows the widgets that the modes of a review call for."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gui.coach.banner import Banner
from gui.coach.hints import Hints
from gui.coach.retrying import Play, offer_retry
from gui.coach.review_modes import ReviewMode
from gui.coach.reviews import Reviews
from gui.common.theme import current_theme
from gui.common.widgets import discard
from gui.interaction.interaction import Interaction
from gui.panels.turn import TurnPanel

if TYPE_CHECKING:
    from gui.coach.review_panel import ReviewPanel
    from gui.coach.story_sheet import StorySheet


class Coach(QObject):
    def __init__(
        self, interaction: Interaction, turn: TurnPanel, stage: QWidget, play: Play
    ) -> None:
        """The story covers `stage`, and `play` opens a second try."""
        super().__init__(turn)
        self._interaction, self._turn, self._stage, self._play = interaction, turn, stage, play
        self.hints = Hints(self, interaction)
        self.reviews = Reviews(self, interaction, self._try_again)
        self.banner = Banner(interaction, self.reviews)
        self.panel: ReviewPanel | None = None
        self.story: StorySheet | None = None
        self._in_panel: object = None
        self._in_story: object = None
        interaction.changed.connect(self._refresh)

    def close(self) -> None:
        self.hints.close()
        self.reviews.errand.close()

    def _try_again(self, step: int) -> None:
        offer_retry(self._turn.window(), self._interaction, step, self._play)

    def _refresh(self) -> None:
        mode = self._interaction.mode
        review = mode if isinstance(mode, ReviewMode) else None
        self._show_panel(review)
        self._show_story(review.seat if review and review.shows_story else None)

    def _show_panel(self, mode: ReviewMode | None) -> None:
        if (wanted := mode and (mode, current_theme())) != self._in_panel:
            self._in_panel = wanted
            # The keys would otherwise pass to whichever widget comes next.
            self._turn.focus_returned.emit()
            if self.panel:
                discard(self.panel)
            self.panel = self._new_panel(mode) if mode else None
            self._turn.cover_with(self.panel)
        if self.panel:
            self.panel.refresh()

    def _new_panel(self, mode: ReviewMode) -> "ReviewPanel":
        # The plotting library is slow to load.
        from gui.coach.review_panel import ReviewPanel

        panel = ReviewPanel(mode, self.reviews)
        panel.focus_returned.connect(self._turn.focus_returned)
        return panel

    def _show_story(self, seat: str | None) -> None:
        if (wanted := seat and (seat, current_theme())) != self._in_story:
            from gui.coach.story_sheet import StorySheet

            self._in_story = wanted
            if self.story:
                discard(self.story)
            self.story = StorySheet(self._stage, self._interaction.session, seat) if seat else None
