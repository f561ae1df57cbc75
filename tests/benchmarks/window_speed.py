"""Clicks and frames in the window, in the second half of a game with the most seats."""

import time
from functools import partial
from random import Random

from PySide6.QtCore import QEventLoop, QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.timing import milliseconds
from tests.gui.player import LEFT, Player
from tests.playing import game_of, give_input, new_session, next_input, play_until

APPLICATION = QApplication.instance() or QApplication([])


def frame(action):
    """The time until the window has repainted."""
    started = time.perf_counter()
    action()
    # Layouts settle over several passes, each of which may paint.
    for _ in range(3):
        APPLICATION.processEvents()
    return time.perf_counter() - started


def step(action):
    """Return the times until the map and the turn are painted, and until all else is done too.

    Wall times come first, and then the processor times of the interface thread.
    """
    started, used = time.perf_counter(), time.thread_time()
    action()
    # Painting is a posted event, and may post more. Autosave and side panels wait for timers.
    for _ in range(3):
        APPLICATION.sendPostedEvents()
    painted, painting = time.perf_counter() - started, time.thread_time() - used
    return painted, painted + frame(lambda: None), painting, time.thread_time() - used


def rest():
    """A player's hands take longer. `QTest.qWait` would keep the worker from running."""
    loop = QEventLoop()
    QTimer.singleShot(200, loop.quit)
    loop.exec()


def next_action(interaction, random):
    """What the player's next input does: a whole card, an answer, or a move of their own."""
    mode, session = interaction.mode, interaction.session
    if mode.next_turn():
        move = session.game.stand_in(mode.entry.position, random)
        return partial(mode.use, lambda: move)
    if session.instruction:
        return mode.done
    return partial(interaction.command, next_input(session, random))


def measure(game_id):
    seats = game_of(game_id).seat_counts[-1]
    length = play_until(new_session(game_id, seats=seats), lambda s: s.is_over).moves_made
    random = Random(0)
    session = new_session(game_id, seats=seats)
    while session.moves_made < length / 2:
        give_input(session, random)
    player = Player()
    player.window.resize(1366, 768)
    player.sit_down(session)
    rest()
    rest()
    steps, last_piece = [], None
    while not session.is_over:
        if session.instruction and session.instruction.piece:
            last_piece = session.cursor
        steps.append(step(next_action(player.screen.interaction, random)))
        assert not player.screen.interaction.refusal
        player.settle()
        rest()
    player.screen.controller.run(lambda s: s.go_to(last_piece - 1))
    player.settle()
    game_map = player.screen.map
    dragging = stroke(player.panel.tray, QPoint(-60, 200), lambda: player.press("Esc"))
    zooming = [frame(lambda: game_map.zoom(1.04)) for _ in range(20)]
    QTest.qWait(400)
    panning = stroke(game_map.viewport(), game_map.viewport().rect().center(), lambda: None)
    player.quit()
    painted, settled, painting, settling = zip(*steps, strict=True)
    return {
        "Step to repaint, ms: median / 95%": milliseconds(painted, 0.5, 0.95),
        "Step with autosave and side panels, ms: median / 95%": milliseconds(settled, 0.5, 0.95),
        "Step to repaint, processor ms: median / 95%": milliseconds(painting, 0.5, 0.95),
        "Step with all else, processor ms: median / 95%": milliseconds(settling, 0.5, 0.95),
        "Drag frame, ms: median / 95%": milliseconds(dragging, 0.5, 0.95),
        "Pan frame, ms: median / 95%": milliseconds(panning, 0.5, 0.95),
        "Zoom frame, ms: median / 95%": milliseconds(zooming, 0.5, 0.95),
    }


def stroke(widget, start, before_release):
    QTest.mousePress(widget, LEFT, pos=QPoint(5, 5) if start.x() < 0 else start)
    APPLICATION.processEvents()
    points = [start + QPoint(-8 * n, 3 * n) for n in range(2, 42)]
    frames = [frame(lambda point=point: QTest.mouseMove(widget, point)) for point in points]
    before_release()
    QTest.mouseRelease(widget, LEFT, pos=points[-1])
    return frames
