"""Autosave: each step is appended to SQLite as it happens."""

import json
import sqlite3
import time
from contextlib import closing

from engine.core.history import shared_start
from engine.core.session import Session
from engine.errors import FileError
from engine.storage.catalogue import connect, store_errors, store_path
from engine.storage.saves import fixed_part, moving_part, session_from_json, step_to_json

_LISTS = ("steps", "abandoned")


class Autosave:
    """Keeps one game's rows in step with its session. The caller must be its only writer."""

    def __init__(self, session: Session, *, is_stored: bool = False) -> None:
        """`is_stored` says that the session has just come from `load_autosave`."""
        self._session = session
        self._store: sqlite3.Connection | None = None
        self._file = _identity()
        self._stored = {name: list(getattr(session, name)) for name in _LISTS} if is_stored else {}

    def sync(self) -> None:
        """Store what has changed, in one transaction. After a failure, the next call catches up."""
        # SQLite would go on writing to a file that was deleted or set aside, and say nothing.
        if self._file != _identity():
            self._start_afresh()
        with store_errors():
            try:
                self._store = self._store or connect()
                self._file = _identity()
                with self._store as store:
                    self._write(store)
            except sqlite3.Error:
                self._start_afresh()
                raise
        self._stored = {name: list(getattr(self._session, name)) for name in _LISTS}

    def close(self) -> None:
        if self._store:
            self._store.close()
            self._store = None

    def _start_afresh(self) -> None:
        self.close()
        self._stored = {}

    def _write(self, store: sqlite3.Connection) -> None:
        session = self._session
        if not self._stored:
            row = (session.id, json.dumps(fixed_part(session)))
            store.execute("REPLACE INTO fixed_parts VALUES (?, ?)", row)
        for name in _LISTS:
            steps = getattr(session, name)
            kept = shared_start(self._stored.get(name, ()), steps)
            where = (session.id, name)
            store.execute(
                "DELETE FROM steps WHERE game = ? AND list = ? AND number >= ?", (*where, kept)
            )
            store.executemany(
                "INSERT INTO steps VALUES (?, ?, ?, ?)",
                ((*where, n, step_to_json(step)) for n, step in enumerate(steps[kept:], kept)),
            )
        store.execute("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", self._row())

    def _row(self) -> tuple[object, ...]:
        session, game = self._session, self._session.game
        return (
            session.id,
            game.name(session.position),
            game.stage(session.position),
            " ".join(session.position.colours),
            session.is_over,
            time.time(),
            json.dumps(moving_part(session)),
        )


def load_autosave(game_id: str) -> Session | None:
    if not store_path().exists():
        return None
    with store_errors(), closing(connect()) as store:
        # One snapshot, even while another window is writing this game.
        store.execute("BEGIN")
        parts = store.execute(
            "SELECT fixed_part, moving_part FROM games JOIN fixed_parts ON game = id WHERE id = ?",
            (game_id,),
        ).fetchone()
        steps = store.execute(
            "SELECT list, step FROM steps WHERE game = ? ORDER BY number", (game_id,)
        ).fetchall()
    if parts is None:
        return None
    try:
        data = json.loads(parts[0]) | json.loads(parts[1])
        data |= {name: [json.loads(step) for of, step in steps if of == name] for name in _LISTS}
    except (ValueError, TypeError) as error:
        raise FileError(f"The autosave of this game is damaged: {error}.") from error
    return session_from_json(data, "The autosave")


def _identity() -> tuple[int, int] | None:
    try:
        status = store_path().stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
