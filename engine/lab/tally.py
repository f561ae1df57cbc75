"""The figures of many self-played games. Only counts are kept, so memory stays flat."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from engine.core.house_rules import changed_rules
from engine.lab.coverage import coverage
from engine.lab.decision_times import DecisionTimes
from engine.lab.experiment import Experiment
from engine.lab.inputs import KINDS
from engine.lab.statistics import mean, mean_difference, rate, rate_difference
from engine.lab.trial import Side, Trial

Figures = dict[str, Any]
PRACTICE = "practice data, not the real components"
_MOST_FAILURES = 100
_NOTABLE = 10


class AnyResults(Protocol):
    """Takes an experiment's games one by one, and gives the figures of those so far."""

    @property
    def experiment(self) -> Experiment: ...

    @property
    def games(self) -> int: ...

    def add(self, trials: Sequence[Trial]) -> None: ...

    def figures(self, with_times: bool = False) -> Figures: ...


class Results:
    """An experiment's tallies, one for each preset, and the differences between them."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self._tallies = [_Tally(experiment.sides) for _ in experiment.presets]
        self._wins: Counter[int] = Counter()
        self._leads: Counter[int] = Counter()

    @property
    def games(self) -> int:
        return self._tallies[0].games

    def add(self, trials: Sequence[Trial]) -> None:
        for tally, trial in zip(self._tallies, trials, strict=True):
            tally.add(trial)
        if len(trials) == 2 and not any(trial.failure for trial in trials):
            first, second = trials
            self._wins[second.has_subject_won - first.has_subject_won] += 1
            self._leads[second.lead - first.lead] += 1

    def figures(self, with_times: bool = False) -> Figures:
        """Return those of the first preset; the second's are under `compared`.

        All but the times follow from the experiment alone.
        """
        figures, subject = self._of_preset(0, with_times), self.experiment.subject
        if len(self._tallies) == 2:
            figures["compared"] = self._of_preset(1, with_times)
            figures["difference"] = {
                "pairs": self._wins.total(),
                f"{subject}_win_rate": rate_difference(self._wins),
                f"{subject}_lead": mean_difference(self._leads),
            }
        return figures

    def _of_preset(self, index: int, with_times: bool) -> Figures:
        experiment, tally = self.experiment, self._tallies[index]
        game = experiment.arms[index]
        return {
            **what_was_played(experiment, index),
            **tally.figures(game.round_name, experiment.subject),
            **({"decision_seconds": tally.times.figures()} if with_times else {}),
            "clauses": coverage(game, tally.reached, tally.decided),
        }


def what_was_played(experiment: Experiment, index: int = 0) -> Figures:
    game, players = experiment.arms[index], experiment.players
    changed = changed_rules(game.settings)
    return {
        "game": game.id,
        "seed": experiment.seed,
        "board": game.board.name,
        **({"components": PRACTICE} if game.board.practice else {}),
        **({"players": [*players]} if players else {"stand_in": experiment.stand_in}),
        "preset": experiment.presets[index].name,
        "settings": game.settings.model_dump(mode="json", include=set(changed)),
    }


def each_preset(figures: Figures) -> list[Figures]:
    return [figures, *([figures["compared"]] if "compared" in figures else [])]


class Failures:
    """The first games that could not be finished."""

    def __init__(self) -> None:
        self._causes: dict[int, str] = {}

    def add(self, trial: Trial) -> None:
        if len(self._causes) < _MOST_FAILURES:
            self._causes[trial.number] = trial.failure

    def figures(self) -> Figures:
        return {
            "failures": [f"Game {number}. {text}" for number, text in self._causes.items()],
            "failed_games": [*self._causes],
        }


class _Tally:
    def __init__(self, sides: Sequence[Side]) -> None:
        self.games = 0
        self.times = DecisionTimes()
        self._sides = sides
        self._failures = Failures()
        self.reached: Counter[str] = Counter()
        self.decided: Counter[str] = Counter()
        self._by_seats: Counter[int] = Counter()
        self._finished: Counter[int] = Counter()
        self._games_won: Counter[tuple[Side, int]] = Counter()
        self._wins: Counter[Side] = Counter()
        self._moves: Counter[int] = Counter()
        self._inputs: Counter[str] = Counter()
        self._lengths: Counter[int] = Counter()
        self._scores: dict[Side, Counter[int]] = {side: Counter() for side in sides}
        self._round_games: Counter[int] = Counter()
        self._round_scores: defaultdict[tuple[int, Side], Counter[int]] = defaultdict(Counter)
        self._actions: Counter[tuple[Side, str]] = Counter()
        self._places: Counter[tuple[Side, str]] = Counter()
        self._notable: list[tuple[int, int, int]] = []

    def add(self, trial: Trial) -> None:
        seats = len(trial.sides)
        self.games += 1
        self._by_seats[seats] += 1
        self.reached.update(trial.reached)
        self.decided.update(trial.decided)
        if trial.failure:
            self._failures.add(trial)
            return
        self.times.add(trial)
        self._finished[seats] += 1
        self._moves[trial.moves] += 1
        self._inputs.update(trial.inputs)
        self._lengths[trial.rounds] += 1
        self._actions.update(trial.actions)
        self._places.update(trial.places)
        for side in self._sides:
            self._games_won[side, seats] += trial.won(side)
        for standing in trial.standings:
            if side_of_seat := trial.sides.get(standing.seat):
                self._wins[side_of_seat] += standing.is_winner
                self._scores[side_of_seat][standing.total] += 1
        for number, scores in trial.scores.items():
            self._round_games[number] += 1
            for seat in scores.keys() & trial.sides.keys():
                self._round_scores[number, trial.sides[seat]][scores[seat]] += 1
        self._notable = sorted([*self._notable, (trial.lead, trial.number, seats)])
        if len(self._notable) > 2 * _NOTABLE:
            del self._notable[_NOTABLE]

    def figures(self, round_name: Callable[[int], str], subject: str) -> Figures:
        finished, counts = self._finished.total(), sorted(self._finished)
        sides = [side for side in self._sides if self._scores[side]]
        won = self._games_won
        return {
            "games": self.games,
            "finished": finished,
            **self._failures.figures(),
            "games_by_seats": _spread(self._by_seats),
            "mean_moves": round(mean(self._moves), 1),
            "mean_rounds": round(mean(self._lengths), 2),
            "inputs": {kind: round(self._inputs[kind] / (finished or 1), 1) for kind in KINDS},
            "wins": {side: self._wins[side] for side in sides},
            "mean_score": {side: round(mean(self._scores[side]), 2) for side in sides},
            "win_rate": {s: rate(sum(won[s, n] for n in counts), finished) for s in sides},
            "win_rate_by_seats": {
                str(n): {side: rate(won[side, n], self._finished[n]) for side in sides}
                for n in counts
            },
            "scores": {side: _spread(self._scores[side]) for side in sides},
            "score_by_round": [
                {"round": round_name(number), "number": number, "games": games}
                | {side: round(mean(self._round_scores[number, side]), 2) for side in sides}
                for number, games in sorted(self._round_games.items())
            ],
            "rounds": _spread(self._lengths),
            "actions": _by_side(self._actions, self._sides),
            "places": _by_side(self._places, self._sides),
            "notable_games": [
                {"number": number, "seats": seats, f"{subject}_lead": lead}
                for lead, number, seats in self._notable
            ],
        }


def _spread(counts: Counter[int]) -> dict[str, int]:
    return {str(value): times for value, times in sorted(counts.items())}


def _by_side(
    counts: Counter[tuple[Side, str]], sides: Sequence[Side]
) -> dict[Side, dict[str, int]]:
    ordered = sorted(counts.items())
    return {side: {name: n for (whose, name), n in ordered if whose == side} for side in sides}
