"""The window's ways into and out of the editor, and moving a game onto another board."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QDialog

from engine.core.session import Session
from engine.errors import EmptyChairError
from engine.geometry.board import Board
from engine.storage.boards import available_boards
from engine.storage.library import stored, unpack_board
from engine.storage.relocation import relocate
from gui.editor.chooser import BoardChooser
from gui.editor.document import Document
from gui.editor.screen import EditorScreen
from gui.widgets import button, column, label, message, named, row

if TYPE_CHECKING:
    from gui.window import MainWindow

_MOST_LISTED = 25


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
        session = screen.session
        boards = [b for b in available_boards(session.game.id)[0] if b != session.game.board]
        if not boards:
            message(self._window, "There is no other board. File ▸ Boards… lets you make one.")
            return
        dialog, choice = QDialog(self._window), named(QComboBox(), "Board")
        dialog.setWindowTitle("Move the game")
        choice.addItems([board.name for board in boards])
        go_on = button("OK", dialog.accept, primary=True)
        go_on.setDefault(True)
        buttons = row(None, button("Cancel", dialog.reject), go_on)
        dialog.setLayout(column(label("Go on with this game on:"), choice, buttons, margin=20))
        dialog.accepted.connect(lambda: self._offer_move(session, boards[choice.currentIndex()]))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _offer_move(self, session: Session, board: Board) -> None:
        try:
            moved, lost = relocate(session, board)
        except EmptyChairError as error:
            message(self._window, str(error))
            return
        lines = ["These pieces no longer fit, and come off:" if lost else "Every piece still fits."]
        lines += [f"• {piece}" for piece in lost[:_MOST_LISTED]]
        lines += [f"• and {len(lost) - _MOST_LISTED} more"] * (len(lost) > _MOST_LISTED)
        lines += ["", "The game on the old board is kept, with its history."]
        move = partial(self._window.files.play, moved)
        message(self._window, "\n".join(lines), {"Move the game": move})
