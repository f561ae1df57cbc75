"""The game is kept, by one writer, whatever becomes of the store and the locks."""

import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from engine.storage.autosave import load_autosave
from engine.storage.catalogue import connect
from gui.common.locks import GameLock, try_lock
from tests.engine.storage.test_autosave import stored
from tests.gui.starting import listed, words_shown
from tests.gui.test_window import automas_turn
from tests.playing import state_of

deletes_open_files = pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids it")


@deletes_open_files
def test_closing_after_the_data_folder_was_deleted_stores_the_game_again(launch, data_folder):
    player = launch().sit_down(automas_turn())
    session = player.session
    shutil.rmtree(data_folder)
    player.press("Ctrl+Q")
    player = launch()
    player.push("Continue")
    assert state_of(player.session) == state_of(session)


@deletes_open_files
def test_a_deleted_data_folder_gets_the_game_back_without_any_input(player, data_folder, qtbot):
    session = player.sit_down(automas_turn()).session
    assert not player.screen.notice.text()
    shutil.rmtree(data_folder)
    qtbot.waitUntil(lambda: "autosaves were deleted" in player.screen.notice.text(), timeout=60_000)
    assert load_autosave(session.id) is not None


@deletes_open_files
def test_closing_asks_if_the_deleted_folder_cannot_be_made_again(player, data_folder):
    player.sit_down(automas_turn()).save_as(data_folder / "kept here")
    shutil.rmtree(data_folder)
    data_folder.write_text("a file in its place")
    player.press("Ctrl+Q")
    assert "could not be autosaved" in player.message()


@deletes_open_files
def test_a_deleted_data_folder_lets_in_no_second_writer(launch, data_folder, tmp_path):
    first = launch().sit_down(automas_turn())
    first.save_as(tmp_path / "game")
    second = launch()
    shutil.rmtree(data_folder)
    second.window.files.open(tmp_path / "game.emptychair")
    assert "this is a copy" in second.message()
    assert second.session.id != first.session.id


@deletes_open_files
def test_a_window_whose_locks_were_all_deleted_and_taken_goes_on_with_a_copy(player):
    session = player.sit_down(automas_turn()).session
    game_id = session.id
    for path in player.screen.controller._lock._files:
        path.unlink()
    rival = GameLock(game_id)
    player.press("Space")
    rival.release()
    assert "now a copy" in player.message()
    assert (load_autosave(game_id).moves_made, load_autosave(session.id).moves_made) == (2, 4)


@pytest.mark.parametrize("content", [b"", b"\xff\x00junk", b"1\nemptychair\nanother-computer\n"])
def test_a_lock_file_that_nobody_holds_is_no_obstacle(launch, data_folder, content):
    session = stored(automas_turn())
    lock = GameLock(session.id)
    (claim,) = data_folder.glob("locks/*")
    lock.release()
    # The second name is the one that the first release used.
    for path in (claim, claim.with_suffix("").with_suffix(".lock")):
        path.write_bytes(content)
    player = launch()
    player.push("Continue")
    assert (player.session.id, player.front) == (session.id, player.window)
    player.press("Ctrl+W")
    assert not list(data_folder.glob("locks/*"))


def test_a_lock_that_is_held_stays_even_if_its_file_is_emptied(tmp_path):
    held = try_lock(tmp_path / "draft.lock")
    if sys.platform != "win32":
        (tmp_path / "draft.lock").write_bytes(b"")
    assert (held.isLocked(), try_lock(tmp_path / "draft.lock").isLocked()) == (True, False)


def test_another_programs_lock_lasts_as_long_as_that_program():
    script = (
        "from gui.common.locks import GameLock; lock = GameLock('game'); print(flush=True); input()"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], stdin=pipe, stdout=pipe) as other:
        other.stdout.readline()
        is_held = GameLock("game").is_held_elsewhere
        other.kill()
    assert (is_held, GameLock("game").is_held_elsewhere) == (True, False)


def test_a_busy_store_is_not_waited_for_and_is_caught_up_with(player, qtbot):
    session = player.sit_down(automas_turn()).session
    waits = player.screen.controller._autosave._store.execute("PRAGMA busy_timeout").fetchone()
    assert waits[0] < 50
    with closing(connect()) as other:
        other.execute("BEGIN IMMEDIATE")
        player.press("Space")
        assert "another program keeps it busy" in player.screen.notice.text()
    qtbot.waitUntil(lambda: not player.screen.notice.text(), timeout=60_000)
    assert state_of(load_autosave(session.id)) == state_of(session)


def test_the_start_screen_lists_the_games_once_the_store_is_free(launch, qtbot):
    session = stored(automas_turn())
    with closing(connect()) as other:
        other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("BEGIN EXCLUSIVE")
        player = launch()
        assert "keeps it busy" in words_shown(player)
    qtbot.waitUntil(lambda: listed(player) == [session.id], timeout=60_000)
