"""Pictures and prints of the board that is being edited."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from engine.errors import EmptyChairError
from engine.geometry.board import Board
from engine.storage.boards import problems
from engine.writing import write_atomically
from gui.common.widgets import message
from gui.dialogs.choose_file import file_filter
from gui.editor.still import still_sprites
from gui.export.picture import board_scene, is_svg, sprite_picture
from gui.export.picture_dialog import PictureDialog
from gui.export.practice import stamped
from gui.export.printing.dialog import PrintDialog
from gui.export.printing.pdf import write_printout
from gui.export.printing.plan import Plan, printable
from gui.graphics.canvas import Box
from gui.graphics.sprite import Sprite

if TYPE_CHECKING:
    from gui.editor.screen import EditorScreen


def export_picture(editor: "EditorScreen", suffix: str) -> None:
    editor.sheets.finish_typing()
    sprites, bounds = _scene(editor.document.board)

    def ask_where(side: int) -> None:
        def write(board: Board, path: Path) -> None:
            write_atomically(path, sprite_picture(sprites, bounds, board.name, is_svg(path), side))

        editor.exchange.write("Export a picture", file_filter("Pictures", suffix), suffix, write)

    PictureDialog(editor, bounds, ask_where).open()


def print_and_play(editor: "EditorScreen") -> None:
    def ask_where(plan: Plan) -> None:
        kinds = file_filter("PDF", ".pdf")
        editor.exchange.write("Print and play", kinds, ".pdf", lambda _, path: _write(plan, path))

    editor.sheets.finish_typing()
    board = editor.document.board
    try:
        printout = printable(board)
    except EmptyChairError as error:
        message(editor, str(error))
    else:
        PrintDialog(editor, board, printout, ask_where).open()


def _scene(board: Board) -> tuple[list[Sprite], Box]:
    """Return the board as a game draws it, or as the editor does if no game can show it."""
    if not any(problem.is_error for problem in problems(board)):
        return board_scene(board)
    box = (0, 0, board.width, board.height)
    return stamped(board, still_sprites(board, max(board.width, board.height) / 1200), box), box


def _write(plan: Plan, path: Path) -> None:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        write_printout(plan, path)
    finally:
        QApplication.restoreOverrideCursor()
