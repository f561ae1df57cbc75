"""Makes the weights of Indonesia's opponents again: `python -m tests.learning.indonesia`.

All games are played in the fast model. The habits learn by an evolution strategy: each seat plays
with its own random change to them, and they move towards the changes that did well. The network
then learns, from games with those habits, what each seat has still to gain.
"""

import json
from itertools import cycle

import numpy as np

from engine.core.chance import Chance
from engine.core.position import Seat
from engine.games.indonesia.opponents.charting import Charting
from engine.games.indonesia.opponents.likeness import Likeness
from engine.games.indonesia.opponents.model.evaluation import MONEY
from engine.games.indonesia.opponents.model.layout import OVER, TRAITS, UNITS
from engine.games.indonesia.opponents.model.learned import Habits
from engine.games.indonesia.opponents.model.playing import play_out
from engine.games.indonesia.opponents.model.records import dtype_of
from engine.games.indonesia.opponents.weights import FILE, network_of
from engine.storage.boards import game_on, shipped_boards

FIRST_GUESS = {
    "bid_share": 0.12, "bid_last_round": 0.3,
    "income": 0.5, "growth": 0.15, "spare_demand": 0.6, "new_demand": 1, "unsold": 0.15,
    "resale": 0.3, "merged_outlet": 1.1, "siap_faji": 0.6,
    "line_income": 1, "line_growth": 0.07, "ship": 2, "merged_lines": 2,
    "slot_now": 25, "slot_later": 8, "spite": 0.2, "worth_announcing": 15, "jump": 3.5,
    "deed_room": 0.04, "deed_buyers": 7, "deed_own_line": 2, "deed_near": 0.5, "deed_ports": 3,
    "deed_seas": 0.2, "deed_rivals": 1, "deed_line": 14, "deed_ships": 14, "deed_own_goods": 80,
    "deed_partner": 5,
    "slots": 60, "slots_spare": 0.35, "slots_decline": 0.3,
    "mergers": 7, "mergers_pair": 50, "mergers_rich": 100, "mergers_decline": 0.4,
    "expansion": 0.6, "expansion_base": 8, "expansion_decline": 0.4,
    "hull": 0.4, "hull_fees": 4, "hull_other": 0.3, "bid_track": 8,
    "sea_own_goods": 3, "sea_goods": 0.4, "sea_unsold": 1, "sea_deeds": 0.5, "sea_hope": 0.5,
    "sea_cities": 15, "sea_beyond": 0.4, "sea_full": 0.05,
    "area_sea": 3, "area_ships": 4, "area_room": 0.1, "area_rival": 0.3, "area_price": 0.9,
    "lines_first": 90,
}  # fmt: skip
NAMES = dtype_of(Habits).names
START = np.array([FIRST_GUESS[name] for name in NAMES], float)

GENERATIONS, TRIALS, GAMES_A_TRIAL = 50, 400, 6
SPREAD, HABIT_RATE = 0.3, 0.1
"""Both are in the logarithm of a habit."""
PULL = 0.6
"""Draws the habits back to the first guess. Without it, the seats learn to bank nearly all their
cash and to rush the game, and are then no likeness of any opponent."""
CLOSE_GAME = 200
"""The lead, in money, that is worth about three quarters of a win."""
LESSONS, EPOCHS, BATCH, NETWORK_RATE = 40_000, 8, 512, 0.004
LAST_ROUND = 20
"""A game stalls if every slot is full and no seat cares to merge. It is given up here."""
NO_NETWORK = network_of({})


class Adam:
    def __init__(self, values):
        self.values, self.steps = values, 0
        self.mean, self.square = np.zeros_like(values), np.zeros_like(values)

    def climb(self, gradient, rate):
        self.steps += 1
        self.mean += 0.3 * (gradient - self.mean)
        self.square += 0.02 * (gradient * gradient - self.square)
        self.values += rate * self.mean / (np.sqrt(self.square / (1 - 0.98**self.steps)) + 1e-8)


def openings(seats, published, difficulty="normal"):
    """Return first positions with so many published automas, and the rest in each seat in turn."""
    game = game_on(shipped_boards("indonesia")[0], {"difficulty": difficulty})
    charting, found = Charting(game.isles, game.settings), []
    for first in range(seats):
        colours = enumerate(game.colours[:seats])
        table = [Seat(colour=c, automa=(n + first) % seats < published) for n, c in colours]
        position = game.start(table, game.deal(table, Chance("")))
        found.append(Likeness(charting, position, position.automas))
    return found


def varied(opening, habits, changes, automas_habits):
    """Return habits for each seat, and which seats they were changed for."""
    learns = np.array([not opening.chart.published >> seat & 1 for seat in range(len(changes))])
    rows = np.where(learns[:, None], habits * np.exp(SPREAD * changes), automas_habits)
    return rows.view(dtype_of(Habits))[:, 0].copy(), learns


