"""Opening, dragging, panning and zooming in the editor, as shipped and with ten times the regions.

Run alone with `python -m tests.benchmarks.editor_speed GAME`.
"""

import math
import os
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.geometry.edits.copying import excerpt, paste
from engine.geometry.outlines import vertices
from engine.storage.boards import problems, shipped_board, write_board
from tests.benchmarks.timing import milliseconds
from tests.gui.editor.drafter import Drafter
from tests.gui.player import LEFT

_DRAGS = 12


def measure(game_id, folder, clock=time.perf_counter):
    """Rows for the benchmark's table. The game's usual board must have regions."""
    application = QApplication.instance() or QApplication([])

    def timed(action):
        started = clock()
        action()
        application.processEvents()
        return clock() - started

    rows, scale, usual = {}, None, shipped_board(game_id)
    for title, board in (("usual board", usual), ("ten times", _tiled(usual))):
        path = Path(folder) / "edited.json"
        write_board(board, path)
        drafter = Drafter()
        # A window manager takes its time to hand over the keys.
        QTest.qWaitForWindowActive(drafter.window)
        drafter.begin("Bus")
        opening = timed(lambda d=drafter, path=path: d.window.files.open(path))
        drafter.problems()
        checking = timed(lambda board=board: problems(board))
        scale = scale or drafter.editor.view.transform().m11()
        frames, drops = _drags(drafter, timed, scale)
        pans, zooms, rests = _looks(drafter, timed, scale)
        drafter.quit()
        rows[f"Editor, {title}: open / check, ms"] = " / ".join(
            milliseconds([seconds], 0) for seconds in (opening, checking)
        )
        rows[f"Editor, {title}: drag frame, ms: median / 95%"] = milliseconds(frames, 0.5, 0.95)
        rows[f"Editor, {title}: drop, ms: median / worst"] = milliseconds(drops, 0.5, 1)
        rows[f"Editor, {title}: pan frame, ms: median / 95%"] = milliseconds(pans, 0.5, 0.95)
        rows[f"Editor, {title}: zoom frame, ms: median / 95%"] = milliseconds(zooms, 0.5, 0.95)
        rows[f"Editor, {title}: redraw at rest, ms: median / worst"] = milliseconds(rests, 0.5, 1)
    return rows


def _tiled(board):
    copied, tiled = excerpt(board, board.features()), board
    for n in range(1, 10):
        tiled = paste(tiled, copied, (n % 2 * board.width, n // 2 * board.height))
    return tiled.but(width=2 * board.width, height=5 * board.height)


def _drags(drafter, timed, scale):
    """A vertex of each of the regions with the most, at the usual board's whole view."""
    view, frames, drops = drafter.editor.view, [], []
    drafter.press("E")
    largest = sorted(drafter.board.regions, key=lambda region: -len([*vertices(region)]))
    for region in largest[:_DRAGS]:
        corner, before = _roomiest_vertex(drafter.board, region), drafter.board
        view.zoom(scale / view.transform().m11())
        view.centerOn(*corner)
        # The zoom settles, and the check of the last edit may begin, as under a real hand.
        QTest.qWait(300)
        start = drafter.spot(corner)
        QTest.mousePress(view.viewport(), LEFT, pos=start)
        QTest.mouseMove(view.viewport(), start + QPoint(12, 12))
        for n in range(40):
            point, shown = start + QPoint(n % 7 - 3, n % 5 - 2), drafter.document.shown
            seconds = timed(lambda point=point: QTest.mouseMove(view.viewport(), point))
            # A frame in which the vertex could not follow has nothing to redraw.
            if drafter.document.shown is not shown:
                frames.append(seconds)
        seconds = timed(lambda at=point: QTest.mouseRelease(view.viewport(), LEFT, pos=at))
        if drafter.board is not before:
            drops.append(seconds)
        drafter.press("Esc")
    return frames, drops


def _looks(drafter, timed, scale):
    """Zooming in from the usual board's whole view, panning there, and the redraw after each."""
    view, pans, zooms, rests = drafter.editor.view, [], [], []
    drafter.problems()
    view.zoom(scale / view.transform().m11())
    view.centerOn(500, 230)
    QTest.qWait(300)
    for _ in range(4):
        zooms += [timed(lambda: view.zoom(1.03)) for _ in range(12)]
        rests.append(timed(lambda: _rest(view)))
        pans += [timed(lambda x=x: view.pan(QPoint(x, 0))) for x in [9] * 15 + [-9] * 15]
        rests.append(timed(lambda: _rest(view)))
    return pans, zooms, rests


def _rest(view):
    """As when the hand has paused, without the wait."""
    view._settle.stop()
    view._sharpen()


def _roomiest_vertex(board, region):
    """A vertex stops where its outline would cross itself, and one on the rim snaps back to it."""
    corners = [*vertices(region)]
    inner = [(x, y) for x, y in corners if 20 < x < board.width - 20 and 20 < y < board.height - 20]
    return max(inner, key=lambda c: min(math.dist(c, other) for other in corners if other != c))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["EMPTYCHAIR_HOME"] = home
        for row, figures in measure(sys.argv[1], home, time.thread_time).items():
            print(f"| {row} | {figures} |")
