"""The screen stays awake during a game. wakepy only pretends, as `tests/conftest.py` tells it."""

import threading

import pytest
import wakepy

from gui.hands_free import awake
from tests.playing import new_session, play_until


@pytest.fixture(autouse=True)
def with_screen(monkeypatch):
    monkeypatch.setattr(awake, "has_screen", lambda: True)


def wait_for(player, is_awake):
    wanted = ["WakepyFakeSuccess"] if is_awake else []
    player.qtbot.waitUntil(lambda: [str(m.method) for m in wakepy.global_modes()] == wanted)


@pytest.mark.parametrize("leaving", ["Ctrl+W", "Ctrl+Q"])
def test_awake_while_a_game_is_open(player, leaving):
    wait_for(player, False)
    wait_for(player.sit_down(new_session()), True)
    player.press(leaving)
    wait_for(player, False)


def test_a_finished_game_lets_the_screen_sleep(player):
    player.sit_down(play_until(new_session(), lambda session: session.is_over))
    wait_for(player, False)
    player.press("Ctrl+Z")
    wait_for(player, True)
    player.press("Ctrl+Y")
    wait_for(player, False)


def test_the_switch_is_remembered(player):
    wait_for(player.sit_down(new_session()), True)
    player.choose("Hands free", "Keep the screen awake")
    wait_for(player, False)
    assert not player.sit_down(new_session(seed=2)).screen.hands_free.awake.is_on


def test_a_desktop_that_hangs_and_then_fails_does_not_hold_up_the_game(player, monkeypatch):
    asked, answered = threading.Event(), threading.Event()

    def hang(**_):
        asked.set()
        answered.wait(60)
        raise OSError("no bus")

    monkeypatch.setattr(wakepy.keep, "presenting", hang)
    session = player.sit_down(play_until(new_session(), lambda s: s.instruction)).session
    player.qtbot.waitUntil(asked.is_set)
    cursor = session.cursor
    player.press("Space")
    assert session.cursor > cursor
    answered.set()
