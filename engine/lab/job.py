"""Carrying out any kind of experiment, for the window and the commands alike."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import NamedTuple

from engine.core.words import count
from engine.errors import MalformedError
from engine.lab.experiment import Experiment
from engine.lab.ladder import Ladder, LadderResults
from engine.lab.running import trials
from engine.lab.statistics import roughly
from engine.lab.tally import AnyResults, Figures, Results
from engine.lab.trial import Trial
from engine.lab.tuning import Search, Tuning, Values
from engine.lab.warming import OnCompiling


class Progress(NamedTuple):
    done: int
    left: int
    """The games that this stage is expected to take yet."""
    text: str
    is_end_in_sight: bool = True
    """Whether `left` is what the whole run is expected to take."""


class Job:
    def __init__(
        self,
        experiment: Experiment,
        workers: int = 0,
        is_cancelled: Callable[[], bool] = lambda: False,
        on_compiling: OnCompiling = lambda _: None,
    ) -> None:
        self._asked, self._how = experiment, (workers, is_cancelled, on_compiling)
        self._is_cancelled = is_cancelled
        self.results: AnyResults = (
            LadderResults(experiment) if isinstance(experiment, Ladder) else Results(experiment)
        )
        """Those that are reported. After tuning, they are of the games that confirm it."""
        self.played = 0
        """With the games of a search."""
        self.progress = Progress(0, experiment.games, f"0 of {count(experiment.games, 'game')}")
        self._search: Search | None = None
        self._chosen: Values = ()
        self._tried: list[Figures] = []

    def games(self) -> Generator[list[Trial], None, None]:
        """Yield each game as it joins the `results`, and an empty list for a game of a search."""
        stage = ""
        if isinstance(tuning := self._asked, Tuning):
            yield from self._tune(tuning)
            if not self._chosen:
                return
            self.results = Results(tuning.confirmation(self._chosen))
            stage = "Confirming on fresh seeds: "
        with closing(trials(self.results.experiment, *self._how)) as games:
            for played in games:
                self.results.add(played)
                self._note(self.results, stage)
                yield played
                # Games come in their order, so this is the same game for any number of workers.
                if self.results.games_needed == 0:
                    break

    def how_it_ended(self) -> str:
        """Return a sentence if it was cut short."""
        if self._search and not self._chosen:
            return f"Stopped in the search, after {count(self.played, 'game')}."
        done, most = self.results.games, self.results.experiment.games
        is_whole = done == most or self.results.games_needed == 0
        return "" if is_whole else f"Stopped after {done} of {count(most, 'game')}."

    def figures(self, with_times: bool = False) -> Figures:
        figures = self.results.figures(with_times)
        if isinstance(tuning := self._asked, Tuning) and self._search and self._chosen:
            figures["tuning"] = {
                "outcome": self._search.outcome(figures[f"{tuning.subject}_win_rate"]),
                "target": tuning.target / 100,
                "values": tuning.by_key(self._chosen),
                "ranges": {key: [low, high] for key, low, high in tuning.spans},
                "search_seed": tuning.seed,
                "search_games": tuning.games,
                "tried": self._tried,
            }
        return figures

    def _tune(self, tuning: Tuning) -> Generator[list[Trial], None, None]:
        self._search = Search(tuning)
        values = next(steps := self._search.steps())
        while True:
            rate = yield from self._try(tuning, values)
            if self._is_cancelled():
                return
            try:
                values = steps.send(rate)
            except StopIteration as end:
                self._chosen = end.value
                return

    def _try(self, tuning: Tuning, values: Values) -> Generator[list[Trial], None, float | None]:
        """Return the win rate under these values, or None if they cannot be played."""
        results = Results(attempt := tuning.attempt(values))
        try:
            attempt.check()
        except MalformedError:
            return None
        stage = f"Trying setting {len(self._tried) + 1} ({', '.join(map(str, values))}): "
        with closing(trials(attempt, *self._how)) as games:
            for played in games:
                results.add(played)
                self._note(results, stage, is_end_in_sight=False)
                yield []
        figures = results.figures()
        won, finished = figures[f"{tuning.subject}_win_rate"], figures["finished"]
        self._tried.append({"values": tuning.by_key(values), "finished": finished, "win_rate": won})
        return won["rate"] if finished == attempt.games else None

    def _note(self, results: AnyResults, stage: str, is_end_in_sight: bool = True) -> None:
        self.played += 1
        done, most = results.games, results.experiment.games
        left, text = most - done, f"{stage}{done} of {count(most, 'game')}"
        if needed := results.games_needed:
            text = f"{count(done, 'game')}; about {roughly(needed)} more to decide"
            text += f", but it stops at {most}" * (needed > left)
            left = min(left, needed)
        elif needed == 0:
            left = 0
        elif results.experiment.stopping:
            # Most such runs end long before their limit, which is thus no forecast.
            text, is_end_in_sight = f"{count(done, 'game')}; too few for a forecast", False
        self.progress = Progress(done, left, text, is_end_in_sight)
