"""The screen on which the player teaches the app their box. It makes no game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu

from engine.games import game_type
from gui.common.app_commands import AppCommands
from gui.common.screen import Screen
from gui.common.widgets import column, frame, message, row
from gui.input.actions import add_item, without_role
from gui.input.clicker import BACK, DONE
from gui.screens.teaching.course import Course
from gui.screens.teaching.panels import Heading, LessonPanel
from gui.screens.teaching.picture import LessonPicture

_ZOOM_STEP = 1.4
_Item = tuple[str, tuple[str, ...], Callable[[], object]]


class TeachingScreen(Screen):
    def __init__(self, commands: AppCommands, course: Course) -> None:
        super().__init__()
        self._commands, self.course = commands, course
        self.game_id = course.sheet.board.game
        course.setParent(self)
        course.changed.connect(self.restyle)
        self.menus = [self._menu(title, items) for title, items in self._items().items()]
        self._build()

    @property
    def title_parts(self) -> Sequence[str]:
        return ["Teach it your box", game_type(self.course.sheet.board.game).title]

    def begin(self) -> None:
        self.picture.setFocus()

    def restyle(self) -> None:
        for part in (self.heading, self.picture, self.panel):
            part.refresh()

    def follow_text_size(self) -> None:
        # Labels take their size when they are made.
        self._build()
        self.begin()

    def would_lose_work(self) -> bool:
        if self.course.sheet.problem:
            self.course.write_again()
        return bool(self.course.sheet.problem)

    def leave(self, then: Callable[[], object]) -> None:
        if self.would_lose_work():
            text = f"Your latest answers could not be stored. {self.course.sheet.problem}"
            choices = {"Try again": lambda: self.leave(then), "Leave without them": then}
            message(self.window(), text, choices)
        else:
            then()

    def put_away(self) -> None:
        self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.panel.fit_to(self.width())

    def _build(self) -> None:
        if old := self.centralWidget():
            old.hide()
        self.heading = Heading(self.course, self._commands.close_screen)
        self.picture = LessonPicture(self.course)
        self.panel = LessonPanel(self.course, self._play)
        self.panel.focus_returned.connect(self.picture.setFocus)
        self.panel.fit_to(self.width())
        body = row(self.picture, self.panel, spacing=0)
        self.setCentralWidget(frame(column(self.heading, body, spacing=0)))
        self.restyle()

    def _play(self) -> None:
        self._commands.new_game(self.course.sheet.board)

    def _items(self) -> dict[str, list[_Item]]:
        app, course = self._commands, self.course
        return {
            "&File": [
                ("&New game…", ("Ctrl+N",), self._play),
                ("&Open…", ("Ctrl+O",), app.ask_to_open),
                ("&Teach another box…", (), partial(app.teach, None)),
                ("&Boards…", ("Ctrl+B",), app.choose_board),
                ("&Stop here", ("Ctrl+W",), app.close_screen),
                ("&Quit", ("Ctrl+Q",), app.quit),
            ],
            "&Lesson": [
                ("&Undo", ("Ctrl+Z",), course.undo),
                ("&Redo", ("Ctrl+Shift+Z", "Ctrl+Y"), course.redo),
                ("&Drop what is in hand", ("Esc",), course.escape),
                ("&Next lesson", (DONE,), lambda: course.turn_to(course.following)),
                ("&Previous lesson", (BACK,), lambda: course.turn_to(course.number - 1)),
            ],
            "&View": [
                ("Zoom &in", ("Ctrl++", "Ctrl+="), lambda: self.picture.zoom(_ZOOM_STEP)),
                ("Zoom &out", ("Ctrl+-",), lambda: self.picture.zoom(1 / _ZOOM_STEP)),
                ("&Whole picture", ("Ctrl+0",), lambda: self.picture.fit()),
                ("&Keys go to the picture", ("F6",), self.begin),
                ("&Larger text", ("Ctrl+Up",), partial(app.scale_text, +1)),
                ("&Smaller text", ("Ctrl+Down",), partial(app.scale_text, -1)),
                ("Light or &dark", ("Ctrl+D",), app.switch_theme),
            ],
        }

    def _menu(self, title: str, items: Sequence[_Item]) -> QMenu:
        menu = without_role(QMenu(title, self))
        for text, keys, run in items:
            add_item(menu, text, keys).triggered.connect(lambda _=False, run=run: run())
        return menu
