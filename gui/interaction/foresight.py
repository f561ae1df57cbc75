"""Working out the cards that may follow, while the player is busy at the table."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from random import Random
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from engine.core.planning import Planner
from engine.core.position import Move
from engine.core.seat_levels import searching_seats
from engine.core.session import Session
from gui.interaction.thinker import Card, Thinker

# The worker competes with painting for the interpreter, so it lets the window finish first.
_PAINTED_MS = 40
# So many guesses at a human's move find it whenever they have only a few.
_GUESSES = 12
# A search costs a hundred times as much as a published automa's decision, and most guesses miss.
_GUESSES_WITH_SEARCHES = 3


class Foresight(QObject):
    foresaw = Signal(object)
    """The session as it is likely to be after the next input, without its history."""
    _finished = Signal(Future)

    def __init__(
        self, session: Session, thinker: Thinker, decide: Callable[[Planner], Card]
    ) -> None:
        super().__init__()
        self._session, self._thinker, self._decide = session, thinker, decide
        self._guesses: Iterator[Session] = iter(())
        self._awaited: tuple[object, Callable[[], object]] | None = None
        """The worker's job, and what to do once it is finished."""
        self._painted = QTimer(self, singleShot=True, interval=_PAINTED_MS)
        self._painted.timeout.connect(self._look_ahead)
        self._told = QTimer(self, singleShot=True, interval=0)
        self._told.timeout.connect(self._guess)
        self._finished.connect(self._take_up, Qt.ConnectionType.QueuedConnection)

    def begin(self) -> None:
        self._painted.start()

    def stop(self) -> None:
        self._painted.stop()
        self._told.stop()
        self._awaited = None

    def _look_ahead(self) -> None:
        with _guessing():
            ahead = self._session.likely_next()
            game, position = ahead.game, ahead.position
            if ahead.is_over or game.app_decides(position):
                self._go_through(iter([ahead]))
            elif searching_seats(game, position):
                # With so few guesses, the first is a sensible move and not any legal one.
                best = self._thinker.guess(partial(game.competent_stand_in, position, Random(0)))
                self._await(best, partial(self._go_through_few, ahead, best))
            else:
                self._go_through(_after_each(ahead, _random_moves(ahead)))

    def _go_through_few(self, turn: Session, best: Future[Move]) -> None:
        guesses = _after_each(turn, chain([best.result()], _random_moves(turn)))
        self._go_through(islice(guesses, _GUESSES_WITH_SEARCHES))

    def _go_through(self, guesses: Iterator[Session]) -> None:
        self._guesses = guesses
        self._guess()

    def _guess(self) -> None:
        with _guessing():
            ahead = next(self._guesses, None)
            if ahead and (planner := ahead.next_planner()):
                card = self._decide(planner)
                self._await(card, partial(self._adopt, ahead, card))
            elif ahead:
                self._tell(ahead)

    def _adopt(self, ahead: Session, card: Card) -> None:
        if pending := card.result():
            ahead.adopt(pending)
            self._tell(ahead)

    def _tell(self, ahead: Session) -> None:
        self._told.start()
        self.foresaw.emit(ahead)

    def _await(self, job: Future[Any], then: Callable[[], object]) -> None:
        self._awaited = job, then
        self._thinker.when_done(job, self._finished.emit)

    def _take_up(self, job: object) -> None:
        if self._awaited and self._awaited[0] is job:
            (_, then), self._awaited = self._awaited, None
            with _guessing():
                then()


@contextmanager
def _guessing() -> Iterator[None]:
    try:
        yield
    except Exception:
        # It is only a guess, and a corrected table may allow none.
        logging.debug("Nothing can be foreseen", exc_info=True)


def _random_moves(turn: Session) -> Iterator[Move]:
    return (turn.game.stand_in(turn.position, Random(guess)) for guess in range(_GUESSES))


def _after_each(turn: Session, moves: Iterator[Move]) -> Iterator[Session]:
    """Yield a copy of a human's turn for each position that these moves lead to."""
    seen = []
    for move in moves:
        ahead = turn.likely_next()
        ahead.play(move)
        if ahead.position not in seen:
            seen.append(ahead.position)
            yield ahead
