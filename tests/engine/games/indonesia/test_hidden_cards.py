"""No player sees another seat's city cards."""

import pytest

from engine.core.chance import Chance
from engine.core.players import competent_stand_in, move_of, published_automa, random_stand_in
from engine.core.rule_sheet import Trace
from engine.lab.selfplay import play_out, seating, self_play_board
from engine.storage.boards import game_on
from tests.engine.games.indonesia.strait import ALLY, HUMAN, ME, position_in, strait

HANDS = {ME: ("west",), HUMAN: ("east", "isle"), ALLY: ("wide",)}


def test_a_player_is_given_its_own_cards_and_those_already_played():
    position = position_in("cities", turn=HUMAN, hands=HANDS, seen_cards=("west",))
    trace = Trace(strait().settings, Chance(""))
    given = move_of(lambda game, seen, trace: seen, strait(), position, trace)
    assert given.hands == {ME: (), HUMAN: ("east", "isle"), ALLY: ()}
    assert given.but(hands=HANDS) == position


def test_with_the_real_cards_there_is_nothing_to_hide():
    position = position_in("cities")
    assert strait().seen_by_seat_to_move(position) == position


@pytest.mark.parametrize("player", [published_automa, random_stand_in, competent_stand_in])
@pytest.mark.parametrize("seats", [2, 4])
def test_each_player_moves_as_it_would_with_every_hand_open(player, seats):
    game, turns = game_on(self_play_board("indonesia"), {"app_deals": True}), []
    play_out(game, seating(game, seats), 3, observe=turns.append)
    for position in (t.before for n, t in enumerate(turns) if n % 8 == 0 or t.before.city_turns):
        hidden, shown = (Trace(game.settings, Chance("")) for _ in range(2))
        assert game.seen_by_seat_to_move(position) != position
        assert move_of(player, game, position, hidden) == player(game, position, shown)
