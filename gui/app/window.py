"""The main window: the start screen, a game, the board editor, or a box's lessons."""

import sys
import traceback
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QToolBar, QToolButton, QWidget

from engine.errors import FileError
from gui.app.garbage import Collector
from gui.app.menus import Menus, show_keys
from gui.app.preferences_repair import repair_preferences
from gui.common.app_commands import AppCommands
from gui.common.preferences import preferences, whole_number
from gui.common.screen import ScreenHost
from gui.common.theme import (
    Theme,
    apply_text_size,
    choose_theme,
    current_theme,
    system_theme,
    wanted_theme,
)
from gui.common.widgets import message
from gui.input.watch import watch_input
from gui.screens.start import StartScreen, app_icon

if TYPE_CHECKING:
    from engine.core.game import AnyGame
    from engine.core.session import Session
    from engine.geometry.board import Board
    from engine.storage.presets import Preset
    from gui.app.files import Files
    from gui.editor.boards import Boards
    from gui.lab.window import LabWindow
    from gui.workshop.window import WorkshopWindow


class MainWindow(ScreenHost):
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
        self._usual_geometry: QByteArray | None = None
        """The size and place to go back to, while a bare screen fills the display."""
        self.lab: LabWindow | None = None
        self.workshop: WorkshopWindow | None = None
        self.setWindowIcon(app_icon())
        watch_input()
        self._commands = self._app_commands()
        self._menus = Menus(self, self._commands)
        self.switched.connect(self._follow_screen)
        geometry = preferences().value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(self.screen().availableSize() * 0.92)
        # Queued, since Qt sends this while it is still changing its own palette.
        QApplication.styleHints().colorSchemeChanged.connect(
            self._restyle, Qt.ConnectionType.QueuedConnection
        )
        self.show_start()

    @cached_property
    def files(self) -> "Files":
        # This pulls in the whole engine, which the start screen does without.
        from gui.app.files import Files

        return Files(self, self._commands)

    @cached_property
    def boards(self) -> "Boards":
        from gui.editor.boards import Boards

        return Boards(self, self._commands)

    def show_start(self) -> None:
        self.put_screen_away()
        self.show_screen(StartScreen(self._commands, self._preferences_problem))

    def show_lab(self) -> None:
        if self.lab is None:
            from gui.lab.window import LabWindow

            self.lab = LabWindow(game.id if (game := self._game) else None)
            self.lab.setWindowIcon(self.windowIcon())
            self.lab.game_opened.connect(self._review)
        _bring_forward(self.lab)

    def show_workshop(self, game_id: str | None = None) -> None:
        game_id = game_id or self.game_id
        if self.workshop is None:
            from gui.workshop.window import WorkshopWindow

            self.workshop = WorkshopWindow(lambda: self._session, game_id)
            self.workshop.setWindowIcon(self.windowIcon())
            self.workshop.lab_wanted.connect(self._test_variant)
            self.workshop.game_wanted.connect(self._play_variant)
        elif game_id:
            self.workshop.show_game(game_id)
        _bring_forward(self.workshop)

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
        bars = self.findChildren(QToolBar)
        buttons = (button for bar in bars for button in bar.findChildren(QToolButton))
        for widget in (self.menuBar(), *bars, *buttons):
            widget.setFont(QApplication.font())
        if self.workshop:
            self.workshop.follow_text_size()
        if self.current:
            was_bare = self.current.is_bare
            self.current.follow_text_size()
            self.current.set_bare(was_bare)

    def report_error(self, error: BaseException) -> None:
        """Tell the player of a bug of ours, as a last resort."""
        details = "".join(traceback.format_exception(error))
        print(details, file=sys.stderr)
        # An error in drawing would come again with every message that is drawn.
        if isinstance(QApplication.activeModalWidget(), QMessageBox):
            return
        text = f"Empty Chair ran into an error of its own: {error!r}."
        if self.current and self.current.is_autosaved:
            text += " Your game is kept, up to its latest step, and you can play on."
        message(self, text, {"Save a report…": lambda: self.files.ask_for_report(details)})

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """macOS hands a double-clicked file to the application as an event."""
        if isinstance(event, QFileOpenEvent):
            _bring_forward(self)
            self.files.open(Path(event.file()))
        return isinstance(event, QFileOpenEvent)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        url = next(url for url in event.mimeData().urls() if url.isLocalFile())
        self.files.open(Path(url.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.current and self.current.would_lose_work():
            event.ignore()
            self.after_leaving(self._close_anyway)
            return
        if self.workshop and (names := self.workshop.lost_drafts()):
            event.ignore()
            text = f"The workshop’s draft “{names[0]}” cannot be stored. Export it, or it is lost."
            message(self, text, {"Quit anyway": self._close_without_workshop})
            return
        self._end_workshop()
        preferences().setValue("geometry", self._usual_geometry or self.saveGeometry())
        if self.lab:
            self.lab.shut_down()
            self.lab.deleteLater()
            self.lab = None
        self.put_screen_away()
        self._collector.stop()

    @property
    def _session(self) -> "Session | None":
        return self.current.session if self.current else None

    @property
    def _game(self) -> "AnyGame | None":
        return self._session.game if self._session else None

    def _app_commands(self) -> AppCommands:
        # The lambdas put off loading `files` and `boards` until one of them is needed.
        return AppCommands(
            new_game=lambda board: self.files.new_game(board),
            begin_game=lambda session: self.files.begin(session),
            play=lambda session: self.files.play(session),
            play_then=lambda session, then: self.files.play(session, then=then),
            reopen_game=lambda: self.files.reopen(),
            continue_game=lambda game_id: self.files.continue_game(game_id),
            ask_to_open=lambda: self.files.ask_to_open(),
            open_file=lambda path: self.files.open(path),
            save=lambda: self.files.save(),
            save_as=lambda: self.files.save_as(),
            ask_for_report=lambda: self.files.ask_for_report(),
            choose_board=lambda: self.boards.choose(),
            open_board=lambda path: self.boards.open(path),
            move_game=lambda: self.boards.move_game(),
            teach=self._teach,
            show_log=lambda: self.files.show_log(),
            show_lab=self.show_lab,
            show_workshop=self.show_workshop,
            show_start=self.show_start,
            close_screen=lambda: self.after_leaving(self.show_start),
            quit=self.close,
            scale_text=self.scale_text,
            switch_theme=self.switch_theme,
            show_keys=lambda: show_keys(self),
            show_rule_sheet=self._show_rule_sheet,
        )

    def _restyle(self) -> None:
        wanted_theme().apply()
        if self.current:
            self.current.restyle()

    def _say(self, text: str) -> None:
        self.statusBar().show()
        QTimer.singleShot(5000, self.statusBar(), self.statusBar().hide)
        self.statusBar().showMessage(text)

    def _close_anyway(self) -> None:
        self.put_screen_away()
        self.close()

    def _close_without_workshop(self) -> None:
        self._end_workshop()
        self.close()

    def _end_workshop(self) -> None:
        if self.workshop:
            self.workshop.shut_down()
            self.workshop.deleteLater()
            self.workshop = None

    def _test_variant(self, preset: "Preset") -> None:
        self.show_lab()
        if self.lab:
            self.lab.test_variant(preset)

    def _review(self, session: "Session") -> None:
        _bring_forward(self)
        self.files.review(session)

    def _play_variant(self, preset: "Preset") -> None:
        _bring_forward(self)
        self.files.new_game(preset=preset)

    def _teach(self, board: "Board | None") -> None:
        from gui.app.teaching import teach

        teach(self, self._commands, board)

    def _show_rule_sheet(self) -> None:
        from gui.rule_sheet.dialog import RuleSheetDialog

        position = self._session.position if self._session else None
        dialog = RuleSheetDialog(self, self._game, position)
        dialog.workshop_wanted.connect(self.show_workshop)
        dialog.open()

    def _follow_screen(self) -> None:
        screen = self.current
        self._menus.stand_in(screen.menus if screen else ())
        if screen:
            screen.changed.connect(self._refresh)
            screen.bared.connect(self._fill_display)
            screen.said.connect(self._say)
            self._refresh()
        if screen and not self.is_at_start:
            self._collector.follow(screen)

    def _fill_display(self, is_wanted: bool) -> None:
        full = Qt.WindowState.WindowFullScreen
        if is_wanted and not self.isFullScreen():
            self._usual_geometry = self.saveGeometry()
            self.setWindowState(self.windowState() | full)
        elif self._usual_geometry and not is_wanted:
            self._usual_geometry = None
            self.setWindowState(self.windowState() & ~full)

    def _refresh(self) -> None:
        parts = self.current.title_parts if self.current else ()
        self.setWindowTitle(" – ".join([*parts, "Empty Chair"]))
        self._menus.refresh()


def _bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()
