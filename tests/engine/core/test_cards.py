"""Which moves share a card, and the rolls that are asked for before it."""

from random import Random

import pytest

from engine.core.card import Card
from engine.core.chance import Question
from engine.core.history import Turn
from engine.core.rolling import Roll, asked_at_once, needed_in_all
from engine.core.session import Session
from engine.core.sharing import MOST_STEPS, Share, joins
from engine.errors import IllegalMoveError
from engine.games import game_ids
from engine.lab.selfplay import any_answer
from tests.playing import give_input, new_session, play_until, state_of


def share(seat, phase="lines", steps=1, on_board=True, chores=False):
    return Share(Turn(round=1, phase=phase, seat=seat), steps, on_board, chores)


def aside(seat, phase="lines", **more):
    return share(seat, phase, on_board=False, **more)


@pytest.mark.parametrize(
    ("card", "move", "does_join"),
    [
        pytest.param([share("red")], share("red"), True, id="the same action"),
        pytest.param([share("red")], share("blue"), False, id="another seat's action"),
        pytest.param([share("red")], share("red", "rides"), False, id="the seat's next action"),
        pytest.param([aside("red")], aside("blue", "clock"), True, id="steps off the board"),
        pytest.param([aside("red")], share("blue"), True, id="an action after a pass"),
        pytest.param([share("red")], aside("blue"), True, id="a pass after an action"),
        pytest.param([share("red"), aside("blue")], share("red"), False, id="a second action"),
        pytest.param([aside("red", chores=True)], aside("red", "clock"), False, id="chores first"),
        pytest.param([share("red", chores=True)], share("red"), True, id="a chore in an action"),
        pytest.param([aside("red", steps=MOST_STEPS)], aside("blue"), False, id="a full card"),
        pytest.param([share("red", steps=MOST_STEPS)], share("red"), True, id="a long action"),
    ],
)
def test_a_card_has_one_action_on_the_board_and_any_steps_off_it(card, move, does_join):
    assert joins(card, move) == does_join


@pytest.mark.parametrize("game_id", game_ids())
def test_the_pace_changes_no_move(game_id):
    slow, quick = new_session(game_id, seed=2), new_session(game_id, seed=2)
    for session, confirm in ((slow, lambda s: s.confirm(1)), (quick, Session.confirm)):
        random = Random(2)
        while session.moves_made < 90 and not session.is_over:
            give_input(session, random, confirm)
    moves = [[step.move for step in s.steps if step.move][:90] for s in (slow, quick)]
    assert moves[0] == moves[1]
    assert sum(s.is_input for s in quick.steps) < sum(s.is_input for s in slow.steps)


def at_a_last_card():
    return play_until(new_session(), lambda s: s.pending.plans and Card(s).sequel())


def test_a_humans_move_confirms_the_last_card_and_undo_takes_back_only_the_move():
    session = at_a_last_card()
    sequel = Card(session).sequel()
    move = session.game.stand_in(sequel.position, Random(0))
    session.after_confirming(None, lambda s: s.play(move))
    assert session.position == session.game.play(sequel.position, move).position
    session.undo()
    assert session.position == sequel.position


def test_a_refused_move_confirms_nothing_and_loses_no_redo():
    session = at_a_last_card()
    session.confirm()
    session.undo()
    before = state_of(session)
    wrong = session.game.read_move({"seat": "red", "do": "stop-time"})
    with pytest.raises(IllegalMoveError):
        session.after_confirming(None, lambda s: s.play(wrong))
    assert state_of(session) == before


def roll(key, dice=1, seat="red"):
    blanks = tuple(f"Die {n + 1}" for n in range(dice))
    return Roll(seat, Question(key=key, kind="dice", text=key.title(), blanks=blanks))


def test_a_roll_that_only_some_outcomes_need_waits():
    first, always, sometimes = roll("bid"), roll("+bid"), roll("extra")
    trials = [[first, sometimes, always], [first, always]]
    assert needed_in_all(first, trials) == [first, always]


def test_no_more_than_a_handful_is_asked_for():
    rolls = [roll("+" * n + "bid", dice=5) for n in range(4)]
    assert needed_in_all(rolls[0], [rolls]) == rolls[:2]


def test_each_die_of_a_handful_goes_to_its_own_roll():
    question = asked_at_once([roll("bid", 2), roll("+research", seat="blue")])
    assert question.text == "Roll 3 dice for Red and Blue"
    assert question.by_key(("6", "1", "4")) == {"bid": ("6", "1"), "+research": ("4",)}


def rolled(session):
    return [reason.dice for plan in session.pending.plans for reason in plan.reasons if reason.dice]


def three_choices():
    def is_asked(session):
        question = session.pending.question
        return question and session.position.phase == "choosing" and len(question.blanks) == 6

    session = play_until(new_session(own_dice=True), is_asked)
    session.answer(tuple("652143"))
    session.advance()
    return session


def test_the_dice_of_three_seats_are_one_question_and_their_markers_one_card():
    assert rolled(three_choices()) == [(6, 5), (2, 1), (4, 3)]


def test_real_dice_that_were_thrown_early_outlast_an_overruled_move():
    session = three_choices()
    planned = session.game.read_move(session.pending.plans[0].move)
    session.play(next(m for m in session.game.legal_moves(session.position) if m != planned))
    session.advance()
    assert rolled(session) == [(2, 1), (4, 3)]


@pytest.mark.parametrize("game_id", ["bus", "indonesia"])
def test_every_die_that_is_asked_for_is_used(game_id):
    session, random, asked = new_session(game_id, own_dice=True), Random(4), 0
    while session.moves_made < 100 or not session.pending.plans:
        if (question := session.pending.question) and question.kind == "dice":
            asked += len(question.blanks)
            session.answer(any_answer(question, random))
            session.advance()
        else:
            give_input(session, random, Session.confirm)
    made = [reason.dice for step in session.steps for reason in step.reasons]
    assert asked == sum(map(len, [*made, *rolled(session)])) > 20
