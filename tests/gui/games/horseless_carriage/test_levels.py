"""A searching seat has the published automa's cards, ghosts, dragging and overruling."""

from random import Random

import pytest

from engine.core.session import Session
from engine.games.horseless_carriage.terms import Window, window_mark
from engine.lab.line_up import seats_of
from tests.engine.games.horseless_carriage.opponents.games import at
from tests.engine.games.horseless_carriage.tables import GAME, buyers, owning, shop, steps, table
from tests.gui.games.horseless_carriage.mirroring import last_move, mirror, seated


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    GAME.opponents.warm_up()


def expert(position):
    return at(position, green="expert")


def humans_turn(player, random):
    mirror(player, GAME.stand_in(player.session.position, random))


def test_a_year_is_carried_out_by_dragging_clicking_and_confirming(player):
    session = Session.new(GAME, seats_of(GAME, ["random", "expert", "casual"]), seed=2)
    session.advance()
    player.sit_down(session)
    player.play_until(lambda now: now.position.year == 2, humans_turn, Random(2))
    made = {s.move["do"] for s in session.steps if s.origin == "automa" and s.seat == "green"}
    assert made >= {"research", "build", "sell", "card", "reveal"}
    assert "overruled" not in {step.origin for step in session.steps}


def test_a_window_dropped_elsewhere_replans_the_sale(player):
    position = owning(table("sell"), "green", shop(speed=1, range=1), stock=5)
    seated(player, expert(buyers(position, x1y1=4, x3y3=1)))
    assert "Green" in player.panel.why.toPlainText()
    player.drag(None, window_mark(Window(3, 2, 1, 2)))
    assert player.session.instruction.target == "x3y3"
    player.press("Space")
    assert last_move(player).move["window"] == [3, 2, 1, 2]


def test_a_card_dropped_on_another_quadrant_is_still_revealed(player):
    seated(player, expert(owning(table("cards", done=("red", "purple")), "green", shop())))
    assert "revealed once all have picked" in player.card_text()
    other = 1 if player.session.instruction.target == "quadrant:4" else 4
    player.take_in_hand(0)
    player.drag(None, f"quadrant:{other}")
    assert player.session.position.face_down["green"].quadrant == other
    player.press("Space")
    assert player.session.position.companies["green"].spent == (last_move(player).move["card"],)


def test_undo_brings_back_the_same_lost_parts(player):
    seated(
        player, expert(steps(owning(table("build"), "green", shop()), speed=[0, 4], range=[0, 4]))
    )
    planned = player.session.pending.plans[0].move
    assert sum(planned["factory"]["mainlines"][0]["specs"].values()) == 6
    player.press("Space", "Ctrl+Z")
    assert player.session.pending.plans[0].move == planned
