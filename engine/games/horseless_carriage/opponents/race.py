"""Ranking candidates by their playouts, and reading a chance of winning from them."""

from functools import partial
from math import ceil, exp, log, log2
from typing import NamedTuple

import numpy as np

from engine.games.horseless_carriage.competent.forecast import years_to_come
from engine.games.horseless_carriage.opponents.candidates import Candidate
from engine.games.horseless_carriage.opponents.fast.layout import Action, Array
from engine.games.horseless_carriage.opponents.model import Playouts
from engine.games.horseless_carriage.position import CarriagePosition

_SPREAD, _SPREAD_A_YEAR = 1.0, 2.5
"""The dollars by which a lead counts as a likely win. A smooth win takes fewer playouts to tell."""
_DOLLAR = 0.002
"""What money is worth for itself, so that a seat still plays well in a won or a lost game."""
_TRUST = 0.15
"""How many wins the policy's opinion is worth. It settles what the playouts leave close."""
_FEWEST_PLAYOUTS = 4
_CHANCE_SPREAD = 0.3
"""In place of `_SPREAD` for a chance, so that a dollar ahead after the last sale is a win."""


class Effort(NamedTuple):
    years_ahead: int
    """How many years it looks beyond the next selling."""
    candidates: int
    playout_years: int
    """The playouts of one decision, times the years that each lasts."""


class Race:
    """One decision of the seat to move."""

    def __init__(self, position: CarriagePosition, playouts: Playouts) -> None:
        self._playouts, self._seat = playouts, position.colours.index(position.turn)
        self._years = years_to_come(position)
        self._spread = _SPREAD + _SPREAD_A_YEAR * (self._years + (position.phase != "sell"))

    def ranked(self, candidates: list[Candidate], effort: Effort) -> list[Candidate]:
        """Return the best first, by sequential halving: each round drops the worse half."""
        playouts = self._playouts
        years = min(playouts.years_to_end, playouts.years_to_next_selling + effort.years_ahead)
        budget = effort.playout_years / (1 + min(self._years, effort.years_ahead))
        running, dropped = candidates[: effort.candidates], candidates[effort.candidates :]
        rounds, each = ceil(log2(len(running))), 0
        for _ in range(rounds):
            # A short race leaves part of the budget unspent.
            each += max(_FEWEST_PLAYOUTS, int(budget / max(3, rounds) / len(running)))
            running = sorted(running, key=partial(self._merit, years, each), reverse=True)
            half = ceil(len(running) / 2)
            running, dropped = running[:half], running[half:] + dropped
        return running + dropped

    def win_chances(self, actions: list[Action], at_least: int, edge: float) -> list[float]:
        """Return a chance for each. The others are measured against the first, on the same luck."""
        years = self._playouts.years_to_end
        first, *others = (
            self.wins(self._playouts.scores(action, years, at_least)[:, -1]) for action in actions
        )
        losses = [np.mean(first[: len(wins)] - wins[: len(first)]) for wins in others]
        shares = np.clip(first.mean() - np.array([0.0, *losses]), 0, 1)
        return [self.with_edge(float(share), edge) for share in shares]

    def wins(self, final: Array) -> Array:
        """Return how much of a win each playout's final wealth is."""
        return self._wins(final, self._spread - _SPREAD + _CHANCE_SPREAD)

    def with_edge(self, share: float, edge: float) -> float:
        """Return the chance for a share of the playouts.

        In playouts all seats search alike, so the seat's `edge` is added: log odds for each year.
        """
        raised = share * exp(edge * (self._years + 0.5))
        return raised / (raised + 1 - share)

    def _merit(self, years: int, playouts: int, candidate: Candidate) -> float:
        scores = self._playouts.scores(candidate.action, years, playouts)[:, -1]
        money = scores[:, self._seat].mean() - scores.mean()
        opinion = _TRUST * log(candidate.votes + 0.5) / playouts
        return float(self._wins(scores, self._spread).mean() + _DOLLAR * money + opinion)

    def _wins(self, scores: Array, spread: float) -> Array:
        odds = np.exp((scores - scores.max(axis=1, keepdims=True)) / spread)
        wins: Array = odds[:, self._seat] / odds.sum(axis=1)
        return wins
