"""What every competent stand-in promises, over whole seeded games."""

import pytest

from engine.core.players import competent_stand_in, random_stand_in
from engine.games import game_ids, game_type
from engine.lab.selfplay import play_out, seating, self_play_board
from engine.storage.boards import game_on

GAMES = [game for game in game_ids() if game_type(game).has_competent_stand_in]
SEEDS = range(2)


def _play(game_id, seed, competent):
    stand_in = competent_stand_in if competent else random_stand_in
    game = game_on(self_play_board(game_id), game_type(game_id).self_play_settings)
    playout = play_out(game, seating(game, game.usual_seats, human=seed), seed, stand_in)
    assert not playout.failure
    return playout


def _lead(playout):
    """Over the best automa."""
    totals = {standing.seat: standing.total for standing in playout.standings}
    best = max(totals.pop(seat) for seat in playout.record.automas)
    return max(totals.values()) - best


@pytest.mark.parametrize("game_id", GAMES)
def test_it_outdoes_the_random_stand_in_and_repeats_itself(game_id):
    competent = [_play(game_id, seed, competent=True) for seed in SEEDS]
    random = [_play(game_id, seed, competent=False) for seed in SEEDS]
    assert sum(map(_lead, competent)) > sum(map(_lead, random))
    assert _play(game_id, SEEDS[0], competent=True).record == competent[0].record
