"""Finding how a game's boards look in the editor."""

from importlib import import_module
from importlib.util import find_spec

from engine.games import game_type, package_name
from engine.geometry.board import Board
from gui.game_kit.look import Look


def look_of(board: Board) -> Look:
    """Return the game's own look if its folder has one, or else the plain one."""
    path = f"gui.games.{package_name(board.game)}.look"
    look: type[Look] = import_module(path).LOOK if find_spec(path) else Look
    return look(game_type(board.game).blueprint, board)
