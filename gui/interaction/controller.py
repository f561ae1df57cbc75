"""The one object through which the window changes a game."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from engine.core.planning import Planner
from engine.core.seat_levels import published_instead, searching_seats
from engine.core.session import Session
from engine.core.table_clock import TableClock
from engine.errors import EmptyChairError
from engine.storage.autosave import Autosave, OvertakenError
from engine.storage.boards import remember_facts
from gui.common.locks import GameLock
from gui.common.readiness import Readiness
from gui.interaction.foresight import Foresight
from gui.interaction.thinker import Card, Thinker, Wait

# Most cards are ready within a frame, and waiting for those is quicker than painting twice.
_PATIENCE_SECONDS = 0.016
# A shorter wait needs no words, which would only flicker.
_NOTICEABLE_MS = 400
# Python's usual 5 ms would be lost each time that the window took the interpreter back.
_SWITCH_SECONDS = 0.0002
_WATCH_MS = 1000


class Controller(QObject):
    changed = Signal()
    problems_changed = Signal()
    became_copy = Signal()
    """Another window has taken the game over, so this one goes on with a copy."""
    foresaw = Signal(object)
    """The session as it is likely to be after the next input, without its history."""
    _planned = Signal(Future)

    def __init__(self, session: Session, is_stored: bool = False) -> None:
        super().__init__()
        self.session = session
        self.storage_problem = ""
        """Why the latest step is not autosaved, if it is not."""
        self.board_problem = ""
        """Why the latest printed facts have not reached the player's own board."""
        self._lock = GameLock(session.id)
        self.is_copy = self._lock.is_held_elsewhere
        """Whether another window has the game, so that this one plays a copy."""
        self._autosave = Autosave(session, is_stored=is_stored)
        if self.is_copy:
            self._make_copy()
        self._untouched = self._contents() if self.is_copy else None
        self._clock = TableClock(session)
        self._facts = session.position.facts
        sys.setswitchinterval(_SWITCH_SECONDS)
        self.readiness = Readiness(self)
        self.readiness.changed.connect(self._think_again)
        # Whoever changes a level in mid-game is playing, and must not wait for the compiler.
        self._plays_on = not searching_seats(session.game, session.position)
        self._thinker = Thinker(session.game)
        self._awaited: Card | None = None
        self._is_slow = False
        self._slow = QTimer(self, singleShot=True, interval=_NOTICEABLE_MS)
        self._slow.timeout.connect(self._admit_slowness)
        self._foresight = Foresight(session, self._thinker, partial(self._decide, is_guess=True))
        self._foresight.foresaw.connect(self.foresaw)
        # A disk can take several frames to flush, so a step is stored right after it is painted.
        self._unstored = QTimer(self, singleShot=True, interval=0)
        self._unstored.timeout.connect(self._store)
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self.secure)
        self._watch.start()
        self._planned.connect(self._take_up, Qt.ConnectionType.QueuedConnection)

    @property
    def is_thinking(self) -> bool:
        return self._awaited is not None

    @property
    def wait(self) -> Wait | None:
        """What kind of wait it is, while the next card is not there."""
        if not self._awaited:
            return None
        if not self._is_slow:
            return "brief"
        return "compiler" if self.readiness.stage == "compiling" and not self._plays_on else "long"

    @property
    def is_published_instead(self) -> bool:
        """Whether the published automa moves for the seats that would look ahead."""
        stage = self.readiness.stage
        return stage == "failed" or (stage == "compiling" and self._plays_on)

    @property
    def was_store_deleted(self) -> bool:
        return self._autosave.was_store_deleted

    def run(self, command: Callable[[Session], object] = lambda _: None) -> None:
        """Give the session a command. A refusal passes through, with nothing changed."""
        self.store()
        self._go_on(lambda _: self._clock.timed(command))

    def keep(self, change: Callable[[Session], object]) -> None:
        """Change and store what is no step: a note, a count or a review. Play is not disturbed."""
        change(self.session)
        self._store()

    def play_on(self) -> None:
        """Let the published automa move for the seats whose levels are being compiled."""
        self._plays_on = True
        self._think_again()
        self.problems_changed.emit()

    def _go_on(self, command: Callable[[Session], object]) -> None:
        session = self.session
        command(session)
        self._awaited = None
        self._foresight.stop()
        if searching_seats(session.game, session.position):
            self.readiness.load(session.game)
        try:
            while not self._awaited and (planner := session.next_planner()):
                card = self._decide(planner)
                if wait([card], _PATIENCE_SECONDS).done and (pending := card.result()):
                    session.adopt(pending)
                else:
                    self._awaited = card
                    self._thinker.when_done(card, self._planned.emit)
        finally:
            if not self._awaited:
                self._thinker.drop_all()
                self._is_slow = False
            self._slow.start()
            self._unstored.start()
            self.changed.emit()
            self._look_ahead()

    def _look_ahead(self) -> None:
        if not (self._awaited or self.session.is_over or self.session.pending.question):
            self._foresight.begin()

    def store(self) -> None:
        """Do now what would be done once the window has been painted."""
        if self._unstored.isActive():
            self._store()

    def secure(self) -> None:
        """Store the game again if the store has failed, or has been deleted or moved."""
        self._lock.renew()
        is_safe = self._autosave.is_in_place and not self._lock.is_held_elsewhere
        if self._unstored.isActive() or not is_safe:
            self._store()

    def close(self) -> None:
        self.secure()
        self._watch.stop()
        self._awaited = None
        self.readiness.stop()
        self._foresight.stop()
        self._thinker.close()
        self._autosave.close()
        self._lock.release()

    def _decide(self, planner: Planner, is_guess: bool = False) -> Card:
        if self.is_published_instead:
            planner = replace(planner, player=published_instead)
        return self._thinker.decide(planner, self.readiness.stage == "ready", is_guess)

    def _take_up(self, card: Card) -> None:
        # Any other answer is to a question that the game has since moved on from.
        if card is self._awaited and (pending := card.result()):
            self._go_on(lambda session: session.adopt(pending))

    def _think_again(self) -> None:
        if self._awaited:
            self._go_on(lambda _: None)
        else:
            self._look_ahead()

    def _admit_slowness(self) -> None:
        if self._awaited and not self._is_slow:
            self._is_slow = True
            self.changed.emit()

    def _store(self) -> None:
        self._unstored.stop()
        session, facts = self.session, self.session.position.facts
        problems = self._problems()
        # A copy that is only looked at would merely clutter the list of games.
        if self._untouched != self._contents():
            self._untouched = None
            self.storage_problem = _problem(self._sync)
        self.board_problem = _problem(
            lambda: remember_facts(session.game.board, self._facts, facts)
        )
        if not self.board_problem:
            self._facts = facts
        if problems != self._problems():
            self.problems_changed.emit()

    def _contents(self) -> tuple[object, ...]:
        session = self.session
        return session.cursor, session.steps[-1:], session.diary.note, session.reviews

    def _problems(self) -> tuple[object, ...]:
        return self.storage_problem, self.board_problem, self.was_store_deleted

    def _sync(self) -> None:
        self._lock.renew()
        if not self._lock.is_held_elsewhere:
            with suppress(OvertakenError):
                self._autosave.sync()
                return
        self._make_copy()
        self.became_copy.emit()
        self._autosave.sync()

    def _make_copy(self) -> None:
        self._autosave.close()
        self._lock.release()
        self.is_copy = True
        self.session.become_copy()
        self._lock, self._autosave = GameLock(self.session.id), Autosave(self.session)


def _problem(action: Callable[[], object]) -> str:
    try:
        action()
    except EmptyChairError as error:
        return str(error)
    return ""
