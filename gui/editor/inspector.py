"""Checks the board and derives its adjacency on a worker thread, shortly after each edit."""

import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from engine.geometry.atlas import Atlas, atlas_of
from engine.geometry.board import Board, Point
from engine.geometry.checks import Problem, structural_problems
from engine.geometry.survey import Survey
from engine.storage.boards import report_on
from gui.editor.document import Document

_DELAY_MS = 250
_LONGEST_DELAY_MS = 2000


class Findings(NamedTuple):
    board: Board | None = None
    problems: tuple[Problem, ...] = ()
    atlas: Atlas | None = None
    """The atlas is None while ids or outlines are unsound."""
    points: dict[str, Point] | None = None
    """A point in each place."""


_Result = tuple[Findings, tuple[Problem, ...]]
"""The findings, and the dismissed warnings."""


class Inspector(QObject):
    found = Signal()
    _done = Signal(Future)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.findings = Findings()
        self.dismissed: tuple[Problem, ...] = ()
        self._document = document
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._job: Future[_Result] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._start)
        self._done.connect(self._take_up, Qt.ConnectionType.QueuedConnection)
        # A drag keeps putting the check off, so that it has the processor to itself.
        document.changed.connect(self._timer.start)
        self._began = 0.0
        self._timer.start(0)
        self._timer.setInterval(_DELAY_MS)

    @property
    def is_current(self) -> bool:
        return self.findings.board is self._document.board

    def hurry(self) -> None:
        """Check at once, since the player is waiting for the result."""
        self._start()

    def close(self) -> None:
        self._document.changed.disconnect(self._timer.start)
        self._timer.stop()
        self._worker.shutdown(cancel_futures=True)
        self._job = None

    def _start(self) -> None:
        if not (self._job or self.is_current or self._document.is_previewing):
            self._began = time.monotonic()
            self._job = self._worker.submit(_inspect, self._document.board)
            self._job.add_done_callback(self._done.emit)

    def _take_up(self, job: Future[_Result]) -> None:
        if job is self._job:
            self._job, (self.findings, self.dismissed) = None, job.result()
            # A check slows any drag that it runs beside, so a long one waits for a longer pause.
            took = round((time.monotonic() - self._began) * 1000)
            self._timer.setInterval(min(max(_DELAY_MS, took), _LONGEST_DELAY_MS))
            self.found.emit()
            if not self.is_current:
                self._timer.start()


def _inspect(board: Board) -> _Result:
    try:
        found, dismissed = map(tuple, report_on(board))
        if structural_problems(board):
            return Findings(board, found), dismissed
        atlas, survey = atlas_of(board), Survey(board)
        points = {place: point for place in atlas.graph if (point := survey.point(place))}
    except Exception as error:
        # A bug in a check must not stop the editing.
        logging.exception("Checking a board failed")
        return Findings(board, (Problem(f"The check ran into an error of ours ({error!r})."),)), ()
    return Findings(board, found, atlas, points), dismissed
