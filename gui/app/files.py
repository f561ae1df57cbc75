"""Starting, continuing, opening and saving games."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from engine.core.session import Session
from engine.errors import EmptyChairError, FileError, IsMapError
from engine.geometry.board import Board
from engine.storage.autosave import load_autosave
from engine.storage.catalogue import SetAsideError, is_time
from engine.storage.documents import read_document
from engine.storage.presets import Preset
from engine.storage.salvage.checks import salvage_games
from engine.storage.salvage.rescue import set_aside_if_mendable
from engine.storage.saves import SUFFIX, write_save
from engine.storage.taught_sheet import can_be_taught
from gui.app.teaching import Offer
from gui.common.app_commands import AppCommands
from gui.common.preferences import file_of, last_folder, note_file_of, note_recent
from gui.common.screen import ScreenHost
from gui.common.widgets import ask_where_to_save, message
from gui.dialogs.choose_file import file_filter
from gui.dialogs.new_game import NewGameDialog
from gui.export.report import write_report
from gui.interaction.controller import Controller
from gui.screens.play import PlayScreen
from gui.screens.teaching.course import progress_of

_SAVES = file_filter("Saved games", SUFFIX)
_OURS = file_filter("Games, boards and maps", SUFFIX, ".json", ".geojson", ".topojson")
_REPORTS = file_filter("Reports", ".zip")


class Files:
    def __init__(self, window: ScreenHost, commands: AppCommands) -> None:
        self._window, self._commands = window, commands

    @property
    def _game_screen(self) -> PlayScreen | None:
        screen = self._window.current
        return screen if isinstance(screen, PlayScreen) else None

    def new_game(self, board: Board | None = None, preset: Preset | None = None) -> None:
        dialog = NewGameDialog(self._window, progress_of, board, preset)
        dialog.started.connect(self.begin)
        dialog.teaching_wanted.connect(self._commands.teach)
        dialog.open()

    def continue_game(self, game_id: str, path: Path | None = None) -> None:
        with self._reporting():
            try:
                session = load_autosave(game_id)
            except FileError:
                set_aside_if_mendable(game_id)
                raise
            if session is None:
                raise FileError("This game is no longer in the autosave store.")
            self.play(session, path or file_of(game_id), is_stored=True)

    def show_log(self) -> None:
        from gui.play_log.window import LogWindow

        screen = self._game_screen
        log = LogWindow(self._window, screen.controller if screen else None)
        log.game_wanted.connect(self.continue_game)
        log.open()

    def ask_to_open(self) -> None:
        kinds = f"{_OURS};;{_SAVES};;All files (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, "Open", str(last_folder()), kinds)
        if name:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        with self._reporting():
            try:
                self.open_document(read_document(path), path)
            except IsMapError:
                self._commands.open_board(path)

    def open_document(self, document: Session | Board, path: Path) -> None:
        note_recent(path)
        if isinstance(document, Board):
            self._commands.open_board(path)
            return
        # An earlier release wrote no date into its files.
        with suppress(OSError):
            if is_time(written_at := path.stat().st_mtime):
                document.set_date_if_unknown(written_at)
        try:
            # The autosave may be in a store that was set aside while another game was open.
            salvage_games()
            autosaved = load_autosave(document.id)
        except FileError as error:
            # Under another id, the file's game cannot overwrite what may yet be rescued.
            document.become_copy()
            self.play(document, path)
            message(self._window, f"The file is open, and its autosave is left as it is. {error}")
            return
        if autosaved is None:
            self.play(document, path)
        elif _holds_all_of(document, autosaved):
            document.catch_up_with(autosaved)
            self.play(document, path)
        else:
            self._offer_both(document, autosaved, path)

    def save(self) -> None:
        if (screen := self._game_screen) and screen.path:
            self._write(screen.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        if screen := self._game_screen:
            proposal = screen.path or last_folder() / f"{screen.session.game.title}{SUFFIX}"
            ask_where_to_save(self._window, "Save as", proposal, _SAVES, self._write)

    def ask_for_report(self, error: str = "") -> None:
        session = self._game_screen.session if self._game_screen else None

        def write(path: Path) -> None:
            with self._reporting():
                write_report(session, error, path)

        proposal = last_folder() / "Empty Chair report.zip"
        ask_where_to_save(self._window, "Save a report", proposal, _REPORTS, write)

    def play(
        self,
        session: Session,
        path: Path | None = None,
        is_stored: bool = False,
        then: Callable[[PlayScreen], object] = lambda _: None,
    ) -> None:
        def switch() -> None:
            # The game that is open may be this very one, and must let go of it first.
            self._window.put_screen_away()
            controller = Controller(session, is_stored)
            own_path = None if controller.is_copy else path
            screen = PlayScreen(controller, self._commands, own_path)
            if can_be_taught(session.game.board):
                Offer(screen, session, self._commands)
            self._window.show_screen(screen)
            controller.became_copy.connect(self._tell_of_copy)
            controller.run()
            then(screen)
            if controller.is_copy:
                message(self._window, "This game is open in another window, so this is a copy.")

        self._window.after_leaving(switch)

    def reopen(self) -> None:
        """Build the open game's screen again, with its docks in their first sizes."""
        if screen := self._game_screen:
            self.play(screen.session, screen.path)
        if screen := self._game_screen:
            screen.refit_docks()

    def review(self, session: Session) -> None:
        """Open a game that has been played, at its first move."""
        self.play(session)
        if (screen := self._game_screen) and screen.session is session:
            screen.history.look_at_first()

    def begin(self, session: Session, is_under_way: bool = False) -> None:
        self.play(session)
        if (screen := self._game_screen) and screen.session is session:
            if is_under_way:
                screen.interaction.join()
            else:
                screen.show_checklist()

    def _offer_both(self, saved: Session, autosaved: Session, path: Path) -> None:
        def open_file() -> None:
            # A game of its own from here on, so that the autosave is kept.
            saved.become_copy()
            self.play(saved, path)

        def progress(session: Session) -> str:
            return f"{session.game.stage(session.position)}, move {session.moves_made}"

        message(
            self._window,
            f"This game was played on after {path.name} was saved. Either way, both are kept.\n\n"
            f"The autosave: {progress(autosaved)}\nThe file: {progress(saved)}",
            {
                "Continue the autosave": lambda: self.continue_game(saved.id, path),
                "Open the file": open_file,
            },
        )

    def _tell_of_copy(self) -> None:
        if screen := self._game_screen:
            screen.forget_file()
        text = "Another window has taken this game over, so this is now a copy. Both are kept."
        message(self._window, text)

    def _write(self, path: Path) -> None:
        if screen := self._game_screen:
            with self._reporting():
                write_save(screen.session, path)
                note_recent(path)
                note_file_of(screen.session.id, path)
                screen.saved_as(path)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except EmptyChairError as error:
            if isinstance(error, SetAsideError) and self._window.is_at_start:
                self._commands.show_start()
            else:
                message(self._window, str(error))


def _holds_all_of(saved: Session, autosaved: Session) -> bool:
    steps = {step.number: step for step in [*saved.steps, *saved.abandoned]}
    return all(steps.get(step.number) == step for step in [*autosaved.steps, *autosaved.abandoned])
