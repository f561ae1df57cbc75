"""What every competent stand-in promises, over whole seeded games."""

import pytest

from engine.games import game_ids, game_type
from engine.lab.selfplay import play_out, seating, self_play_board
from engine.storage.boards import game_on

GAMES = [game for game in game_ids() if game_type(game).has_competent_stand_in]
SEEDS = range(2)


def _game(game_id):
    return game_on(self_play_board(game_id), game_type(game_id).self_play_settings)


def _lead(game, seed, competent):
    """Over the best automa."""
    seats = seating(game, game.usual_seats, human=seed)
    playout = play_out(game, seats, seed, competent)
    assert not playout.failure
    totals = {standing.seat: standing.total for standing in playout.standings}
    (own,) = (totals[seat.colour] for seat in seats if not seat.automa)
    return own - max(totals[seat.colour] for seat in seats if seat.automa)


@pytest.mark.parametrize("game_id", GAMES)
def test_it_does_better_than_the_random_stand_in_on_each_seed(game_id):
    game = _game(game_id)
    for seed in SEEDS:
        assert _lead(game, seed, competent=True) > _lead(game, seed, competent=False), seed


@pytest.mark.parametrize("game_id", GAMES)
def test_a_seed_gives_the_same_game(game_id):
    first, second = (
        play_out(game, seating(game, game.usual_seats), seed=7, competent=True).record
        for game in (_game(game_id), _game(game_id))
    )
    assert first == second
