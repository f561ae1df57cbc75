"""How much processor time each side took to decide."""

from collections import Counter, defaultdict

from engine.lab.trial import Trial


class DecisionTimes:
    def __init__(self) -> None:
        self._decisions: Counter[str] = Counter()
        self._total: defaultdict[str, float] = defaultdict(float)
        self._worst: defaultdict[str, float] = defaultdict(float)

    def add(self, trial: Trial) -> None:
        for side, seconds in trial.seconds.items():
            self._decisions[side] += len(seconds)
            self._total[side] += sum(seconds)
            self._worst[side] = max(self._worst[side], *seconds)

    def figures(self) -> dict[str, dict[str, float]]:
        return {
            side: {
                "decisions": decisions,
                "mean": round(self._total[side] / decisions, 4),
                "worst": round(self._worst[side], 4),
            }
            for side, decisions in sorted(self._decisions.items())
        }
