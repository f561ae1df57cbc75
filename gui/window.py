"""The main window: the start screen, a game, or the board editor."""

import sys
import traceback
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMessageBox, QToolBar

from engine.errors import FileError
from engine.storage.catalogue import identity
from gui.garbage import Collector
from gui.input.watch import watch_input
from gui.menus import Menus
from gui.preferences import preferences, whole_number
from gui.preferences_repair import repair_preferences
from gui.start import StartScreen, app_icon
from gui.theme import (
    Theme,
    apply_text_size,
    choose_theme,
    current_theme,
    system_theme,
    wanted_theme,
)
from gui.widgets import message

if TYPE_CHECKING:
    from gui.editor.boards import Boards
    from gui.editor.screen import EditorScreen
    from gui.files import Files
    from gui.lab.window import LabWindow
    from gui.play import PlayScreen


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        try:
            repair_preferences()
            problem = ""
        except FileError as error:
            problem = str(error)
        wanted_theme().apply()
        apply_text_size(whole_number("text_size"))
        super().__init__()
        self._preferences_problem = problem
        self._collector = Collector(self)
        self.setAcceptDrops(True)
        self.play: PlayScreen | None = None
        self.editor: EditorScreen | None = None
        self.lab: LabWindow | None = None
        self.path: Path | None = None
        """The file that Save writes."""
        self._filed: object = None
        self.setWindowIcon(app_icon())
        watch_input()
        self._menus = Menus(self)
        geometry = preferences().value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(self.screen().availableSize() * 0.92)
        # Queued, since Qt sends this while it is still changing its own palette.
        QApplication.styleHints().colorSchemeChanged.connect(
            self._restyle, Qt.ConnectionType.QueuedConnection
        )
        self.show_start()

    @property
    def is_at_start(self) -> bool:
        return not (self.play or self.editor)

    @cached_property
    def files(self) -> "Files":
        # This pulls in the whole engine, which the start screen does without.
        from gui.files import Files

        return Files(self)

    @cached_property
    def boards(self) -> "Boards":
        from gui.editor.boards import Boards

        return Boards(self)

    def show_start(self) -> None:
        self.put_game_away()
        start = StartScreen(self._preferences_problem)
        start.new_wanted.connect(lambda: self.files.new_game())
        start.open_wanted.connect(lambda: self.files.ask_to_open())
        start.boards_wanted.connect(lambda: self.boards.choose())
        start.continue_wanted.connect(lambda game_id: self.files.continue_game(game_id))
        start.lab_wanted.connect(self.show_lab)
        start.changed.connect(self.show_start)
        self.setCentralWidget(start)
        start.setFocus()
        self._refresh()

    def show_game(self, screen: "PlayScreen", path: Path | None) -> None:
        self.play, self.path = screen, path
        self.setCentralWidget(screen)
        screen.interaction.changed.connect(self._refresh)
        screen.show()
        self._refresh()
        # The docks are fitted to the room that is left once the toolbar is there.
        if layout := self.layout():
            layout.invalidate()
            layout.activate()
        screen.restore_layout()
        screen.table.setFocus()
        self._collector.follow(screen)

    def show_editor(self, screen: "EditorScreen") -> None:
        self.editor = screen
        self.setCentralWidget(screen)
        screen.document.committed.connect(self._refresh)
        screen.view.setFocus()
        self._refresh()
        self._collector.follow(screen)

    def show_lab(self) -> None:
        if self.lab is None:
            from gui.lab.window import LabWindow

            self.lab = LabWindow(self.play.session.game.id if self.play else None)
            self.lab.setWindowIcon(self.windowIcon())
            self.lab.game_opened.connect(self.files.review)
        self.lab.show()
        self.lab.raise_()
        self.lab.activateWindow()

    def put_game_away(self) -> None:
        if screen := self.editor or self.play:
            screen.put_away()
        elif isinstance(start := self.centralWidget(), StartScreen):
            start.stop()
        self.play = self.editor = self.path = self._filed = None

    def saved_as(self, path: Path) -> None:
        self.path, self._filed = path, self._progress()
        self._say(f"Saved as {path}")
        self._refresh()

    def forget_file(self) -> None:
        self.path = self._filed = None
        self._refresh()

    def after_leaving(self, action: Callable[[], object]) -> None:
        """Do something that closes the game, asking first only if that would lose moves."""
        if self.editor and self.editor.document.is_modified:
            self.boards.ask_to_save(self.editor, action)
        elif self.play and self.play.interaction.mode.has_corrections:
            interaction = self.play.interaction
            ways = {
                "Apply them": interaction.mode.apply_corrections,
                "Discard them": interaction.resume,
            }
            message(
                self,
                "Your corrections have not been applied yet.",
                {text: partial(self._leave_after, way, action) for text, way in ways.items()},
            )
        elif self._would_lose_moves():
            choices = {"Save as…": self.files.save_as, "Leave it unsaved": action}
            message(self, "The latest moves of this game could not be autosaved.", choices)
        else:
            action()

    def switch_theme(self) -> None:
        theme = Theme(is_dark=not current_theme().is_dark)
        choose_theme(theme)
        self._restyle()
        if theme == system_theme():
            self._say("The theme follows the system's.")
        else:
            self._say("This theme stays, whatever the system's. Switch back to follow the system.")

    def scale_text(self, steps: int) -> None:
        preferences().setValue("text_size", apply_text_size(whole_number("text_size") + steps))
        for bar in (self.menuBar(), *self.findChildren(QToolBar)):
            bar.setFont(QApplication.font())
        # Labels take their size when they are made.
        if self.play:
            self.files.play(self.play.session, self.path)
            self.play.reset_layout()
        elif self.editor:
            self.editor.restyle()
        elif isinstance(self.centralWidget(), StartScreen):
            self.show_start()

    def report_error(self, error: BaseException) -> None:
        """The last resort for a bug of ours."""
        details = "".join(traceback.format_exception(error))
        print(details, file=sys.stderr)
        # An error in drawing would come again with every message that is drawn.
        if isinstance(QApplication.activeModalWidget(), QMessageBox):
            return
        text = f"Empty Chair ran into an error of its own: {error!r}."
        if self.play and not self.play.controller.storage_problem:
            text += " Your game is kept, up to its latest step, and you can play on."
        message(self, text, {"Save a report…": lambda: self.files.ask_for_report(details)})

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """macOS hands a double-clicked file to the application as an event."""
        if isinstance(event, QFileOpenEvent):
            self.files.open(Path(event.file()))
        return isinstance(event, QFileOpenEvent)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        url = next(url for url in event.mimeData().urls() if url.isLocalFile())
        self.files.open(Path(url.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        has_corrections = self.play and self.play.interaction.mode.has_corrections
        has_edits = self.editor and self.editor.document.is_modified
        if has_corrections or has_edits or self._would_lose_moves():
            event.ignore()
            self.after_leaving(self._close_anyway)
            return
        preferences().setValue("geometry", self.saveGeometry())
        if self.lab:
            self.lab.shut_down()
            self.lab.deleteLater()
            self.lab = None
        self.put_game_away()
        self._collector.stop()

    def _restyle(self) -> None:
        wanted_theme().apply()
        if screen := self.editor or self.play:
            screen.restyle()

    def _say(self, text: str) -> None:
        self.statusBar().show()
        QTimer.singleShot(5000, self.statusBar(), self.statusBar().hide)
        self.statusBar().showMessage(text)

    def _leave_after(self, first: Callable[[], object], action: Callable[[], object]) -> None:
        first()
        # A refused correction stays open, with the reason.
        if not (self.play and self.play.interaction.mode.has_corrections):
            self.after_leaving(action)

    def _close_anyway(self) -> None:
        self.put_game_away()
        self.close()

    def _progress(self) -> object:
        return self.play and (self.play.session.cursor, self.play.session.steps[-1:])

    def _would_lose_moves(self) -> bool:
        if self.play is None:
            return False
        self.play.controller.secure()
        is_filed = self._filed == self._progress() and self.path and identity(self.path)
        return bool(self.play.controller.storage_problem) and not is_filed

    def _refresh(self) -> None:
        parts = [self.path.name] if self.path else []
        parts += [self.play.session.game.name(self.play.session.position)] if self.play else []
        parts += [self.editor.document.title] if self.editor else []
        self.setWindowTitle(" – ".join([*parts, "Empty Chair"]))
        self._menus.refresh()
