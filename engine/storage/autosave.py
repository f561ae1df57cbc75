"""Autosave: each step is appended to SQLite as it happens."""

import json
import os
import sqlite3
import time
from collections.abc import Mapping, Sequence
from contextlib import closing

from engine.core.history import Step, shared_start
from engine.core.play import SOURCE_NAMES, Play, play_of
from engine.core.session import Session
from engine.errors import FileError
from engine.storage.catalogue import (
    BRIEF_WAIT_SECONDS,
    FINISHED,
    LISTS,
    PLAY,
    REVIEWS,
    connect,
    identity,
    log_path,
    saved_time,
    set_only_row,
    store_errors,
    store_path,
    stored_game,
    stored_steps,
    transaction,
)
from engine.storage.saves import fixed_part, moving_part, session_from_json
from engine.storage.steps import steps_to_json


class OvertakenError(FileError):
    """Something else has stored this game since, and what it stored must not be overwritten."""


class Autosave:
    """Keeps one game's rows in step with its session."""

    def __init__(self, session: Session, *, is_stored: bool = False) -> None:
        """`is_stored` says that the session has just come from `load_autosave`."""
        self._session = session
        self._store: sqlite3.Connection | None = None
        self._files: object = None
        self._stored = self._lists() if is_stored else {}
        self._reviews = session.reviews
        self._saved_at: float | None = None
        """The time on our latest write, which tells it from anyone else's."""
        self.was_store_deleted = False
        """Whether the store has vanished since this game was first written, with the others."""

    @property
    def is_in_place(self) -> bool:
        """Whether the latest sync succeeded, and its files have been neither deleted nor moved."""
        return self._store is not None and self._files == _files()

    def sync(self) -> None:
        """Store what has changed, in one transaction. After a failure, the next call catches up."""
        # SQLite would go on writing to a file that was deleted or set aside, and say nothing.
        if not self.is_in_place:
            self.close()
            self.was_store_deleted |= self._saved_at is not None and not os.path.lexists(
                store_path()
            )
        with store_errors():
            try:
                store = self._store = self._store or connect(BRIEF_WAIT_SECONDS)
                with transaction(store):
                    self._files = _files()
                    stored = self._stored if self._is_as_we_left_it(store) else {}
                    self._saved_at = time.time()
                    write_game(store, self._session, self._saved_at, stored)
                    if stored and self._reviews is not self._session.reviews:
                        _write_reviews(store, self._session)
            except Exception:
                self.close()
                self._stored = {}
                raise
        self._stored, self._reviews = self._lists(), self._session.reviews

    def close(self) -> None:
        if self._store:
            self._store.close()
            self._store = None

    def _lists(self) -> dict[str, list[Step]]:
        return {name: list(getattr(self._session, name)) for name in LISTS}

    def _is_as_we_left_it(self, store: sqlite3.Connection) -> bool:
        if self._saved_at is None:
            return self._is_stored_as_today(store)
        saved_at = saved_time(store, self._session.id)
        if saved_at is not None and saved_at > self._saved_at:
            raise OvertakenError("Another window has played this game on.")
        return saved_at == self._saved_at

    def _is_stored_as_today(self, store: sqlite3.Connection) -> bool:
        """Return whether loading changed nothing. It upgrades formats, which must never mix."""
        session = self._session
        query = "SELECT fixed_part FROM fixed_parts WHERE game = ?"
        fixed = store.execute(query, (session.id,)).fetchone()
        return fixed == (json.dumps(fixed_part(session)),) and all(
            stored_steps(store, session.id, name) == [*enumerate(steps_to_json(steps))]
            for name, steps in self._stored.items()
        )


def write_game(
    store: sqlite3.Connection,
    session: Session,
    saved_at: float,
    stored: Mapping[str, Sequence[Step]],
) -> None:
    """Write a game's rows but for the steps that are `stored`. With none, write every row anew."""
    if not stored:
        row = (session.id, json.dumps(fixed_part(session)))
        store.execute("REPLACE INTO fixed_parts VALUES (?, ?)", row)
        _write_reviews(store, session)
    for name in LISTS:
        steps = getattr(session, name)
        kept = shared_start(stored.get(name, ()), steps)
        where = (session.id, name)
        store.execute(
            "DELETE FROM steps WHERE game = ? AND list = ? AND number >= ?", (*where, kept)
        )
        store.executemany(
            "INSERT INTO steps VALUES (?, ?, ?, ?)",
            ((*where, n, text) for n, text in enumerate(steps_to_json(steps, kept), kept)),
        )
    play = play_of(session, saved_at)
    set_only_row(store, session.id, PLAY, play.model_dump(mode="json"))
    listed = play.title, stage_cell(play), " ".join(session.position.colours), play.is_over
    store.execute(
        "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?)",
        (session.id, *listed, saved_at, json.dumps(moving_part(session))),
    )


def stage_cell(play: Play) -> str:
    """Return what the start screen says of a game, which it could not work out for itself."""
    source = SOURCE_NAMES.get(play.diary.source)
    stage = f"{FINISHED}: {play.result_line()}" if play.is_over else play.stage
    return f"{stage} ({source})" if source else stage


def load_autosave(game_id: str) -> Session | None:
    if (data := stored_game(game_id)) is None:
        return None
    session = session_from_json(data, "The autosave")
    if session.diary.played_at is None:
        # An earlier release kept no other date, and the next autosave replaces this one.
        with store_errors(), closing(connect()) as store:
            session.diary = session.diary.but(played_at=saved_time(store, game_id))
    return session


def _write_reviews(store: sqlite3.Connection, session: Session) -> None:
    if session.reviews:
        set_only_row(store, session.id, REVIEWS, session.reviews)


def _files() -> object:
    return identity(store_path()), identity(log_path(store_path()))
