"""Pictures of the board that is being edited."""

from pathlib import Path

from engine.geometry.board import Board
from engine.storage.boards import problems
from engine.writing import write_atomically
from gui.dialogs.choose_file import file_filter
from gui.editor.exchange import Exchange
from gui.editor.still import still_sprites
from gui.export.picture import is_svg, sprite_picture, write_picture


def export_picture(exchange: Exchange, suffix: str) -> None:
    exchange.write("Export a picture", file_filter("Pictures", suffix), suffix, _write_picture)


def _write_picture(board: Board, path: Path) -> None:
    """Draw the board as a game would, or as the editor does if no game can show it."""
    if not any(problem.is_error for problem in problems(board)):
        write_picture(board, path)
        return
    sprites = still_sprites(board, max(board.width, board.height) / 1200)
    box = (0, 0, board.width, board.height)
    write_atomically(path, sprite_picture(sprites, box, board.name, is_svg(path)))
