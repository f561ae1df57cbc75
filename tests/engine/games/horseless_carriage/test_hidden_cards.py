"""No player sees another seat's face-down card."""

from random import Random

import pytest

from engine.core.chance import Chance
from engine.core.players import move_of
from engine.core.rule_sheet import Trace
from engine.games.horseless_carriage.position import FaceDown
from engine.lab.selfplay import play_out, seating
from tests.engine.games.horseless_carriage.tables import GAME, humans


def given_to_player(position):
    return move_of(lambda game, seen, trace: seen, GAME, position, Trace(GAME.settings, Chance("")))


def with_cards(red, green, **more):
    placed = {"red": FaceDown(quadrant=2, card=red), "green": FaceDown(quadrant=3, card=green)}
    return humans("cards", face_down=placed, **more)


def test_a_player_sees_where_the_other_cards_lie_and_not_which_they_are():
    seen = given_to_player(with_cards("red-01", "green-04", turn="blue"))
    assert seen == with_cards(None, None, turn="blue")


def test_a_player_knows_their_own_card():
    seen = given_to_player(with_cards("red-01", "green-04", turn="green"))
    assert seen == with_cards(None, "green-04", turn="green")


@pytest.mark.parametrize("stand_in", [GAME.stand_in, GAME.competent_stand_in])
def test_the_stand_ins_play_the_same_without_seeing_those_cards(stand_in):
    turns, seats = [], [seat.but(automa=False) for seat in seating(GAME, 3)]
    play_out(GAME, seats, seed=1, observe=turns.append)
    hiding = [turn.before for turn in turns if given_to_player(turn.before) != turn.before]
    assert len(hiding) > 5
    for position in hiding:
        assert stand_in(given_to_player(position), Random(1)) == stand_in(position, Random(1))
