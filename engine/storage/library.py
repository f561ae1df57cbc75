"""The player's own boards: starting, saving, deleting, exporting and importing them."""

import os
import secrets
from base64 import b64decode, b64encode
from collections.abc import Iterable
from hashlib import sha256
from itertools import chain, count
from pathlib import Path

from pydantic import ValidationError

from engine.errors import FileError
from engine.games import game_type
from engine.geometry.board import Board
from engine.storage.boards import (
    PHOTO_KEY,
    available_boards,
    board_from_json,
    board_to_json,
    check_size,
    own_boards,
    own_path,
    shipped_board,
    write_board,
)
from engine.storage.folders import data_folder, make_folder
from engine.storage.jsonfile import read_json, readable_json
from engine.storage.photos import MOST_PHOTO_BYTES, photo_bytes, store_photo
from engine.writing import write_atomically

NEW_NAME = "New board"


def blank_board(game_id: str) -> Board:
    kind = game_type(game_id)
    try:
        sheet = kind.sheet_type().model_dump(mode="json")
    except ValidationError:
        # This game cannot do without components, so it starts with the usual ones.
        sheet = shipped_board(game_id).sheet
    width, height = kind.blueprint.size
    board = Board(game=game_id, id="new", name=NEW_NAME, width=width, height=height, sheet=sheet)
    return _as_new(board, (f"{NEW_NAME} {n}" for n in count(2)))


def copy_of(board: Board) -> Board:
    """Return the same board with an id of its own, and a name that tells it from the others."""
    numbered = (f"{board.name} (copy {n})" for n in count(2))
    return _as_new(board, chain([f"{board.name} (copy)"], numbered))


def _as_new(board: Board, other_names: Iterable[str]) -> Board:
    """Return the board with a new id, and the first of these names if its own is taken."""
    taken = {other.name for other in available_boards(board.game)[0]}
    name = next(n for n in chain([board.name], other_names) if n not in taken)
    return board.but(id=f"{board.game}-{secrets.token_hex(6)}", name=name)


def stored(board: Board) -> tuple[Path, Board] | None:
    """Return the player's file for the board with this id, and what it holds now."""
    files = reversed(own_boards(board.game)[0].items())
    return next(((path, own) for path, own in files if own.id == board.id), None)


def save_board(board: Board, base: Board | None) -> Board:
    """Save a board that was edited from the stored `base`, or that is new. Gives what was saved.

    If its file holds anything else by now, it is saved as a copy. Facts that a game has learnt
    meanwhile are taken in.
    """
    check_size(board_to_json(board), "The board")
    path, now = stored(board) or (own_path(board), None)
    if now and base and _drawing(now) == _drawing(base):
        board = board.but(facts=_merged(base.facts, board.facts, now.facts))
    elif path.exists() and now != board:
        board = copy_of(board)
        path = own_path(board)
    make_folder(path.parent)
    write_board(board, path)
    return board


def delete_board(board: Board) -> None:
    """Delete a board. Games on it go on, since each holds its own copy."""
    if found := stored(board):
        try:
            found[0].unlink()
        except OSError as error:
            raise FileError(f"Cannot delete {found[0]}: {error.strerror}.") from error


def export_board(board: Board, path: Path) -> None:
    """Write the board as one file, with the photo inside."""
    if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(data_folder() / "boards")):
        raise FileError("That folder is where your boards are kept. Export to another one.")
    data = board_to_json(board)
    if board.photo and (jpeg := photo_bytes(board.photo)):
        data[PHOTO_KEY] = b64encode(jpeg).decode()
    write_atomically(path, readable_json(data) + "\n")


def unpack_board(path: Path) -> Board:
    """Read a board file and store its photo. It never takes the id of a different board."""
    data = read_json(path)
    board = board_from_json(data, path.name)
    known = {other.id: other for other in available_boards(board.game)[0]}
    if board.photo and isinstance(packed := data.get(PHOTO_KEY), str):
        if len(packed) > MOST_PHOTO_BYTES * 4 / 3:
            limit = MOST_PHOTO_BYTES // 2**20
            raise FileError(f"The photo in {path.name} is larger than the limit of {limit} MB.")
        _unpack_photo(packed, board.photo.image)
    if board.id not in known or (known[board.id] == board and stored(board)):
        return board
    return copy_of(board)


def _unpack_photo(packed: str, digest: str) -> None:
    """A damaged photo counts as a missing one."""
    try:
        jpeg = b64decode(packed)
    except ValueError:
        return
    if sha256(jpeg).hexdigest() == digest:
        store_photo(jpeg)


def _merged(base: dict[str, str], edited: dict[str, str], learnt: dict[str, str]) -> dict[str, str]:
    """Return the editor's facts where it changed or removed them, and otherwise the stored ones."""
    changed = {key for key in base | edited if edited.get(key) != base.get(key)}
    kept = {key: value for key, value in learnt.items() if key not in changed}
    return {key: value for key, value in edited.items() if key in changed} | kept


def _drawing(board: Board) -> Board:
    return board.but(facts={})
