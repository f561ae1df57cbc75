"""What salvage keeps of each kind of damage. `tests.damage` tries many more at random."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from engine.errors import FileError
from engine.games.bus.moves import Choose
from engine.storage.autosave import Autosave, load_autosave
from engine.storage.catalogue import PAGE_BYTES, SetAsideError, forget_game, log_path, store_path
from engine.storage.damage_reports import dismiss, new_reports
from engine.storage.salvage import rescue
from engine.storage.salvage.checks import games_to_continue, thorough_check
from tests.engine.core.test_revising import resolving
from tests.engine.storage.test_autosave import stored
from tests.playing import give_input, new_session, play_until, state_of


@pytest.fixture
def games():
    sessions = new_session("bus"), new_session("wireless")
    return [stored(play_until(session, lambda s: s.moves_made >= 6)) for session in sessions]


def change(statement, *values):
    with closing(sqlite3.connect(store_path())) as store, store:
        assert store.execute(statement, values).rowcount


def zero_page(number):
    with store_path().open("r+b") as file:
        file.seek((number - 1) * PAGE_BYTES)
        file.write(bytes(PAGE_BYTES))


def salvaged():
    """Do as the start screen does, and return the state of each game by its id."""
    games_to_continue()
    try:
        list(thorough_check())
    except SetAsideError:
        assert games_to_continue()[1] == ""
    return {entry.id: state_of(load_autosave(entry.id)) for entry in games_to_continue()[0]}


def states(sessions):
    return {session.id: state_of(session) for session in sessions}


def report():
    (text,) = new_reports().values()
    return text


def test_a_sound_store_is_left_alone(games):
    assert (salvaged(), new_reports()) == (states(games), {})


@pytest.mark.parametrize("number", range(1, 10))
def test_no_page_that_only_leads_to_rows_costs_a_game(games, number):
    is_leaf_of_table = store_path().read_bytes()[(number - 1) * PAGE_BYTES] == 13
    zero_page(number)
    found = salvaged()
    assert found == states(games) or is_leaf_of_table
    assert all(game.id in found or game.game.title in report() for game in games)


def test_the_damaged_file_is_kept_as_it_was(games, data_folder):
    zero_page(1)
    damaged = store_path().read_bytes()
    salvaged()
    (kept,) = data_folder.glob("autosave-damaged-*.sqlite")
    assert kept.read_bytes() == damaged
    assert str(kept) in report()


@pytest.mark.parametrize("column", ["games SET moving_part", "fixed_parts SET fixed_part"])
def test_a_game_without_its_position_or_board_is_named(games, column):
    change(f"UPDATE {column} = '{{' WHERE rowid = 1")
    assert salvaged() == states(games[1:])
    assert "Could not be read: Bus" in report()


def test_a_damaged_step_costs_only_the_history_before_it(games):
    bus = games[0]
    change("UPDATE steps SET step = NULL WHERE game = ? AND number = 2", bus.id)
    salvaged()
    assert "Salvaged without part of its history: Bus" in report()
    loaded = load_autosave(bus.id)
    assert (loaded.position, loaded.pending) == (bus.position, bus.pending)
    assert loaded.position_at(0) == bus.position_at(3)
    loaded.undo()
    give_input(loaded, Random(0))
    assert len(loaded.steps_by_number()) == len(loaded.steps) + len(loaded.abandoned)
    assert state_of(load_autosave(stored(loaded).id)) == state_of(loaded)


def test_moves_that_wait_after_an_amendment_outlast_a_damaged_step():
    session, index = resolving()
    session.amend(index, Choose(seat="red", action="passengers"))
    session.advance()
    stored(session)
    change("DELETE FROM steps WHERE list = 'steps' AND number = 1")
    salvaged()
    ends = [play_until(s, lambda s: not s.later) for s in (load_autosave(session.id), session)]
    assert ends[0].position == ends[1].position


def test_a_damaged_id_costs_nothing_in_any_table(games):
    sound, bus = store_path().read_bytes(), games[0].id.encode()
    # In a row, the id comes just before the next cell.
    for following in (b"Bus", b'{"format"', b"steps\x02{"):
        assert bus + following in sound
        store_path().write_bytes(sound.replace(bus + following, b"?" + bus[1:] + following))
        assert salvaged() == states(games)


def test_a_removed_game_does_not_come_back(games):
    forget_game(games[0].id)
    zero_page(1)
    assert salvaged() == states(games[1:])
    forget_game(games[1].id)
    dismiss(*new_reports())
    assert salvaged() == {}


def test_a_game_of_a_later_release_is_kept_for_it(games):
    change(
        """UPDATE fixed_parts SET fixed_part = replace(fixed_part, '"format": ', '"format": 9')"""
    )
    zero_page(1)
    assert len(games_to_continue()[0]) == 2
    with pytest.raises(FileError, match="newer"):
        load_autosave(games[0].id)


def test_a_salvage_that_is_cut_short_is_made_again_without_doubles(games, monkeypatch):
    def fail(*_):
        raise FileError("The disk is full.")

    zero_page(1)
    with monkeypatch.context() as patch:
        patch.setattr(rescue, "report_on", fail)
        assert "not salvaged yet. The disk is full." in games_to_continue()[1]
    assert salvaged() == states(games)


def test_both_are_kept_if_an_older_file_was_played_on_before_the_salvage(games):
    older = load_autosave(games[0].id)
    stored(play_until(games[0], lambda s: s.moves_made == 9))
    zero_page(1)
    with pytest.raises(SetAsideError):
        load_autosave(older.id)
    stored(older)
    found = salvaged()
    assert found[older.id] == state_of(older)
    assert state_of(games[0]) in found.values()


def test_damage_early_in_a_crashs_log_does_not_cost_the_steps_after_it(games, tmp_path):
    bus, random = games[0], Random(0)
    with closing(Autosave(bus, is_stored=True)) as autosave:
        for _ in range(4):
            give_input(bus, random)
            autosave.sync()
        crashed = shutil.copy(store_path(), tmp_path)
        log = bytearray(log_path(store_path()).read_bytes())
    log[32 + 24 + 100] ^= 1
    Path(crashed).replace(store_path())
    log_path(store_path()).write_bytes(log)
    assert salvaged() == states(games)
