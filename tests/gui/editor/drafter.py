"""Somebody at the board editor: everything goes through real mouse and key events."""

import time

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabBar

from engine.storage.boards import write_board
from gui.editor.screen import EditorScreen
from tests.gui.player import LEFT, Player

PLAIN = Qt.KeyboardModifier.NoModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier
RIGHT = Qt.MouseButton.RightButton


def _words(action):
    return action.text().replace("&", "")


class Drafter(Player):
    @property
    def editor(self):
        screen = self.window.current
        return screen if isinstance(screen, EditorScreen) else None

    @property
    def document(self):
        return self.editor.document

    @property
    def board(self):
        return self.document.board

    def begin(self, game, how="New blank board", name=None):
        self.press("Ctrl+B")
        self.enter("Game", game)
        if name:
            boards = self.field("Boards")
            self.click_item(boards, boards.findItems(name, Qt.MatchFlag.MatchStartsWith)[0])
        self.push(how)
        return self

    def click_item(self, items, item):
        items.scrollToItem(item)
        QTest.mouseClick(items.viewport(), LEFT, pos=items.visualItemRect(item).center())
        self.settle()

    def menu(self, *path):
        """Click a line of a menu, given after any submenus that lead to it."""
        *submenus, text = path
        bar = self.window.menuBar()
        menus = [action.menu() for action in bar.actions() if action.isVisible()]
        for title in (*submenus, text):
            found = [(m, a) for m in menus for a in m.actions() if _words(a) == title]
            menus = [found[0][1].menu()]
        menu, action = found[0]
        menu.popup(bar.mapToGlobal(bar.rect().bottomLeft()))
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.settle()

    def right_click(self, point):
        """Open the map's context menu, and return its lines."""
        QTest.mouseClick(self.editor.view.viewport(), RIGHT, pos=self.spot(point))
        return self.popped_up()

    def popped_up(self):
        menu = QApplication.activePopupWidget()
        return [_words(action) for action in menu.actions() if action.text()] if menu else []

    def pick(self, text):
        menu = QApplication.activePopupWidget()
        action = next(action for action in menu.actions() if _words(action) == text)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.settle()

    def open_tab(self, title):
        for bar in self.editor.findChildren(QTabBar):
            for index in range(bar.count()):
                if bar.tabText(index) == title and not bar.visibleRegion().isEmpty():
                    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        self.settle()

    def open_board(self, board, folder):
        write_board(board, folder / "board.json")
        self.window.files.open(folder / "board.json")
        self.settle()
        return self

    def name_file(self, path):
        self.type(str(path), replace=True)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
        self.settle()
        self.settle()

    def type(self, text, replace=False):
        if replace:
            QApplication.focusWidget().selectAll()
        QTest.keyClicks(QApplication.focusWidget(), text)

    def spot(self, point):
        return self.editor.view.mapFromScene(QPointF(*point))

    def tap(self, *points, keys=PLAIN):
        for point in points:
            QTest.mouseClick(self.editor.view.viewport(), LEFT, keys, self.spot(point))
        self.settle()

    def stroke(self, start, end, midway=None):
        viewport, start, end = self.editor.view.viewport(), self.spot(start), self.spot(end)
        QTest.mousePress(viewport, LEFT, pos=start)
        for point in ((start + end) / 2, (start + 3 * end) / 4, end):
            QTest.mouseMove(viewport, point)
            QApplication.processEvents()
        if midway:
            midway()
        QTest.mouseRelease(viewport, LEFT, pos=end)
        self.settle()

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            QTest.qWait(5)
            time.sleep(0.005)

    def problems(self):
        self.wait_for(lambda: self.editor.inspector.is_current)
        lines = self.editor.problems.list.lines
        return [line.text for line in lines if not (line.is_heading or line.is_dismissed)]

    def show_table(self, title):
        if self.document.blueprint.has_map and not self.editor.column.is_in_front(
            self.editor.sheets
        ):
            self.push("Components")
        tabs = self.editor.sheets.tabs
        index = [tabs.tabText(n) for n in range(tabs.count())].index(title)
        QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())

    def click_cell(self, grid, row, column):
        index = grid.model().index(row, column)
        grid.scrollTo(index)
        QTest.mouseClick(grid.viewport(), LEFT, pos=grid.visualRect(index).center())
        self.settle()

    def paste_table(self, title, text):
        self.show_table(title)
        QApplication.clipboard().setText(text)
        self.push("Paste rows")
