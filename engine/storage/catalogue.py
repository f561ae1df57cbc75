"""The autosave store's tables, and the list of its games.

The start screen imports this, so it imports neither pydantic nor any game.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from engine.errors import FileError
from engine.storage.folders import data_folder

STORE_FORMAT = 1

_TABLES = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, title TEXT, stage TEXT, seats TEXT, is_over INTEGER, saved_at REAL,
    moving_part TEXT
);
CREATE TABLE IF NOT EXISTS fixed_parts (game TEXT PRIMARY KEY, fixed_part TEXT);
CREATE TABLE IF NOT EXISTS steps (game TEXT, number INTEGER, step TEXT, PRIMARY KEY (game, number));
PRAGMA user_version = {STORE_FORMAT};
COMMIT;
"""


@dataclass(frozen=True)
class Entry:
    id: str
    title: str
    stage: str
    seats: tuple[str, ...]
    is_over: bool
    saved_at: datetime


def store_path() -> Path:
    return data_folder() / "autosave.sqlite"


def lock_path(game_id: str) -> Path:
    """The file whose holder is a game's one writer."""
    folder = data_folder() / "locks"
    # Without the folder no lock can be had, and autosave will report why.
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    # The id comes from a file, so it is not trusted as a name.
    return folder / f"{sha256(game_id.encode()).hexdigest()[:32]}.lock"


@contextmanager
def store_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise FileError(f"The autosave store {store_path()} cannot be used: {error}.") from error


def connect() -> sqlite3.Connection:
    store_path().parent.mkdir(parents=True, exist_ok=True)
    store = sqlite3.connect(store_path())
    try:
        (version,) = store.execute("PRAGMA user_version").fetchone()
        if version > STORE_FORMAT:
            raise sqlite3.DatabaseError(f"it has format {version}, from a newer Empty Chair")
        store.execute("PRAGMA journal_mode = WAL")
        if version == 0:
            store.executescript(_TABLES)
    except sqlite3.Error:
        store.close()
        raise
    return store


def autosaved_games() -> list[Entry]:
    """The latest first."""
    if not store_path().exists():
        return []
    with store_errors(), closing(connect()) as store:
        rows = store.execute(
            "SELECT id, title, stage, seats, is_over, saved_at FROM games ORDER BY saved_at DESC"
        )
        return [
            Entry(game, title, stage, (*seats.split(),), bool(over), datetime.fromtimestamp(at))
            for game, title, stage, seats, over, at in rows
        ]
