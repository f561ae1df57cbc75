"""Makes the weights of Bus's opponents again: `python -m tests.learning.bus`.

The model of a human imitates the competent stand-in. The levels' policies start from it, and learn
by policy gradient against it, one another and the likeness of the published automa. The evaluation
learns from the same games, and tells the policies which rounds went well.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from engine.core.players import competent_stand_in
from engine.core.position import Seat
from engine.games.bus.fast import layout
from engine.games.bus.fast.practice import MOST_ROUNDS, Lessons, imitate, practise
from engine.games.bus.opponents.encoding import Encoding
from engine.games.bus.opponents.weights import FILE, as_weights
from engine.lab.selfplay import play_out
from engine.storage.boards import game_on, shipped_boards

WATCHED_GAMES, IMITATION_STEPS, IMITATION_RATE = 240, 150, 0.1
IMITATION_PRIOR = 1.0
"""Pulls the log-odds of a trait towards zero, as one over their variance."""
GAMES_AT_A_TABLE = 40
TABLES_A_STEP = 6
HUMANS, PUBLISHED, LEVELS = range(3)
COMPANIES = {
    (1, 0, 0): 0.25,
    (0, 1, 0): 0.1,
    (0, 0, 1): 0.25,
    (0.35, 0, 0.65): 0.3,
    (0.35, 0.3, 0.35): 0.1,
}
"""The chances of a learner's rival being each of those, and the share of such tables."""
POLICY_RATE, NETWORK_RATE = 0.035, 0.004
FIRST_VARIETY, LAST_VARIETY = 0.02, 0.004
FORGETTING = 0.004
"""Pulls the odds of rare traits back towards even."""
POINTS_SHARE = 0.03
"""The weight of a squared error in points, beside the log loss of the winner."""


class Adam:
    def __init__(self, values, floor):
        self.values, self.floor, self.steps = values, floor, 0
        self.mean, self.square = np.zeros_like(values), np.zeros_like(values)

    def climb(self, gradient, rate):
        self.steps += 1
        self.mean += 0.2 * (gradient - self.mean)
        self.square += 0.01 * (gradient * gradient - self.square)
        size = np.sqrt(self.square / (1 - 0.99**self.steps))
        self.values += rate * self.mean / (size + self.floor)


def first_weights(random):
    shapes = layout.record_type(layout.Weights)
    learned = {
        "log_odds": np.zeros(shapes["odds"].shape),
        "inner": random.normal(0, 0.12, shapes["inner"].shape),
        "bias": np.zeros(shapes["bias"].shape),
        "outer": random.normal(0, 0.02, shapes["outer"].shape),
    }
    return {name: values.astype(np.float32) for name, values in learned.items()}


def starts():
    """Return the first position of each board and seat count, as often as it should be played."""
    found = []
    for board in shipped_boards("bus"):
        game = game_on(board)
        encoding = Encoding(game.city, game.settings)
        for seats, share in ((3, 1), (4, 4), (5, 1)):
            position = game.start([Seat(colour=colour) for colour in game.colours[:seats]], {})
            found += (
                [(game, encoding, position)] * share * (4 if board.id == game.default_board else 1)
            )
    return found


def competent_games(random, tables):
    """Return the number of each game's table, and its moves."""
    games = []
    for seed, index in enumerate(random.integers(len(tables), size=WATCHED_GAMES).tolist()):
        (game, encoding, position), turns = tables[index], []
        play_out(game, position.seats, seed, competent_stand_in, turns.append)
        games.append((index, np.array([encoding.number(t.before, t.move) for t in turns])))
    return games


def learn_human(learned, tables, games):
    """Give every style the odds under which those games are likeliest."""
    log_odds, options = learned["log_odds"], layout.blank(layout.Options)
    climber, gradient = Adam(log_odds[layout.HUMAN], 0.05), np.zeros_like(log_odds)
    starts = [encoding.table(start, humans=start.colours) for _, encoding, start in tables]
    snapshots = [each[1].snapshot(table) for each, table in zip(tables, starts, strict=True)]
    for step in range(IMITATION_STEPS):
        weights, likelihood = as_weights(learned), 0
        gradient[:] = -IMITATION_PRIOR * log_odds
        for index, moves in games:
            world = tables[index][1].streets, starts[index], options, weights, snapshots[index]
            likelihood += imitate(*world, gradient, moves)
        climber.climb(gradient[layout.HUMAN], IMITATION_RATE * (1 - step / IMITATION_STEPS))
    print(f"Imitation: log loss {-likelihood / sum(len(moves) for _, moves in games):.3f}")
    log_odds[:] = log_odds[layout.HUMAN]


