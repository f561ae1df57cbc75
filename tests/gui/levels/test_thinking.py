"""When and where a searching seat thinks, and what the player can do with its card."""

import threading
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.gui.levels.fakes import session_with, shown_texts


def two_experts(**options):
    return session_with("expert", "published", "expert", None, **options)


def hold_second_expert(session, searches):
    # The first card's search would not do: each card looks one move on, to see if that joins it.
    searches.holds = lambda position: session.game.to_move(position) == "blue"


def test_the_next_card_is_searched_while_the_player_moves_pieces(player, searches, qtbot):
    session = player.sit_down(two_experts()).session
    with qtbot.waitSignal(player.screen.controller.foresaw):
        player.screen.controller.run()
    searched = [*searches.begun]
    player.press("Space", "Space")
    assert session.pending.plans[0].seat == "blue"
    assert session.position in searched
    assert searches.begun.count(session.position) == 1
    assert threading.main_thread() not in searches.threads


def test_a_real_decision_does_not_wait_for_a_wrong_guess(player, searches, qtbot):
    session = two_experts()
    hold_second_expert(session, searches)
    player.sit_down(session)
    qtbot.waitUntil(searches.is_held.is_set)
    searches.holds = lambda position: False
    target = session.instruction.target
    player.press("O")
    player.click(min(player.lit("legal") - {target}))
    player.press("Space", "Space")
    assert any(step.origin == "overruled" for step in session.steps)
    assert session.pending.plans[0].seat == "blue"
    assert searches.is_held.is_set()


def test_a_long_search_is_named_and_takes_no_key_for_the_unseen_card(player, searches, qtbot):
    session = two_experts()
    hold_second_expert(session, searches)
    player.sit_down(session)
    QTest.keyClick(player.window, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: player.panel.headline.text() == "The automas are thinking")
    moves = session.moves_made
    QTest.keyClick(player.window, Qt.Key.Key_Space)
    searches.released.set()
    player.settle()
    assert (session.moves_made, session.pending.plans[0].seat) == (moves, "green")


def test_undo_during_a_search_brings_the_last_card_back(player, searches):
    session = two_experts()
    hold_second_expert(session, searches)
    card = player.sit_down(session).session.pending
    QTest.keyClick(player.window, Qt.Key.Key_Space)
    assert player.mode == "thinking"
    player.press("Ctrl+Z")
    assert (player.mode, session.pending) == ("instruction", card)


def test_a_searching_seat_rolls_no_dice_and_why_names_its_level(player):
    player.sit_down(two_experts(own_dice=True))
    assert player.mode == "instruction"
    assert "Roll again" not in player.buttons()
    assert "Why (Expert)" in player.panel.why.toPlainText()
    player.press("Shift+F1")
    assert "This is the Published level" in shown_texts(player.window)


def test_rolling_again_does_not_change_a_searching_seats_move():
    session = two_experts()
    session.advance()
    card = session.pending.plans
    session.roll_again()
    session.advance()
    assert session.pending.plans == card


def test_a_search_that_fails_leaves_the_move_to_the_player(player, searches):
    searches.holds = lambda position: 1 / 0
    player.sit_down(two_experts())
    assert player.mode == "overrule"
    assert "ZeroDivisionError" in player.session.pending.trouble


@pytest.mark.parametrize("game_id", ["bus", "indonesia", "horseless-carriage"])
@pytest.mark.parametrize("own_dice", [False, True])
def test_mixed_levels_play_through_the_window(player, game_id, own_dice):
    session = session_with("published", "expert", "casual", game_id=game_id, own_dice=own_dice)
    player.sit_down(session).play_until(lambda s: s.moves_made > 12, None, Random(0))
    searched = {s.seat for s in session.steps if any("looked" in r.text for r in s.reasons)}
    assert searched == set(session.position.colours[1:])
