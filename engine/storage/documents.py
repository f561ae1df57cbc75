"""Opening a file that may be a saved game or a board."""

from pathlib import Path

from engine.core.session import Session
from engine.errors import FileError
from engine.geometry.board import Board
from engine.storage.boards import board_from_json
from engine.storage.formats import file_type
from engine.storage.jsonfile import read_json
from engine.storage.saves import session_from_json


def read_document(path: Path) -> Session | Board:
    data = read_json(path)
    match file_type(data, path.name):
        case "game":
            return session_from_json(data, path.name)
        case "board":
            return board_from_json(data, path.name)
        case "preset":
            raise FileError(
                f"{path.name} is a preset of house rules. Import it under New game, House rules."
            )
        case "run":
            raise FileError(f"{path.name} is a run of the lab. Open it there, under Kept runs.")
        case "record":
            raise FileError(
                f"{path.name} is a record of moves. To make a saved game of it, run: "
                f"emptychair replay {path.name} --save game.emptychair"
            )
