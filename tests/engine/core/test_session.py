from random import Random

import pytest

from engine.errors import IllegalMoveError, MalformedError
from tests.engine.core.toy import toy_session
from tests.playing import give_input, new_session, play_until, state_of


def automa_to_move(**options):
    return play_until(new_session(**options), lambda s: s.game.app_decides(s.position))


def test_a_move_in_steps_is_made_with_its_last_piece():
    session = toy_session(lucky="c")
    session.confirm(1)
    assert (session.position.covered, session.position_so_far.covered) == ((), ("c",))
    second = session.instruction.target
    session.confirm()
    assert session.position.covered == ("c", second)
    assert session.steps[-1].origin == "automa"


def test_overruling_one_piece_replans_only_the_rest():
    session = toy_session(lucky="c")
    session.overrule_piece("a")
    session.advance()
    assert session.instruction.target == "c"
    session.confirm()
    assert session.position.covered == ("a", "c")
    assert session.steps[-1].origin == "overruled"


def test_overruling_the_last_piece_ends_the_move_and_is_one_undo():
    session = toy_session(lucky="c")
    session.confirm(1)
    planned = session.instruction
    other = next(cell for cell in "ab" if cell != planned.target)
    session.overrule_piece(other)
    session.advance()
    assert session.position.covered == ("c", other)
    session.undo()
    assert session.instruction == planned


def test_an_illegal_piece_is_refused():
    session = toy_session(lucky="c")
    session.confirm(1)
    before = state_of(session)
    with pytest.raises(IllegalMoveError, match="c is covered"):
        session.overrule_piece("c")
    assert state_of(session) == before


def test_a_fact_is_asked_for_once_and_undo_takes_it_back():
    session = toy_session()
    assert session.pending.question.text == "Which cell is lucky?"
    session.answer(("d",))
    session.advance()
    assert session.instruction.target == "d"
    play_until(session, lambda s: s.moves_made == 2)
    assert session.pending.plans
    session.go_to(0)
    assert session.position.facts == {}
    assert session.pending.question


def test_going_back_never_changes_a_roll():
    session = automa_to_move()
    first = session.pending.plans
    session.confirm()
    session.undo()
    session.correct(session.position)
    session.advance()
    assert session.pending.plans == first


def test_rolling_again_gives_other_dice_and_can_be_undone():
    session = automa_to_move()
    first, rolls = session.pending.plans, set()
    for _ in range(5):
        session.roll_again()
        session.advance()
        rolls.add(session.pending.plans[0].reasons[0].dice)
    assert len(rolls) > 1
    for _ in range(5):
        session.undo()
    assert session.pending.plans == first


def test_own_dice_are_asked_for_together_and_a_mistyped_pair_is_undone():
    session = automa_to_move(own_dice=True)
    question = session.pending.question
    assert len(question.blanks) == 4, "two dice for each of two buildings"
    with pytest.raises(MalformedError, match="'7' is not one of"):
        session.answer(("7", "1", "1", "1"))
    session.answer(("6", "1", "2", "2"))
    session.advance()
    assert session.pending.reasons[0].dice == (6, 1)
    session.undo()
    assert session.pending.question == question


def test_switching_dice_and_back_keeps_the_apps_roll():
    session = automa_to_move()
    plans = session.pending.plans
    session.set_own_dice(True)
    session.advance()
    assert session.pending.question.kind == "dice"
    session.set_own_dice(False)
    session.advance()
    assert session.pending.plans == plans


def test_the_app_takes_over_a_question_that_was_undone_to():
    session = automa_to_move(own_dice=True)
    session.answer(("6", "1", "2", "2"))
    session.undo()
    session.set_own_dice(False)
    session.advance()
    assert session.pending.plans


def test_the_moves_of_a_card_share_one_confirmation_and_one_undo():
    session = play_until(new_session(seats=5), lambda s: len(s.pending.plans) > 1)
    before, run = state_of(session)[:3], len(session.pending.plans)
    made = session.moves_made
    session.confirm()
    assert session.moves_made == made + run
    session.undo()
    assert state_of(session)[:3] == before


def test_a_forced_move_costs_no_input_and_is_undone_with_the_input_before_it():
    def was_forced(session):
        return any(step.origin == "forced" for step in session.latest_steps)

    for seed in range(40):
        session, random = new_session(seed=seed), Random(seed)
        while not (session.is_over or was_forced(session)):
            before = session.position
            give_input(session, random)
        if was_forced(session):
            session.undo()
            assert session.position == before
            return
    pytest.fail("no game had a forced move")


def test_a_new_move_ends_the_undone_line():
    session = play_until(new_session(), lambda s: s.moves_made == 6)
    session.undo()
    session.undo()
    assert session.can_redo
    give_input(session, Random(0))
    assert not session.can_redo


def test_a_correction_with_unknown_ids_is_refused():
    session = new_session()
    with pytest.raises(MalformedError, match="the spot '9Z'"):
        session.correct(session.position.but(buildings={"9Z": "pub"}))
