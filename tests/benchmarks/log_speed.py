"""The play log with a thousand games: `python -m tests.benchmarks.log_speed`."""

import statistics
import time
from contextlib import closing
from tempfile import TemporaryDirectory

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from engine.storage.autosave import write_game
from engine.storage.catalogue import connect, transaction
from gui.play_log.window import LogWindow
from tests.engine.play_log.plays import finished

GAMES = 1000


def _fill_store():
    """Store a finished game of Bus many times over, each with its position and last steps."""
    session = finished("bus")
    del session.steps[:-20]
    session.cursor = len(session.steps)
    with closing(connect()) as store, transaction(store):
        for number in range(GAMES):
            session.id = f"{number:032x}"
            write_game(store, session, 1_700_000_000 + 86_400 * number, {})


def _milliseconds(parent):
    """Return the processor time until the list is painted, and then until the plots are."""
    times = [time.process_time()]
    log = LogWindow(parent, None)
    for show in (log.open, lambda: log.tabs.setCurrentIndex(1)):
        show()
        log.grab()
        times.append(time.process_time())
    assert len(log.table.plays) == GAMES
    log.reject()
    return 1000 * (times[1] - times[0]), 1000 * (times[2] - times[1])


def measure():
    _application = QApplication.instance() or QApplication([])
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("EMPTYCHAIR_HOME", folder)
        _fill_store()
        parent = QWidget()
        runs = [_milliseconds(parent) for _ in range(5)]
    listed, plotted = map(statistics.median, zip(*runs, strict=True))
    return f"Play log of {GAMES} games: list {listed:.0f} ms, plots {plotted:.0f} ms."


if __name__ == "__main__":
    print(measure())
