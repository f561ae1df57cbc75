"""The autosave store's tables, and the list of its games.

The start screen imports this, so it imports neither pydantic nor any game.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, TypeGuard

from engine.errors import FileError, cause_of
from engine.storage.folders import damaged_name, data_folder
from engine.writing import is_read_only

PAGE_BYTES = 4096
LISTS = ("steps", "abandoned")
"""A session's lists of steps, as the column `list` names them."""
REVIEWS = "reviews"
"""A list of one row, which changes too seldom to be written with every step."""
PLAY = "play"
"""A list of one row, which sums the game up for the play log."""
FINISHED = "finished"
"""How the stage of a finished game begins. Its result follows."""
BRIEF_WAIT_SECONDS = 0.03
"""How long to wait for a busy store, where nobody has asked and a later try will do."""

_WAIT_SECONDS = 0.25
_FORMAT = 1
# A higher number is not that of a later release, but damage.
_HIGHEST_FORMAT = 255
_LATEST_TIME = 2**33
# Our statements never change, so in a sound store none is mistaken or breaks a constraint.
_DAMAGE_CODES = (
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_TOOBIG,
)
_BAD_SECTOR_CODES = (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_CORRUPTFS)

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


class DamageError(Exception):
    """Damage that SQLite does not notice. `store_errors` deals with it."""


class SetAsideError(FileError):
    """The store was damaged, and has been set aside for its games to be salvaged."""


class NewerStoreError(FileError):
    """The store is a later release's, or its format number is damaged. The player knows which."""


@dataclass(frozen=True)
class Entry:
    id: str
    title: str
    stage: str
    seats: tuple[str, ...]
    is_over: bool
    saved_at: datetime
    thumbnail: bytes | None

    @property
    def progress(self) -> str:
        """The stage, or the result. An earlier release has stored no result."""
        return FINISHED if self.is_over and not self.stage.startswith(FINISHED) else self.stage


def store_path() -> Path:
    return data_folder() / "autosave.sqlite"


def log_path(store: Path) -> Path:
    """Return where SQLite keeps a store's latest transactions: its write-ahead log."""
    return store.with_name(f"{store.name}-wal")


def identity(path: Path) -> tuple[int, int] | None:
    """Return what tells a file from another that takes its name."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def is_time(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and 0 <= value < _LATEST_TIME


@contextmanager
def store_errors() -> Iterator[None]:
    """Turn any failure into a message. A damaged store is set aside, so that a new one starts."""
    found = identity(store_path())
    try:
        yield
    except (sqlite3.Error, OSError, DamageError, UnicodeDecodeError) as error:
        if not _is_damage(error):
            is_busy = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
            cause = "another program keeps it busy" if is_busy else cause_of(error)
            text = f"The autosave store {store_path()} cannot be used: {cause}."
            raise FileError(text) from error
        # Another window may have been quicker, and have begun a sound store already.
        if found == identity(store_path()):
            set_aside()
        raise SetAsideError(
            "The autosave store was damaged, and is set aside. "
            "The start screen will show the games that can be salvaged."
        ) from error


def connect(wait_seconds: float = _WAIT_SECONDS) -> sqlite3.Connection:
    store_path().parent.mkdir(parents=True, exist_ok=True)
    store = sqlite3.connect(store_path(), wait_seconds)
    # Bad UTF-8 then raises an error of its own kind.
    store.text_factory = bytes.decode
    try:
        # On macOS a plain flush leaves a transaction in the drive's cache.
        store.execute("PRAGMA fullfsync = ON")
        (version,) = store.execute("PRAGMA user_version").fetchone()
        if not 0 <= version <= _HIGHEST_FORMAT:
            raise DamageError
        if version > _FORMAT:
            raise NewerStoreError(
                f"The autosave store {store_path()} cannot be used: "
                f"it has format {version}, from a newer Empty Chair."
            )
        store.execute(f"PRAGMA page_size = {PAGE_BYTES}")
        store.execute("PRAGMA journal_mode = WAL")
        store.execute("PRAGMA synchronous = FULL")
        if version == 0:
            store.executescript(_TABLES)
    except Exception:
        store.close()
        raise
    return store


@contextmanager
def transaction(store: sqlite3.Connection) -> Iterator[None]:
    """Write all or nothing, with no other writer in between."""
    if is_read_only(store_path()):
        raise OSError("it is read-only")
    with store:
        store.execute("BEGIN IMMEDIATE")
        yield


def autosaved_games(wait_seconds: float = _WAIT_SECONDS) -> list[Entry]:
    """Return the list of games, the latest first."""
    if not identity(store_path()):
        return []
    with store_errors(), closing(connect(wait_seconds)) as store:
        store.execute("BEGIN")
        rows = store.execute(
            "SELECT id, title, stage, seats, is_over, saved_at, CAST(png AS BLOB) "
            "FROM games LEFT JOIN thumbnails ON game = id ORDER BY saved_at DESC"
        ).fetchall()
        stored = {game_id for (game_id,) in store.execute("SELECT game FROM fixed_parts")}
        entries = [entry for row in rows if (entry := entry_from(row))]
        if len(entries) < len(rows) or stored != {entry.id for entry in entries}:
            raise DamageError
        return entries


def entry_from(row: Sequence[object]) -> Entry | None:
    """Return the entry that a row of the list stands for, unless the row is damaged."""
    match row:
        case str(id_), str(title), str(stage), str(seats), 0 | 1 as is_over, time, png:
            if title and seats and is_time(time):
                saved_at = datetime.fromtimestamp(time)
                picture = png if isinstance(png, bytes) else None
                return Entry(id_, title, stage, (*seats.split(),), bool(is_over), saved_at, picture)
    return None


def stored_game(game_id: str) -> dict[str, Any] | None:
    """Return a game's rows as the JSON of a saved game, if the store has that game."""
    if not identity(store_path()):
        return None
    with store_errors(), closing(connect()) as store:
        # One snapshot, even while another window is writing this game.
        store.execute("BEGIN")
        where = (game_id,)
        fixed = store.execute("SELECT fixed_part FROM fixed_parts WHERE game = ?", where).fetchone()
        moving = store.execute("SELECT moving_part FROM games WHERE id = ?", where).fetchone()
        if not (fixed or moving):
            return None
        lists = {name: dict(stored_steps(store, game_id, name)) for name in LISTS}
        if not (fixed and moving and (data := game_from(game_id, fixed[0], moving[0], lists))):
            raise DamageError
        return data | reviews_from(dict(stored_steps(store, game_id, REVIEWS)).get(0))


