"""Calling each compiled function once, on no board at all."""

import numpy as np

from engine.games.indonesia.opponents.model.layout import NOBODY, OVER, Chart, State
from engine.games.indonesia.opponents.model.moves import make_move, put_down, take_stock
from engine.games.indonesia.opponents.model.playing import liking, play_out
from engine.games.indonesia.opponents.model.records import blank, record_in
from engine.games.indonesia.opponents.weights import shipped_weights


def call_everything() -> None:
    memory, weights, rows = blank(State), shipped_weights(), np.zeros((0, 3), np.int64)
    state, chart = record_in(memory, State), record_in(blank(Chart), Chart)
    habits = weights.habits_of(["among_equals"])
    state.phase, chart.seat_count = OVER, 1
    put_down(state, chart, rows)
    take_stock(state, chart)
    liking(state, chart, habits[0], 0, NOBODY)
    make_move(state, chart, NOBODY, NOBODY, 0, rows.ravel(), rows)
    play_out(memory, memory, state, chart, habits, weights.network, 0, 0, np.zeros((0, 2)))
