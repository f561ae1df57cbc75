"""The game's story, laid over the map and its side panels."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from engine.core.session import Session
from engine.games.stories import story_of
from gui.common.widgets import column
from gui.story.view import StoryView


class StorySheet(QWidget):
    def __init__(self, stage: QWidget, session: Session, seat: str) -> None:
        super().__init__(stage)
        self.view = StoryView(story_of(session, seat))
        self.setAutoFillBackground(True)
        self.setLayout(column(self.view))
        self.setGeometry(stage.rect())
        stage.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False
