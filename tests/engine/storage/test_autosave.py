from contextlib import closing
from random import Random

import pytest

from engine.errors import FileError
from engine.storage.autosave import Autosave, load_autosave
from engine.storage.catalogue import autosaved_games, connect, store_path
from tests.playing import give_input, new_session, play_until, state_of


def test_undo_and_redo_survive_a_restart():
    session = play_until(new_session(), lambda s: s.moves_made == 9)
    end = session.position
    session.undo()
    with closing(Autosave(session)) as autosave:
        autosave.sync()
    loaded = load_autosave(session.id)
    assert state_of(loaded) == state_of(session)
    loaded.redo()
    assert loaded.position == end
    assert [(entry.id, entry.title) for entry in autosaved_games()] == [(session.id, "Bus")]


def test_a_step_is_appended_without_rewriting_the_others():
    session = play_until(new_session(), lambda s: s.moves_made == 9)
    with closing(Autosave(session)) as autosave, closing(connect()) as store:
        autosave.sync()
        with store:
            store.execute("UPDATE steps SET step = 'untouched' WHERE number = 0")
        give_input(session, Random(0))
        autosave.sync()
        rows = store.execute(
            "SELECT step FROM steps WHERE list = 'steps' ORDER BY number"
        ).fetchall()
    assert (rows[0], len(rows)) == (("untouched",), len(session.steps))


def test_autosave_catches_up_after_a_failure(data_folder):
    session = new_session()
    data_folder.write_text("a file where the folder should be")
    with closing(Autosave(session)) as autosave:
        with pytest.raises(FileError, match="cannot be used"):
            autosave.sync()
        data_folder.unlink()
        give_input(session, Random(0))
        autosave.sync()
    assert state_of(load_autosave(session.id)) == state_of(session)


def test_a_newer_store_is_refused_and_left_alone():
    with closing(connect()) as store:
        store.execute("PRAGMA user_version = 99")
    before = store_path().read_bytes()
    with pytest.raises(FileError, match="newer"):
        autosaved_games()
    assert store_path().read_bytes() == before
