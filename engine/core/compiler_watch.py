"""Having a say before numba compiles anything. Importing this module loads the compiler."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, cast

from numba.core import event


class _Watch(event.Listener):
    def __init__(self, check: Callable[[], object]) -> None:
        self._check, self._thread = check, threading.current_thread()

    def on_start(self, started: Any) -> None:
        # numba never keeps its own small helpers between runs.
        is_ours = not started.data["dispatcher"].py_func.__module__.startswith("numba.")
        if is_ours and threading.current_thread() is self._thread:
            self._check()

    def on_end(self, ended: Any) -> None:
        return None


def before_compiling(check: Callable[[], object]) -> AbstractContextManager[object]:
    """Return a context in which this thread calls `check` for each function that is not cached."""
    install: Any = event.install_listener
    return cast(AbstractContextManager[object], install("numba:compile", _Watch(check)))
