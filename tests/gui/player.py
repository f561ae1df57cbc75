"""A player at the window: everything goes through real mouse and key events."""

import time
from itertools import cycle

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QMenu,
    QMessageBox,
    QTabBar,
    QWidget,
)

from engine.lab.selfplay import any_answer
from gui.app.window import MainWindow
from gui.coach.hint_modes import AwaitingHint, Hinting, NoHint
from gui.coach.review_modes import AwaitingReview, Reviewing
from gui.interaction.modes.asking import Asking
from gui.interaction.modes.checking import Checking
from gui.interaction.modes.correcting import Correcting, Guiding
from gui.interaction.modes.idle import GameOver, Thinking
from gui.interaction.modes.instructing import Instructing
from gui.interaction.modes.last_card import LastCard
from gui.interaction.modes.moving import HumanTurn, Overruling
from gui.interaction.modes.past import Amending, LookingBack

LEFT = Qt.MouseButton.LeftButton
MODE_NAMES = {
    HumanTurn: "human",
    Instructing: "instruction",
    LastCard: "instruction",
    Asking: "question",
    Thinking: "thinking",
    Overruling: "overrule",
    Correcting: "correct",
    Guiding: "correct",
    LookingBack: "look",
    Amending: "amend",
    Checking: "check",
    GameOver: "over",
    AwaitingHint: "awaiting hint",
    Hinting: "hint",
    NoHint: "no hint",
    AwaitingReview: "awaiting review",
    Reviewing: "review",
}


