"""Bringing the games of a store that was set aside into the one in use, and reporting on it.

The damaged file is only read. Its report is written last, so a rescue that is cut short is made
again, and then skips what it has done.
"""

import time
import uuid
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from engine.core.session import Session
from engine.core.words import count
from engine.errors import FileError, cause_of
from engine.storage.autosave import load_autosave, write_game
from engine.storage.catalogue import (
    LISTS,
    DamageError,
    SetAsideError,
    connect,
    entry_from,
    game_from,
    set_thumbnail,
    store_errors,
    stored_steps,
    transaction,
)
from engine.storage.damage_reports import report_on
from engine.storage.salvage.log import log_of
from engine.storage.salvage.mending import mend
from engine.storage.salvage.pages import Row, rows_in
from engine.storage.salvage.remains import Remains, remains_in


def rescue(damaged: Path) -> None:
    log = log_of(damaged)
    try:
        games = remains_in(rows_in(damaged, log))
    except OSError as error:
        raise FileError(f"Cannot salvage {damaged}: {cause_of(error)}.") from error
    whole, lines = 0, []
    for remains in _with_their_list_rows(games):
        if mended := mend(remains):
            _keep(mended.session, remains, remains.saved_at or time.time(), damaged)
            whole += mended.is_whole
            if not mended.is_whole:
                lines.append(f"Salvaged without part of its history: {remains.name()}")
        elif _looks_whole(remains):
            _keep_as_it_is(remains)
            lines.append(f"Kept, but does not open: {remains.name()}")
        else:
            lines.append(f"Could not be read: {remains.name()}")
    if log.is_damaged:
        lines.append("The game played last may lack its latest steps, so check it with the table.")
    summary = f"The autosave store was damaged. Salvaged whole: {count(whole, 'game')}."
    report_on(damaged, "\n".join([summary, *lines, f"The damaged store is kept as {damaged}."]))


def set_aside_if_mendable(game_id: str) -> None:
    """Raise `SetAsideError` if a game that does not open would do so without some of its steps."""
    with store_errors(), closing(connect()) as store:
        where = (game_id,)
        rows = store.execute("SELECT * FROM games WHERE id = ?", where).fetchall()
        rows += store.execute("SELECT * FROM fixed_parts WHERE game = ?", where)
        rows += [(game_id, n, *row) for n in LISTS for row in stored_steps(store, game_id, n)]
        for remains in remains_in([Row(cells, is_linked=True) for cells in rows]):
            if (mended := mend(remains)) and not mended.is_whole:
                raise DamageError


def _with_their_list_rows(games: list[Remains]) -> list[Remains]:
    """Return the games. A row of the list whose id is damaged goes to the game that it fits."""
    strays = [game for game in games if game.moving_part and not game.lists["steps"]]
    strays = [stray for stray in strays if not stray.fixed_part]
    found = {game.id: game for game in games}
    for game in [game for game in games if game.lists["steps"] and not game.moving_part]:
        for stray in strays:
            joined = replace(game, listing=stray.listing, moving_part=stray.moving_part)
            if (mended := mend(joined)) and mended.is_whole:
                found[game.id] = joined
                found.pop(stray.id, None)
    return [game for game in found.values() if game.was_a_game]


def _keep(session: Session, remains: Remains, saved_at: float, damaged: Path) -> None:
    # The game may have been played on since, or have been opened from an older file.
    for game_id in (session.id, uuid.uuid5(uuid.NAMESPACE_OID, damaged.name + session.id).hex):
        session.id = game_id
        if _store_if_absent(session, saved_at):
            if remains.thumbnail:
                with suppress(FileError):
                    set_thumbnail(game_id, remains.thumbnail)
            return
        if _contents(session) <= _stored_contents(game_id):
            return


def _store_if_absent(session: Session, saved_at: float) -> bool:
    with store_errors(), closing(connect()) as store, transaction(store):
        if store.execute("SELECT 1 FROM games WHERE id = ?", (session.id,)).fetchone():
            return False
        write_game(store, session, saved_at, {})
        return True


def _stored_contents(game_id: str) -> set[str]:
    try:
        session = load_autosave(game_id)
    except SetAsideError:
        raise
    except FileError:
        return set()
    return _contents(session) if session else set()


def _contents(session: Session) -> set[str]:
    """Return a game's steps without their numbers, which mending changes."""
    steps = [*session.steps, *session.abandoned]
    return {step.but(number=0, parent=0, later=None).model_dump_json() for step in steps}


def _looks_whole(remains: Remains) -> bool:
    """Return whether nothing is seen to be missing, as with a game of a later release."""
    entry = entry_from((remains.id, *remains.listing, None))
    return bool(
        entry and game_from(remains.id, remains.fixed_part, remains.moving_part, remains.lists)
    )


def _keep_as_it_is(remains: Remains) -> None:
    with store_errors(), closing(connect()) as store, transaction(store):
        row = (remains.id, *remains.listing, remains.moving_part)
        if store.execute("INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", row).rowcount:
            store.execute(
                "REPLACE INTO fixed_parts VALUES (?, ?)", (remains.id, remains.fixed_part)
            )
            for name, steps in remains.lists.items():
                rows = [(remains.id, name, *step) for step in steps.items()]
                store.executemany("REPLACE INTO steps VALUES (?, ?, ?, ?)", rows)
