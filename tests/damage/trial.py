"""One seeded trial: damage a store, start the app, and judge what is left.

A game is readable if the damage spared its rows, or if SQLite alone still returns them. Neither
is asked of the salvage code.
"""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engine.errors import FileError
from engine.storage.autosave import load_autosave
from engine.storage.catalogue import store_path
from engine.storage.saves import session_from_json
from tests.damage.harms import HARMS, bad_log
from tests.damage.stores import sound_store
from tests.gui.starting import listed, words_shown
from tests.playing import state_of


def trial(seed, launch):
    """Return how many games met each fate. `launch` starts the app, and returns its player."""
    store, hit = _damage(seed)
    plain = _read_by_sqlite_alone(store.games)
    player = launch()
    if "from a newer Empty Chair" in words_shown(player):
        player.push("Salvage its games…")
        player.push("Salvage")
    sessions = _continue_each(player)
    text = words_shown(player)
    assert "not salvaged yet" not in text, text
    assert sessions.keys() <= store.games.keys() or {"games", "fixed_parts"} & {t for t, _ in hit}
    fates = Counter()
    for game_id, sound in store.games.items():
        tables = {table for table, game in hit if game == game_id} - {"thumbnails"}
        found = sessions.get(game_id)
        is_whole = found is not None and state_of(found) == state_of(sound)
        assert is_whole or tables, f"an untouched game is not whole\n{text}"
        if tables == {"steps"}:
            assert found, f"a readable position is lost\n{text}"
            assert found.position == sound.position
        if other := plain.get(game_id):
            assert found, f"a game that SQLite reads is lost\n{text}"
            assert is_whole or state_of(other) != state_of(sound), f"SQLite reads more\n{text}"
        if game_id not in sessions:
            assert "The autosave store was damaged" in text, "a game has gone in silence"
            if not {"games", "fixed_parts"} <= tables:
                assert f": {sound.game.title}" in text, f"a lost game is not named\n{text}"
        fates["whole" if is_whole else _fate(found, text, game_id == store.under_way)] += 1
    _check_that_it_has_settled(player, sessions)
    return fates


def _fate(found, text, was_under_way):
    if found is None:
        return "unreadable"
    if f"history: {found.game.title}" in text or (was_under_way and "played last" in text):
        return "short of steps, and reported"
    return "changed unnoticed"


def _damage(seed):
    """Put a damaged store into the data folder. Return the sound one, and the rows that are hit."""
    random, harm = Random(seed), HARMS[seed % len(HARMS)]
    kinds = ["crashed"] if harm is bad_log else [*["closed"] * 5, "crashed", "crashed", "released"]
    store, path = sound_store(random.choice(kinds)), store_path()
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(store.file)
    if store.log:
        Path(f"{path}-wal").write_bytes(store.log)
    return store, harm(store, path, random)


def _read_by_sqlite_alone(game_ids):
    found = {}
    with TemporaryDirectory() as folder:
        for path in store_path().parent.glob("autosave.*"):
            shutil.copy(path, folder)
        with closing(sqlite3.connect(Path(folder, store_path().name))) as store:
            for game_id in game_ids:
                with suppress(sqlite3.Error, FileError, TypeError, ValueError):
                    found[game_id] = _read(store, game_id)
    return found


def _read(store, game_id):
    query = "SELECT fixed_part, moving_part FROM games, fixed_parts WHERE id = ? AND game = id"
    fixed, moving = store.execute(query, (game_id,)).fetchone()
    data = json.loads(fixed) | json.loads(moving)
    for name in ("steps", "abandoned"):
        query = "SELECT step FROM steps WHERE game = ? AND list = ? ORDER BY number"
        data[name] = [json.loads(step) for (step,) in store.execute(query, (game_id, name))]
    return session_from_json(data, "The autosave")


def _continue_each(player):
    """Return each listed game, or None for one that is refused with a message."""
    sessions = {}
    while waiting := [game_id for game_id in listed(player) if game_id not in sessions]:
        try:
            # Loading could set the store aside, which is for the window to do.
            with closing(sqlite3.connect(store_path())) as store:
                _read(store, waiting[0])
            sessions[waiting[0]] = load_autosave(waiting[0])
        except (sqlite3.Error, FileError, TypeError, ValueError):
            player.window.files.continue_game(waiting[0])
            if player.front is player.window:
                assert player.window.is_at_start
                sessions = {}
            else:
                player.front.close()
                sessions[waiting[0]] = None
    return sessions


def _check_that_it_has_settled(player, sessions):
    """The next start finds the same games, and no more damage."""
    kept = set(store_path().parent.glob("*-damaged-*.sqlite"))
    player.window.show_start()
    assert set(listed(player)) == sessions.keys()
    assert set(store_path().parent.glob("*-damaged-*.sqlite")) == kept
    assert len(kept) <= 1, "the store was set aside twice"
