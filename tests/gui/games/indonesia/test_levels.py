"""A searching seat has the published automa's cards, ghosts, dragging and overruling."""

from random import Random

import pytest

from engine.core.session import Session
from engine.lab.line_up import seats_of
from tests.gui.games.indonesia.mirroring import mirror
from tests.playing import game_of, play_until

GAME = game_of("indonesia")


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    GAME.opponents.warm_up()


def new_session():
    session = Session.new(GAME, seats_of(GAME, ["expert", "random", "casual"]), seed=2)
    session.advance()
    return session


def humans_turn(player, random):
    mirror(player, GAME.stand_in(player.session.position, random))


def test_two_rounds_are_carried_out_with_the_real_city_cards(player):
    player.sit_down(session := new_session())
    assert "Turn over Purple’s next era A card" in session.pending.question.text
    player.play_until(lambda now: now.position.round == 3, humans_turn, Random(2))
    made = {
        s.move["do"]
        for s in session.steps
        if s.move and s.origin == "automa" and s.seat == "purple"
    }
    assert made >= {"city", "bid", "acquire", "research", "operate"}
    assert "overruled" not in {step.origin for step in session.steps}


def test_its_city_has_a_why_and_can_be_dropped_elsewhere(player):
    session = play_until(new_session(), lambda now: now.pending.plans)
    planned = session.pending.plans[0].move
    player.sit_down(session)
    assert "Its second choice was" in player.panel.why.toPlainText()
    other = min(player.overruling_targets())
    player.drag(None, other)
    (step,) = (step for step in session.steps if step.origin == "overruled")
    assert (step.move["card"], step.move["area"]) == (planned["card"], other)


def test_a_piece_of_its_operation_can_be_dropped_elsewhere(player):
    def is_expanding(now):
        piece = now.instruction and now.instruction.piece
        is_due = now.position.phase == "operations" and now.position.turn == "purple"
        return is_due and piece and piece.kind != "delivery"

    player.sit_down(session := play_until(new_session(), is_expanding))
    other = min(player.overruling_targets())
    player.drag(None, other)
    player.play_until(
        lambda now: any(s.move and s.origin == "overruled" for s in now.steps),
        humans_turn,
        Random(2),
    )
    step = next(step for step in session.steps if step.move and step.origin == "overruled")
    assert step.move["expand"][0] == other
