"""The play log's rows. Each sums up a stored game, and can be made again from it."""

from collections.abc import Callable
from contextlib import closing, suppress

from pydantic import ValidationError

from engine.core.play import Play, play_of
from engine.core.session import Session
from engine.errors import FileError
from engine.storage.autosave import load_autosave, stage_cell, write_game
from engine.storage.catalogue import (
    PLAY,
    DamageError,
    connect,
    identity,
    is_time,
    saved_time,
    set_only_row,
    store_errors,
    store_path,
    transaction,
)

_ROWS = """
SELECT id, title, is_over, saved_at, CAST(step AS BLOB)
FROM games LEFT JOIN steps ON game = id AND list = ? AND number = 0
"""


def stored_plays() -> list[Play]:
    """Return every game, the latest first, and load none. Those with no `game` need `read_play`."""
    if not identity(store_path()):
        return []
    plays = []
    with store_errors(), closing(connect()) as store:
        for game_id, title, is_over, saved_at, row in store.execute(_ROWS, (PLAY,)).fetchall():
            if not (isinstance(game_id, str) and isinstance(title, str) and is_time(saved_at)):
                raise DamageError
            unread = Play(id=game_id, saved_at=saved_at, title=title, is_over=bool(is_over))
            plays.append(_play_in(row, unread))
    return sorted(plays, key=lambda play: -play.played_at)


def read_play(unread: Play) -> Play:
    """Sum up a game that an earlier release has stored, and remember that. It is not upgraded."""
    play = play_of(stored_session(unread.id), unread.saved_at)
    # A store that cannot be written is read again the next time.
    with suppress(FileError), store_errors(), closing(connect()) as store, transaction(store):
        if saved_time(store, play.id) == play.saved_at:
            set_only_row(store, play.id, PLAY, play.model_dump(mode="json"))
            store.execute("UPDATE games SET stage = ? WHERE id = ?", (stage_cell(play), play.id))
    return play


def stored_session(game_id: str) -> Session:
    if (session := load_autosave(game_id)) is None:
        raise FileError("This game is no longer in the autosave store.")
    return session


def change_stored(game_id: str, change: Callable[[Session], object]) -> Play:
    """Change a game that no window has open. It keeps its place in the list of games."""
    session = stored_session(game_id)
    change(session)
    with store_errors(), closing(connect()) as store, transaction(store):
        saved_at = saved_time(store, game_id) or 0
        write_game(store, session, saved_at, {})
    return play_of(session, saved_at)


def _play_in(row: bytes | None, unread: Play) -> Play:
    with suppress(ValidationError):
        play = Play.model_validate_json(row or b"")
        # An earlier release plays a game on without renewing this row.
        if (play.id, play.saved_at) == (unread.id, unread.saved_at):
            return play
    return unread
