"""An experiment under way, off the interface's thread."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event
from typing import NamedTuple

from engine.errors import EmptyChairError
from engine.lab.experiment import Experiment
from engine.lab.export import GameRows
from engine.lab.job import Job
from engine.lab.kept import keep_run
from engine.lab.tally import Figures


class Finished(NamedTuple):
    """A run that has just ended, or one that was kept."""

    experiment: Experiment
    figures: Figures
    write_games: Callable[[Path], object]
    other_version: str = ""
    """The release that played it, if that is not this one."""


class Run:
    """Until `finished` is done, only the job's progress and `is_compiling` may be read."""

    def __init__(self, experiment: Experiment, workers: int) -> None:
        self.is_compiling = False
        self.problem = ""
        """Why it ended early, unless it was cancelled; or why it could not be kept."""
        self._rows = GameRows()
        self._began = time.monotonic()
        self._cancelled = Event()
        self.job = Job(experiment, workers, self._cancelled.is_set, self._note_compiling)
        self._thread = ThreadPoolExecutor(1)
        self.finished = self._thread.submit(self._play)

    @property
    def seconds_left(self) -> float:
        return (time.monotonic() - self._began) / max(self.job.played, 1) * self.job.progress.left

    def cancel(self) -> None:
        self._cancelled.set()

    def close(self) -> None:
        self.cancel()
        self._thread.shutdown()
        self._rows.close()

    def _note_compiling(self, is_compiling: bool) -> None:
        self.is_compiling = is_compiling
        # The time left is reckoned from the games alone.
        self._began = time.monotonic()

    def _play(self) -> Finished | None:
        job = self.job
        try:
            with closing(job.games()) as games:
                for played in filter(None, games):
                    self._rows.add(job.results.experiment, played)
        except (EmptyChairError, OSError) as error:
            self.problem = str(error)
        if not job.results.games:
            return None
        finished = Finished(job.results.experiment, job.figures(), self._rows.write)
        try:
            keep_run(finished.experiment, finished.figures, finished.write_games)
        except EmptyChairError as error:
            self.problem = f"{self.problem} This run could not be kept. {error}".strip()
        return finished
