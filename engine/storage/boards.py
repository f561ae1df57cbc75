"""Board files: the shipped ones, and the player's own."""

from collections.abc import Callable, Mapping
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote

from engine.core.game import AnyGame
from engine.errors import FileError
from engine.games import game_type, package_name
from engine.geometry.board import BOARD_FORMAT, MOST_FEATURES, MOST_VERTICES, Board
from engine.geometry.checks import Problem, board_problems
from engine.geometry.inspection import Report, inspect
from engine.geometry.repairs.fixing import Fixed, fix
from engine.sheets.tables import sheet_problems, with_cells
from engine.storage.folders import data_folder, make_folder
from engine.storage.formats import Format, parse
from engine.storage.jsonfile import read_json, readable_json
from engine.writing import write_atomically

FORMAT = Format("board", BOARD_FORMAT)
PHOTO_KEY = "photo_jpeg"
"""Where an exported file carries its photo, in base64."""
_LONGEST_FILE_NAME = 120


def board_from_json(data: dict[str, Any], name: str) -> Board:
    data = FORMAT.upgraded(data, name)
    check_size(data, name)
    return parse(Board, {key: value for key, value in data.items() if key != PHOTO_KEY}, name)


def check_size(data: dict[str, Any], name: str) -> None:
    """Refuse an outsize board before any time goes into it. Its shape is checked later."""

    def items(holders: list[Any], *keys: str) -> list[Any]:
        lists = [h.get(key) for h in holders if isinstance(h, dict) for key in keys]
        return [item for found in lists if isinstance(found, list) for item in found]

    features = items([data], "groups", "regions", "nodes", "spots", "links")
    if len(features) > MOST_FEATURES:
        raise FileError(f"{name} has {len(features):,} features; the limit is {MOST_FEATURES:,}.")
    polygons = [p for p in items(features, "polygons", "art") if isinstance(p, list)]
    vertices = sum(len(ring) for rings in polygons for ring in rings if isinstance(ring, list))
    vertices += len(items(features, "path"))
    if vertices > MOST_VERTICES:
        raise FileError(f"{name} has {vertices:,} vertices; the limit is {MOST_VERTICES:,}.")


def board_to_json(board: Board) -> dict[str, Any]:
    fields = board.model_dump(mode="json", exclude_defaults=True)
    return {"format": FORMAT.newest, "type": "board", **fields}


def read_board(path: Path) -> Board:
    return board_from_json(read_json(path), path.name)


def write_board(board: Board, path: Path) -> None:
    """A board that could not be read again is refused, and the old file stays."""
    data = board_to_json(board)
    board_from_json(data, "The board")
    write_atomically(path, readable_json(data) + "\n")


def problems(board: Board) -> list[Problem]:
    """Return all that is wrong or suspect, the errors first, without the dismissed warnings."""
    return report_on(board).problems


def report_on(board: Board) -> Report:
    return inspect(board, game_type(board.game).blueprint, _game_problems)


def fixed(board: Board, is_wanted: Callable[[Problem], bool] = lambda _: True) -> Fixed:
    """Make every safe repair of the wanted problems. Dismissed warnings are left alone."""
    return fix(board, game_type(board.game).blueprint, problems, is_wanted)


def _game_problems(board: Board) -> list[Problem]:
    kind = game_type(board.game)
    if not (unfit := sheet_problems(kind, board)):
        return with_cells(kind, board, kind.board_problems(board))
    # The map can still be checked, beside components that are known to be sound.
    others = kind.board_problems(board.but(sheet=shipped_board(board.game).sheet))
    return [*unfit, *(problem for problem in others if not problem.path)]


def game_on(board: Board, settings: Mapping[str, object] | None = None) -> AnyGame:
    """Return the game that is played on a board, provided that the board has no errors."""
    kind = game_type(board.game)
    errors = [problem.text for problem in board_problems(board, kind.blueprint) if problem.is_error]
    if errors := errors or [problem.text for problem in _game_problems(board) if problem.is_error]:
        raise FileError(f"The board {board.name!r} cannot be played. {' '.join(errors[:3])}")
    return kind(board, kind.read_settings(settings or {}))


@cache
def shipped_boards(game_id: str) -> tuple[Board, ...]:
    """Return a game's boards, its usual one first."""
    folder = Path(str(files("boards") / package_name(game_id)))
    boards = [read_board(path) for path in sorted(folder.glob("*.json"))]
    return tuple(sorted(boards, key=lambda board: board.id != game_type(game_id).default_board))


def shipped_board(game_id: str, board_id: str | None = None) -> Board:
    for board in shipped_boards(game_id):
        if board_id in (None, board.id):
            return board
    raise FileError(f"{game_type(game_id).title} has no board {board_id!r}.")


def available_boards(game_id: str) -> tuple[list[Board], list[str]]:
    """Return the boards to offer, and why any of the player's own could not be read.

    The player's copy of a shipped board takes its place.
    """
    own, complaints = own_boards(game_id)
    boards = {board.id: board for board in (*shipped_boards(game_id), *own.values())}
    return list(boards.values()), complaints


def own_boards(game_id: str) -> tuple[dict[Path, Board], list[str]]:
    """Return the player's boards by their files, and why any could not be read."""
    boards, complaints = {}, []
    for path in sorted(_own_folder(game_id).glob("*.json")):
        try:
            board = read_board(path)
        except FileError as error:
            complaints.append(str(error))
        else:
            if board.game == game_id:
                boards[path] = board
    return boards, complaints


def own_path(board: Board) -> Path:
    """Return where the player's copy of this board is kept. No id can lead out of the folder."""
    name = quote(board.id, safe="")
    if len(name) > _LONGEST_FILE_NAME:
        name = sha256(name.encode()).hexdigest()
    return _own_folder(board.game) / f"{name}.json"


def remember_facts(board: Board, before: Mapping[str, str], after: Mapping[str, str]) -> None:
    """Carry a change in a game's facts over to the player's own copy of its board."""
    if board.practice or before == after:
        return
    path = own_path(board)
    own = read_board(path) if path.exists() else board
    taken_back = {key for key in before if key not in after and own.facts.get(key) == before[key]}
    facts = {key: value for key, value in own.facts.items() if key not in taken_back}
    facts |= {key: board.facts[key] for key in taken_back if key in board.facts}
    facts |= {key: value for key, value in after.items() if before.get(key) != value}
    make_folder(path.parent)
    write_board(own.but(facts=facts), path)


def _own_folder(game_id: str) -> Path:
    package_name(game_id)  # Refuses an unknown game, whose id could be a path.
    return data_folder() / "boards" / game_id
