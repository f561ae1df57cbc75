"""The figures of many self-played games. Only counts are kept, so memory stays flat."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, Protocol

from engine.core.game import AnyGame
from engine.core.house_rules import changed_rules
from engine.core.rule_sheet.differences import differences
from engine.core.settings import Settings
from engine.lab.coverage import coverage
from engine.lab.decision_times import DecisionTimes
from engine.lab.duel import Duel
from engine.lab.experiment import Experiment
from engine.lab.game_figures import game_figures
from engine.lab.inputs import KINDS
from engine.lab.pairs import Pairs, SwappedPairs
from engine.lab.statistics import mean, mean_difference, rate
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

    @property
    def games_needed(self) -> int | None:
        """About how many more would decide a comparison; None if that is not asked, or unknown."""

    def add(self, trials: Sequence[Trial]) -> None: ...

    def figures(self, with_times: bool = False) -> Figures: ...


class Results:
    """An experiment's tallies, one for each preset, and the differences between them."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self._tallies = [_Tally(experiment.sides) for _ in experiment.presets]
        self._pairs = [Pairs(experiment.subject, experiment.stopping) for _ in self._tallies[1:]]
        if isinstance(experiment, Duel):
            new, old, *_ = experiment.players
            self._pairs = [SwappedPairs(new, old, experiment.stopping)]
        self._unpaired: Trial | None = None

    @property
    def games(self) -> int:
        return self._tallies[0].games

    @property
    def games_needed(self) -> int | None:
        test = self._pairs[0].test if self._pairs else None
        pairs = test.pairs_needed() if test else None
        return pairs and pairs * self.experiment.games_in_a_pair

    def add(self, trials: Sequence[Trial]) -> None:
        for tally, trial in zip(self._tallies, trials, strict=True):
            tally.add(trial)
        first, *others = trials
        if not isinstance(self.experiment, Duel):
            for pairs, other in zip(self._pairs, others, strict=True):
                pairs.add(first, other)
        elif self._unpaired:
            self._pairs[0].add(self._unpaired, first)
            self._unpaired = None
        else:
            self._unpaired = first

    def figures(self, with_times: bool = False) -> Figures:
        """Return those of the first preset; the others' are under `compared` or `sweep`.

        All but the times follow from the experiment alone.
        """
        first, *others = (self._of_arm(arm, with_times) for arm in range(len(self._tallies)))
        gains = [pairs.figures() for pairs in self._pairs]
        if key := self.experiment.swept:
            values = (game.settings.model_dump(mode="json")[key] for game in self.experiment.arms)
            arms = zip(values, (first, *others), ({}, *gains), strict=True)
            sweep = [{"value": value, **arm, **gain} for value, arm, gain in arms]
            return {**first, "swept": key, "sweep": sweep}
        return first | ({"compared": others[0]} if others else {}) | (gains[0] if gains else {})

    def _of_arm(self, arm: int, with_times: bool) -> Figures:
        tally, game = self._tallies[arm], self.experiment.arms[arm]

        def clauses(settings: Settings, side: Side = "") -> list[Figures]:
            return coverage(game.rule_sheet, settings, tally.reached[side], tally.decided[side])

        figures = {
            **what_was_played(self.experiment, arm),
            **tally.figures(game, self.experiment.subject),
            **({"decision_seconds": tally.times.figures()} if with_times else {}),
            "clauses": clauses(game.settings),
        }
        for side, variant in self.experiment.seat_variants.items():
            figures["variants"][side]["clauses"] = clauses(game.settings.under(variant), side)
        return figures


def what_was_played(experiment: Experiment, arm: int = 0) -> Figures:
    game, players = experiment.arms[arm], experiment.players
    variants = {
        side: _rules(game, game.settings.under(variant))
        for side, variant in experiment.seat_variants.items()
    }
    return {
        "game": game.id,
        "seed": experiment.seed,
        **({"name": experiment.arm_name(arm)} if experiment.other_board else {}),
        "board": game.board.name,
        **({"components": PRACTICE} if game.board.practice else {}),
        **({"players": [*players]} if players else {"stand_in": experiment.stand_in}),
        "preset": experiment.presets[arm].name,
        **_rules(game, game.settings),
        **({"variants": variants} if variants else {}),
    }


def _rules(game: AnyGame, settings: Settings) -> Figures:
    """Return the settings as a record holds them, and any changes to clauses in words."""
    data = settings.model_dump(mode="json", include=set(changed_rules(settings)))
    if not (settings.variant and settings.variant.changes):
        return {"settings": data}
    variant = settings.variant.model_dump(mode="json", exclude_defaults=True)
    changes = [f"{each.decision}. {each.text}" for each in differences(game.rule_sheet, settings)]
    return {"settings": data | {"variant": variant}, "changes": changes}


def each_preset(figures: Figures) -> list[Figures]:
    """Return the figures of each arm."""
    compared = [figures["compared"]] if "compared" in figures else []
    return figures.get("sweep") or [figures, *compared]


def name_of(arm: Figures) -> str:
    return str(arm.get("name", arm["preset"]))


def subject_of(figures: Figures) -> str:
    return "first_player" if "players" in figures else "automa"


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
        self.reached: defaultdict[Side, Counter[str]] = defaultdict(Counter)
        self.decided: defaultdict[Side, Counter[str]] = defaultdict(Counter)
        self._set_aside = self._subject_wins = 0
        self._leads: Counter[int] = Counter()
        self._sums: Counter[tuple[Side, str]] = Counter()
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
        self._set_aside += trial.set_aside
        for side, reached in trial.reached.items():
            self.reached[side].update(reached)
            self.decided[side].update(trial.decided[side])
        if trial.failure:
            self._failures.add(trial)
            return
        self.times.add(trial)
        self._finished[seats] += 1
        self._subject_wins += trial.has_subject_won
        self._leads[trial.lead] += 1
        self._sums.update(trial.sums)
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

    def figures(self, game: AnyGame, subject: str) -> Figures:
        finished, counts = self._finished.total(), sorted(self._finished)
        sides = [side for side in self._sides if self._scores[side]]
        won = self._games_won
        return {
            "games": self.games,
            "finished": finished,
            **self._failures.figures(),
            **({"set_aside": self._set_aside} if self._set_aside else {}),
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
            f"{subject}_win_rate": rate(self._subject_wins, finished),
            f"{subject}_lead": mean_difference(self._leads),
            "game_figures": game_figures(
                game, self._sums, {side: self._scores[side].total() for side in sides}
            ),
            "scores": {side: _spread(self._scores[side]) for side in sides},
            "score_by_round": [
                {"round": game.round_name(number), "number": number, "games": games}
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
