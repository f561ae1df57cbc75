"""The worker threads on which cards are decided."""

import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from copy import copy
from dataclasses import replace
from functools import cached_property, partial
from threading import Event, Lock
from typing import Any, Literal, NamedTuple, TypeVar

from engine.core.game import AnyGame
from engine.core.history import Pending
from engine.core.opponents import Searched, no_searches
from engine.core.planning import Planner
from engine.core.position import Move
from engine.core.rule_sheet import Trace
from engine.core.seat_levels import is_search, published_instead

_T = TypeVar("_T")
Card = Future[Pending | None]
"""Its result is None if it was dropped, or if it needs a search that may not run yet."""
Wait = Literal["brief", "long", "compiler"]

_MOST_KEPT = 14
_PARTING_SECONDS = 0.1


class _GivenUp(Exception):  # noqa: N818 (an early end, not an error)
    """Ends a card between two of its moves."""


class _Job(NamedTuple):
    planner: Planner
    may_search: bool
    is_dropped: Event
    card: Card

    @property
    def is_of_use(self) -> bool:
        if self.card.done():
            return not self.card.cancelled() and self.card.result() is not None
        return not self.is_dropped.is_set()


class Thinker:
    """It keeps the latest cards, so one that was worked out ahead is not decided again.

    Guesses have a thread of their own, since a search cannot be broken off for a real decision.
    """

    def __init__(self, game: AnyGame) -> None:
        searched = no_searches()
        self._decider, self._guesser = _Worker(game, searched), _Worker(game, searched)
        self._jobs: deque[_Job] = deque(maxlen=_MOST_KEPT)
        self._telling, self._is_closed = Lock(), False

    def decide(self, planner: Planner, may_search: bool, is_guess: bool = False) -> Card:
        """Return the planner's card. Any other is dropped, at the end of the move that it is at."""
        useful = (job for job in self._jobs if job.may_search == may_search and job.is_of_use)
        known = next((job for job in useful if job.planner == planner), None)
        self.drop_all(but=known)
        # Only a card that is still in a queue can be cancelled.
        if known and not known.card.cancel():
            return known.card
        worker, is_dropped = self._guesser if is_guess else self._decider, Event()
        card = worker.thread.submit(worker.think, planner, may_search, is_dropped)
        self._jobs.append(_Job(planner, may_search, is_dropped, card))
        return card

    def guess(self, work: Callable[[], _T]) -> Future[_T]:
        return self._guesser.thread.submit(work)

    def drop_all(self, but: object = None) -> None:
        for job in self._jobs:
            if job is not but:
                job.is_dropped.set()

    def when_done(self, future: Future[_T], tell: Callable[[Future[_T]], object]) -> None:
        """Call `tell`, on whichever thread, unless the game has been closed by then."""
        future.add_done_callback(partial(self._tell, tell))

    def close(self) -> None:
        """Stop, without waiting for a long search to end."""
        with self._telling:
            self._is_closed = True
        self.drop_all()
        for worker in (self._decider, self._guesser):
            worker.thread.shutdown(wait=False)
        wait([job.card for job in self._jobs], _PARTING_SECONDS)

    def _tell(self, tell: Callable[[Future[_T]], object], future: Future[_T]) -> None:
        with self._telling:
            if not (self._is_closed or future.cancelled()):
                tell(future)


class _Worker:
    def __init__(self, game: AnyGame, searched: Searched) -> None:
        self.thread = ThreadPoolExecutor(max_workers=1)
        self._game, self._searched = game, searched

    def think(self, planner: Planner, may_search: bool, is_dropped: Event) -> Pending | None:
        def move(game: AnyGame, position: Any, trace: Trace) -> Move:
            searches = planner.player is not published_instead and is_search(game, position)
            if is_dropped.is_set() or (searches and not may_search):
                raise _GivenUp
            return planner.player(self._own_game if searches else game, position, trace)

        try:
            return replace(planner, player=move).plan()
        except _GivenUp:
            return None
        except Exception as error:
            # A bug in an automa must not cost the game: the player can still move for it.
            logging.exception("The automa failed")
            return planner.pending.but(trouble=f"It ran into an error of ours ({error!r}).")

    @cached_property
    def _own_game(self) -> AnyGame:
        """The game with opponents for this thread alone, so that no search meets another's tree."""
        game = copy(self._game)
        game.opponents = game.make_opponents()
        game.opponents.searched = self._searched
        return game
