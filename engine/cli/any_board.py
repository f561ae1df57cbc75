"""Finding the board that a command names, when it names no game."""

import os
from pathlib import Path

from engine.errors import FileError
from engine.games import game_ids
from engine.geometry.board import Board
from engine.storage.boards import available_boards
from engine.storage.documents import read_document


def any_board(wanted: str) -> Board:
    """Return the board in a file or a saved game, or else the one with this id or name."""
    if os.path.lexists(wanted):
        document = read_document(Path(wanted))
        return document if isinstance(document, Board) else document.game.board
    boards = [board for game in game_ids() for board in available_boards(game)[0]]
    found = [board for board in boards if board.id == wanted] or [
        board
        for board in boards
        if wanted.casefold() in (board.id.casefold(), board.name.casefold())
    ]
    if len(found) == 1:
        return found[0]
    ids = ", ".join(board.id for board in found or boards)
    if found:
        raise FileError(f"{len(found)} boards are called {wanted!r}; give an id or a file: {ids}.")
    raise FileError(f"There is no board or file {wanted!r}; the boards are {ids}.")