def seated(random, encoding, position):
    """Return a table with one learner, and rivals of a random company."""
    chances = [*COMPANIES][random.choice(len(COMPANIES), p=[*COMPANIES.values()])]
    kinds = {
        colour: random.choice(3, p=chances) for colour in random.permutation(position.colours)[1:]
    }
    published, humans = ([c for c in kinds if kinds[c] == kind] for kind in (PUBLISHED, HUMANS))
    return encoding.table(position, published, humans)


def network_gradients(learned, features, outcomes):
    """Return the gradients that lower the loss, and the log loss of the winner."""
    inputs = features.reshape(-1, layout.FEATURES)
    hidden = np.maximum(0, inputs @ learned["inner"] + learned["bias"])
    guesses = (hidden @ learned["outer"]).reshape(outcomes.shape)
    odds = np.exp(guesses[..., 0] - guesses[..., 0].max(axis=1, keepdims=True))
    guesses[..., 0] = odds / odds.sum(axis=1, keepdims=True)
    errors = ((outcomes - guesses) * np.float32([1, POINTS_SHARE])).reshape(-1, 2) / len(features)
    back = errors @ learned["outer"].T * (hidden > 0)
    gradients = {"inner": inputs.T @ back, "bias": back.sum(axis=0), "outer": hidden.T @ errors}
    return gradients, -np.log(guesses[..., 0][outcomes[..., 0] > 0] + 1e-9).mean()


def learn_levels(learned, tables, random, steps):
    options = layout.blank(layout.Options)
    climbers = {name: Adam(learned[name], 1e-6) for name in ("inner", "bias", "outer")}
    # The styles of the levels share most of what they learn.
    levels = learned["log_odds"][layout.HUMAN + 1 :]
    common, special = Adam(levels[0] / 2, 0.05), Adam(np.zeros_like(levels), 0.05)
    rows = GAMES_AT_A_TABLE * MOST_ROUNDS, layout.SEATS
    lessons = Lessons(
        gradient=np.zeros_like(learned["log_odds"]),
        features=np.zeros((*rows, layout.FEATURES), np.float32),
        outcomes=np.zeros((*rows, 2), np.float32),
        surprises=np.zeros((MOST_ROUNDS + 1, layout.SEATS)),
    )
    losses = []
    for step in range(steps):
        levels[:] = common.values + special.values
        done, weights = step / steps, as_weights(learned)
        pace = min(1, 1.6 * (1 - done) + 0.02)
        variety = FIRST_VARIETY * (LAST_VARIETY / FIRST_VARIETY) ** min(1, 1.5 * done)
        lessons.gradient[:] = 0
        for index in random.integers(len(tables), size=TABLES_A_STEP):
            _, encoding, position = tables[index]
            seats, seed = len(position.seats), int(random.integers(2**60))
            table = seated(random, encoding, position)
            world = encoding.streets, table, options, weights, encoding.snapshot(table)
            played = practise(*world, lessons, seed, GAMES_AT_A_TABLE, variety)
            seen = lessons.features[:played, :seats], lessons.outcomes[:played, :seats]
            gradients, loss = network_gradients(learned, *seen)
            losses.append(loss)
            for name, gradient in gradients.items():
                climbers[name].climb(gradient, NETWORK_RATE * pace)
        gradient = lessons.gradient[layout.HUMAN + 1 :]
        for climber, push in ((common, gradient.sum(axis=0)), (special, gradient)):
            climber.climb(push, POLICY_RATE * pace)
            climber.values *= 1 - FORGETTING * POLICY_RATE * pace
        if (step + 1) % max(1, steps // 10) == 0:
            print(f"Step {step + 1}, {time.process_time():.0f} s: log loss {np.mean(losses):.3f}")
            losses.clear()


def learn(steps):
    random, tables = np.random.default_rng(0), starts()
    learned = first_weights(random)
    learn_human(learned, tables, competent_games(np.random.default_rng(1), tables))
    learn_levels(learned, tables, random, steps)
    return learned


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=3000, help="each of 240 games")
    parser.add_argument("-o", "--output", type=Path, default=FILE)
    arguments = parser.parse_args()
    weights = {name: values.astype(np.float16) for name, values in learn(arguments.steps).items()}
    np.savez_compressed(arguments.output, **weights)
