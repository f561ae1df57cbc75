"""Self-play for `tests.learning.bus`. No real game compiles this."""

import math
from typing import NamedTuple

from engine.core.compiling import compiled, inner
from engine.games.bus.fast.evaluation import evaluate
from engine.games.bus.fast.layout import (
    BUILDINGS,
    FEATURES,
    FIRST_BUILDINGS,
    KINDS,
    OVER,
    Floats,
    Ints,
    Options,
    Streets,
    Table,
    Weights,
)
from engine.games.bus.fast.playouts import Snapshot, pick, play_until, restore, weigh_options
from engine.games.bus.fast.rules import list_moves, play
from engine.games.bus.fast.terms import is_level, points

MOST_ROUNDS = 12
"""Twenty markers last ten rounds; the setup and the end count too."""
_CARRY = 0.6
"""How much of the next round's surprise is put down to this round's moves."""


class Lessons(NamedTuple):
    gradient: Floats
    """Of the seats' worth, by the logarithm of each of the policy's odds."""
    features: Floats
    """By the beginning of a round, and seat."""
    outcomes: Floats
    """For the same: whether the seat won, and the points that it went on to score."""
    surprises: Floats
    """By round and seat, for one game."""


@compiled
def practise(
    city: Streets,
    table: Table,
    options: Options,
    weights: Weights,
    snapshot: Snapshot,
    lessons: Lessons,
    seed: int,
    games: int,
    variety: float,
) -> int:
    """Play games from the saved start, and return how many rounds they added to the lessons.

    Each is played twice: to see how it turns out, and then to credit its moves.
    `variety` is the price of being predictable.
    """
    rows = 0
    for game in range(games):
        options.seed = seed + (game << 32)
        restore(snapshot, options)
        rows += _watch(city, table, options, weights, lessons, rows)
        restore(snapshot, options)
        while table.phase != OVER:
            index = pick(city, table, options, weights)
            if options.count > 1 and is_level(table):
                surprise = lessons.surprises[table.round_number, table.turn]
                boldness = -math.log(options.odds[index] / options.total_odds) - _entropy(options)
                _credit(table, options, lessons.gradient, index, surprise + variety * boldness)
            play(city, table, options.moves[index])
    return rows


@compiled
def imitate(
    city: Streets,
    table: Table,
    options: Options,
    weights: Weights,
    snapshot: Snapshot,
    gradient: Floats,
    moves: Ints,
) -> float:
    """Return the log likelihood of a whole game's moves, and add its gradient."""
    restore(snapshot, options)
    likelihood = 0.0
    for number in range(len(moves)):
        list_moves(city, table, options)
        weigh_options(city, table, options, weights)
        for index in range(options.count):
            if _are_alike(city, table, options.moves[index], moves[number]):
                likelihood += math.log(options.odds[index] / options.total_odds)
                _credit(table, options, gradient, index, 1.0)
        play(city, table, moves[number])
    return likelihood


@inner
def _are_alike(city: Streets, table: Table, move: int, other: int) -> bool:
    if table.phase in (BUILDINGS, FIRST_BUILDINGS) and move % KINDS == other % KINDS:
        return city.junction_of[move // KINDS] == city.junction_of[other // KINDS]
    return move == other


@inner
def _watch(
    city: Streets, table: Table, options: Options, weights: Weights, lessons: Lessons, row: int
) -> int:
    """Play one game, note its outcomes and surprises, and return its number of rounds."""
    _, features, outcomes, surprises = lessons
    rounds = 0
    for seat in range(table.seats):
        surprises[0, seat] = 0
    while table.phase != OVER:
        play_until(city, table, options, weights, rounds + 1)
        evaluate(city, table, options, weights)
        for seat in range(table.seats):
            surprises[rounds, seat] += options.worth[seat]
            surprises[rounds + 1, seat] = -options.worth[seat]
            outcomes[row + rounds, seat, 1] = -points(table, seat)
            for feature in range(FEATURES):
                features[row + rounds, seat, feature] = options.features[seat, feature]
        rounds += 1
    for seat in range(table.seats):
        # Nothing judges the table before the setup, so the seat's usual worth stands in.
        usual = surprises[MOST_ROUNDS, seat]
        surprises[MOST_ROUNDS, seat] += (surprises[0, seat] - usual) / 8
        surprises[0, seat] -= usual
        for earlier in range(rounds - 2, -1, -1):
            surprises[earlier, seat] += _CARRY * surprises[earlier + 1, seat]
            outcomes[row + earlier, seat, 0] = options.win[seat]
            outcomes[row + earlier, seat, 1] += points(table, seat)
    return rounds - 1


@inner
def _credit(table: Table, options: Options, gradient: Floats, chosen: int, reward: float) -> None:
    """Add the policy gradient of one move."""
    style, decision, own = table.style[table.turn], options.decision, options.trait_count
    for index in range(options.count):
        push = reward * ((index == chosen) - options.odds[index] / options.total_odds)
        for number in range(own):
            gradient[style, decision, number, options.traits[index, number]] += push
        for number in range(options.shared_count):
            value = options.shared_traits[number] + options.moves[index]
            gradient[style, decision, own + number, value] += push


@inner
def _entropy(options: Options) -> float:
    entropy = 0.0
    for index in range(options.count):
        chance = options.odds[index] / options.total_odds
        if chance > 0.01:
            entropy -= chance * math.log(chance)
    return entropy
