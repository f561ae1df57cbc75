"""Looking for damage, and having it dealt with.

The start screen imports this, so the games are loaded only once there is something to salvage.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress

from engine.errors import FileError
from engine.storage.catalogue import (
    BRIEF_WAIT_SECONDS,
    DamageError,
    Entry,
    SetAsideError,
    autosaved_games,
    connect,
    identity,
    log_path,
    store_errors,
    store_path,
    stored_game,
)
from engine.storage.damage_reports import is_reported
from engine.storage.salvage.log import read_log
from engine.writing import is_read_only

_GLANCE = """
SELECT json_valid(fixed_part) FROM fixed_parts WHERE game = :game
UNION ALL SELECT json_valid(moving_part) FROM games WHERE id = :game
UNION ALL SELECT sum(json_valid(step)) = max(number) + 1 FROM steps WHERE game = :game GROUP BY list
"""


def games_to_continue() -> tuple[list[Entry], str]:
    """Return the store's games, salvaged if need be, and why any could not be salvaged yet.

    This must come before anything else opens the store, since SQLite clears a damaged log away.
    """
    with suppress(SetAsideError):
        with store_errors():
            _check_files()
        return _salvaged_list()
    return _salvaged_list()


def salvage_games() -> None:
    """Bring back the games of every store that was set aside and has not been reported on."""
    with store_errors():
        stores = store_path().parent.glob(f"{store_path().stem}-damaged-*{store_path().suffix}")
        waiting = sorted((path for path in stores if not is_reported(path)), reverse=True)
    for damaged in waiting:
        from engine.storage.salvage.rescue import rescue

        rescue(damaged)


def thorough_check() -> Iterator[None]:
    """Read the whole store, pausing after each game. At any damage, raise `SetAsideError`."""
    if not identity(store_path()):
        return
    _check_structure()
    for entry in autosaved_games():
        yield
        # Reading a long game in full would hold up the screen.
        if not _passes_a_glance(entry.id):
            stored_game(entry.id)


def _salvaged_list() -> tuple[list[Entry], str]:
    try:
        salvage_games()
    except SetAsideError:
        raise
    # Even a bug of ours in salvaging must not keep the app from starting.
    except Exception as error:
        cause = str(error) if isinstance(error, FileError) else f"Salvaging ran into {error!r}."
        return autosaved_games(), f"A damaged autosave store is not salvaged yet. {cause}"
    return autosaved_games(), ""


def _check_files() -> None:
    """Look for the damage that SQLite would pass over in silence."""
    if not store_path().is_file():
        return
    if store_path().stat().st_size == 0:
        raise DamageError
    with suppress(FileNotFoundError):
        log = log_path(store_path()).read_bytes()
        # A log only looks damaged if another window was writing while it was read.
        if read_log(log).is_damaged and log == log_path(store_path()).read_bytes():
            raise DamageError


def _passes_a_glance(game_id: str) -> bool:
    """Return whether a game's cells are all JSON, and no step before the last is missing."""
    with store_errors(), closing(connect(BRIEF_WAIT_SECONDS)) as store:
        try:
            return all(is_sound for (is_sound,) in store.execute(_GLANCE, {"game": game_id}))
        # Some builds of SQLite know no JSON.
        except sqlite3.OperationalError:
            return False


def _check_structure() -> None:
    with store_errors(), closing(connect(BRIEF_WAIT_SECONDS)) as store:
        if store.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DamageError
        if is_read_only(store_path()) or not os.access(store_path().parent, os.W_OK):
            return
        try:
            store.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            # A damaged header can forbid the writing that the system allows.
            if error.sqlite_errorcode == sqlite3.SQLITE_READONLY:
                raise DamageError from error
