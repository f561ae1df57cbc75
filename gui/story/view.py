"""The chapters of a story, one beneath another."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea

from engine.core.story import Chapter, Story
from gui.common.widgets import column, frame, keep_room_for_bar, label, row
from gui.story.table import StoryTable

_MARGIN = 12
_GAP = 18


class StoryView(QScrollArea):
    """Shows one story at a time, and scrolls by itself."""

    def __init__(self, story: Story | None = None) -> None:
        super().__init__()
        self.setAccessibleName("The game’s story")
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        keep_room_for_bar(self)
        self.cards: list[ChapterCard] = []
        if story:
            self.show_story(story)

    def show_story(self, story: Story) -> None:
        self.cards = [*map(ChapterCard, story.chapters)]
        self.setWidget(frame(column(*self.cards, None, margin=6)))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def _arrange(self) -> None:
        for card in self.cards:
            card.fit(self.viewport().width() - 2 * _MARGIN)


class ChapterCard(QFrame):
    def __init__(self, chapter: Chapter) -> None:
        # The plotting library is slow to load.
        from gui.story.chart import StoryChart

        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName(chapter.title)
        self.table = StoryTable(chapter.table, chapter.title) if chapter.table else None
        self.chart = StoryChart(chapter.chart) if chapter.chart else None
        self._figures = row(spacing=_GAP)
        if self.table:
            corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft
            self._figures.addWidget(self.table, 0, corner)
        if self.chart:
            self._figures.addWidget(self.chart, 1, Qt.AlignmentFlag.AlignTop)
        notes = [label(chapter.note, soft=True)] if chapter.note else []
        words = label(chapter.title, 1.3, bold=True), label(chapter.text, 1.1)
        self.setLayout(column(*words, self._figures, *notes, margin=_MARGIN))

    def fit(self, width: int) -> None:
        """Put the plot beside the table if this width has room for both, and else beneath it."""
        if self.table and self.chart:
            needed = self.table.sizeHint().width() + self.chart.minimumWidth() + _GAP + 2 * _MARGIN
            way = QBoxLayout.Direction
            self._figures.setDirection(way.LeftToRight if needed <= width else way.TopToBottom)
