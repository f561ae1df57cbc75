"""Learn the playout policy of Horseless Carriage by self-play in the compiled model.

    python -m tests.learning.horseless_carriage

The method is REINFORCE with Adam. Every seat that is not a published automa learns at once. A
weight is the sum of four parts: one for all, one for the role, one for the stage, and its own.
"""

import argparse
import json
from itertools import product

import numpy as np

from engine.core.chance import Chance
from engine.core.rule_sheet import Trace
from engine.games.horseless_carriage.opponents import weights as stored
from engine.games.horseless_carriage.opponents.encoding import encode_state
from engine.games.horseless_carriage.opponents.fast import layout
from engine.games.horseless_carriage.opponents.fast.features import NAMES
from engine.games.horseless_carriage.opponents.fast.playouts import play_out
from engine.games.horseless_carriage.opponents.model import Model
from engine.lab.line_up import seats_of
from engine.storage.boards import game_on, shipped_board

ROLES = {
    "S": (layout.SEARCHING, "expert"),
    "F": (layout.SEARCHING_FOR_HUMAN, "competent"),
    "H": (layout.HUMAN, "competent"),
    "P": (layout.PUBLISHED, "published"),
}
LINE_UPS = ("SPP", "SPP", "SHH", "SHH", "SSH", "SSF", "FPP", "HPP", "SSS", "SSHP", "SSSFP")
SETUPS = 12
"""For each line-up; one in four is the game of standard cars."""
GAMES_A_SETUP = 12
SETUPS_A_STEP = 16
RATE = 0.03
SPREAD = 20
"""The dollars by which a lead counts as a likely win."""
PULL_TO_ZERO = 0.002
"""Keeps the policy varied, so that the search has more than one move to try."""


def starts():
    """Yield a line-up, its table and a state after setup."""
    for is_cars_only in (False, True):
        game = game_on(
            shipped_board("horseless-carriage"), {"trucks_and_sports_cars": not is_cars_only}
        )
        model, setups = Model(game.box), SETUPS // 4 * (1 if is_cars_only else 3)
        for (number, line_up), setup in product(enumerate(LINE_UPS), range(setups)):
            position = game.start(seats_of(game, [ROLES[seat][1] for seat in line_up]), {})
            while game.is_tables_move(position):
                trace = Trace(game.settings, Chance(f"learning/{number}/{setup}"))
                position = game.play(position, game.decide(position, trace)).position
            tables = model.table(position)
            tables["role"][0, : len(line_up)] = [ROLES[seat][0] for seat in line_up]
            yield line_up, tables, encode_state(game.box, model.indices, position)


def rewards(scores):
    """Return each seat's smoothed win, and a little for its money above the mean."""
    odds = np.exp((scores - scores.max(1, keepdims=True)) / SPREAD)
    return odds / odds.sum(1, keepdims=True) + 0.004 * (scores - scores.mean(1, keepdims=True))


def gradient(works, start, random):
    """Return the gradient from some games of one setup, and their scores."""
    line_up, tables, states = start
    seats, noted = len(line_up), works["gradient"][0].reshape(-1, layout.STAGES * layout.FEATURES)
    seeds = random.integers(2**63, size=GAMES_A_SETUP, dtype=np.uint64)
    scores = np.empty((GAMES_A_SETUP, layout.FINAL_YEAR, seats))
    actions = np.zeros((1, 3), np.int64)
    each = np.empty((seats, GAMES_A_SETUP, noted.shape[1]))
    for game in range(GAMES_A_SETUP):
        one = slice(game, game + 1)
        play_out(tables, states, works, seeds[one], actions, False, scores[one])
        each[:, game], noted[:seats] = noted[:seats], 0
    reward, total = rewards(scores[:, -1]), np.zeros(stored.SHAPE)
    for seat, role in enumerate(tables["role"][0, :seats]):
        if role != layout.PUBLISHED:
            advantage = reward[:, seat] - reward[:, seat].mean()
            total[role] += (advantage @ each[seat]).reshape(total[role].shape)
    return total, scores[:, -1]


def learn(steps):
    random, setups = np.random.default_rng(1), [*starts()]
    works = np.zeros(1, layout.WORK)
    works["is_learning"] = works["sharpness"] = 1
    shared_over, rates = [(0, 1), (1,), (0,), ()], [1, 0.4, 0.7, 0.2]
    parts = [np.zeros(stored.SHAPE).sum(axes, keepdims=True) for axes in shared_over]
    means, squares = [0 * part for part in parts], [0 * part for part in parts]
    wins = {line_up: [] for line_up in LINE_UPS}
    for step in range(1, steps + 1):
        works["weights"], total = sum(parts).ravel(), 0
        for index in random.integers(len(setups), size=SETUPS_A_STEP):
            more, scores = gradient(works, setups[index], random)
            total = total + more
            wins[setups[index][0]].append(np.mean(scores.argmax(1) == 0))
        for n, axes in enumerate(shared_over):
            slope = total.sum(axes, keepdims=True)
            means[n] += 0.1 * (slope - means[n])
            squares[n] += 0.01 * (slope**2 - squares[n])
            direction = means[n] / (np.sqrt(squares[n] / (1 - 0.99**step)) + 0.05)
            rate = RATE * rates[n] * (1.05 - step / steps)
            parts[n] += rate * (direction - PULL_TO_ZERO * parts[n])
        if step % max(1, steps // 8) == 0:
            rows = (f"{name} {np.mean(won):.0%}" for name, won in wins.items() if won)
            print(f"Step {step}, wins of the first seat:", ", ".join(rows), flush=True)
            wins = {line_up: [] for line_up in LINE_UPS}
    return sum(parts)


def write(weights):
    rows = (
        f"{json.dumps(name)}: {json.dumps(weights[:, :, n].round(2).tolist(), separators=',:')}"
        for n, name in enumerate(NAMES)
    )
    stored.FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=2000)
    write(learn(parser.parse_args().steps))
