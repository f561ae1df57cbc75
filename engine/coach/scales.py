"""Comparing the moves of one position for one seat, and knowing the error of the comparison.

Moves are picked on one run of luck and measured on another. Otherwise the luckiest would look best.
"""

import hashlib
import json
from collections.abc import Callable, Sequence
from math import ceil, log2
from typing import Any, NamedTuple

from pydantic import JsonValue

from engine.coach.readings import Reading
from engine.core.game import AnyGame
from engine.core.judging import AnyJudge, Outcomes, Samples, Trial
from engine.core.opponents import Search
from engine.core.position import Move

LEAD_WORTH = 0.1
"""The chance that a clear lead counts as. It tells moves apart once a game is all but decided."""
_BETWEEN_PAUSES = 48
"""Samples."""
_DOUBT = 0.004
"""The share of a chance that goes by the lead alone, since the playouts may overlook something.

So only the end of the game is certain, and score thrown away always costs a little chance.
"""


class Effort(NamedTuple):
    name: str
    """It seeds the luck, so each effort has its own."""
    moves: int
    """How many are tried, at most."""
    picking: int
    """The samples that they share."""
    measuring: int
    """The samples for each of the few that are picked."""


class Gap(NamedTuple):
    """The mean difference between two runs of samples under the same luck."""

    mean: float
    error: float

    @classmethod
    def between(cls, one: Samples, other: Samples) -> "Gap":
        return cls(float((one - other).mean()), _error(one - other))


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:20]


class Scales:
    """All that it measures follows from what the seat can see, and from nothing else."""

    def __init__(
        self,
        game: AnyGame,
        judge: AnyJudge,
        position: Any,
        seat: str,
        pause: Callable[[], object] = lambda: None,
    ) -> None:
        # The order of keys depends on undoing and reloading, and the models number by it.
        seen = json.dumps(judge.seen_by(position, seat).model_dump(mode="json"), sort_keys=True)
        self.position, self.key = game.read_position(json.loads(seen)), digest(seen, seat)
        level = game.level(position, seat)
        self._search = Search("expert" if level in (None, "published") else level, "")
        self._judge, self._seat, self._pause = judge, seat, pause

    def pick(
        self, effort: Effort, played: Move | None = None, pieces: Sequence[JsonValue] = ()
    ) -> tuple[Move | None, list[Move]]:
        """Return the most obvious move, and all but the played one from the best down.

        The worse half drops out again and again, so the close ones get most of the samples.
        """
        trial = self._trial(effort, "picking", pieces)
        candidates = trial.candidates(played)
        running = [move for move in candidates if move != played][: effort.moves]
        dropped: list[Move] = []
        stages, samples = ceil(log2(max(1, len(running)))), 0
        for _ in range(stages):
            samples += max(1, effort.picking // (stages * len(running)))
            worths = [self.worth(self._play(trial, move, samples)).mean() for move in running]
            ranked = [running[i] for i in sorted(range(len(running)), key=lambda i: -worths[i])]
            half = ceil(len(ranked) / 2)
            running, dropped = ranked[:half], ranked[half:] + dropped
        return next(iter(candidates), None), running + dropped

    def measure(self, effort: Effort, moves: Sequence[Move | None]) -> list[Outcomes]:
        """Return the outcomes of each move. None stands for the position as it is."""
        trial = self._trial(effort, "measuring")
        return [self._play(trial, move, effort.measuring) for move in moves]

    def worth(self, outcomes: Outcomes) -> Samples:
        return outcomes.wins + LEAD_WORTH * outcomes.leads / self._judge.clear_lead

    def reading(self, outcomes: Outcomes) -> Reading:
        chance, share = outcomes.win_chance, float(outcomes.wins.mean())
        # A game's correction shifts the log odds, and so stretches an error by this much.
        stretch = chance * (1 - chance) / (share * (1 - share)) if 0 < share < 1 else 1
        lead, takings = float(outcomes.leads.mean()), outcomes.takings
        by_lead = (1 + lead / (self._judge.clear_lead + abs(lead))) / 2
        return Reading(
            win_chance=round(chance + _DOUBT * (by_lead - chance), 6),
            error=round(stretch * _error(outcomes.wins), 4),
            lead=round(lead, 2),
            takings=None if takings is None else round(float(takings.mean()), 2),
        )

    def _trial(self, effort: Effort, use: str, pieces: Sequence[JsonValue] = ()) -> Trial[Any]:
        search = self._search._replace(seed=f"{self.key}/{effort.name}/{use}", placed=(*pieces,))
        return self._judge.trial(self.position, self._seat, search)

    def _play(self, trial: Trial[Any], move: Move | None, samples: int) -> Outcomes:
        for so_far in range(_BETWEEN_PAUSES, samples, _BETWEEN_PAUSES):
            trial.outcomes(move, so_far)
            self._pause()
        self._pause()
        return trial.outcomes(move, samples)


def _error(samples: Samples) -> float:
    return float(samples.std(ddof=1) / len(samples) ** 0.5)
