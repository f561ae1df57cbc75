"""The autosave store's tables, and the list of its games.

The start screen imports this, so it imports neither pydantic nor any game.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from engine.errors import FileError
from engine.storage.folders import data_folder

_FORMAT = 1
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

_TABLES = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, title TEXT, stage TEXT, seats TEXT, is_over INTEGER, saved_at REAL,
    moving_part TEXT
);
CREATE TABLE IF NOT EXISTS fixed_parts (game TEXT PRIMARY KEY, fixed_part TEXT);
CREATE TABLE IF NOT EXISTS thumbnails (game TEXT PRIMARY KEY, png BLOB);
CREATE TABLE IF NOT EXISTS steps (
    game TEXT, list TEXT, number INTEGER, step TEXT, PRIMARY KEY (game, list, number)
);
PRAGMA user_version = {_FORMAT};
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
    thumbnail: bytes | None


def store_path() -> Path:
    return data_folder() / "autosave.sqlite"


@contextmanager
def store_errors() -> Iterator[None]:
    """Turn any failure into a message. A damaged store is set aside, so that a new one starts."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        text = f"The autosave store {store_path()} cannot be used: {error}."
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            with suppress(OSError):
                text = f"The autosave store was damaged. It is set aside as {_set_aside()}."
        raise FileError(text) from error


def connect() -> sqlite3.Connection:
    store_path().parent.mkdir(parents=True, exist_ok=True)
    store = sqlite3.connect(store_path())
    try:
        (version,) = store.execute("PRAGMA user_version").fetchone()
        if version > _FORMAT:
            raise sqlite3.DatabaseError(f"it has format {version}, from a newer Empty Chair")
        store.execute("PRAGMA journal_mode = WAL")
        store.execute("PRAGMA synchronous = FULL")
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
            "SELECT id, title, stage, seats, is_over, saved_at, png "
            "FROM games LEFT JOIN thumbnails ON game = id ORDER BY saved_at DESC"
        )
        return [
            Entry(id_, title, stage, (*seats.split(),), bool(over), datetime.fromtimestamp(at), png)
            for id_, title, stage, seats, over, at, png in rows
        ]


def set_thumbnail(game_id: str, png: bytes) -> None:
    with store_errors(), closing(connect()) as store, store:
        store.execute("REPLACE INTO thumbnails VALUES (?, ?)", (game_id, png))


def forget_game(game_id: str) -> None:
    with store_errors(), closing(connect()) as store, store:
        store.execute("DELETE FROM games WHERE id = ?", (game_id,))
        for table in ("fixed_parts", "thumbnails", "steps"):
            store.execute(f"DELETE FROM {table} WHERE game = ?", (game_id,))


def _set_aside() -> Path:
    aside = store_path().with_stem(f"autosave-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
    store_path().rename(aside)
    for journal in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{store_path()}{journal}").rename(f"{aside}{journal}")
    return aside
