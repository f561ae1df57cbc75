import json
import shutil
from contextlib import closing
from random import Random

import pytest

from engine.errors import FileError
from engine.games.bus.moves import Choose
from engine.games.indonesia import parts
from engine.storage.autosave import Autosave, OvertakenError, load_autosave
from engine.storage.catalogue import autosaved_games, connect, store_path, stored_game
from engine.storage.saves import save_text
from tests.engine.core.test_revising import resolving
from tests.gui.games.indonesia.mirroring import before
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


def stored(session):
    with closing(Autosave(session)) as autosave:
        autosave.sync()
    return session


def test_the_pieces_of_a_half_made_move_survive_a_restart():
    session, move = before("01", lambda m, p: m.do == "operate" and m.ship and len(m.expand) > 1)
    pieces = parts.delivery(move.company, move.ship), parts.expansion(move.company, move.expand[0])
    with closing(Autosave(session)) as autosave:
        for number in (1, 2):
            session.enter(pieces[:number])
            autosave.sync()
    loaded = load_autosave(session.id)
    assert (loaded.pending.entered, loaded.position_so_far) == (pieces, session.position_so_far)
    loaded.undo()
    assert loaded.pending.entered == pieces[:1]


def test_moves_that_wait_after_an_amendment_survive_a_restart():
    session, index = resolving()
    with closing(Autosave(session)) as autosave:
        autosave.sync()
        session.amend(index, Choose(seat="red", action="passengers"))
        session.advance()
        autosave.sync()
    loaded = load_autosave(session.id)
    assert loaded.later
    assert state_of(loaded) == state_of(session)
    assert play_until(loaded, lambda s: not s.later).position.round == 2


def test_moves_that_were_dropped_do_not_wait_again_after_a_restart():
    session, index = resolving()
    session.amend(index, Choose(seat="red", action="passengers"))
    session.drop_later_moves()
    assert load_autosave(stored(session).id).later == ()


def test_steps_that_loading_changed_are_stored_by_the_first_sync():
    session = stored(play_until(new_session(), lambda s: s.moves_made == 2))
    last = session.steps[-1]
    unfit = last.pending.plans[0].but(move={**last.pending.plans[0].move, "seat": "red"})
    session.steps[-1] = last.but(pending=last.pending.but(plans=(unfit,)))
    loaded = load_autosave(stored(session).id)
    assert loaded.pending.is_blank
    with closing(Autosave(loaded, is_stored=True)) as autosave:
        autosave.sync()
    assert stored_game(session.id) == json.loads(save_text(loaded))


def test_a_game_that_loading_did_not_change_is_not_written_again():
    session = load_autosave(stored(play_until(new_session(), lambda s: s.moves_made == 4)).id)
    with closing(connect()) as store, closing(Autosave(session, is_stored=True)) as autosave:
        store.execute(
            "CREATE TRIGGER kept BEFORE DELETE ON steps BEGIN SELECT raise(FAIL, ''); END"
        )
        autosave.sync()
    assert state_of(load_autosave(session.id)) == state_of(session)


def test_a_deleted_store_is_written_anew_and_the_old_writer_spoils_nothing(data_folder):
    first, second = new_session(), new_session()
    with closing(Autosave(first)) as old, closing(Autosave(second)) as new:
        old.sync()
        shutil.rmtree(data_folder)
        assert not old.is_in_place
        new.sync()
        old.sync()
        assert new.is_in_place
    assert {entry.id for entry in autosaved_games()} == {first.id, second.id}


def test_what_another_writer_stored_is_not_overwritten():
    session = play_until(new_session(), lambda s: s.moves_made == 2)
    with closing(Autosave(session)) as autosave:
        autosave.sync()
        other = stored(play_until(load_autosave(session.id), lambda s: s.moves_made == 5))
        with pytest.raises(OvertakenError):
            autosave.sync()
    assert state_of(load_autosave(session.id)) == state_of(other)
