"""Which differences between moves are worth a mark."""

from typing import NamedTuple

from engine.coach.readings import Alternative, Reading, Weighing
from engine.coach.scales import LEAD_WORTH

# More playouts would shrink the standard error, but not the model's own faults.
LEAST_CHANCE = 0.04
LEAST_LEAD = 0.25
"""As a share of a clear lead."""
_SAME_CHANCE = 0.005


class Standard(NamedTuple):
    """What a difference must reach."""

    errors: float
    size: float = 1
    """As a share of `LEAST_CHANCE` or `LEAST_LEAD`."""


SUSPECT = Standard(errors=1, size=0.6)
AT_A_GLANCE = Standard(errors=4)
ON_A_CLOSER_LOOK = Standard(errors=3)


class Mark(NamedTuple):
    alternative: Alternative
    size: float
    """What lies between the two moves: the chance, and at most `LEAD_WORTH` for the score."""


class Marker:
    def __init__(self, clear_lead: float) -> None:
        self._clear_lead = clear_lead

    def mistake(self, weighing: Weighing, standard: Standard) -> Mark | None:
        """Return the move that beats the played one by most, if any does beyond doubt."""
        marks = (
            Mark(other, self._size(other.reading, weighing.played))
            for other in weighing.alternatives
            if other.gain > standard.errors * other.error
            and self._matters(other.reading, weighing.played, standard)
        )
        return max(marks, key=lambda mark: mark.size, default=None)

    def find(self, weighing: Weighing, standard: Standard) -> Mark | None:
        """Return the obvious move, if the played one beats it and nothing beats the played one."""
        if any(other.gain > other.error for other in weighing.alternatives):
            return None
        marks = (
            Mark(other, self._size(weighing.played, other.reading))
            for other in weighing.alternatives
            if other.is_usual
            and -other.gain > standard.errors * other.error
            and self._matters(weighing.played, other.reading, standard)
        )
        return next(marks, None)

    def gain(self, better: Reading, worse: Reading) -> float:
        """Return what lies between two readings, in the coach's mix of chance and score."""
        lead = (better.lead - worse.lead) / self._clear_lead
        return better.win_chance - worse.win_chance + LEAD_WORTH * lead

    def _matters(self, better: Reading, worse: Reading, standard: Standard) -> bool:
        chance = better.win_chance - worse.win_chance
        lead = (better.lead - worse.lead) / self._clear_lead
        # A wider win is no reason to risk the win itself.
        is_wider = lead >= standard.size * LEAST_LEAD and chance > -_SAME_CHANCE
        return chance >= standard.size * LEAST_CHANCE or is_wider

    def _size(self, better: Reading, worse: Reading) -> float:
        # No sum thrown away in a lost game is to outrank the move that lost it.
        lead = max(0, better.lead - worse.lead) / self._clear_lead
        return better.win_chance - worse.win_chance + LEAD_WORTH * lead / (1 + lead)
