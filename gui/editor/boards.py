"""The window's ways into and out of the editor, and moving a game onto another board."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import EmptyChairError
from engine.storage.library import stored, unpack_board
from gui.dialogs.move_game import MoveGameDialog, other_boards
from gui.editor.chooser import BoardChooser
from gui.editor.document import Document
from gui.editor.screen import EditorScreen
from gui.widgets import message

if TYPE_CHECKING:
    from gui.window import MainWindow


class Boards:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window

    def choose(self) -> None:
        play, editor = self._window.play, self._window.editor
        game_id = play.session.game.id if play else editor.document.kind.id if editor else None
        chooser = BoardChooser(self._window, game_id)
        chooser.chosen.connect(self.edit)
        chooser.open()

    def open(self, path: Path) -> None:
        """The file itself is never written: saving puts the board among the player's own."""
        try:
            board = unpack_board(path)
        except EmptyChairError as error:
            message(self._window, str(error))
        else:
            self.edit(Document(board, base=board if stored(board) else None))

    def edit(self, document: Document, draft: Path | None = None) -> None:
        def switch() -> None:
            self._window.put_game_away()
            # Leaving the editor may just have saved this very board.
            found = stored(document.board) if document.base and not draft else None
            latest = Document(found[1], base=found[1]) if found else document
            self._window.show_editor(EditorScreen(self._window, latest, draft))

        self._window.after_leaving(switch)

    def ask_to_save(self, editor: EditorScreen, then: Callable[[], object]) -> None:
        choices = {"Save": lambda: editor.save() and then(), "Discard the changes": then}
        message(self._window, f"“{editor.document.board.name}” has unsaved changes.", choices)

    def move_game(self) -> None:
        if not (screen := self._window.play):
            return
        if boards := other_boards(screen.session):
            dialog = MoveGameDialog(self._window, screen.session, boards)
            dialog.moved.connect(self._window.files.play)
            dialog.open()
        else:
            message(self._window, "There is no other board. File ▸ Boards… lets you make one.")
