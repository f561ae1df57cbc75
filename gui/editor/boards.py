"""The window's ways into and out of the editor, and moving a game onto another board."""

from pathlib import Path

from engine.errors import EmptyChairError, IsMapError
from engine.mapmaking.reading import read_map
from engine.storage.library import stored, unpack_board
from gui.common.app_commands import AppCommands
from gui.common.screen import ScreenHost
from gui.common.widgets import message
from gui.dialogs.move_game import MoveGameDialog, other_boards
from gui.editor.chooser import BoardChooser
from gui.editor.document import Document
from gui.editor.maps import board_from_map
from gui.editor.screen import EditorScreen


class Boards:
    def __init__(self, window: ScreenHost, commands: AppCommands) -> None:
        self._window, self._commands = window, commands

    def choose(self) -> None:
        chooser = BoardChooser(self._window, self._window.game_id)
        chooser.chosen.connect(self.edit)
        chooser.open()

    def open(self, path: Path) -> None:
        """The file itself is never written: saving puts the board among the player's own."""
        try:
            try:
                board = unpack_board(path)
            except IsMapError:
                board_from_map(self._window, read_map(path), self.edit)
            else:
                self.edit(Document(board, base=board if stored(board) else None))
        except EmptyChairError as error:
            message(self._window, str(error))

    def edit(self, document: Document, draft: Path | None = None) -> None:
        def switch() -> None:
            self._window.put_screen_away()
            # Leaving the editor may just have saved this very board.
            found = stored(document.board) if document.base and not draft else None
            latest = Document(found[1], base=found[1]) if found else document
            self._window.show_screen(EditorScreen(self._commands, latest, draft))

        self._window.after_leaving(switch)

    def move_game(self) -> None:
        if not (self._window.current and (session := self._window.current.session)):
            return
        if boards := other_boards(session):
            dialog = MoveGameDialog(self._window, session, boards)
            dialog.moved.connect(self._commands.play)
            dialog.open()
        else:
            message(self._window, "There is no other board. File ▸ Boards… lets you make one.")
