"""One piece of long work at a time, off the interface's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from engine.errors import EmptyChairError
from engine.lab.experiment import Cancelled

_LOOK_MS = 30


class _Job(NamedTuple):
    future: Future[Any]
    cancelled: Event
    then: Callable[[Any], object]


class Worker(QObject):
    """It looks in on its thread, which therefore never touches Qt."""

    ticked = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="worker")
        self._job: _Job | None = None
        self._looking = QTimer(self, interval=_LOOK_MS)
        self._looking.timeout.connect(self._look)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def run(self, work: Callable[[Callable[[], None]], Any], then: Callable[[Any], object]) -> None:
        """Do this in place of any other work, and hand its result to `then`.

        The work is given a function to call now and then, which raises once it is cancelled.
        """
        self.cancel()
        cancelled = Event()

        def pulse() -> None:
            if cancelled.is_set():
                raise Cancelled

        self._job = _Job(self._thread.submit(work, pulse), cancelled, then)
        self._looking.start()

    def cancel(self) -> None:
        if self._job:
            self._job.cancelled.set()
        self._job = None
        self._looking.stop()

    def close(self) -> None:
        self.cancel()
        self._thread.shutdown(cancel_futures=True)

    def _look(self) -> None:
        if not (job := self._job) or not job.future.done():
            self.ticked.emit()
            return
        self.cancel()
        try:
            result = job.future.result()
        except EmptyChairError as error:
            self.failed.emit(str(error))
        except Exception:
            self.failed.emit("That ran into an error of ours.")
            # The app's last resort reports it.
            raise
        else:
            job.then(result)
