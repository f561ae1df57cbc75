"""Board files: the shipped ones, and the player's own."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote

from engine.core.game import AnyGame
from engine.errors import FileError
from engine.games import game_type, package_name
from engine.geometry.board import BOARD_FORMAT, Board
from engine.geometry.checks import Problem, board_problems
from engine.storage.folders import data_folder
from engine.storage.formats import check_format, expect_type, parse
from engine.storage.jsonfile import read_json, readable_json, write_atomically


def board_from_json(data: dict[str, Any], name: str) -> Board:
    expect_type(data, name, "board")
    check_format(data, name, BOARD_FORMAT)
    return parse(Board, data, name)


def board_to_json(board: Board) -> dict[str, Any]:
    fields = board.model_dump(mode="json", exclude_defaults=True)
    return {"format": BOARD_FORMAT, "type": "board", **fields}


def read_board(path: Path) -> Board:
    return board_from_json(read_json(path), path.name)


def write_board(board: Board, path: Path) -> None:
    write_atomically(path, readable_json(board_to_json(board)) + "\n")


def problems(board: Board) -> list[Problem]:
    """The geometry's problems, and then, if it is sound, the game's."""
    found = board_problems(board)
    if any(problem.is_error for problem in found):
        return found
    return found + game_type(board.game).board_problems(board)


def game_on(board: Board, settings: Mapping[str, object] | None = None) -> AnyGame:
    """The game that is played on a board, provided that the board has no errors."""
    kind = game_type(board.game)
    if errors := [problem.text for problem in problems(board) if problem.is_error]:
        raise FileError(f"The board {board.name!r} cannot be played. {' '.join(errors[:3])}")
    return kind(board, kind.read_settings(settings or {}))


@cache
def shipped_boards(game_id: str) -> tuple[Board, ...]:
    """A game's boards, its usual one first."""
    folder = Path(str(files("boards") / package_name(game_id)))
    boards = [read_board(path) for path in sorted(folder.glob("*.json"))]
    return tuple(sorted(boards, key=lambda board: board.id != game_type(game_id).default_board))


def shipped_board(game_id: str, board_id: str | None = None) -> Board:
    for board in shipped_boards(game_id):
        if board_id in (None, board.id):
            return board
    raise FileError(f"{game_type(game_id).title} has no board {board_id!r}.")


def available_boards(game_id: str) -> tuple[list[Board], list[str]]:
    """The boards to offer, and why any of the player's own could not be read.

    The player's copy of a shipped board takes its place.
    """
    boards = {board.id: board for board in shipped_boards(game_id)}
    complaints = []
    for path in sorted(_own_folder(game_id).glob("*.json")):
        try:
            board = read_board(path)
        except FileError as error:
            complaints.append(str(error))
        else:
            if board.game == game_id:
                boards[board.id] = board
    return list(boards.values()), complaints


def remember_facts(board: Board, before: Mapping[str, str], after: Mapping[str, str]) -> None:
    """Carry a change in a game's facts over to the player's own copy of its board."""
    if board.practice or before == after:
        return
    path = _own_folder(board.game) / f"{quote(board.id, safe='')}.json"
    own = read_board(path) if path.exists() else board
    taken_back = {key for key in before if key not in after and own.facts.get(key) == before[key]}
    facts = {key: value for key, value in own.facts.items() if key not in taken_back}
    facts |= {key: board.facts[key] for key in taken_back if key in board.facts}
    facts |= {key: value for key, value in after.items() if before.get(key) != value}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"Cannot make the folder {path.parent}: {error.strerror}.") from error
    write_board(own.but(facts=facts), path)


def _own_folder(game_id: str) -> Path:
    return data_folder() / "boards" / game_id