def reviews_from(cell: object) -> dict[str, Any]:
    """Return a game's reviews as a save has them. Damaged ones can be made again, so are let go."""
    found = (json_object(cell) or {}).items()
    reviews = {seat: review for seat, review in found if isinstance(review, dict)}
    return {REVIEWS: reviews} if reviews else {}


def game_from(
    game_id: str, fixed_part: object, moving_part: object, lists: Mapping[str, Mapping[int, str]]
) -> dict[str, Any] | None:
    """Return the JSON of a saved game from its cells, unless one is damaged or missing."""
    fixed, moving = json_object(fixed_part), json_object(moving_part)
    steps = {
        name: [json_object(texts.get(number)) for number in range(len(texts))]
        for name, texts in lists.items()
    }
    if not (fixed and moving and all(map(all, steps.values()))):
        return None
    is_sound = fixed.get("id") == game_id and moving.get("cursor") in range(len(steps["steps"]) + 1)
    return fixed | moving | steps if is_sound else None


def stored_steps(store: sqlite3.Connection, game_id: str, name: str) -> list[tuple[int, str]]:
    """Return the rows of one of a game's `LISTS`: each step's place in it, and its JSON."""
    query = "SELECT number, step FROM steps WHERE game = ? AND list = ? ORDER BY number"
    return store.execute(query, (game_id, name)).fetchall()


def saved_time(store: sqlite3.Connection, game_id: str) -> float | None:
    query = "SELECT saved_at FROM games WHERE id = ?"
    (saved_at,) = store.execute(query, (game_id,)).fetchone() or (None,)
    return saved_at if is_time(saved_at) else None


def set_only_row(store: sqlite3.Connection, game_id: str, name: str, data: object) -> None:
    """Write a list that has a single row."""
    store.execute("REPLACE INTO steps VALUES (?, ?, 0, ?)", (game_id, name, json.dumps(data)))


def json_object(text: object) -> dict[str, Any] | None:
    """Return the JSON object that a cell holds, unless the cell is damaged."""
    try:
        data = json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None


def set_thumbnail(game_id: str, png: bytes) -> None:
    with store_errors(), closing(connect(BRIEF_WAIT_SECONDS)) as store, transaction(store):
        store.execute("REPLACE INTO thumbnails VALUES (?, ?)", (game_id, png))


def forget_game(game_id: str) -> None:
    with store_errors(), closing(connect()) as store, transaction(store):
        store.execute("DELETE FROM games WHERE id = ?", (game_id,))
        for table in ("fixed_parts", "thumbnails", "steps"):
            store.execute(f"DELETE FROM {table} WHERE game = ?", (game_id,))


def set_aside() -> None:
    """Rename the store, so that a new one starts and its games are salvaged into that."""
    aside = damaged_name(store_path())
    try:
        store_path().rename(aside)
        for companion in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{store_path()}{companion}").rename(f"{aside}{companion}")
    except OSError as error:
        raise FileError(
            f"The autosave store {store_path()} is damaged, and cannot be set aside: "
            f"{cause_of(error)}."
        ) from error


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0)
    is_told = code & 0xFF in _DAMAGE_CODES or code in _BAD_SECTOR_CODES
    return is_told or isinstance(error, DamageError | UnicodeDecodeError)
