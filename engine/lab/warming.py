"""Compiling the searching levels once, before an experiment's games begin."""

import signal
from collections.abc import Callable
from ctypes import c_bool
from typing import Any

from engine.errors import EmptyChairError
from engine.lab.experiment import Experiment

COMPILING = "Compiling the opponents first. This happens once, and may take a minute."
_POLL_SECONDS = 0.1

OnCompiling = Callable[[bool], object]
"""Is given True when compiling begins and False when it is done; nothing if none is needed."""


def warm_up(experiment: Experiment, on_compiling: OnCompiling = lambda _: None) -> None:
    """Load the compiled code into this process, and make whatever the cache lacks."""
    if not experiment.searches:
        return
    from numba.core import event

    class FirstCompile(event.Listener):
        has_begun = False

        def on_start(self, _: Any) -> None:
            if not self.has_begun:
                self.has_begun = True
                on_compiling(True)

        def on_end(self, _: Any) -> None:
            pass

    listen: Any = event.install_listener
    with listen("numba:compile", first := FirstCompile()):
        for game in experiment.arms:
            game.opponents.warm_up()
    if first.has_begun:
        on_compiling(False)


def compile_apart(
    experiment: Experiment, on_compiling: OnCompiling, is_cancelled: Callable[[], bool]
) -> None:
    """Fill the cache that the workers load from, in a process that can be ended at any time."""
    if not experiment.searches:
        return
    from multiprocessing import get_context

    context = get_context("spawn")
    has_begun, is_told = context.RawValue(c_bool, False), False
    process = context.Process(target=_compile, args=(experiment, has_begun), daemon=True)
    process.start()
    try:
        while process.exitcode is None and not is_cancelled():
            process.join(_POLL_SECONDS)
            if has_begun.value and not is_told:
                is_told = True
                on_compiling(True)
        if process.exitcode:
            raise EmptyChairError("The opponents could not be compiled.")
        if is_told:
            on_compiling(False)
    finally:
        process.terminate()
        process.join()


def _compile(experiment: Experiment, has_begun: c_bool) -> None:
    # Ctrl+C is for the parent, which then ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warm_up(experiment, lambda _: setattr(has_begun, "value", True))
