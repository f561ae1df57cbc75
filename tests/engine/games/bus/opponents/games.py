"""Seeded games of Bus on every shipped board, and asking a level about a position."""

from functools import cache

from engine.core.opponents import Search
from engine.lab.selfplay import play_out, seating
from engine.storage.boards import game_on, shipped_boards
from tests.engine.games.bus.tables import GAME

USUAL, OTHER = shipped_boards("bus")
HOUSE_RULES = {"five_stones": True, "last_stone_only_to_win": True, "stop_time_up_to": 6}
GAMES = {
    "usual": GAME,
    "other board": game_on(OTHER),
    "house rules": game_on(USUAL, HOUSE_RULES),
    "few spots": game_on(USUAL.but(spots=USUAL.spots[::4], sheet={"passengers": 5})),
}


@cache
def turns_of(name, seats, seed=0):
    """The moves of a game of published automas against the random stand-in."""
    game, turns = GAMES[name], []
    assert not play_out(game, seating(game, seats), seed, observe=turns.append).failure
    return turns


def options(position, level="expert", seed="0", game=GAME):
    return game.opponents.weigh(position, Search(level, seed))
