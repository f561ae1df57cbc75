"""What the searching levels of every game must do."""

import re
from functools import cache

import pytest

from engine.core.levels import SEARCH_LEVELS
from engine.core.opponents import Search
from engine.games import game_ids, game_type
from engine.lab.line_up import seats_of
from engine.lab.selfplay import play_out
from tests.playing import game_of

pytestmark = pytest.mark.parametrize(
    "game_id", [game_id for game_id in game_ids() if game_type(game_id).has_levels()]
)

ENGINE_WORDS = re.compile(r"playout|rollout|visit|\bnodes?\b|simulation|\d\.\d{3}", re.IGNORECASE)


@cache
def searched_turns(game_id):
    """The turns of Casual and Strong in one game with a published automa and a human."""
    game, turns = game_of(game_id), []
    seats = seats_of(game, ["casual", "published", "strong", "random"])
    playout = play_out(game, seats, seed=3, observe=turns.append)
    assert playout.failure == ""
    return [
        turn
        for turn in turns
        if not game.is_tables_move(turn.before)
        and game.level(turn.before, game.to_move(turn.before)) in SEARCH_LEVELS
    ]


def some_positions(game_id, number):
    game, turns = game_of(game_id), searched_turns(game_id)
    return [game.seen_by_seat_to_move(turn.before) for turn in turns[:: len(turns) // number]]


def test_every_move_is_summed_up_in_the_games_words(game_id):
    for turn in searched_turns(game_id):
        assert any(reason.kind == "summary" for reason in turn.trace.reasons), turn.move
        for reason in turn.trace.reasons:
            assert not ENGINE_WORDS.search(reason.text), reason.text


@pytest.mark.parametrize("level", SEARCH_LEVELS)
def test_a_seed_repeats_its_options_which_are_legal_and_differ(game_id, level):
    game = game_of(game_id)
    for position in some_positions(game_id, 5):
        options = game.opponents.weigh(position, Search(level, "seed"))
        assert options == game.make_opponents().weigh(position, Search(level, "seed"))
        moves = [option.move for option in options]
        assert all(moves.count(move) == 1 for move in moves)
        for option in options:
            assert 0 <= option.win_chance <= 1
            game.play(position, option.move)


@pytest.mark.parametrize("level", SEARCH_LEVELS)
def test_the_opening_is_not_the_same_in_every_game(game_id, level):
    game = game_of(game_id)
    first = [game.seen_by_seat_to_move(turn.before) for turn in searched_turns(game_id)[:4]]
    openings = (
        [game.opponents.weigh(position, Search(level, str(seed)))[0].move for position in first]
        for seed in range(12)
    )
    one = next(openings)
    assert any(other != one for other in openings)
