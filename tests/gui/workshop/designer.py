"""A designer at the workshop: everything goes through real mouse and key events."""

import time

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from engine.games import game_type
from gui.common.preferences import preferences
from tests.gui.player import LEFT, Player

TABLE = "first-action.early"
FIRST, SECOND, LAST = (
    f"vroom.passenger.{name}" for name in ("human-reaches", "next-destination", "near-humans")
)


class Designer(Player):
    at = None
    """The window in front, if it is not the main one."""

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.at or self.window

    @property
    def workshop(self):
        return self.window.workshop

    @property
    def desk(self):
        return self.workshop.desk

    @property
    def draft(self):
        return self.desk.document.draft

    @property
    def position(self):
        return self.desk.position

    @property
    def rows(self):
        return self.desk.sheet.page.rows

    @property
    def differences(self):
        return [place.text for place in self.desk.contents.differences.places]

    @property
    def notice(self):
        return self.workshop.notice.words.text() if self.workshop.notice.isVisible() else ""

    def open_workshop(self, game_id=None):
        self.at = None
        if game_id:
            preferences().setValue("workshop_game", game_id)
        self.choose("File", "Automa workshop") if self.screen else self.push("Automa workshop")
        self.go_to_workshop()
        self.wait()
        return self

    def show_game(self, game_id):
        self.pick(self.field("Game"), game_type(game_id).title)
        self.wait()

    def go_to_workshop(self):
        self.at = self.workshop
        self.workshop.resize(1366, 730)
        self.settle()

    def wait(self):
        """Wait for the game or the search that is being worked on."""
        deadline = time.monotonic() + 120
        while self.position.walk.worker.is_busy:
            assert time.monotonic() < deadline, "the work never ended"
            time.sleep(0.02)
            QApplication.processEvents()
        self.settle()

    def tap(self, widget):
        if widget.visibleRegion().isEmpty():
            self.desk.sheet.page.ensureWidgetVisible(widget)
        assert widget.isVisible()
        QTest.mouseClick(widget, LEFT)
        self.settle()

    def tap_item(self, items, row):
        items.scrollToItem(items.item(row))
        place = items.visualItemRect(items.item(row)).center()
        QTest.mouseClick(items.viewport(), LEFT, pos=place)
        self.settle()

    def turn_to(self, title):
        pages = self.desk.contents.pages
        self.tap_item(pages, [place.heading for place in pages.places].index(title))

    def select(self, clause_id):
        self.tap(self.rows[clause_id].wording)

    def pick(self, choices, text):
        """Open a list, and click one of its entries."""
        index = choices.findText(text)
        assert index >= 0, [choices.itemText(n) for n in range(choices.count())]
        QTest.mouseClick(choices, LEFT)
        view, entry = choices.view(), choices.model().index(index, 0)
        view.scrollTo(entry)
        place = view.visualRect(entry).center()
        # Qt takes no click on a list until the pointer has moved in it.
        for point in (place + QPoint(30, 0), place):
            QTest.mouseMove(view.viewport(), point)
        QTest.mouseClick(view.viewport(), LEFT, pos=place)
        self.settle()

    def drag_clause(self, clause_id, onto, midway=None):
        grip, target = self.rows[clause_id].grip, self.rows[onto]
        self.desk.sheet.page.ensureWidgetVisible(target)
        end = target.mapToGlobal(target.rect().center())
        QTest.mousePress(grip, LEFT)
        for point in (grip.rect().center() + QPoint(0, 2), grip.mapFromGlobal(end)):
            QTest.mouseMove(grip, point)
        if midway:
            midway()
        QTest.mouseRelease(grip, LEFT, pos=grip.mapFromGlobal(end))
        self.settle()

    def add_to(self, list_id):
        buttons = self.rows[list_id].parentWidget().findChildren(QAbstractButton)
        self.tap(next(each for each in buttons if each.text().startswith("+ Add")))

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)
        self.settle()
