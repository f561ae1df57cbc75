"""The one object through which the window changes a game."""

import logging
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from engine.core.history import Pending
from engine.core.planning import Planner
from engine.core.session import Session, new_id
from engine.errors import EmptyChairError
from engine.storage.autosave import Autosave, OvertakenError
from engine.storage.boards import remember_facts
from gui.common.locks import GameLock

# Most cards are ready within a frame, and waiting for those is quicker than painting twice.
_PATIENCE_SECONDS = 0.016
# The worker competes with painting for the interpreter, so it lets the window finish first.
_PAINTED_MS = 40
# Python's usual 5 ms would be lost each time that the window took the interpreter back.
_SWITCH_SECONDS = 0.0002
_WATCH_MS = 1000
# So many guesses at a human's move find it whenever they have only a few.
_GUESSES = 12


class Controller(QObject):
    changed = Signal()
    problems_changed = Signal()
    became_copy = Signal()
    """Another window has taken the game over, so this one goes on with a copy."""
    foresaw = Signal(object)
    """The session as it is likely to be after the next input, without its history."""
    _planned = Signal(Future)
    _looked_ahead = Signal(object, object)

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
        self._untouched = (session.cursor, session.steps[-1:]) if self.is_copy else None
        self._facts = session.position.facts
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._awaited: Future[Pending] | None = None
        self._foreseen: deque[tuple[Planner, Future[Pending]]] = deque(maxlen=_GUESSES)
        self._guessed: list[object] = []
        """The positions that may follow the present step, as far as they have been looked at."""
        self._ahead: Session | None = None
        # A disk can take several frames to flush, so a step is stored right after it is painted.
        self._unstored = QTimer(self, singleShot=True, interval=0)
        self._unstored.timeout.connect(self._store)
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self.secure)
        self._watch.start()
        self._painted = QTimer(self, singleShot=True, interval=_PAINTED_MS)
        self._painted.timeout.connect(self._think_ahead)
        self._planned.connect(self._take_up, Qt.ConnectionType.QueuedConnection)
        self._looked_ahead.connect(self._announce, Qt.ConnectionType.QueuedConnection)

    @property
    def is_thinking(self) -> bool:
        return self._awaited is not None

    @property
    def was_store_deleted(self) -> bool:
        return self._autosave.was_store_deleted

    def run(self, command: Callable[[Session], object] = lambda _: None) -> None:
        """Give the session a command. A refusal passes through, with nothing changed."""
        self.store()
        self._go_on(command)

    def _go_on(self, command: Callable[[Session], object]) -> None:
        command(self.session)
        self._awaited = self._ahead = None
        self._guessed = []
        try:
            while not self._awaited and (planner := self.session.next_planner()):
                future = self._answer_to(planner)
                if wait([future], _PATIENCE_SECONDS).done:
                    self.session.adopt(future.result())
                else:
                    self._awaited = future
                    future.add_done_callback(self._planned.emit)
        finally:
            self._unstored.start()
            self.changed.emit()
            self._painted.start()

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
        self._painted.stop()
        self._awaited = self._ahead = None
        self._worker.shutdown(cancel_futures=True)
        self._autosave.close()
        self._lock.release()

    def _answer_to(self, planner: Planner) -> Future[Pending]:
        known = (future for foreseen, future in self._foreseen if foreseen == planner)
        return next(known, None) or self._worker.submit(_think, planner)

    def _think_ahead(self) -> None:
        """While the player is busy at the table, the cards that may follow are worked out."""
        if self.is_thinking or self.session.is_over or self.session.pending.question:
            return
        try:
            self._ahead = ahead = self._next_guess()
            planner = ahead and ahead.next_planner()
        except Exception:
            # It is only a guess, and a corrected table may allow none.
            logging.debug("Nothing can be foreseen", exc_info=True)
            return
        if planner:
            self._foreseen.append((planner, future := self._answer_to(planner)))
            future.add_done_callback(partial(self._looked_ahead.emit, ahead))
        elif ahead:
            self._tell(ahead)

    def _next_guess(self) -> Session | None:
        while len(self._guessed) < _GUESSES:
            ahead = self.session.likely_next(len(self._guessed))
            is_new = ahead.position not in self._guessed
            self._guessed.append(ahead.position)
            if is_new:
                return ahead
            if ahead.steps[-1].origin != "human":
                break
        return None

    def _announce(self, ahead: Session, future: Future[Pending]) -> None:
        if ahead is self._ahead:
            ahead.adopt(future.result())
            self._tell(ahead)

    def _tell(self, ahead: Session) -> None:
        self.foresaw.emit(ahead)
        QTimer.singleShot(0, self, partial(self._guess_again, ahead))

    def _guess_again(self, after: Session) -> None:
        if after is self._ahead:
            self._think_ahead()

    def _take_up(self, future: Future[Pending]) -> None:
        # Any other answer is to a question that the game has since moved on from.
        if future is self._awaited:
            self._go_on(lambda session: session.adopt(future.result()))

    def _store(self) -> None:
        self._unstored.stop()
        session, facts = self.session, self.session.position.facts
        problems = self._problems()
        # A copy that is only looked at would merely clutter the list of games.
        if self._untouched != (session.cursor, session.steps[-1:]):
            self._untouched = None
            self.storage_problem = _problem(self._sync)
        self.board_problem = _problem(
            lambda: remember_facts(session.game.board, self._facts, facts)
        )
        if not self.board_problem:
            self._facts = facts
        if problems != self._problems():
            self.problems_changed.emit()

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
        self.is_copy, self.session.id = True, new_id()
        self._lock, self._autosave = GameLock(self.session.id), Autosave(self.session)


def _problem(action: Callable[[], object]) -> str:
    try:
        action()
    except EmptyChairError as error:
        return str(error)
    return ""


def _think(planner: Planner) -> Pending:
    try:
        return planner.plan()
    except Exception as error:
        # A bug in an automa must not cost the game: the player can still move for it.
        logging.exception("The automa failed")
        return planner.pending.but(trouble=f"It ran into an error of ours ({error!r}).")
