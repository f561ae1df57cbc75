"""Comparing moves by the games that the model plays on from each."""

from collections.abc import Sequence
from math import ceil, log2
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.games.indonesia.opponents.likeness import Likeness
from engine.games.indonesia.opponents.model.layout import Floats
from engine.games.indonesia.opponents.model.learned import Network
from engine.games.indonesia.opponents.model.playing import play_out

_FIRST_GAMES = 4
_MOST_GAMES = 1500
"""For one move. A short game needs no more, though the steps would allow them."""
_OVERHEAD = 25
"""What it costs to begin and to score a game, in steps."""
_DOUBT = 0.6
"""The standard errors by which a move must beat the habitual one."""
_CLOSE_GAME = 130.0
"""The money by which the model's results are taken to be off, when a move is chosen."""
_LEAD = 0.0001
"""What a rupiah of lead counts beside a whole win, so that a decided game is still played well."""
_LEAST_ERROR, _MODELS_ERROR, _NETWORKS_ERROR = 8.0, 90.0, 35.0
"""The same for the chance that is reported, as fitted to real games: at the last move, with a round
or more to come, and for a round that is estimated and not played."""


class Table(NamedTuple):
    """What a search takes the seats to be."""

    seat: int
    habits: NDArray[Any]
    edges: Floats
    """What each seat is expected to gain in a round, by playing better than its habits."""
    rounds_to_come: float
    network: Network


class Verdict(NamedTuple):
    move: int
    win_chance: float


class Comparison:
    """Games after each of some moves. The nth game after every move has the same luck."""

    def __init__(
        self, starts: Sequence[Likeness], table: Table, last_round: int, seed: int
    ) -> None:
        self._starts, self._table, self._last_round, self._seed = starts, table, last_round, seed
        self._scratch = starts[0].copy()
        self._scores = [np.zeros((0, len(table.habits) + 1)) for _ in starts]
        self._steps = 0

    def narrow_down(self, steps: int) -> list[Verdict]:
        """Return the best move, and the others from the best down. The first move is the habitual.

        The worse half of the moves drop out after each stage, so the close ones get most games.
        """
        left = [*range(len(self._starts))]
        self._play(left, _FIRST_GAMES)
        cost, dropped = self._steps / (_FIRST_GAMES * len(left)), list[int]()
        for stages in range(ceil(log2(len(left))), 0, -1):
            self._play(left, int((steps - self._steps) / (stages * len(left) * cost)))
            left.sort(key=self._promise, reverse=True)
            half = ceil(len(left) / 2)
            left, dropped = left[:half], left[half:] + dropped
        if not dropped:
            self._play(left, int(steps / (8 * cost)))
        best = self._chances(left[0])
        others = [Verdict(index, self._chance_beside(best, index)) for index in dropped]
        others.sort(key=lambda verdict: -verdict.win_chance)
        return [Verdict(left[0], float(best.mean())), *others]

    def chances(self, steps: int) -> list[float]:
        """Return the chance of winning after each move, from equally many games."""
        every = range(len(self._starts))
        self._play(every, _FIRST_GAMES)
        self._play(every, _FIRST_GAMES * (steps - self._steps) // self._steps)
        return [float(self._chances(index).mean()) for index in every]

    def _play(self, moves: Sequence[int], games: int) -> None:
        table, scratch = self._table, self._scratch
        for index in moves:
            known = self._scores[index]
            scores = np.zeros((max(0, min(games, _MOST_GAMES - len(known))), known.shape[1]))
            self._steps += _OVERHEAD * len(scores) + play_out(
                self._starts[index].memory,
                scratch.memory,
                scratch.state,
                scratch.chart,
                table.habits,
                table.network,
                self._seed + len(known),
                self._last_round,
                scores,
            )
            self._scores[index] = np.concatenate([known, scores])

    def _promise(self, index: int) -> float:
        """Return a move's mean merit, less the doubt that it really beats the habitual move."""
        own, habitual = self._merits(index), self._merits(0)
        if len(habitual) < len(own):
            return float(own.mean())
        return float(own.mean() - _DOUBT * (own - habitual).std() / len(own) ** 0.5)

    def _merits(self, index: int) -> Floats:
        scores, seat = self._scores[index][:, :-1], self._table.seat
        others = np.delete(scores, seat, axis=1) / _CLOSE_GAME
        lead = scores[:, seat] / _CLOSE_GAME - np.logaddexp.reduce(others, axis=1)
        merits: Floats = np.tanh(lead / 2) / 2 + _LEAD * _CLOSE_GAME * lead
        return merits

    def _chances(self, index: int) -> Floats:
        table, scores = self._table, self._scores[index]
        error = _LEAST_ERROR + _MODELS_ERROR * min(1.0, table.rounds_to_come) ** 0.5
        error += _NETWORKS_ERROR * np.sqrt(scores[:, -1:])
        odds = (scores[:, :-1] + table.rounds_to_come * table.edges) / error
        chances: Floats = np.exp(odds[:, table.seat] - np.logaddexp.reduce(odds, axis=1))
        return chances

    def _chance_beside(self, best: Floats, index: int) -> float:
        """Return a dropped move's chance, by how it did against the best in the same games."""
        own = self._chances(index)
        return float(np.clip(best.mean() + (own - best[: len(own)]).mean(), 0, best.mean()))