def results(opening, habits, seed, games):
    """Return how well each seat does, from 0 to 1, in the mean of some games."""
    scratch, seats = opening.copy(), len(habits)
    scores = np.zeros((games, seats + 1))
    arguments = scratch.memory, scratch.state, opening.chart, habits, NO_NETWORK
    play_out(opening.memory, *arguments, seed, LAST_ROUND, scores)
    ranked = np.sort(scores[:, :seats])
    best_other = np.where(scores[:, :seats] == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:])
    return (1 / (1 + np.exp((best_other - scores[:, :seats]) / CLOSE_GAME))).mean(axis=0)


def learn_habits(tables, start, random):
    """Return better habits than `start`, by which any published automas place their pieces."""
    learner, tables = Adam(np.log(start)), cycle(tables)
    for generation in range(GENERATIONS):
        gradient, habits = np.zeros_like(START), np.exp(learner.values)
        for _ in range(TRIALS // 2):
            opening, seed = next(tables), int(random.integers(2**30))
            changes = random.normal(size=(opening.chart.seat_count, len(START)))
            for sign in (1, -1):
                seated, learns = varied(opening, habits, sign * changes, start)
                gradient += (
                    sign * (results(opening, seated, seed, GAMES_A_TRIAL) * learns) @ changes
                )
        rate = HABIT_RATE * (1.1 - generation / GENERATIONS)
        learner.climb(gradient, rate)
        learner.values -= rate * PULL * (learner.values - np.log(START))
    return np.exp(learner.values)


def lessons(tables, automas_habits, random):
    """Return the traits of seats between two rounds, and what they went on to gain on the mean."""
    inputs, gains, tables = [], [], cycle(tables)
    for seed in range(LESSONS):
        opening, habits = next(tables)
        game, seats = opening.copy(), opening.chart.seat_count
        seated, _ = varied(opening, habits, random.normal(size=(seats, len(START))), automas_habits)
        scores, money, traits = np.zeros((1, seats + 1)), [], []
        state, seen = game.state, game.state.traits[:seats]
        while state.phase != OVER and state.round_number <= LAST_ROUND:
            arguments = game.memory, game.memory, state, game.chart, seated, NO_NETWORK
            play_out(*arguments, seed, int(state.round_number), scores)
            money.append(scores[0, :seats].copy())
            traits.append(seen.astype(np.float32))
        if state.phase != OVER:
            continue
        own, gained = np.array(traits[:-1]), money[-1] - np.array(money[:-1])
        table = np.broadcast_to(own.mean(axis=1, keepdims=True), own.shape)
        inputs.append(np.concatenate([own, table], axis=2).reshape(-1, 2 * TRAITS))
        gains.append((gained - gained.mean(axis=1, keepdims=True)).ravel() / MONEY)
    return np.concatenate(inputs), np.concatenate(gains).astype(np.float32)


def learn_network(inputs, gains, random):
    first = Adam(random.normal(0, 0.15, (2 * TRAITS, UNITS)).astype(np.float32))
    bias = Adam(np.zeros(UNITS, np.float32))
    output = Adam(random.normal(0, 0.1, UNITS).astype(np.float32))
    taught = len(gains) * 9 // 10
    for epoch in range(EPOCHS):
        rate = NETWORK_RATE * (1 - epoch / EPOCHS) ** 2
        for rows in np.array_split(random.permutation(taught), taught // BATCH):
            batch = inputs[rows]
            units = np.maximum(0, batch @ first.values + bias.values)
            error = gains[rows] - units @ output.values
            blame = np.outer(error, output.values) * (units > 0)
            first.climb(batch.T @ blame, rate)
            bias.climb(blame.sum(axis=0), rate)
            output.climb(error @ units, rate)
    guesses = np.maximum(0, inputs[taught:] @ first.values + bias.values) @ output.values
    explained = 1 - np.var(gains[taught:] - guesses) / np.var(gains[taught:])
    print(f"The network explains {explained:.0%} of the variance in games that it has not seen.")
    own, table = np.split(first.values, 2)
    return {"own": own, "table": table, "bias": bias.values, "output": output.values}


def main():
    random = np.random.default_rng(1)
    equals = [*openings(4, 0) * 3, *openings(3, 0), *openings(5, 0), *openings(2, 0)]
    automas = [*openings(4, 3) * 3, *openings(3, 2), *openings(5, 4), *openings(2, 1)]
    among_equals = learn_habits(equals, START, random)
    against_automas = learn_habits(automas, among_equals, random)
    mixed = [*openings(4, 1), *openings(4, 2, "hard"), *openings(4, 3, "easy")]
    tables = [(each, among_equals) for each in equals + mixed[:4]]
    tables += [(each, against_automas) for each in automas + mixed[4:]]
    layers = learn_network(*lessons(tables, among_equals, random), random)
    habits = {"among_equals": among_equals, "against_automas": against_automas}
    stored = {
        "habits": {
            manner: dict(zip(NAMES, values.round(4).tolist(), strict=True))
            for manner, values in habits.items()
        },
        "network": {
            name: values.astype(float).round(4).tolist() for name, values in layers.items()
        },
    }
    FILE.write_text(json.dumps(stored) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
