"""The window with Experts in it: `python -m tests.benchmarks.expert_window GAME`.

It compiles the game afresh, unless `EMPTYCHAIR_CACHE` names a cache that has it.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from random import Random

from tests.benchmarks.memory import resident_megabytes
from tests.benchmarks.timing import milliseconds

ROWS = (
    "Compiling, s of one core",
    "Peak memory of the compiler, MB",
    "Loading the compiled code, s",
    "Peak memory with Experts, MB",
    "Pause of the window while they load and think, ms: 99% / worst",
)
INPUTS = 40
_TICK_SECONDS = 0.004
_AT_THE_TABLE_SECONDS = 0.3


def measure(game_id):
    """Measure in a fresh process, which has loaded no compiler yet."""
    from engine.games import game_type

    if not game_type(game_id).has_levels():
        return dict.fromkeys(ROWS, "")
    command = [sys.executable, "-m", "tests.benchmarks.expert_window", game_id]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


class Watch:
    """Runs the event loop, and notes how late each of its turns is and the memory in use."""

    def __init__(self):
        self.pauses, self.megabytes = [], 0

    def until(self, is_done):
        from PySide6.QtWidgets import QApplication

        while not is_done():
            start = time.perf_counter()
            time.sleep(_TICK_SECONDS)
            QApplication.processEvents()
            self.pauses.append(time.perf_counter() - start - _TICK_SECONDS)
            self.megabytes = max(self.megabytes, resident_megabytes())

    def during(self, seconds):
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end)


def play(game_id):
    from PySide6.QtWidgets import QApplication

    from engine.core.preparing import compile_games
    from engine.core.session import Session
    from tests.gui.player import Player
    from tests.playing import new_session, next_input

    session = new_session(game_id)
    compile_games([session.game])
    compiler = resource.getrusage(resource.RUSAGE_CHILDREN)
    application = QApplication([])
    player, watch, random = Player().sit_down(session), Watch(), Random(0)
    controller, interaction = player.screen.controller, player.screen.interaction
    Watch().during(1)
    start = time.monotonic()
    interaction.set_levels(dict.fromkeys(session.position.automas, "expert"))
    watch.until(lambda: controller.readiness.stage in ("ready", "failed"))
    loading = time.monotonic() - start
    assert controller.readiness.stage == "ready", controller.readiness.line
    for _ in range(INPUTS):
        watch.until(lambda: not controller.is_thinking)
        watch.during(_AT_THE_TABLE_SECONDS)
        if not session.is_over:
            interaction.command(next_input(session, random, Session.confirm))
    player.quit()
    application.quit()
    figures = (
        f"{compiler.ru_utime + compiler.ru_stime:.0f}",
        f"{compiler.ru_maxrss / 1024:.0f}",
        f"{loading:.1f}",
        f"{watch.megabytes:.0f}",
        f"{milliseconds(watch.pauses, 0.99)} / {milliseconds(watch.pauses, 1)}",
    )
    return dict(zip(ROWS, figures, strict=True))


if __name__ == "__main__":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EMPTYCHAIR_HOME"] = folder
        os.environ.setdefault("EMPTYCHAIR_CACHE", folder)
        print(json.dumps(play(sys.argv[1]), indent=1))
