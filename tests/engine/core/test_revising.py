from random import Random

import pytest

from engine.core.amending import clash, later_moves
from engine.errors import IllegalMoveError
from engine.games.bus.moves import Build, Choose, Pass
from engine.storage.saves import read_save, write_save
from tests.playing import give_input, new_session, play_until, state_of


def moves(session):
    return [step.move for step in session.steps[: session.cursor] if step.move]


@pytest.fixture
def session():
    return play_until(new_session(), lambda s: s.moves_made == 8)


def test_amending_keeps_the_later_moves_with_their_reasons(session):
    played, reasons = moves(session), [s.reasons for s in session.steps if s.move]
    amended = Build(
        seat="red", spot=played[0]["spot"], type="pub" if played[0]["type"] != "pub" else "house"
    )
    session.amend(0, amended)
    assert not session.later
    assert moves(session) == [session.game.write_move(amended), *played[1:]]
    assert [step.reasons for step in session.steps if step.move] == reasons


def test_amending_stops_at_the_first_move_that_is_now_illegal(session):
    played = moves(session)
    session.amend(0, Build(seat="red", spot=played[4]["spot"], type="pub"))
    assert "built on already" in clash(session)
    assert moves(session)[1:] == played[1:4]
    session.recover(session.other_lines()[0])
    assert moves(session) == played


def test_amending_carries_a_later_correction_over(session):
    session.correct(session.position.with_company("blue", score=7))
    session.amend(0, Build(seat="red", spot=moves(session)[0]["spot"], type="office"))
    assert session.position.companies["blue"].score == 7


def test_an_illegal_amendment_changes_nothing(session):
    before = state_of(session)
    with pytest.raises(IllegalMoveError, match="lowest zone"):
        session.amend(0, Build(seat="red", spot="4A", type="pub"))
    assert state_of(session) == before


def test_every_abandoned_line_stays_recoverable_through_a_save(session, tmp_path):
    ends = [session.position]
    for seed in range(3):
        for _ in range(3 + seed):
            session.undo()
        session.correct(session.position.with_company("red", score=seed + 1))
        session.advance()
        give_input(session, Random(seed))
        ends.append(session.position)
    write_save(session, tmp_path / "game")
    session, found = read_save(tmp_path / "game"), []
    for tip in [line[-1].number for line in session.other_lines()]:
        session.recover(next(line for line in session.other_lines() if line[-1].number == tip))
        found.append(session.position)
    assert found == ends[-2::-1]
    assert len(session.other_lines()) == 3


@pytest.mark.parametrize("own_dice", [False, True])
def test_neither_amending_nor_correcting_changes_the_waiting_roll(own_dice):
    session = play_until(new_session(own_dice=own_dice), lambda s: s.moves_made == 4)
    session.roll_again()
    session.advance()
    dice = play_until(session, lambda s: s.pending.plans).pending.plans[0].reasons[0].dice
    session.amend(0, session.game.read_move(moves(session)[0]))
    session.correct(session.position.with_company("red", score=1))
    session.advance()
    assert session.pending.plans[0].reasons[0].dice == dice


def resolving():
    """Round 1 is over. Red has chosen Buildings, and nobody has chosen Passengers."""
    session = play_until(new_session(seed=3), lambda s: s.position.phase == "choosing")
    actions = iter(["buildings", "vroom"])
    while session.position.round == 1:
        position = session.position
        if position.phase == "choosing" and position.turn == "red":
            action = next(actions, None)
            session.play(Choose(seat="red", action=action) if action else Pass(seat="red"))
            session.advance()
        else:
            give_input(session, Random(0))
    marker = {"seat": "red", "do": "choose", "action": "buildings"}
    return session, next(i for i, step in enumerate(session.steps) if step.move == marker)


def kinds(session, seat):
    return [move["do"] for move in moves(session) if move["seat"] == seat]


def test_later_moves_wait_for_a_missing_move_and_then_resume(tmp_path):
    session, index = resolving()
    others = [move for move in moves(session) if move["seat"] != "red"]
    session.amend(index, Choose(seat="red", action="passengers"))
    session.advance()
    assert (session.position.phase, session.position.turn) == ("passengers", "red")
    assert later_moves(session)

    write_save(session, tmp_path / "game")
    session = play_until(read_save(tmp_path / "game"), lambda s: not s.later)
    assert session.position.round == 2
    # Another seat's marker has moved up to Red's slot, and gains a building.
    (gained,) = (move for move in moves(session) if move["seat"] != "red" and move not in others)
    assert gained["do"] == "build"
    assert all(move in moves(session) for move in others)
    assert kinds(session, "red").count("build") == 2
    assert any("Take back" in e.text for step in session.latest_steps for e in step.events)

    while session.position.phase != "passengers":
        session.undo()
    assert later_moves(session)


def test_the_player_may_play_on_without_the_later_moves():
    session, index = resolving()
    session.amend(index, Choose(seat="red", action="passengers"))
    session.advance()
    session.drop_later_moves()
    while session.position.phase == "passengers":
        give_input(session, Random(0))
    assert (session.position.round, session.later) == (1, ())
