"""Whether a game's searching levels can play yet, as the interface's thread knows it."""

import gc
import time
from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from engine.core.game import AnyGame
from engine.core.preparing import Preparation, preparation_of

Stage = Literal["unloaded", "compiling", "ready", "failed"]
_LOOK_MS = 100


class Readiness(QObject):
    changed = Signal()
    """`stage` is another."""
    progressed = Signal(str)
    """The new `line`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.stage: Stage = "unloaded"
        self.line = ""
        """What to tell the player, while the compiler runs or once it has failed."""
        self._preparation: Preparation | None = None
        self._looking = QTimer(self, interval=_LOOK_MS)
        self._looking.timeout.connect(self._look)

    def compile(self, game: AnyGame) -> None:
        """Have the levels compiled, for a game that may be about to begin."""
        self._follow(game).compile_soon(game)

    def load(self, game: AnyGame) -> None:
        """Have the levels made ready to play. This signals nothing before it has returned."""
        preparation = self._follow(game)
        preparation.load_soon(game)
        self.stage = _stage_of(preparation)

    def stop(self) -> None:
        """Stop following. The work itself goes on, for the next game."""
        self._looking.stop()
        self._say("")

    def _follow(self, game: AnyGame) -> Preparation:
        self._preparation = preparation_of(type(game))
        self._looking.start()
        return self._preparation

    def _look(self) -> None:
        assert self._preparation
        before, self.stage = self.stage, _stage_of(self._preparation)
        self._say(_line(self._preparation))
        if self.stage in ("ready", "failed"):
            self._looking.stop()
        if self.stage != before:
            if self.stage == "ready":
                # The compiler's many objects stay, and searching them for garbage stalls a click.
                gc.freeze()
            self.changed.emit()

    def _say(self, line: str) -> None:
        if line != self.line:
            self.line = line
            self.progressed.emit(line)


def _stage_of(preparation: Preparation) -> Stage:
    if preparation.is_ready:
        return "ready"
    if preparation.problem:
        return "failed"
    return "unloaded" if preparation.compiling_since is None else "compiling"


def _line(preparation: Preparation) -> str:
    if preparation.problem:
        return f"The levels above Published cannot be prepared ({preparation.problem})."
    if (since := preparation.compiling_since) is None:
        return ""
    seconds = int(time.monotonic() - since)
    return f"Preparing the opponents: {seconds} s so far. It takes about a minute, and only once."
