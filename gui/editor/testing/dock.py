"""Running a board's test, with its figures beside the map as the games come in."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QProgressBar

from engine.geometry.board import Board
from engine.lab.board_report import BoardReport
from engine.lab.board_test import BoardTest
from engine.lab.experiment import Cancelled
from engine.lab.running import cores
from gui.common.widgets import (
    button,
    column,
    frame,
    keep_room_for_bar,
    label,
    named,
    row,
    scrolling,
    set_text,
)
from gui.editor.docks.task import TaskDock
from gui.editor.testing.options import Choices, Options
from gui.editor.testing.report import ReportView

if TYPE_CHECKING:
    from gui.editor.screen import EditorScreen

# Figures that changed with every game could not be read.
_SECONDS_BETWEEN_REPORTS = 1


def run_board_test(editor: "EditorScreen") -> None:
    BoardTestDock.shown_in(editor).begin()


@dataclass
class _Run:
    """The worker's thread writes it, and the dock reads it."""

    board: Board
    choices: Choices
    played: int = 0
    total: int = 0
    report: BoardReport | None = None


class BoardTestDock(TaskDock):
    title = "Test"

    def __init__(self, editor: "EditorScreen") -> None:
        super().__init__(editor)
        self._run: _Run | None = None
        self._shown_at = 0.0
        self.status, self.outdated = label(), label(bold=True)
        self._progress = named(QProgressBar(textVisible=False), "Progress")
        self._options = Options(editor.document.kind)
        self._options.hide()
        self.report = ReportView(self.point_out)
        self._stop = button("Stop", self.stop)
        self._again = button("Test again", self.begin, primary=True)
        more = button("Options", lambda: self._options.setVisible(self._options.isHidden()))
        more.setCheckable(True)
        keep_room_for_bar(pages := scrolling(frame(column(self.report, None))))
        controls = self._options, row(self._stop, self._again, more)
        self.setWidget(
            frame(column(self.status, self._progress, self.outdated, pages, *controls, margin=8))
        )
        self.worker.ticked.connect(self._show_progress)
        self.worker.failed.connect(self._end)
        editor.document.committed.connect(self._compare)

    def begin(self) -> None:
        self.editor.sheets.finish_typing()
        self._run = _Run(self.editor.document.board, self._options.choices())
        self.worker.run(partial(_play, self._run, cores()), lambda _: self._end(""))
        self.report.display(None)
        self._shown_at = 0
        self._compare()
        self._show_progress()
        self._show_state()

    def stop(self) -> None:
        if self.worker.is_busy:
            super().stop()
            self._end("Stopped.")

    def point_out(self, features: Sequence[str]) -> None:
        super().point_out(features)
        # The map's keys then act on them, unless the keys are what is going through the list.
        if not self.report.places.hasFocus():
            self.editor.view.setFocus()

    def _show_progress(self) -> None:
        if not (run := self._run):
            return
        self._progress.setRange(0, run.total)
        self._progress.setValue(run.played)
        if run.played < run.choices.games:
            set_text(self.status, f"Playing game {run.played + 1} of {run.choices.games}…")
        else:
            set_text(self.status, "Playing on the usual board, to compare the length…")
        if run.report and time.monotonic() - self._shown_at > _SECONDS_BETWEEN_REPORTS:
            self._shown_at = time.monotonic()
            self.report.display(run.report, is_final=run.report.games == run.choices.games)

    def _end(self, status: str) -> None:
        set_text(self.status, status)
        self.report.display(self._run.report if self._run else None)
        self._show_state()
        self._compare()

    def _show_state(self) -> None:
        is_busy = self.worker.is_busy
        self._progress.setVisible(is_busy)
        self._stop.setVisible(is_busy)
        self._again.setVisible(not is_busy)

    def _compare(self) -> None:
        now, tested = self.editor.document.board, self._run.board if self._run else None
        # Saving may change these, and no game depends on them.
        is_same = not tested or now == tested.but(id=now.id, name=now.name, next_id=now.next_id)
        set_text(self.outdated, "" if is_same else "The board has changed since this test.")


def _play(run: _Run, workers: int, pulse: Callable[[], None]) -> None:
    def is_cancelled() -> bool:
        try:
            pulse()
        except Cancelled:
            return True
        return False

    test = BoardTest(run.board, *run.choices)
    run.total = test.total
    with closing(test.play(workers, is_cancelled)) as games:
        for _ in games:
            run.report = test.report()
            run.played += 1
