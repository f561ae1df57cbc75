"""Searching levels that need no compiler, and whose every wait a test can hold."""

import threading
import time
from random import Random

from PySide6.QtWidgets import QLabel

from engine.core.opponents import Opponents, Option
from engine.core.position import Seat
from engine.core.preparing import Preparation
from engine.core.reasons import Reason
from engine.core.session import Session
from tests.playing import game_of


class Searches:
    """What every thread's opponents have been asked."""

    def __init__(self):
        self.begun, self.threads = [], set()
        self.holds = lambda position: False
        self.is_held, self.released = threading.Event(), threading.Event()


class Watched(Opponents):
    def __init__(self, game, searches):
        super().__init__()
        self.game, self.searches = game, searches

    def warm_up(self):
        pass

    def weigh(self, position, search):
        self.searches.begun.append(position)
        self.searches.threads.add(threading.current_thread())
        if self.searches.holds(position):
            self.searches.is_held.set()
            self.searches.released.wait(10)
            self.searches.is_held.clear()
        return [Option(self.game.stand_in(position, Random(search.seed + search.level)), 0.5)]

    def explain(self, position, options, trace):
        trace.reasons.append(Reason(kind="summary", text="It looked ahead."))


class Compiler(Preparation):
    """It is ready at once, unless a test has it `begin`."""

    def __init__(self):
        super().__init__()
        self.is_ready, self.asked = True, []

    def begin(self):
        self.is_ready, self.compiling_since = False, time.monotonic()

    def end(self, problem=""):
        self.is_ready, self.problem, self.compiling_since = not problem, problem, None

    def compile_soon(self, game):
        self.asked.append("compile")

    def load_soon(self, game):
        self.asked.append("load")


def session_with(*levels, game_id="bus", own_dice=False):
    """A new game, with a human wherever the level is None."""
    game = game_of(game_id)
    seats = [
        Seat(colour=colour, automa=bool(level), level=level)
        for colour, level in zip(game.colours, levels, strict=False)
    ]
    return Session.new(game, seats, 1, own_dice)


def levels_of(session):
    return [session.game.level(session.position, colour) for colour in session.position.colours]


def shown_texts(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())
