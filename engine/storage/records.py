"""Records: the moves of a game, replayed through today's rules."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field

from engine.core.diary import Diary
from engine.core.levels import Level
from engine.core.position import Seat
from engine.core.session import Session
from engine.core.variant import Variant
from engine.errors import EmptyChairError, MalformedError
from engine.geometry.board import Board
from engine.storage.boards import game_on, shipped_board
from engine.storage.formats import expect_type, parse
from engine.storage.jsonfile import read_json, readable_json
from engine.value import Value
from engine.writing import write_atomically


class Record(Value):
    # Other tools may add keys of their own.
    model_config = ConfigDict(extra="ignore")

    game: str
    seats: list[str]
    board: str | None = None
    automas: list[str] = Field(default_factory=list)
    levels: dict[str, Level] = Field(default_factory=dict)
    """Of the automas that have one of their own, by colour."""
    variants: dict[str, Variant] = Field(default_factory=dict)
    """The same."""
    settings: dict[str, Any] = Field(default_factory=dict)
    setup: dict[str, Any] = Field(default_factory=dict)
    moves: list[Any]


def read_record(path: Path) -> Record:
    data = {key.lower(): value for key, value in read_json(path).items()}
    words = ("game", "seats", "automas", "levels")
    data |= {key: _respelt(data[key], {}) for key in words if key in data}
    expect_type(data, path.name, "record")
    return parse(Record, data, path.name)


def write_record(record: Record, path: Path) -> None:
    write_atomically(path, readable_json(record.model_dump(exclude_defaults=True)) + "\n")


def open_record(record: Record) -> Session:
    """Return a session before the record's first move.

    Its seed is fixed, so `suggest` repeats itself.
    """
    game = game_on(shipped_board(record.game, record.board), record.settings)
    if strangers := [colour for colour in record.automas if colour not in record.seats]:
        raise MalformedError(f"The automa {strangers[0]!r} is not one of the record's seats.")
    if strangers := [colour for colour in record.levels if colour not in record.automas]:
        raise MalformedError(f"{strangers[0]!r} has a level, but is none of the record's automas.")
    if strangers := [colour for colour in record.variants if colour not in record.automas]:
        raise MalformedError(f"{strangers[0]!r} has a variant, but is no automa of the record.")
    if not game.has_levels() and {*record.levels.values()} - {"published"}:
        raise MalformedError(f"{game.title} has no level but its published automa.")
    seats = [
        Seat(
            colour=colour,
            automa=colour in record.automas,
            level=record.levels.get(colour),
            variant=record.variants.get(colour),
        )
        for colour in record.seats
    ]
    game.check_seats(seats)
    return Session(game, game.start(seats, record.setup), seed=0, diary=Diary())


def replay(record: Record, session: Session, upto: int | None = None) -> Iterator[int]:
    """Play the record's moves into a session, yielding the number of each once it is made."""
    for number, move in enumerate(record.moves[:upto], 1):
        try:
            try:
                session.replay(session.game.read_move(move))
            except EmptyChairError:
                session.replay(session.game.read_move(_respelt(move, _ids(session.game.board))))
        except EmptyChairError as error:
            raise type(error)(f"Move {number} is refused. {error}") from None
        yield number


def _ids(board: Board) -> dict[str, str]:
    kinds = (board.regions, board.nodes, board.spots, board.links)
    return {feature.id.lower(): feature.id for kind in kinds for feature in kind}


def _respelt(data: Any, ids: dict[str, str]) -> Any:
    """Return a typed record's words in lower case, and its ids as the board spells them."""
    if isinstance(data, dict):
        return {_respelt(key, ids): _respelt(value, ids) for key, value in data.items()}
    if isinstance(data, list):
        return [_respelt(item, ids) for item in data]
    if isinstance(data, str):
        return ids.get(word := data.strip().lower(), word)
    return data
