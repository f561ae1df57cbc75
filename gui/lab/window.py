"""The lab's window. It stands beside the main one, so that a game can go on while it runs."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from threading import Event

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from engine.core.session import Session
from engine.core.words import count
from engine.errors import EmptyChairError
from engine.lab.experiment import Cancelled
from engine.lab.kept import KeptRun
from engine.lab.warming import COMPILING
from engine.storage.presets import Preset
from gui.common.theme import current_theme
from gui.common.widgets import (
    button,
    column,
    discard,
    frame,
    label,
    named,
    resize_within_screen,
    row,
    scrolling,
    set_text,
)
from gui.lab.comparing import comparison
from gui.lab.kept_runs import KeptRuns
from gui.lab.report import Report
from gui.lab.run import Finished, Run
from gui.lab.setup import Setup

_POLL_MS = 100
_WELCOME = (
    "Choose a game and a question, and press Run. The lab plays whole games to find the answer, "
    "shows it here, and keeps it for later."
)
_RUNNING = "The lab is playing the games. The answer will appear here when they are done."
_CAVEAT = "A stand-in is a program, not a measure of human play."


class LabWindow(QWidget):
    game_opened = Signal(Session)
    _replayed = Signal(Future)

    def __init__(self, game_id: str | None = None) -> None:
        super().__init__()
        self.setWindowTitle("Automa lab – Empty Chair")
        self.run: Run | None = None
        """The one under way."""
        self.report: Report | None = None
        self._reported: Run | None = None
        """The last that has ended, whose games may still be exported."""
        self._rebuild: Callable[[], None] = lambda: None
        self._theme = current_theme()
        self._replayer = ThreadPoolExecutor(1)
        self._replay_dropped = Event()
        self._replayed.connect(self._hand_over, Qt.ConnectionType.QueuedConnection)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._setup = Setup(game_id)
        self._start = button("Run", self._begin, "Ctrl+Return", primary=True)
        self._cancel = button("Cancel", self._stop, "Esc")
        self.progress, self.status = named(QProgressBar(), "Progress"), label()
        QShortcut(QKeySequence("Ctrl+W"), self, self.close)
        choices = scrolling(self._setup)
        choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        title = label("Automa lab", 1.6, bold=True)
        title.setWordWrap(False)
        side = frame(
            column(
                row(title, None, button("Kept runs…", self._list_runs)),
                choices,
                self.status,
                self.progress,
                row(self._start, self._cancel),
                label(_CAVEAT, 0.9, soft=True),
            )
        )
        em = self.fontMetrics().height()
        side.setFixedWidth(max(24 * em, self._setup.minimumSizeHint().width()))
        welcome = label(_WELCOME, 1.2, soft=True)
        welcome.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._welcome: QLabel | None = welcome
        """Until the first results take its place."""
        self._shown: QWidget = frame(column(welcome, margin=60), "card")
        self._body = row(side, self._shown, margin=12, spacing=14)
        self.setLayout(self._body)
        resize_within_screen(self, 88 * em, 50 * em)
        self._show_state("")
        self._start.setFocus()

    def test_variant(self, preset: Preset) -> None:
        """Set the lab up to compare a variant, saved or not, with the published rules."""
        self._setup.compare_with_published(preset)
        self._start.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            QTimer.singleShot(0, self, self._restyle)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._stop()
        self._replay_dropped.set()
        set_text(self.status, "")

    def shut_down(self) -> None:
        self.close()
        self._timer.stop()
        for run in filter(None, (self.run, self._reported)):
            run.close()
        self._replayer.shutdown(cancel_futures=True)

    def _begin(self) -> None:
        try:
            self.run = Run(self._setup.experiment(), self._setup.workers)
        except (EmptyChairError, OSError) as error:
            self._show_state(str(error))
            return
        self.progress.setRange(0, 1)
        self.progress.setValue(0)
        self._show_state("Starting…")
        self._timer.start()

    def _stop(self) -> None:
        if self.run:
            self.run.cancel()
            self._cancel.setEnabled(False)

    def _poll(self) -> None:
        if (run := self.run) is None:
            return
        done, left, text, is_end_in_sight = run.job.progress
        if not run.finished.done():
            self.progress.setRange(0, done + left)
            self.progress.setValue(done)
            if not run.job.played:
                text = COMPILING if run.is_compiling else "Starting…"
            elif is_end_in_sight:
                text += f"; about {_duration(run.seconds_left)} left"
            self.status.setText(text)
            return
        self._timer.stop()
        self.run = None
        self._show_state(f"{run.job.how_it_ended()} {run.problem}".strip())
        # Raises any error of ours, for the app's last resort to report.
        if not (finished := run.finished.result()):
            run.close()
            return
        older, self._reported = self._reported, run
        self._show_report(finished)
        if older:
            older.close()

    def _show_state(self, status: str) -> None:
        is_running = self.run is not None
        set_text(self.status, status)
        if self._welcome:
            self._welcome.setText(_RUNNING if is_running else _WELCOME)
        self.progress.setVisible(is_running)
        self._start.setEnabled(not is_running)
        self._cancel.setEnabled(is_running)

    def _show_report(self, finished: Finished, page: str = "") -> None:
        """A report opens on its answer. Only a change of theme keeps the page being read."""
        report = Report(finished, partial(self._replay, finished), page)
        self._show(report, lambda: self._show_report(finished, report.page))
        self.report = report

    def _show(self, widget: QWidget, rebuild: Callable[[], None]) -> None:
        discard(self._shown)
        self._welcome = None
        self.report, self._shown, self._rebuild = None, widget, rebuild
        self._body.addWidget(widget, 1)

    def _list_runs(self) -> None:
        KeptRuns(self, self._setup.game_id, self._open_kept, self._compare_kept).open()

    def _open_kept(self, run: KeptRun) -> None:
        finished = Finished(run.experiment(), run.figures, run.write_games, run.other_version)
        self._show_report(finished)
        self._drop_old_status()

    def _compare_kept(self, runs: Sequence[KeptRun]) -> None:
        self._show(comparison(runs), partial(self._compare_kept, runs))
        self._drop_old_status()

    def _drop_old_status(self) -> None:
        """How the last run ended would seem to be said of the kept ones."""
        if not self.run:
            set_text(self.status, "")

    def _restyle(self) -> None:
        if self._theme != current_theme():
            self._theme = current_theme()
            self._rebuild()

    def _replay(self, finished: Finished, number: int, arm: int) -> None:
        set_text(self.status, f"Playing game {number} again…")
        # A game of Experts takes a while, and only the last one asked for is wanted.
        self._replay_dropped.set()
        self._replay_dropped = dropped = Event()
        future = self._replayer.submit(finished.experiment.session, number, arm, dropped.is_set)
        future.add_done_callback(self._replayed.emit)

    def _hand_over(self, future: Future[Session]) -> None:
        if future.cancelled() or isinstance(future.exception(), Cancelled):
            return
        set_text(self.status, "")
        if self.isVisible():
            self.game_opened.emit(future.result())


def _duration(seconds: float) -> str:
    if seconds < 90:
        return count(math.ceil(seconds), "second")
    return count(round(seconds / 60), "minute")
