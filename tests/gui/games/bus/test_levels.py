"""A searching seat has the published automa's cards, ghosts, dragging and overruling."""

from random import Random

import pytest

from engine.core.session import Session
from engine.lab.line_up import seats_of
from tests.engine.games.bus.tables import GAME
from tests.gui.games.bus.mirroring import mirror
from tests.playing import play_until


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    GAME.opponents.warm_up()


def new_game(*players):
    session = Session.new(GAME, seats_of(GAME, players), seed=2)
    session.advance()
    return session


def humans_turn(player, random):
    mirror(player, GAME.stand_in(player.session.position, random))


def test_a_round_is_carried_out_by_dragging_clicking_and_confirming(player):
    session = player.sit_down(new_game("random", "strong", "casual", "published")).session
    player.play_until(lambda now: now.position.round == 2, humans_turn, Random(2))
    made = {s.move["do"] for s in session.steps if s.origin == "automa" and s.seat == "green"}
    assert made >= {"build", "line", "choose", "pass"}
    assert "overruled" not in {step.origin for step in session.steps}


def test_an_experts_building_is_explained_and_can_be_dropped_elsewhere(player):
    session = play_until(new_game("random", "expert", "casual"), lambda s: s.moves_made == 2)
    player.sit_down(session)
    assert "Second came" in player.panel.why.toPlainText()
    other = min(player.overruling_targets())
    player.drag(None, other)
    step = next(step for step in session.latest_steps if step.move)
    assert (step.origin, step.seat, step.move["spot"]) == ("overruled", "green", other)
    assert session.pending.plans[0].seat == "green"
    assert session.pending.plans[0].move["spot"] != other
