"""Bus for the coach."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from engine.core.judging import Judge, Outcomes, Samples, Trial
from engine.core.opponents import Search
from engine.core.words import count
from engine.games.bus.city import City
from engine.games.bus.fast.layout import NONE
from engine.games.bus.fast.search import LEAD, SCORE, WIN
from engine.games.bus.instructions import end_choice
from engine.games.bus.moves import BusMove, Choose, LayStreet
from engine.games.bus.opponents.chances import win_chance
from engine.games.bus.opponents.idle import is_idle
from engine.games.bus.opponents.levels import BusOpponents
from engine.games.bus.opponents.purpose import purpose
from engine.games.bus.opponents.race import Runner
from engine.games.bus.position import BusPosition
from engine.games.bus.settings import BusSettings
from engine.games.bus.wording import narration

_SAMPLE_STEPS = 12_000
_MOST_IN_A_SAMPLE = 24


class BusJudge(Judge[BusPosition, BusMove]):
    clear_lead = 4

    def __init__(self, city: City, settings: BusSettings) -> None:
        self._city, self._opponents = city, BusOpponents(city, settings)

    def trial(self, position: BusPosition, seat: str, search: Search) -> Trial[BusMove]:
        return _BusTrial(self._city, self._opponents, position, seat, search)

    def name(self, position: BusPosition, move: BusMove) -> str:
        name = narration(self._city, position, move)
        if isinstance(move, LayStreet):
            line = position.line(move.seat)
            if move.via or move.to in (*line[:1], *line[-1:]):
                return f"{name} (“{end_choice(self._city, move)}”)"
        return name

    def purpose(self, position: BusPosition, move: BusMove, beside: BusMove | None = None) -> str:
        return purpose(self._city, position, move)

    def amount(self, score: int) -> str:
        return count(score, "point")

    def more_takings(self, position: BusPosition, more: int) -> str:
        return f"{count(more, 'more ride')} {'this' if position.round else 'in the first'} round"


class _BusTrial(Trial[BusMove]):
    def __init__(
        self, city: City, opponents: BusOpponents, position: BusPosition, seat: str, search: Search
    ) -> None:
        self._city, self._encoding, self._position = city, opponents.encoding, position
        self._seat, self._kinds = seat, opponents.kinds(position, seat, search.level)
        self._race = opponents.race(position, self._kinds, search._replace(level="expert"))
        self._playouts = max(1, min(_MOST_IN_A_SAMPLE, self._race.playouts_in(_SAMPLE_STEPS)))
        self._runners: dict[int, Runner] = {}
        self._samples: dict[int, list[Samples]] = defaultdict(list)

    def candidates(self, played: BusMove | None = None) -> Sequence[BusMove]:
        position, usual = self._position, self._race.usual
        moves = [self._encoding.move(position, n) for n in sorted(usual, key=lambda n: -usual[n])]
        useful = [
            move
            for move in moves
            if not (isinstance(move, Choose) and is_idle(self._city, position, move))
        ]
        return useful or moves

    def outcomes(self, move: BusMove | None, samples: int) -> Outcomes:
        position = self._position
        number = NONE if move is None else self._encoding.number(position, move)
        if number not in self._runners:
            self._runners[number] = self._race.runner(number)
        runner, known = self._runners[number], self._samples[number]
        while len(known) < samples:
            before = runner.sums.copy()
            self._race.explore(runner, self._playouts)
            known.append((runner.sums - before) / self._playouts)
        means = np.array(known[:samples])
        shares = dict(zip(position.colours, means[:, WIN].mean(axis=0), strict=False))
        own = means[:, :, position.colours.index(self._seat)]
        chance = win_chance(position.but(turn=self._seat), self._kinds, shares)
        return Outcomes(chance, own[:, WIN], own[:, LEAD], own[:, SCORE])
