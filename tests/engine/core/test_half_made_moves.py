"""A move that the player has begun is part of the game."""

import pytest

from engine.errors import IllegalMoveError
from engine.games.indonesia import parts
from engine.storage.saves import read_save, write_save
from tests.gui.games.indonesia.mirroring import before
from tests.playing import state_of


@pytest.fixture
def operation():
    """A human has sold and taken one new area, and has more to take."""
    session, move = before("01", lambda m, p: m.do == "operate" and m.ship and len(m.expand) > 1)
    sale = parts.delivery(move.company, move.ship)
    session.enter([sale])
    session.enter([sale, parts.expansion(move.company, move.expand[0])])
    return session, move


def said(session):
    return [event.text for step in session.steps[: session.cursor] for event in step.events]


def test_each_piece_is_undone_and_redone_alone(operation):
    session, move = operation
    whole = session.position_so_far
    session.undo()
    assert move.expand[0] not in session.position_so_far.occupied
    assert session.position_so_far.bought != session.position.bought
    session.undo()
    assert session.position_so_far == session.position
    session.redo()
    session.redo()
    assert session.position_so_far == whole


def test_the_pieces_are_saved(operation, tmp_path):
    session, move = operation
    write_save(session, tmp_path / "game")
    opened = read_save(tmp_path / "game")
    assert state_of(opened) == state_of(session)
    assert move.expand[0] in opened.position_so_far.occupied


def test_a_chore_is_told_with_its_piece_and_not_again(operation):
    session, move = operation
    (money,) = (text for text in said(session) if "from the supply" in text)
    session.play(move)
    assert said(session).count(money) == 1
    assert not session.pending.pieces


def test_an_illegal_piece_changes_nothing(operation):
    session, move = operation
    state = state_of(session)
    with pytest.raises(IllegalMoveError):
        session.enter([*session.pending.pieces, parts.expansion(move.company, move.expand[0])])
    assert state_of(session) == state


def test_the_move_goes_on_after_a_correction_elsewhere(operation):
    session, move = operation
    pieces, cash = session.pending.pieces, session.position_so_far.players[move.seat].cash
    session.correct(session.position_so_far.with_player(move.seat, cash=cash + 5))
    assert session.pending.pieces == pieces
    assert session.position_so_far.players[move.seat].cash == cash + 5
    session.play(move)
    assert set(move.expand) <= set(session.position.occupied)
