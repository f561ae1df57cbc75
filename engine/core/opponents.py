"""What a game provides for the levels that look ahead."""

from abc import ABC, abstractmethod
from collections import deque
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import JsonValue

from engine.core.levels import SearchLevel
from engine.core.position import Move, Position
from engine.core.rule_sheet import Trace

P = TypeVar("P", bound=Position)
M = TypeVar("M", bound=Move)

# More than the moves of the longest card, which is decided anew for each answer and trial run.
_REMEMBERED = 64


class Search(NamedTuple):
    """All that a search depends on, besides its position."""

    level: SearchLevel
    seed: str
    placed: tuple[JsonValue, ...] = ()
    """The pieces that are down already. Every option must begin with them."""


@dataclass(frozen=True)
class Option(Generic[M]):
    move: M
    win_chance: float
    """The estimate, from 0 to 1, that the seat wins the game after this move."""


Searched = deque[tuple[Any, Search, list[Option[Any]]]]
"""The latest searches: each one's position, and the options that it found."""


def no_searches() -> Searched:
    return deque(maxlen=_REMEMBERED)


class Opponents(ABC, Generic[P, M]):
    """Casual, Strong and Expert, on one board under one set of house rules.

    They are given only what the seat to move may see. Each thread has its own.
    """

    def __init__(self) -> None:
        self.searched = no_searches()
        """Those of other threads may share it, so `explain` reads nothing that `weigh` has kept."""

    @abstractmethod
    def warm_up(self) -> None:
        """Call every compiled function once, so that none is compiled or loaded during a move."""

    @abstractmethod
    def weigh(self, position: P, search: Search) -> list[Option[M]]:
        """Return legal moves: the one to play, and then others from the best down.

        The work is bounded in steps, and the result follows from the arguments alone.
        """

    @abstractmethod
    def explain(self, position: P, options: list[Option[M]], trace: Trace) -> None:
        """Write Why: what the first option gains or prevents, and what came second."""

    def options(self, position: P, search: Search) -> list[Option[M]]:
        """Return what `weigh` does, without searching again for a recent position."""
        for known, known_search, options in tuple(self.searched):
            if known_search == search and known == position:
                return options
        options = self.weigh(position, search)
        self.searched.append((position, search, options))
        return options

    def move(self, position: P, level: SearchLevel, trace: Trace) -> M:
        """Return the level's move, and leave its reasons in `trace`."""
        options = self.options(position, Search(level, trace.seed, trace.placed))
        self.explain(position, options, trace)
        return options[0].move


AnyOpponents = Opponents[Any, Any]
