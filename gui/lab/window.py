"""The lab's window. It stands beside the main one, so that a game can go on while it runs."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QWidget

from engine.core.session import Session
from engine.core.words import count
from engine.errors import EmptyChairError
from engine.lab.experiment import Cancelled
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
from gui.lab.report import Report
from gui.lab.run import Run
from gui.lab.setup import Setup

_POLL_MS = 100
_WELCOME = (
    "Choose a game and its house rules, and press Run. The automas play whole games against a "
    "stand-in for you, and the results appear here."
)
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
        side = frame(
            column(
                label("Automa lab", 1.6, bold=True),
                choices,
                self.status,
                self.progress,
                row(self._start, self._cancel),
                label(_CAVEAT, 0.9, soft=True),
            )
        )
        em = self.fontMetrics().height()
        side.setFixedWidth(max(22 * em, self._setup.minimumSizeHint().width()))
        welcome = label(_WELCOME, 1.2, soft=True)
        welcome.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._shown: QWidget = frame(column(welcome, margin=60), "card")
        self._body = row(side, self._shown, margin=12, spacing=14)
        self.setLayout(self._body)
        resize_within_screen(self, 82 * em, 48 * em)
        self._show_state("")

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
        self.progress.setRange(0, self.run.experiment.games)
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
        played = f"{run.played} of {count(run.experiment.games, 'game')}"
        self.progress.setValue(run.played)
        if not run.figures.done():
            if run.played:
                self.status.setText(f"{played}; about {_duration(run.seconds_left)} left")
            else:
                self.status.setText(COMPILING if run.is_compiling else "Starting…")
            return
        self._timer.stop()
        self.run = None
        is_short = run.played < run.experiment.games
        self._show_state(f"Stopped after {played}. {run.problem}".strip() if is_short else "")
        # Raises any error of ours, for the app's last resort to report.
        if not run.figures.result()["games"]:
            run.close()
            return
        older, self._reported = self._reported, run
        self._show_report(run)
        if older:
            older.close()

    def _show_state(self, status: str) -> None:
        is_running = self.run is not None
        set_text(self.status, status)
        self.progress.setVisible(is_running)
        self._start.setEnabled(not is_running)
        self._cancel.setEnabled(is_running)

    def _show_report(self, run: Run) -> None:
        page = self.report.page if self.report else ""
        discard(self._shown)
        self._shown = self.report = Report(run, self._replay, page)
        self._body.addWidget(self.report, 1)

    def _restyle(self) -> None:
        if self._theme != current_theme():
            self._theme = current_theme()
            if self._reported:
                self._show_report(self._reported)

    def _replay(self, number: int, variant: int) -> None:
        if self._reported:
            set_text(self.status, f"Playing game {number} again…")
            # A game of Experts takes a while, and only the last one asked for is wanted.
            self._replay_dropped.set()
            self._replay_dropped = dropped = Event()
            session = self._reported.experiment.session
            future = self._replayer.submit(session, number, variant, dropped.is_set)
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
