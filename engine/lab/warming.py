"""Compiling the searching levels once, before an experiment's games begin."""

import signal
from collections.abc import Callable
from ctypes import c_bool
from typing import Any

from engine.errors import EmptyChairError
from engine.lab.experiment import Experiment

COMPILING = "Compiling the opponents first. This happens once, and may take a minute."
_POLL_SECONDS = 0.1


def warm_up(experiment: Experiment, on_compiling: Callable[[], object] = lambda: None) -> None:
    """Load the compiled code here. `on_compiling` is called once if any has yet to be made."""
    if not experiment.searches:
        return
    from numba.core import event

    class FirstCompile(event.Listener):
        has_begun = False

        def on_start(self, _: Any) -> None:
            if not self.has_begun:
                self.has_begun = True
                on_compiling()

        def on_end(self, _: Any) -> None:
            pass

    listen: Any = event.install_listener
    with listen("numba:compile", FirstCompile()):
        for game in experiment.variants:
            game.opponents.warm_up()


def compile_apart(
    experiment: Experiment, on_compiling: Callable[[], object], is_cancelled: Callable[[], bool]
) -> None:
    """Fill the cache that the workers load from, in a process that can be ended at any time."""
    if not experiment.searches:
        return
    from multiprocessing import get_context

    context = get_context("spawn")
    is_compiling = context.RawValue(c_bool, False)
    process = context.Process(target=_compile, args=(experiment, is_compiling), daemon=True)
    process.start()
    try:
        while process.exitcode is None and not is_cancelled():
            process.join(_POLL_SECONDS)
            if is_compiling.value:
                is_compiling.value = False
                on_compiling()
        if process.exitcode:
            raise EmptyChairError("The opponents could not be compiled.")
    finally:
        process.terminate()
        process.join()


def _compile(experiment: Experiment, is_compiling: c_bool) -> None:
    # Ctrl+C is for the parent, which then ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warm_up(experiment, lambda: setattr(is_compiling, "value", True))
