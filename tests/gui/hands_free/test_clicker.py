"""Page Down and Page Up, as a clicker or a pedal sends them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QSpinBox

from tests.gui.input.devices import key
from tests.playing import new_session, play_until


def at_a_card():
    return play_until(new_session(), lambda s: s.instruction and s.instruction.piece)


def test_down_is_done_and_up_is_back_wherever_the_focus_is(player):
    session = player.sit_down(at_a_card()).session
    before = session.cursor
    player.press("Space")
    after = session.cursor
    for focus in (player.screen.map, player.panel.why):
        focus.setFocus()
        player.press("PgUp")
        assert session.cursor == before
        player.press("PgDown")
        assert session.cursor == after > before


def test_a_held_pedal_is_one_input(player):
    session = player.sit_down(at_a_card()).session
    before = session.cursor
    player.press("Space")
    after = session.cursor
    key(player, Qt.Key.Key_PageUp, repeats=4)
    assert session.cursor == before
    key(player, Qt.Key.Key_PageDown, repeats=4)
    assert session.cursor == after


def test_down_never_chooses_for_the_player(player):
    session = play_until(new_session(), lambda s: not s.pending.plans)
    cursor = session.cursor
    player.sit_down(session).press("PgDown")
    assert session.cursor == cursor


def test_down_makes_no_bid_and_leaves_its_number_alone(player):
    def is_bidding(session):
        return (
            not session.pending.plans and "turn order" in session.game.prompt(session.position).text
        )

    session = play_until(new_session("indonesia"), is_bidding)
    player.sit_down(session)
    number = QApplication.focusWidget()
    assert isinstance(number, QSpinBox)
    number.setValue(12)
    cursor = session.cursor
    player.press("PgDown")
    assert (session.cursor, number.value()) == (cursor, 12)


def test_down_agrees_with_a_proposal(player):
    def is_building(session):
        return not session.pending.plans and session.position.phase == "build"

    session = play_until(new_session("horseless-carriage"), is_building)
    cursor = session.cursor
    player.sit_down(session).press("PgDown")
    assert session.steps[cursor].move["do"] == "build"
