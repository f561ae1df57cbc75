"""How a new side differs from an old one, over pairs of games that share a seed."""

from collections import Counter
from typing import Any

from engine.lab.sequential import SequentialTest, Stopping
from engine.lab.statistics import mean_difference, rate_difference
from engine.lab.trial import Trial


class Pairs:
    """The same seat or seats, under the old rules in one game and the new in the other."""

    def __init__(self, subject: str, stopping: Stopping | None = None) -> None:
        self.test = SequentialTest(stopping) if stopping else None
        self._subject = subject
        self._wins: Counter[int] = Counter()
        self._leads: Counter[int] = Counter()

    def add(self, first: Trial, second: Trial) -> None:
        if first.failure or second.failure:
            return
        wins, lead = self._gains(first, second)
        self._wins[wins] += 1
        self._leads[lead] += 1
        if test := self.test:
            # Only the sign of the lead counts: that is bounded, and means the same in every game.
            is_by_wins = test.stopping.judged_by == "wins"
            test.add(self._share(wins) if is_by_wins else (lead > 0) - (lead < 0))

    def figures(self) -> dict[str, Any]:
        difference = {"pairs": self._wins.total(), **self._differences()}
        tested = {"sequential_test": self.test.figures()} if self.test else {}
        return {"difference": difference, **tested}

    def _gains(self, old: Trial, new: Trial) -> tuple[int, int]:
        return new.has_subject_won - old.has_subject_won, new.lead - old.lead

    def _share(self, wins: int) -> float:
        return wins

    def _differences(self) -> dict[str, Any]:
        return {
            f"{self._subject}_win_rate": rate_difference(self._wins),
            f"{self._subject}_lead": mean_difference(self._leads),
        }


class SwappedPairs(Pairs):
    """Both sides at one table, in each other's seats in the second game."""

    def __init__(self, new: str, old: str, stopping: Stopping | None = None) -> None:
        super().__init__("", stopping)
        self._new, self._old = new, old

    def _gains(self, old: Trial, new: Trial) -> tuple[int, int]:
        games = old, new
        return (
            sum(game.won(self._new) - game.won(self._old) for game in games),
            sum(game.score(self._new) - game.score(self._old) for game in games),
        )

    def _share(self, wins: int) -> float:
        return wins / 2

    def _differences(self) -> dict[str, Any]:
        wins, score = (
            {key: value and value / 2 for key, value in mean_difference(sums).items()}
            for sums in (self._wins, self._leads)
        )
        bounded = {key: value and max(-1, min(1, value)) for key, value in wins.items()}
        return {"win_rate": bounded, "score": score}
