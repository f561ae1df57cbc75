"""The line above the map, while a review is worked out and once it has ended unseen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QProgressBar

from gui.coach.errand import GETTING_READY
from gui.coach.review_modes import ReviewMode
from gui.coach.reviews import Reviews
from gui.common.widgets import button, label, named, row
from gui.interaction.interaction import Interaction


class ReviewProgress(QProgressBar):
    def __init__(self, reviews: Reviews) -> None:
        super().__init__()
        self._errand = reviews.errand
        named(self, "Progress of the review").hide()
        reviews.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        # Without a maximum it shows only that something is going on.
        self.setMaximum(0 if self._errand.is_compiling else 100)
        self.setValue(self._errand.percent)


class Banner(QFrame):
    def __init__(self, interaction: Interaction, reviews: Reviews) -> None:
        super().__init__()
        self._interaction, self._reviews = interaction, reviews
        self.setProperty("role", "active")
        self.text, self._progress = label(), ReviewProgress(reviews)
        self._open = button("Open the review", reviews.open)
        self._cancel = button("Cancel", reviews.cancel)
        for each in (self._open, self._cancel):
            # With the focus, it would take the next Space for its own.
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = row(self.text, self._progress, self._open, self._cancel)
        layout.setContentsMargins(10, 3, 3, 3)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()
        reviews.changed.connect(self._refresh)
        interaction.changed.connect(self._refresh)

    def _refresh(self) -> None:
        reviews, errand = self._reviews, self._reviews.errand
        is_wanted = errand.is_running or bool(reviews.news)
        if is_wanted:
            doing = GETTING_READY if errand.is_compiling else "The coach is going over the game."
            self.text.setText(reviews.news or doing)
            self._progress.setVisible(errand.is_running)
            self._open.setVisible(reviews.is_ready and not errand.is_running)
            self._open.setEnabled(reviews.can_open)
            self._cancel.setText("Cancel" if errand.is_running else "Dismiss")
        self.setVisible(is_wanted and not isinstance(self._interaction.mode, ReviewMode))
