"""Run until decided: a test that may be looked at after every pair of games.

A pair's result lies between -1 and 1, and their mean is the new side's *edge*. To rule out that the
edge is at most m, a gambler bets on each result at odds that would be fair if it were m. By Ville's
inequality, fair bets multiply a fortune by 40 in at most one run of 40, however long they go on.
The edges that are not ruled out, from either side, form an interval that is valid at any time.
"""

import math
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from engine.value import Value

Outcome = Literal["undecided", "stronger", "weaker", "equal"]
OUTCOMES: tuple[Outcome, ...] = ("undecided", "stronger", "weaker", "equal")
RESULTS = (-1.0, -0.5, 0.0, 0.5, 1.0)
MOST_MARGIN = 50
Counts = NDArray[np.float64]
"""How many pairs had each of the `RESULTS`, along the last axis."""

_RISK_ON_EACH_SIDE = 0.025
_STAKES, _HIGHEST_STAKE = 5, 0.8
_HALVINGS = 16
_PAIRS_FOR_A_FORECAST = 10
_PATH_GROWTH = 1.15


class Stopping(Value):
    """When a comparison is decided."""

    judged_by: Literal["lead", "wins"] = "lead"
    margin: int = Field(default=10, ge=1, le=MOST_MARGIN)
    """An edge of fewer percentage points is no difference worth the name."""


class SequentialTest:
    """Only counts are kept. Stop at the first `outcome` that is not undecided."""

    def __init__(self, stopping: Stopping) -> None:
        self.stopping = stopping
        self.outcome: Outcome = "undecided"
        self.pairs = 0
        self._margin = stopping.margin / 100
        # The fortune is split between stakes that suit every edge from half the margin upwards.
        self._stakes = np.geomspace(self._margin / 2, _HIGHEST_STAKE, _STAKES)
        self._counts: Counts = np.zeros(len(RESULTS))
        self._path: list[dict[str, float]] = []

    def add(self, result: float) -> None:
        self.pairs += 1
        self._counts[RESULTS.index(result)] += 1
        self.outcome = OUTCOMES[int(self.outcomes(self._counts))]
        if not self._path or self.pairs >= self._path[-1]["pairs"] * _PATH_GROWTH:
            self._path.append({"pairs": self.pairs, **self.edge()})

    def outcomes(self, counts: Counts) -> NDArray[np.int64]:
        """Return the index in `OUTCOMES` of each set of counts."""
        mirrored, margin = counts[..., ::-1], self._margin
        is_small = self._is_above(counts, -margin) & self._is_above(mirrored, -margin)
        sign = self._is_above(counts, 0) + 2 * self._is_above(mirrored, 0)
        return np.where(is_small, OUTCOMES.index("equal"), sign)

    def edge(self) -> dict[str, float]:
        """Return the mean result, with its 95% interval."""
        mean = float(self._counts @ RESULTS) / max(self.pairs, 1)
        low, high = self._lowest(self._counts), -self._lowest(self._counts[::-1])
        return {"mean": round(mean, 4), "low": round(low, 4), "high": round(high, 4)}

    def pairs_needed(self) -> int | None:
        """Return how many more would decide it if they fell like these; None if too few tell."""
        if self.outcome != "undecided":
            return 0
        if self.pairs < _PAIRS_FOR_A_FORECAST:
            return None
        more = np.geomspace(1, 10**8, 400)
        shares = self._counts / self.pairs
        is_decided = self.outcomes(self._counts + more[:, None] * shares) > 0
        return math.ceil(more[is_decided.argmax()]) if is_decided.any() else None

    def figures(self) -> dict[str, Any]:
        counts, edge = [*map(int, self._counts)], self.edge()
        earlier = [point for point in self._path if point["pairs"] < self.pairs]
        return {
            "outcome": self.outcome,
            **self.stopping.model_dump(),
            "pairs": self.pairs,
            "better": sum(counts[3:]),
            "same": counts[2],
            "worse": sum(counts[:2]),
            "edge": edge,
            "pairs_needed": self.pairs_needed(),
            "path": [*earlier, {"pairs": self.pairs, **edge}],
        }

    def _is_above(self, counts: Counts, edge: float) -> NDArray[np.bool_]:
        """Return whether the bets have ruled out this edge, and with it all lower ones."""
        odds = (1 + np.array(RESULTS)[:, None]) / (1 + edge)
        growth = counts @ np.log(1 - self._stakes + self._stakes * odds)
        # A fortune beyond the range of a float has ruled it out all the more.
        fortune = np.exp(np.minimum(growth, 100)).mean(axis=-1)
        return np.asarray(fortune >= 1 / _RISK_ON_EACH_SIDE)

    def _lowest(self, counts: Counts) -> float:
        low, high = -1.0, 1.0
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            low, high = (middle, high) if self._is_above(counts, middle) else (low, middle)
        return low
