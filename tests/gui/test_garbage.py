import gc
import threading
import weakref
from random import Random

import pytest
from PySide6.QtCore import QObject

from engine.games import game_ids
from engine.storage.boards import write_board
from tests.playing import game_of, give_input, new_session, play_until


def wait_until_freed(qtbot, references):
    """The app has to do this by itself, so nothing here asks for a collection."""
    qtbot.waitUntil(lambda: not any(each() is not None for each in references), timeout=20_000)


def parts_of(screen):
    parts = screen, screen.session, screen.controller, screen.interaction, screen.map.layers
    return [weakref.ref(part) for part in parts]


def test_each_game_is_freed_once_another_is_open_or_it_is_closed(player, qtbot):
    closed = []
    for game_id in game_ids():
        player.sit_down(new_session(game_id))
        wait_until_freed(qtbot, closed)
        player.screen.controller.run(lambda session: give_input(session, Random(0)))
        player.settle()
        closed = parts_of(player.screen)
    player.press("Ctrl+W")
    wait_until_freed(qtbot, closed)


def test_a_closed_board_is_freed(player, qtbot, tmp_path):
    write_board(game_of("bus").board, tmp_path / "board.json")
    player.window.files.open(tmp_path / "board.json")
    player.settle()
    closed = [weakref.ref(player.window.current), weakref.ref(player.window.current.document)]
    player.press("Ctrl+W")
    wait_until_freed(qtbot, closed)


@pytest.mark.usefixtures("player")
def test_qt_objects_are_collected_on_the_interface_thread_only(qtbot):
    threads, kept = [], []
    garbage = QObject()
    garbage.itself = garbage
    weakref.finalize(garbage, lambda: threads.append(threading.current_thread()))
    del garbage
    # As a lab run does, this allocates enough for Python to collect on that thread.
    worker = threading.Thread(target=lambda: kept.extend([] for _ in range(50_000)))
    worker.start()
    worker.join()
    qtbot.waitUntil(lambda: bool(threads), timeout=20_000)
    assert threads == [threading.main_thread()]


def test_python_collects_again_once_the_last_window_has_closed(launch):
    first, second = launch(), launch()
    second.press("Ctrl+Q")
    assert not gc.isenabled()
    first.window.close()
    assert (gc.isenabled(), gc.get_freeze_count()) == (True, 0)


@pytest.mark.parametrize(("game_id", "part"), [("bus", "layout"), ("indonesia", "chart")])
def test_no_cache_keeps_a_closed_games_drawing(player, qtbot, game_id, part):
    player.sit_down(play_until(new_session(game_id), lambda s: s.moves_made > 30))
    drawn = weakref.ref(getattr(player.screen.interaction.view, part))
    player.press("Ctrl+W")
    wait_until_freed(qtbot, [drawn])
