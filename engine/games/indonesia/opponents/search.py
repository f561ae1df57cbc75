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


class Games:
    """Those that the model has played on from one position. The nth always has the same luck."""

    def __init__(self, start: Likeness, table: Table, last_round: int, seed: int) -> None:
        self._start, self._table, self._last_round, self._seed = start, table, last_round, seed
        self._scratch = start.copy()
        self.scores = np.zeros((0, len(table.habits) + 1))
        """For each game, each seat's score and then the rounds that were still to come."""

    def __len__(self) -> int:
        return len(self.scores)

    def play(self, games: int) -> int:
        """Play so many more, and return the steps that it took."""
        table, scratch = self._table, self._scratch
        scores = np.zeros((max(0, games), self.scores.shape[1]))
        steps = play_out(
            self._start.memory,
            scratch.memory,
            scratch.state,
            scratch.chart,
            table.habits,
            table.network,
            self._seed + len(self),
            self._last_round,
            scores,
        )
        self.scores = np.concatenate([self.scores, scores])
        return steps + _OVERHEAD * len(scores)

    def chances(self) -> Floats:
        error = _LEAST_ERROR + _MODELS_ERROR * min(1.0, self._table.rounds_to_come) ** 0.5
        odds = self._expected() / (error + _NETWORKS_ERROR * np.sqrt(self.scores[:, -1:]))
        chances: Floats = np.exp(odds[:, self._table.seat] - np.logaddexp.reduce(odds, axis=1))
        return chances

    def leads(self) -> Floats:
        money, seat = self._expected(), self._table.seat
        leads: Floats = money[:, seat] - np.delete(money, seat, axis=1).max(axis=1)
        return leads

    def _expected(self) -> Floats:
        return self.scores[:, :-1] + self._table.rounds_to_come * self._table.edges


class Comparison:
    """Games after each of some moves. The nth game after every move has the same luck."""

    def __init__(
        self, starts: Sequence[Likeness], table: Table, last_round: int, seed: int
    ) -> None:
        self._games = [Games(start, table, last_round, seed) for start in starts]
        self._seat, self._steps = table.seat, 0

    def narrow_down(self, steps: int) -> list[Verdict]:
        """Return the best move, and the others from the best down. The first move is the habitual.

        The worse half of the moves drop out after each stage, so the close ones get most games.
        """
        left = [*range(len(self._games))]
        self._play(left, _FIRST_GAMES)
        cost, dropped = self._steps / (_FIRST_GAMES * len(left)), list[int]()
        for stages in range(ceil(log2(len(left))), 0, -1):
            self._play(left, int((steps - self._steps) / (stages * len(left) * cost)))
            left.sort(key=self._promise, reverse=True)
            half = ceil(len(left) / 2)
            left, dropped = left[:half], left[half:] + dropped
        if not dropped:
            self._play(left, int(steps / (8 * cost)))
        best = self._games[left[0]].chances()
        others = [Verdict(index, self._chance_beside(best, index)) for index in dropped]
        others.sort(key=lambda verdict: -verdict.win_chance)
        return [Verdict(left[0], float(best.mean())), *others]

    def _play(self, moves: Sequence[int], games: int) -> None:
        for known in (self._games[index] for index in moves):
            self._steps += known.play(min(games, _MOST_GAMES - len(known)))

    def _promise(self, index: int) -> float:
        """Return a move's mean merit, less the doubt that it really beats the habitual move."""
        own, habitual = self._merits(index), self._merits(0)
        if len(habitual) < len(own):
            return float(own.mean())
        return float(own.mean() - _DOUBT * (own - habitual).std() / len(own) ** 0.5)

    def _merits(self, index: int) -> Floats:
        scores, seat = self._games[index].scores[:, :-1], self._seat
        others = np.delete(scores, seat, axis=1) / _CLOSE_GAME
        lead = scores[:, seat] / _CLOSE_GAME - np.logaddexp.reduce(others, axis=1)
        merits: Floats = np.tanh(lead / 2) / 2 + _LEAD * _CLOSE_GAME * lead
        return merits

    def _chance_beside(self, best: Floats, index: int) -> float:
        """Return a dropped move's chance, by how it did against the best in the same games."""
        own = self._games[index].chances()
        return float(np.clip(best.mean() + (own - best[: len(own)]).mean(), 0, best.mean()))