class Player:
    def __init__(self, qtbot=None):
        self.qtbot = qtbot
        self.window = MainWindow()
        self.window.resize(1400, 860)
        self.window.show()
        self.settle()

    def quit(self):
        self.window.put_screen_away()
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def sit_down(self, session):
        self.window.files.play(session)
        self.settle()
        return self

    @property
    def screen(self):
        """The game's screen, while there is one."""
        screen = self.window.current
        return screen if screen and screen.session else None

    @property
    def session(self):
        return self.screen.session

    @property
    def mode(self):
        return MODE_NAMES[type(self.screen.interaction.mode)]

    @property
    def filled_blanks(self):
        return self.screen.interaction.mode.answering.values

    @property
    def panel(self):
        return self.screen.turn.page

    @property
    def front(self):
        """The dialog that is up, or else the window."""
        return QApplication.activeModalWidget() or self.window

    def lit(self, kind):
        return set(self.screen.map.layers.lit[kind])

    def settle(self):
        QApplication.processEvents()
        deadline = time.monotonic() + 60
        while self.screen and self.screen.controller.is_thinking:
            assert time.monotonic() < deadline, "the automa never answered"
            time.sleep(0.002)
            QApplication.processEvents()
        if not self.front.isActiveWindow():
            self.front.activateWindow()
            QApplication.processEvents()

    # Keys and widgets

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(QApplication.focusWidget() or self.front, QKeySequence(key))
            self.settle()

    def buttons(self):
        found = self.front.findChildren(QAbstractButton)
        return {b.text().replace("&&", "&").replace("\n", " "): b for b in found if b.isVisible()}

    def button(self, text):
        """The button with this text, not counting its key."""
        buttons = self.buttons()
        named = [b for name, b in buttons.items() if name == text or name.startswith(f"{text} (")]
        pictured = self.front.findChildren(QAbstractButton)
        named += [b for b in pictured if b.accessibleName() == text and b.isVisible()]
        assert named, f"no button {text!r} among {list(buttons)}"
        return named[0]

    def push(self, text):
        button = self.button(text)
        QTest.mouseClick(button, LEFT, pos=QPoint(9, button.height() // 2))
        self.settle()

    def field(self, name):
        widgets = self.front.findChildren(QWidget)
        return next(w for w in widgets if w.accessibleName() == name and w.isVisible())

    def enter(self, name, value):
        """Type a number or a text into a field, or pick a choice from its list."""
        field = self.field(name)
        if isinstance(field, QComboBox):
            index = field.findText(value)
            assert index >= 0, f"no choice {value!r} in {name}"
            field.showPopup()
            field.view().setCurrentIndex(field.model().index(index, 0))
            QTest.keyClick(field.view(), Qt.Key.Key_Return)
        else:
            field.setFocus()
            field.selectAll()
            QTest.keyClicks(field, str(value))
        self.settle()

    def open_tab(self, title):
        """Click the tab of a dock, if it has one."""
        for bar in self.screen.findChildren(QTabBar):
            for index in range(bar.count()):
                if bar.tabText(index) == title and not bar.visibleRegion().isEmpty():
                    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        self.settle()
        self.settle()

    def look_at(self, row):
        """Click a row of the history."""
        self.open_tab("History")
        history = self.screen.history.list
        history.scrollToItem(history.item(row))
        place = history.visualItemRect(history.item(row)).center()
        QTest.mouseClick(history.viewport(), LEFT, pos=place)
        self.settle()
        self.settle()

    def message(self):
        assert isinstance(self.front, QMessageBox)
        return self.front.text()

    def save_as(self, path):
        self.press("Ctrl+Shift+S")
        self.name_file(path)

    def choose(self, title, text):
        """Click an item of a menu."""
        bar = self.window.menuBar()
        menu = next(m for m in bar.findChildren(QMenu) if m.title().replace("&", "") == title)
        action = next(action for action in menu.actions() if action.iconText().startswith(text))
        menu.popup(bar.mapToGlobal(QPoint()))
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.settle()

    def pick_from_menu(self, text):
        """Click an item of the menu that has popped up."""
        menu = QApplication.activePopupWidget()
        action = next(action for action in menu.actions() if action.text().startswith(text))
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.settle()

    def name_file(self, path):
        """Type a name into the file dialog that is up."""
        name = QApplication.focusWidget()
        name.selectAll()
        QTest.keyClicks(name, str(path))
        QTest.keyClick(name, Qt.Key.Key_Return)
        self.settle()

    def play_until(self, done, humans_turn, random):
        """Carry out instructions in each of the three ways by turns, and answer at random."""
        ways = cycle(["drag", "ghost", "space"])
        while not done(session := self.session):
            cursor = session.cursor
            if question := session.pending.question:
                for value in any_answer(question, random):
                    self.push(next(c.name for c in question.choices if c.value == value))
            elif session.instruction:
                self.carry_out(session.instruction, next(ways))
            else:
                humans_turn(self, random)
            assert session.cursor > cursor, self.panel.refusal.text()

    def carry_out(self, instruction, way):
        """Drag the card's first piece or click its ghost, or else confirm the whole card."""
        assert self.card_text()
        assert self.panel.why.toPlainText()
        if instruction.piece is None or way == "space":
            self.push("Done") if self.panel.next_turn.isVisible() else self.press("Space")
        elif way == "ghost" and instruction.target not in self.lit("legal"):
            assert instruction.target in self.lit("target")
            self.click(instruction.target)
        else:
            self.take_in_hand(0)
            self.drag(
                instruction.source if way == "drag" and not self.lit("legal") else "",
                instruction.target,
            )

    def card_text(self):
        panel = self.panel
        lists = [
            each.toPlainText() for each in (panel.first_steps, panel.steps) if each.isVisible()
        ]
        return "\n".join([panel.headline.text(), panel.detail.text(), *lists]).strip()

    def take_in_hand(self, place):
        """Click a line of the card, if it has several."""
        lines = self.screen.interaction.mode.lines()
        if len(lines) > 1:
            before = sum(line.is_before_headline for line in lines)
            steps = self.panel.first_steps if place < before else self.panel.steps
            self.click_link(steps, place if place < before else place - before)

    def overruling_targets(self):
        """The places, besides its own, that glow while the card's first piece is carried."""
        self.take_in_hand(0)
        tray = self.panel.tray
        QTest.mousePress(tray, LEFT)
        glowing = self.lit("legal")
        self.press("Esc")
        QTest.mouseRelease(tray, LEFT)
        return glowing - {self.session.instruction.target}

    def open_working(self):
        if "▸" in self.panel.why.toPlainText():
            self.click_link(self.panel.why, "The working")

    def click_link(self, text, link):
        """Click a link of rich text, by its number or by words within it."""
        if isinstance(link, str):
            cursor = text.document().find(link)
            assert not cursor.isNull(), f"no {link!r} in {text.toPlainText()!r}"
            cursor.setPosition(cursor.selectionStart())
        else:
            cursor = QTextCursor(text.document())
            while cursor.charFormat().anchorHref() != str(link):
                assert cursor.movePosition(QTextCursor.MoveOperation.NextCharacter)
        QTest.mouseClick(text.viewport(), LEFT, pos=text.cursorRect(cursor).center() + QPoint(2, 0))
        self.settle()

    # The map

    def point(self, place):
        """Where a mark, or a point of the scene, is in the scene."""
        interaction = self.screen.interaction
        return interaction.mode.aim(place) if isinstance(place, str) else place

    def view_of(self, place):
        """The map, or the side panel's view that holds a place."""
        game_map = self.screen.map
        return game_map.side_views.get(game_map.panel_at(self.point(place)), game_map)

    def viewport(self, place):
        """The viewport that shows a place. A closed panel is opened, and its tab is clicked."""
        if key := self.screen.map.panel_at(self.point(place)):
            dock = self.screen.stage.dock_of(key)
            if dock.isHidden():
                self.push(f"Show {dock.front.title}")
            if dock.front.key != key:
                QTest.mouseClick(dock.tabs, LEFT, pos=self._tab(key))
                self.settle()
        return self.view_of(place).viewport()

    def _tab(self, key):
        dock = self.screen.stage.dock_of(key)
        return dock.tabs.tabRect(dock.keys.index(key)).center()

    def pixel(self, place):
        """Where a place is in its `viewport`."""
        self.viewport(place)
        return self.view_of(place).mapFromScene(QPointF(*self.point(place)))

    def click(self, *places):
        for place in places:
            QTest.mouseClick(self.viewport(place), LEFT, pos=self.pixel(place))
            self.settle()

    def hover(self, place):
        QTest.mouseMove(self.viewport(place), self.pixel(place))
        self.settle()

    def drag(self, source, target, midway=None):
        """From a place, or with no source from the panel's tray; by way of the target's tab."""
        target = self.point(target)
        self.viewport(target)
        widget = self.viewport(source) if source else self.panel.tray
        start = self.pixel(source) if source else widget.rect().center()
        view, key = self.view_of(target), self.screen.map.panel_at(target)
        end = widget.mapFromGlobal(view.viewport().mapToGlobal(view.mapFromScene(QPointF(*target))))
        assert widget.isVisible()
        QTest.mousePress(widget, LEFT, pos=start)
        for point in (start + QPoint(12, 12), (start + end) / 2):
            QTest.mouseMove(widget, point)
        if not view.isVisible():
            tab = self.screen.stage.dock_of(key).tabs.mapToGlobal(self._tab(key))
            QTest.mouseMove(widget, widget.mapFromGlobal(tab))
            end = view.viewport().mapToGlobal(view.mapFromScene(QPointF(*target)))
            end = widget.mapFromGlobal(end)
        QTest.mouseMove(widget, end)
        if midway:
            midway()
        QTest.mouseRelease(widget, LEFT, pos=end)
        self.settle()
