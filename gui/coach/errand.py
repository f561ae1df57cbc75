"""One piece of the coach's work at a time, off the interface's thread."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from engine.coach.reviewing import Progress
from engine.core.game import AnyGame
from engine.core.session import Session
from engine.errors import EmptyChairError
from gui.common.readiness import Readiness

GETTING_READY = "The coach is getting ready. That takes about a minute, and only once."
_LOOK_MS = 30


class _Cancelled(Exception):  # noqa: N818 (an early end, not an error)
    """Ends work whose result nobody wants any more."""


@dataclass
class _Job:
    work: Callable[[Progress], Any]
    share: float = 0
    is_cancelled: bool = False
    future: Future[Any] | None = field(default=None, repr=False)

    def report(self, share: float) -> None:
        if self.is_cancelled:
            raise _Cancelled
        self.share = share


class Errand(QObject):
    """It looks in on its thread, which therefore never touches Qt and may outlive the window."""

    progressed = Signal()
    """`percent` or `is_compiling` is another."""
    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject, game: AnyGame) -> None:
        super().__init__(parent)
        self._game = game
        self._readiness = Readiness(self)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="coach")
        self._job: _Job | None = None
        self._told = 0, False
        self._looking = QTimer(self, interval=_LOOK_MS)
        self._looking.timeout.connect(self._look)

    @property
    def is_running(self) -> bool:
        return self._job is not None

    @property
    def is_compiling(self) -> bool:
        return self.is_running and self._readiness.stage == "compiling"

    @property
    def percent(self) -> int:
        return int(100 * self._job.share) if self._job else 0

    def run(self, work: Callable[[Progress], Any]) -> None:
        """Do this in place of any other work, as soon as the game's compiled code is loaded."""
        self.cancel()
        self._job = _Job(work)
        self._readiness.load(self._game)
        self._looking.start()

    def cancel(self) -> None:
        if self._job:
            self._job.is_cancelled = True
        self._job = None
        self._looking.stop()

    def close(self) -> None:
        self.cancel()
        self._readiness.stop()
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _look(self) -> None:
        job, stage, line = self._job, self._readiness.stage, self._readiness.line
        assert job
        if stage == "failed" and line:
            self.cancel()
            self.failed.emit(f"The coach needs the Expert. {line}")
        elif job.future and job.future.done():
            self.cancel()
            self._hand_in(job.future)
        else:
            if stage == "ready" and not job.future:
                job.future = self._thread.submit(job.work, job.report)
            if (state := (self.percent, self.is_compiling)) != self._told:
                self._told = state
                self.progressed.emit()

    def _hand_in(self, future: Future[Any]) -> None:
        error = future.exception()
        if error is None:
            self.finished.emit(future.result())
        elif isinstance(error, EmptyChairError):
            self.failed.emit(str(error))
        else:
            logging.error("The coach failed", exc_info=error)
            self.failed.emit(f"The coach ran into an error of ours ({error!r}).")


def snapshot(session: Session) -> Session:
    """Return the game as it stands, which another thread can read while play goes on."""
    done = session.steps[: session.cursor]
    return Session(
        session.game, session.position, session.seed, session.own_dice, steps=done, cursor=len(done)
    )
