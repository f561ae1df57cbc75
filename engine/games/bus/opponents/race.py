"""Sharing a search's steps among the options of one decision.

All get a few playouts. The worse half then drops out, again and again, and so does any option
that is clearly behind. An easy decision therefore ends early.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.games.bus.fast import search
from engine.games.bus.fast.layout import NONE, SEATS, Options, Streets, Table, Weights, blank
from engine.games.bus.fast.playouts import Snapshot, weigh_options
from engine.games.bus.fast.rules import list_moves

_MOST_OPTIONS = 96
"""On a board with more, only the likeliest are tried."""
_FEWEST_PLAYOUTS = 2
_FIRST_LOOK = 0.25
"""The first stage's steps, as a share of a later one's."""
_RAREST = 1e-4
_NODES = 1 << 16
_CLEARLY = 3.0
"""Standard errors."""
_LEAST_SPREAD = 0.02
_WHIM = 0.03
"""The most worth that it gives up in the setup, for the sake of a different opening."""


class Sight(NamedTuple):
    """How far and how hard a level looks."""

    rounds: int
    """Those that it plays out, with the present one."""
    steps: int
    is_rough: bool = False
    """Whether it judges the table after those rounds by a rule of thumb."""
    rivalry: float = 0.0
    """By that rule, what a point of the best rival costs, in its own points."""
    habit: float = 0.4
    """The standard errors that an option gains by being e times as usual in self-play."""
    curiosity: float = 0.4


@dataclass
class Runner:
    """One option, and what its playouts have shown."""

    move: int
    node: int
    usual: float
    """The chance that the learned policy would play it."""
    whim: float = 0
    playouts: int = 0
    sums: NDArray[np.float64] = field(default_factory=lambda: np.zeros((search.SUMS, SEATS)))

    def means(self, which: int) -> list[float]:
        """Return one of the search's figures for each seat."""
        return [total / self.playouts for total in self.sums[which].tolist()]


class Race:
    """One search. The table is its own to play on."""

    def __init__(
        self,
        streets: Streets,
        table: Table,
        snapshot: Snapshot,
        weights: Weights,
        sight: Sight,
        seed: str,
    ) -> None:
        self._options = options = blank(Options)
        self._world = streets, table, options, weights, snapshot
        self._sight, self._random = sight, Random(seed)
        self._seed = self._random.getrandbits(60)
        self._seat, self._is_setup = int(table.turn), table.round_number == 0
        self._horizon = max(1, int(table.round_number)) + sight.rounds
        self._tree = search.Tree(
            first_child=np.zeros(_NODES, np.int32),
            visits=np.zeros(_NODES, np.int32),
            worth=np.zeros(_NODES),
            size=np.ones(1, np.int64),
            path=np.zeros((search.DEEPEST, 2), np.int64),
        )
        list_moves(streets, table, options)
        weigh_options(streets, table, options, weights)
        usual = np.array(options.odds[: options.count]) / options.total_odds
        self.usual = dict(
            zip(np.array(options.moves[: options.count]).tolist(), usual, strict=True)
        )
        """The legal moves, each with the chance that the learned policy would play it."""

    def run(self, idle: Collection[int]) -> list[Runner]:
        """Return the options, the best first. The `idle` ones are weighed, but come last."""
        likeliest = sorted(self.usual, key=lambda move: (move in idle, -self.usual[move]))
        first = self._enter(likeliest[0])
        playouts = self._affordable(first)
        tried = likeliest[1 : max(2, min(_MOST_OPTIONS, playouts // _FEWEST_PLAYOUTS))]
        running = [first, *(self._enter(move) for move in tried if move not in idle)]
        out = [self._enter(move) for move in tried if move in idle]
        stages = max(2, math.ceil(math.log2(len(running))))
        for stage in range(stages):
            entered = running if stage else [*running, *out]
            # A first look tells whether anything is at stake, and the rest go by that.
            stake = self._stake(running[0]) if stage else _FIRST_LOOK
            for runner in entered:
                self.explore(runner, int(playouts * stake / stages / max(2, len(entered))))
            running, dropped = self._sift(running)
            out[:0] = dropped
            if len(running) == 1:
                break
        return [*running, *out]

    def runner(self, move: int) -> Runner:
        """Return an option that has had no playout yet."""
        node = int(self._tree.size[0])
        self._tree.size[0] += 1
        whim = self._random.random() * _WHIM * self._is_setup
        return Runner(move, node, max(self.usual.get(move, 0), _RAREST), whim)

    def playouts_in(self, steps: int) -> int:
        """Return how many playouts so many steps allow. It is to be asked before any other."""
        return steps * self._enter(NONE).playouts // int(self._options.steps)

    def _enter(self, move: int) -> Runner:
        runner = self.runner(move)
        self.explore(runner, _FEWEST_PLAYOUTS)
        return runner

    def _affordable(self, first: Runner) -> int:
        """Return how many playouts the steps allow, by the cost of the first runner's."""
        return self._sight.steps * first.playouts // int(self._options.steps)

    def explore(self, runner: Runner, playouts: int) -> None:
        sight = self._sight
        aim = self._horizon, sight.is_rough, sight.rivalry, self._seed, sight.curiosity
        task = search.Task(runner.move, runner.node, playouts, *aim)
        search.explore(*self._world, self._tree, task, runner.sums)
        runner.playouts += playouts

    def _sift(self, running: list[Runner]) -> tuple[list[Runner], list[Runner]]:
        """Return those that stay in and those that drop out, each from the best down."""
        worths = [runner.means(search.WORTH)[self._seat] for runner in running]
        squares = [runner.means(search.WORTH_SQUARED)[self._seat] for runner in running]
        variance = fmean(squares) - fmean(worth * worth for worth in worths)
        error = math.sqrt(max(variance, _LEAST_SPREAD**2) / running[0].playouts)
        promise = {
            runner.move: worth + runner.whim + self._sight.habit * error * math.log(runner.usual)
            for runner, worth in zip(running, worths, strict=True)
        }
        ranked = sorted(running, key=lambda runner: -promise[runner.move])
        least = max(promise.values()) - _CLEARLY * error
        kept = min(max(2, (len(ranked) + 1) // 2), sum(p >= least for p in promise.values()))
        return ranked[:kept], ranked[kept:]

    def _stake(self, leader: Runner) -> float:
        """Return the share of its steps that a search deserves: less in a game all but decided."""
        chance = leader.means(search.WIN)[self._seat]
        return min(1, 0.1 + 6 * chance * (1 - chance))
