"""Ratings from the finishing orders of games with several seats, by the Plackett–Luce model.

Each place goes to one of the seats that are left, with a chance in proportion to its strength.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from engine.lab.statistics import Z_95

Order = tuple[tuple[str, ...], ...]
"""The players of a game's seats, from the first place down. Those who tie share a tuple."""
_Vector = NDArray[np.float64]

# Elo's scale: whoever is 400 points higher finishes ahead ten times as often as behind.
_POINTS = 400 / math.log(10)
# The spread of a weak normal prior. It keeps the rating of a player who never loses finite.
_PRIOR_POINTS = 1000
_CLOSE_ENOUGH = 1e-5


class Ratings:
    def __init__(self, players: Sequence[str], orders: Counter[Order]) -> None:
        self._players = [*players]
        places = Counter[tuple[tuple[float, ...], tuple[float, ...]]]()
        for order, games in sorted(orders.items()):
            for place in self._places(order):
                places[place] += games
        shape = len(places), len(players)
        self._games = np.array([*places.values()], float)
        self._taken = self._games @ np.reshape([taker for taker, _ in places], shape)
        self._left = np.reshape([left for _, left in places], shape)
        self._best = self._fit(np.zeros(len(players)), np.eye(len(players)))

    def gap(self, player: str, other: str) -> dict[str, int]:
        """Return the points by which one is rated above another, with a 95% interval.

        It is the profile likelihood's, which is rightly lopsided where a player seldom loses.
        """
        mean = self._best[self._players.index(player)] - self._best[self._players.index(other)]
        if player == other:
            return {"mean": 0, "low": 0, "high": 0}
        low, high = -self._highest_gap(other, player), self._highest_gap(player, other)
        gaps = {"mean": mean, "low": low, "high": high}
        return {key: round(value * _POINTS) for key, value in gaps.items()}

    def _places(self, order: Order) -> Iterator[tuple[tuple[float, ...], tuple[float, ...]]]:
        """Yield who took each place and who was left for it, in seats for each player.

        Tied seats each take a share of each of their places, as in Efron's method.
        """
        left = np.array([sum(tied.count(p) for tied in order) for p in self._players], float)
        for tied in order:
            share = np.array([tied.count(player) for player in self._players]) / len(tied)
            for gone in range(len(tied)):
                yield (*share,), (*(left - gone * share),)
            left -= np.rint(share * len(tied))

    def _loss(self, at: _Vector) -> tuple[float, _Vector, _Vector]:
        """Return the negative log posterior of these log strengths, with its two derivatives."""
        precision = (_POINTS / _PRIOR_POINTS) ** 2
        strengths = self._left * np.exp(at)
        totals = strengths.sum(axis=1)
        chances = strengths / totals[:, None]
        expected = self._games @ chances
        loss = self._games @ np.log(totals) - self._taken @ at + precision * (at @ at) / 2
        curvature = np.diag(expected + precision) - (chances.T * self._games) @ chances
        return float(loss), expected - self._taken + precision * at, curvature

    def _fit(self, at: _Vector, free: _Vector) -> _Vector:
        """Return the likeliest point that the columns of `free` lead to, by Newton's method."""
        loss, slope, curvature = self._loss(at)
        while True:
            step = free @ np.linalg.solve(free.T @ curvature @ free, free.T @ slope)
            step /= max(1, np.abs(step).max())
            while np.abs(step).max() > _CLOSE_ENOUGH:
                if (there := self._loss(at - step))[0] < loss:
                    break
                step /= 2
            else:
                return at
            at, (loss, slope, curvature) = at - step, there

    def _highest_gap(self, player: str, other: str) -> float:
        """Return the widest gap that a likelihood-ratio test does not reject."""
        upper, lower = self._players.index(player), self._players.index(other)
        axes = np.eye(len(self._players))
        gap = axes[upper] - axes[lower]
        # The two move only together, so that a fit keeps their gap.
        axes[:, lower] += axes[:, upper]
        free = np.delete(axes, upper, axis=1)
        least, _, curvature = self._loss(self._best)
        outwards = np.linalg.solve(curvature, gap)
        at = self._best + outwards * Z_95 / math.sqrt(gap @ outwards)
        while True:
            at = self._fit(at, free)
            loss, slope, _ = self._loss(at)
            # The profile is convex, so Newton's method finds where it reaches the limit.
            excess = (loss - least - Z_95**2 / 2) / slope[upper]
            at = at - gap * excess / 2
            if abs(excess) * _POINTS < 0.1:
                return float(gap @ at)
