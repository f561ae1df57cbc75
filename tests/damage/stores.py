"""Sound stores to damage, and which of their rows lie on which page.

Nothing here uses the salvage code: SQLite itself says what each page holds.
"""

import shutil
import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest

from engine.storage.autosave import Autosave, load_autosave
from engine.storage.catalogue import autosaved_games, forget_game, set_thumbnail, store_path
from tests.playing import give_input, new_session

PAGE = 4096
TABLES = ("games", "fixed_parts", "steps", "thumbnails")
RELEASED = Path(__file__).parents[1] / "formats/1/autosave.sqlite"
# The first byte of a page that only leads to others, or that belongs to an index.
SIGNPOSTS = (2, 5, 10)


class Store(NamedTuple):
    file: bytes
    log: bytes
    """What a crash left of the write-ahead log."""
    games: dict
    """Each session, by its id."""
    under_way: str | None
    """The game that the log was written for."""
    rows: dict
    """The table and the game of each row that is wholly or partly on a page, by its number."""


@cache
def sound_store(kind):
    """Return a store that was `closed`, one that `crashed`, or the one that was `released`."""
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("EMPTYCHAIR_HOME", folder)
        file, log, under_way = _released() if kind == "released" else _played(kind == "crashed")
        games = {entry.id: load_autosave(entry.id) for entry in autosaved_games()}
        return Store(file, log, games, under_way, _rows_by_page(store_path()))


def _released():
    shutil.copy(RELEASED, store_path())
    return RELEASED.read_bytes(), b"", None


def _played(is_crashed):
    """Play games by turns, so that their rows share pages, and remove one of them."""
    games = ["bus", "wireless", "harbor", "horseless-carriage" if is_crashed else "bus", "bus"]
    sessions, random = [new_session(game, seed) for seed, game in enumerate(games)], Random(0)
    for number, session in enumerate(sessions):
        session.id = f"{Random(number).getrandbits(128):032x}"
    for session in sessions * 2:
        with closing(Autosave(session)) as autosave:
            _play(session, autosave, random)
        set_thumbnail(session.id, random.randbytes(3000))
    forget_game(sessions.pop().id)
    if not is_crashed:
        return store_path().read_bytes(), b"", None
    with closing(Autosave(sessions[0], is_stored=True)) as autosave:
        _play(sessions[0], autosave, random)
        log = Path(f"{store_path()}-wal").read_bytes()
        return store_path().read_bytes(), log, sessions[0].id


def _play(session, autosave, random):
    for number in range(6):
        give_input(session, random)
        if number == 3:
            session.undo()
        autosave.sync()


def _rows_by_page(path):
    """Zero each page in turn, and see which rows SQLite no longer returns."""
    sound = path.read_bytes()
    with closing(sqlite3.connect(path)) as store:
        rows = {
            (table, row[0]): row[1:]
            for table in TABLES
            for row in store.execute(f"SELECT rowid, * FROM {table}")
        }
    found = {}
    for number, start in enumerate(range(PAGE, len(sound), PAGE), 2):
        if sound[start] not in SIGNPOSTS:
            path.write_bytes(sound[:start] + bytes(PAGE) + sound[start + PAGE :])
            with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as store:
                lost = [key for key, row in rows.items() if _row(store, *key) != row]
            found[number] = {(key[0], rows[key][0]) for key in lost}
    return found


def _row(store, table, row_id):
    with suppress(sqlite3.DatabaseError):
        return store.execute(f"SELECT * FROM {table} WHERE rowid = ?", (row_id,)).fetchone()
