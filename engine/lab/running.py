"""Playing an experiment's games, here or in worker processes, and in their order either way."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import suppress
from ctypes import c_bool
from itertools import islice

from engine.errors import EmptyChairError
from engine.lab.experiment import Cancelled, Experiment
from engine.lab.trial import Trial, play_trial
from engine.lab.warming import OnCompiling, compile_apart, warm_up

# Enough to keep every worker busy behind one slow game, and all that is ever held in memory.
_AHEAD_PER_WORKER = 8
_POLL_SECONDS = 0.1
# Starting a worker costs about as much as this many quick games.
_GAMES_PER_WORKER = 8
# Python's process pool refuses more there.
_MOST_WORKERS_ON_WINDOWS = 61

_job: tuple[Experiment, c_bool]


def cores() -> int:
    """Return how many workers can run at once."""
    found = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return _allowed(found or 1)


def workers_for(experiment: Experiment, wanted: int | None = None) -> int:
    """Return how many processes to start; none to play on one core."""
    games = experiment.games * len(experiment.presets)
    worth_starting = games if experiment.is_slow else games // _GAMES_PER_WORKER
    workers = wanted or min(cores(), worth_starting)
    return workers if workers > 1 else 0


def trials(
    experiment: Experiment,
    workers: int = 0,
    is_cancelled: Callable[[], bool] = lambda: False,
    on_compiling: OnCompiling = lambda _: None,
) -> Generator[list[Trial], None, None]:
    """Yield each game under every preset. With no `workers`, this process plays them."""
    with suppress(Cancelled):
        if workers := _allowed(min(workers, experiment.games)):
            compile_apart(experiment, on_compiling, is_cancelled)
            yield from _in_workers(experiment, workers, is_cancelled)
        else:
            warm_up(experiment, on_compiling)
            for number in range(1, experiment.games + 1):
                yield _play(experiment, number, is_cancelled)


def _allowed(workers: int) -> int:
    return min(workers, _MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else workers


def _play(experiment: Experiment, number: int, is_cancelled: Callable[[], bool]) -> list[Trial]:
    return [play_trial(experiment, game, number, is_cancelled) for game in experiment.arms]


def _in_workers(
    experiment: Experiment, workers: int, is_cancelled: Callable[[], bool]
) -> Generator[list[Trial], None, None]:
    # A handful of games starts sooner without these.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # A fork would copy Qt's threads and locks in whatever state they are.
    context = get_context("spawn")
    stop = context.RawValue(c_bool, False)
    pool = ProcessPoolExecutor(workers, context, _begin_work, (experiment, stop))
    numbers = iter(range(1, experiment.games + 1))
    ahead: deque[Future[list[Trial]]] = deque()
    try:
        while not is_cancelled():
            room = workers * _AHEAD_PER_WORKER - len(ahead)
            ahead += (pool.submit(_work, number) for number in islice(numbers, room))
            if not ahead:
                return
            if wait([ahead[0]], _POLL_SECONDS).done:
                yield ahead.popleft().result()
    except BrokenExecutor:
        text = "A worker process has stopped, perhaps for lack of memory. Try fewer workers."
        raise EmptyChairError(text) from None
    finally:
        stop.value = True
        pool.shutdown(cancel_futures=True)


def _begin_work(experiment: Experiment, stop: c_bool) -> None:
    global _job
    _job = experiment, stop
    # Ctrl+C is for the parent, which then stops its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(1)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    warm_up(experiment)


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(number: int) -> list[Trial]:
    experiment, stop = _job
    return _play(experiment, number, lambda: stop.value)
