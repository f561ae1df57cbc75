"""An experiment under way, off the interface's thread."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

from engine.errors import EmptyChairError
from engine.lab.experiment import Experiment
from engine.lab.export import GameRows
from engine.lab.ladder import Ladder, LadderResults
from engine.lab.running import trials
from engine.lab.tally import AnyResults, Figures, Results


class Run:
    """Until `figures` is done, only `played` and `is_compiling` may be read."""

    def __init__(self, experiment: Experiment, workers: int) -> None:
        self.experiment = experiment
        self.played = 0
        self.is_compiling = False
        self.problem = ""
        """Why it ended early, unless it was cancelled."""
        self.rows = GameRows(experiment)
        self._began = time.monotonic()
        self._cancelled = Event()
        self._thread = ThreadPoolExecutor(1)
        self.figures = self._thread.submit(self._play, workers)

    @property
    def seconds_left(self) -> float:
        left = self.experiment.games - self.played
        return (time.monotonic() - self._began) / max(self.played, 1) * left

    def cancel(self) -> None:
        self._cancelled.set()

    def close(self) -> None:
        self.cancel()
        self._thread.shutdown()
        self.rows.close()

    def _note_compiling(self, is_compiling: bool) -> None:
        self.is_compiling = is_compiling
        # The time left is reckoned from the games alone.
        self._began = time.monotonic()

    def _play(self, workers: int) -> Figures:
        results = _results_of(self.experiment)
        games = trials(self.experiment, workers, self._cancelled.is_set, self._note_compiling)
        try:
            with closing(games):
                for played in games:
                    self.rows.add(played)
                    results.add(played)
                    self.played = results.games
        except (EmptyChairError, OSError) as error:
            self.problem = str(error)
        return results.figures()


def _results_of(experiment: Experiment) -> AnyResults:
    return LadderResults(experiment) if isinstance(experiment, Ladder) else Results(experiment)
