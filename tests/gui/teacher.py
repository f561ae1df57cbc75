"""A player who teaches the app a box, with real mouse and key events, each of which is counted."""

from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from engine.games import game_type
from engine.storage.boards import available_boards
from gui.game_kit.fact_lesson import choices_of
from tests.gui.player import LEFT


class Teacher:
    def __init__(self, player, inputs=0):
        """The teaching screen is open already."""
        self.player, self.inputs = player, inputs
        self.game_id = player.window.current.game_id

    @classmethod
    def begin(cls, player, game_id):
        """Go from the start screen to the game's own sheet, which takes two inputs."""
        player.push("Teach it your box…")
        player.push(f"{game_type(game_id).title}: {available_boards(game_id)[0][0].name}")
        return cls(player, inputs=2)

    @property
    def screen(self):
        return self.player.window.current

    @property
    def lesson(self):
        return self.screen.course.lesson

    @property
    def refusal(self):
        return self.screen.panel.refusal.text()

    def stored(self):
        """The facts that are on the disk."""
        return available_boards(self.game_id)[0][0].facts

    def click(self, *places):
        picture = self.screen.picture
        for place in places:
            pixel = picture.mapFromScene(QPointF(*picture.point_of(place)))
            assert picture.viewport().rect().contains(pixel), f"{place} is out of sight"
            QTest.mouseClick(picture.viewport(), LEFT, pos=pixel)
            self.player.settle()
            self.inputs += 1

    def press(self, *labels):
        """Click the buttons with these labels."""
        for label in labels:
            self.player.push(label)
            self.inputs += 1

    def key(self, *keys):
        self.player.press(*keys)
        self.inputs += len(keys)

    def answer(self, value):
        """Give a stored value for the fact under a `FactLesson`'s cursor."""
        if "Store it" in self.player.buttons():
            self.key(*value, "Return")
        else:
            self.press(next(c.name for c in choices_of(self.lesson.fact) if c.value == value))

    def answer_from(self, box):
        """Answer a `FactLesson` from a box's facts, for as long as it asks."""
        while fact := self.lesson.fact:
            self.answer(box[fact.key])
            assert self.stored().get(fact.key) == box[fact.key], self.refusal

    def next(self):
        assert self.lesson.progress().is_whole, f"{self.lesson.title} is not done"
        self.key("Space")

    def turn_to(self, title):
        """Click a lesson's tab."""
        tabs, titles = self.screen.heading.tabs, [each.title for each in self.screen.course.lessons]
        QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(titles.index(title)).center())
        self.player.settle()
        self.inputs += 1

    def stop(self):
        self.press("Stop here")
