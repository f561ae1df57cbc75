import shutil
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pytest

from engine.coach.retrying import retry
from engine.core.diary import Diary
from engine.core.play import play_of
from engine.core.session import Session
from engine.core.table_clock import BREAK_SECONDS, TableClock
from engine.games import game_ids
from engine.storage.autosave import Autosave, load_autosave
from engine.storage.catalogue import autosaved_games, connect, set_aside, stored_game
from engine.storage.plays import change_stored, read_play, stored_plays
from engine.storage.salvage.checks import games_to_continue
from engine.storage.saves import read_save, write_save
from tests.engine.play_log.plays import finished, stored
from tests.playing import give_input, new_session, play_until

RELEASED = Path(__file__).parents[2] / "formats/1"
step = partial(give_input, random=Random(0))


def used_game():
    session = play_until(new_session(), lambda s: s.moves_made >= 3)
    session.count_hint()
    session.undo()
    session.set_note("Büsse\nfirst")
    session.keep_review("red", {"marks": [1, 2]})
    session.set_date_if_unknown(1000)
    return session


def test_no_undo_or_redo_takes_a_count_back():
    session = used_game()
    session.redo()
    session.undo()
    session.go_to(0)
    assert (session.diary.hints, session.diary.undos) == (1, 3)


def test_an_undo_with_nothing_to_undo_is_not_counted():
    session = new_session()
    session.undo()
    assert session.diary.undos == 0


def test_diary_and_reviews_outlast_a_save_an_autosave_and_a_salvage(tmp_path):
    session = stored(used_game())
    write_save(session, tmp_path / "game.emptychair")
    found = [read_save(tmp_path / "game.emptychair"), load_autosave(session.id)]
    set_aside()
    games_to_continue()
    for each in [*found, load_autosave(session.id)]:
        assert (each.diary, each.reviews) == (session.diary, session.reviews)
    assert [play.diary for play in stored_plays()] == [session.diary]


def test_a_review_is_written_when_it_changes_and_not_with_each_step():
    session = used_game()
    with closing(Autosave(session)) as autosave, closing(connect()) as store:
        autosave.sync()
        with store:
            store.execute("""UPDATE steps SET step = '{"red": {}}' WHERE list = 'reviews'""")
        step(session)
        autosave.sync()
        assert load_autosave(session.id).reviews == {"red": {}}
        session.keep_review("red", {"marks": [3]})
        autosave.sync()
    assert load_autosave(session.id).reviews == {"red": {"marks": [3]}}


def test_a_damaged_review_or_summary_costs_no_game():
    session = stored(used_game())
    with closing(connect()) as store, store:
        store.execute("UPDATE steps SET step = '{\"re' WHERE list IN ('reviews', 'play')")
    assert load_autosave(session.id).reviews == {}
    (unread,) = stored_plays()
    assert read_play(unread).diary == session.diary


def test_the_clock_counts_the_waits_between_steps_but_no_break():
    session = new_session()
    times = iter([0, 60, 60.6, 61.2, 40_000, 40_000 + BREAK_SECONDS, 100])
    clock, seconds = TableClock(session, lambda: next(times)), []
    for _ in range(6):
        clock.timed(step)
        seconds.append(session.diary.seconds)
    assert seconds == [60, 60, 61, 61, 61 + BREAK_SECONDS, 61 + BREAK_SECONDS]


def test_looking_back_through_a_game_takes_no_time_and_keeps_its_date():
    session = finished("wireless")
    clock = TableClock(session, iter(range(0, 9000, 100)).__next__)
    for command in (Session.undo, Session.redo, Session.advance):
        clock.timed(command)
    assert (session.diary.seconds, session.diary.played_at) == (0, None)


def test_what_the_release_did_not_count_stays_unknown():
    session = read_save(RELEASED / "bus.emptychair")
    TableClock(session).timed(step)
    session.undo()
    session.count_hint()
    assert session.diary.but(played_at=None) == Diary()


def test_the_releases_games_are_read_once_and_not_upgraded(data_folder):
    data_folder.mkdir()
    shutil.copy(RELEASED / "autosave.sqlite", data_folder)
    unread = stored_plays()
    assert [play.game for play in unread] == ["", ""]
    plays = [*map(read_play, unread)]
    assert stored_plays() == plays
    assert {play.game for play in plays} == {"bus", "harbor"}
    for before, play in zip(unread, plays, strict=True):
        assert (play.diary.seconds, play.diary.undos, play.date) == (None, None, before.date)
        assert stored_game(play.id)["format"] == 1
    # Opening a game stores it again, which must not make it today's.
    stored(load_autosave(plays[0].id))
    assert [play.date for play in stored_plays()] == [play.date for play in plays]


def test_a_summary_is_dropped_if_the_release_has_played_the_game_on():
    stored(used_game())
    with closing(connect()) as store, store:
        store.execute("UPDATE games SET saved_at = saved_at + 1")
    assert not stored_plays()[0].game


def test_a_note_leaves_the_list_of_games_in_its_order():
    first, _ = stored(new_session()), stored(new_session())
    before = autosaved_games()
    change_stored(first.id, lambda session: session.set_note("Half a pair: \ud83d"))
    assert autosaved_games() == before
    assert load_autosave(first.id).diary.note == stored_plays()[1].diary.note == "Half a pair: ?"


@pytest.mark.parametrize("game_id", game_ids())
def test_a_finished_game_is_logged_with_its_scores(game_id):
    session = stored(finished(game_id))
    (play,), (entry,) = stored_plays(), autosaved_games()
    standings = session.game.standings(session.position)
    logged = [(seat.colour, seat.score, seat.is_winner) for seat in play.seats]
    assert logged == [(each.seat, each.total, each.is_winner) for each in standings]
    assert entry.progress == f"finished: {play.result_line()}"
    assert entry.progress.startswith("finished: you lost") == (not play.you.is_winner)


def test_a_game_that_was_finished_without_counting_has_no_scores():
    session = finished("harbor")
    session.position = session.position.but(is_guided=True, pile_count=None)
    play = play_of(session, 0)
    assert (play.result, {seat.score for seat in play.seats}) == ("no result", {None})


def test_the_start_screen_tells_a_retry_and_a_copy_from_their_game():
    session = stored(used_game())
    stored(retry(session, 1))
    session.become_copy()
    stored(session)
    assert [each.progress for each in autosaved_games()] == [
        "Setup (copy)",
        "Setup (retry)",
        "Setup",
    ]
