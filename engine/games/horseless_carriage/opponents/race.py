"""Ranking candidates by their playouts, and reading a chance of winning from them."""

from math import ceil, exp, log, log2
from typing import NamedTuple

import numpy as np

from engine.games.horseless_carriage.competent.forecast import years_to_come
from engine.games.horseless_carriage.opponents.candidates import Candidate
from engine.games.horseless_carriage.opponents.fast.layout import Action, Array
from engine.games.horseless_carriage.opponents.model import TO_THE_END, Playouts
from engine.games.horseless_carriage.position import CarriagePosition

_SPREAD, _SPREAD_A_YEAR = 1.0, 2.5
"""The dollars by which a lead counts as a likely win. A smooth win takes fewer playouts to tell."""
_DOLLAR = 0.002
"""What money is worth for itself, so that a seat still plays well in a won or a lost game."""
_TRUST = 0.3
"""How many wins the policy's opinion is worth. It settles what the playouts leave close."""
_FEWEST_PLAYOUTS = 4
_BETTER_THAN_POLICY = 0.0
"""In log odds, for each year to come: a seat that searches does better than its playouts."""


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
        is_after_selling = position.phase in ("cards", "reveal")
        self._next_selling = position.year + is_after_selling
        self._years = years_to_come(position)
        is_selling = position.phase == "sell"
        self._spread = _SPREAD + _SPREAD_A_YEAR * (self._years + (not is_selling))

    def ranked(self, candidates: list[Candidate], effort: Effort) -> list[Candidate]:
        """Return the best first, by sequential halving: each round drops the worse half."""
        running, dropped = candidates[: effort.candidates], list[Candidate]()
        sees_the_end = effort.years_ahead >= self._years
        last_year = TO_THE_END if sees_the_end else self._next_selling + effort.years_ahead
        budget = effort.playout_years / (1 + min(self._years, effort.years_ahead))
        rounds, each = ceil(log2(len(running))), 0
        for _ in range(rounds):
            # Two candidates need fewer playouts in all than twenty do.
            each += max(_FEWEST_PLAYOUTS, int(budget / max(3, rounds) / len(running)))
            merits = [self._merit(candidate, last_year, each) for candidate in running]
            running = [running[index] for index in np.argsort(np.negative(merits), kind="stable")]
            half = ceil(len(running) / 2)
            running, dropped = running[:half], running[half:] + dropped
        return running + dropped

    def win_chances(self, actions: list[Action], at_least: int) -> list[float]:
        """Return a chance for each. The others are measured against the first, on the same luck."""
        first, *others = (
            self._wins(self._playouts.scores(action, TO_THE_END, at_least)) for action in actions
        )
        shared = ((wins[: len(first)], first[: len(wins)]) for wins in others)
        behind = [0.0, *(float(np.mean(firsts - own)) for own, firsts in shared)]
        return [self._calibrated(float(first.mean()) - loss) for loss in behind]

    def _merit(self, candidate: Candidate, last_year: int, playouts: int) -> float:
        scores = self._playouts.scores(candidate.action, last_year, playouts)
        money = scores[:, self._seat].mean() - scores.mean()
        opinion = _TRUST * log(candidate.votes + 0.5) / playouts
        return float(self._wins(scores).mean() + _DOLLAR * money + opinion)

    def _wins(self, scores: Array) -> Array:
        odds = np.exp((scores - scores.max(axis=1, keepdims=True)) / self._spread)
        wins: Array = odds[:, self._seat] / odds.sum(axis=1)
        return wins

    def _calibrated(self, share: float) -> float:
        share = min(1.0, max(0.0, share))
        raised = share * exp(_BETTER_THAN_POLICY * self._years)
        return raised / (raised + 1 - share)
