"""How each player of a line-up fared, and how long it took to decide."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from engine.lab.statistics import mean, rate
from engine.lab.trial import Trial


class PlayerTally:
    def __init__(self) -> None:
        self._games = 0
        self._won: Counter[str] = Counter()
        self._scores: defaultdict[str, Counter[int]] = defaultdict(Counter)

    def add(self, trial: Trial) -> None:
        self._games += 1
        self._won.update({trial.players[seat] for seat in trial.winners})
        for standing in trial.standings:
            if player := trial.players.get(standing.seat):
                self._scores[player][standing.total] += 1

    def figures(self, line_up: Sequence[str]) -> dict[str, dict[str, Any]]:
        """Return those of each name. It wins a game if any of its seats does."""
        return {
            name: {
                "seats": seats,
                "even_share": round(seats / len(line_up), 4),
                "win_rate": rate(self._won[name], self._games),
                "mean_score": round(mean(self._scores[name]), 2),
            }
            for name, seats in Counter(line_up).items()
        }


class DecisionTimes:
    def __init__(self) -> None:
        self._decisions: Counter[str] = Counter()
        self._total: defaultdict[str, float] = defaultdict(float)
        self._worst: defaultdict[str, float] = defaultdict(float)

    def add(self, trial: Trial) -> None:
        for player, seconds in trial.seconds.items():
            self._decisions[player] += len(seconds)
            self._total[player] += sum(seconds)
            self._worst[player] = max(self._worst[player], *seconds)

    def figures(self) -> dict[str, dict[str, float]]:
        return {
            player: {
                "decisions": decisions,
                "mean": round(self._total[player] / decisions, 4),
                "worst": round(self._worst[player], 4),
            }
            for player, decisions in sorted(self._decisions.items())
        }
