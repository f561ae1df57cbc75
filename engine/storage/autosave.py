"""Autosave: each step is appended to SQLite as it happens."""

import json
import sqlite3
import time
from contextlib import closing

from engine.core.history import Step, shared_start
from engine.core.session import Session
from engine.errors import FileError
from engine.storage.catalogue import connect, store_errors, store_path
from engine.storage.saves import fixed_part, moving_part, session_from_json, step_to_json


class Autosave:
    """Keeps one game's rows in step with its session. The caller must be its only writer."""

    def __init__(self, session: Session, *, is_stored: bool = False) -> None:
        """`is_stored` says that the session has just come from `load_autosave`."""
        self._session = session
        self._store: sqlite3.Connection | None = None
        self._stored: list[Step] | None = list(session.steps) if is_stored else None

    def sync(self) -> None:
        """Store what has changed, in one transaction. After a failure, the next call catches up."""
        session, stored = self._session, self._stored or []
        kept = shared_start(stored, session.steps)
        fresh = session.steps[kept:]
        with store_errors():
            self._store = self._store or connect()
            with self._store as store:
                if self._stored is None:
                    row = (session.id, json.dumps(fixed_part(session)))
                    store.execute("REPLACE INTO fixed_parts VALUES (?, ?)", row)
                store.execute(
                    "DELETE FROM steps WHERE game = ? AND number >= ?", (session.id, kept)
                )
                store.executemany(
                    "INSERT INTO steps VALUES (?, ?, ?)",
                    ((session.id, n, step_to_json(step)) for n, step in enumerate(fresh, kept)),
                )
                store.execute("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", self._row())
        stored[kept:] = fresh
        self._stored = stored

    def close(self) -> None:
        if self._store:
            self._store.close()
            self._store = None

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
            "SELECT step FROM steps WHERE game = ? ORDER BY number", (game_id,)
        ).fetchall()
    if parts is None:
        return None
    try:
        data = json.loads(parts[0]) | json.loads(parts[1])
        data["steps"] = [json.loads(step) for (step,) in steps]
    except (ValueError, TypeError) as error:
        raise FileError(f"The autosave of this game is damaged: {error}.") from error
    return session_from_json(data, "The autosave")


def forget_autosave(game_id: str) -> None:
    with store_errors(), closing(connect()) as store, store:
        store.execute("DELETE FROM games WHERE id = ?", (game_id,))
        store.execute("DELETE FROM fixed_parts WHERE game = ?", (game_id,))
        store.execute("DELETE FROM steps WHERE game = ?", (game_id,))
