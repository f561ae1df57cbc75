"""Getting a game's searching levels ready in the background, so that no move waits to compile."""

import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from multiprocessing import get_context
from multiprocessing.process import BaseProcess
from pickle import UnpicklingError

from engine.core import compiled_code
from engine.core.game import AnyGame
from engine.core.settings import Settings
from engine.geometry.board import Board

_POLL_SECONDS = 0.1
_NICENESS = 10
_BELOW_NORMAL_ON_WINDOWS = 0x4000


class _NotCompiledError(Exception):
    """The cache lacks a function."""


class Preparation:
    """One game's compiled code, in this process. Its fields may be read from any thread."""

    def __init__(self) -> None:
        self.is_ready = False
        self.compiling_since: float | None = None
        """By `time.monotonic`, while the compiler runs."""
        self.problem = ""
        """Why it will never be ready."""
        self._begun: set[Callable[[AnyGame], None]] = set()
        self._one_at_a_time = threading.Lock()

    def compile_soon(self, game: AnyGame) -> None:
        """Have another process compile the code, unless it is in the cache."""
        self._begin(self._compile, game)

    def load_soon(self, game: AnyGame) -> None:
        """Have the code compiled if need be, and then loaded."""
        self._begin(self._load, game)

    def _begin(self, work: Callable[[AnyGame], None], game: AnyGame) -> None:
        if work not in self._begun:
            self._begun.add(work)
            threading.Thread(target=self._run, args=(work, game), name="preparation").start()

    def _run(self, work: Callable[[AnyGame], None], game: AnyGame) -> None:
        with self._one_at_a_time:
            try:
                work(game)
            except Exception as error:
                logging.exception("The searching levels could not be prepared")
                self.problem = f"{type(error).__name__}: {error}".partition("\n")[0]
            finally:
                self.compiling_since = None

    def _compile(self, game: AnyGame) -> None:
        if self.is_ready or compiled_code.is_compiled(game.id):
            return
        self.compiling_since = self.compiling_since or time.monotonic()
        # Whatever keeps that process from its work, loading makes up for it.
        with suppress(OSError):
            _wait_for(_start_compiler(game))

    def _load(self, game: AnyGame) -> None:
        self._compile(game)
        self.compiling_since = None
        try:
            _warm_up(game, _refuse)
        except (_NotCompiledError, UnpicklingError, EOFError):
            # The processor is another, files are gone or damaged, or the compiler was killed.
            compiled_code.forget_compiled(game.id)
            self._compile(game)
            # This compiles only if the other process has failed again.
            _warm_up(game, _stop_if_app_ended)
        self.is_ready = True


@cache
def preparation_of(kind: type[AnyGame]) -> Preparation:
    return Preparation()


def compile_games(games: Iterable[AnyGame]) -> None:
    """Compile side by side those of the games that are not in the cache, and wait for them."""
    for process in [_start_compiler(g) for g in games if not compiled_code.is_compiled(g.id)]:
        _wait_for(process)


def _warm_up(game: AnyGame, check: Callable[[], object]) -> None:
    from engine.core.compiler_watch import before_compiling

    with before_compiling(check):
        game.make_opponents().warm_up()


def _refuse() -> None:
    raise _NotCompiledError


def _stop_if_app_ended() -> None:
    if not threading.main_thread().is_alive():
        raise SystemExit


def _start_compiler(game: AnyGame) -> BaseProcess:
    # A fork would copy Qt's threads and locks in whatever state they are.
    process = get_context("spawn").Process(
        target=_compile_here, args=(type(game), game.board, game.settings), daemon=True
    )
    process.start()
    return process


def _wait_for(process: BaseProcess) -> None:
    try:
        while process.is_alive():
            _stop_if_app_ended()
            process.join(_POLL_SECONDS)
    finally:
        # The functions that it has finished stay in the cache.
        process.kill()
        process.join()


def _compile_here(kind: type[AnyGame], board: Board, settings: Settings) -> None:
    # Ctrl+C is for the parent, which then ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _give_way()
    with compiled_code.one_compiler(kind.id):
        if compiled_code.is_compiled(kind.id):
            return
        game = kind(board, settings)
        try:
            game.make_opponents().warm_up()
        except (UnpicklingError, EOFError):
            # A power cut can leave a file of the cache short.
            compiled_code.discard_code()
            game.make_opponents().warm_up()
        compiled_code.note_compiled(kind.id)
    compiled_code.prune()


def _give_way() -> None:
    """Lower the priority of this process."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), _BELOW_NORMAL_ON_WINDOWS)
    else:
        os.nice(_NICENESS)
