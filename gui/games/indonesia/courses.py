"""Courses that keep off the land and its names, for drawing. No rule reads them."""

import math
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from gui.games.indonesia.spots import Spots
from gui.graphics.canvas import Point

_Points = NDArray[np.complex128]
"""Points as x + yi, so that one multiplication scales and turns them."""
_CROSSINGS = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8)
"""Where a voyage may cross a border, as shares of its length."""
_LAND_COSTS = 7
"""How many times more a stretch over land costs than one at sea."""
_NAME_AS_LAND = 0.3
"""A name is worth a small detour, and no more."""
_WORTH_A_TURN = 0.93
_SAMPLES = np.linspace(0, 1, 24)[:, None, None]
_TURNS = (np.linspace(0, 1, 5) - 1j * np.linspace(-0.6, 0.6, 17)[:, None]).ravel()
"""Turning points to try, as shares of the straight way: along it, and to its side."""


class CourseFinder:
    def __init__(self, spots: Spots) -> None:
        self.spots, chart = spots, spots.chart
        left, top, width, height = chart.frame
        self.chart, self._cell = chart, 3 * chart.unit
        self._origin = complex(left - self._cell, top - self._cell)
        xs = np.arange(left - self._cell / 2, left + width + self._cell, self._cell)
        ys = np.arange(top - self._cell / 2, top + height + self._cell, self._cell)
        self._dryness = np.asarray(shapely.contains_xy(chart.land, xs[:, None], ys), np.float32)
        # A route through a name would make it hard to read.
        for (x, y), _, (across, down) in spots.names.values():
            self._dryness[np.ix_(abs(xs - x) < across / 2, abs(ys - y) < down / 2)] += _NAME_AS_LAND
        # Off the map is as bad as ashore.
        self._dryness[[0, -1], :] = self._dryness[:, [0, -1]] = 1
        self._crossings: dict[frozenset[str], list[list[float]]] = {
            pair: shapely.get_coordinates(
                shapely.line_interpolate_point(border, _CROSSINGS, normalized=True)
            ).tolist()
            for pair, border in chart.sea_borders.items()
        }
        self.course = lru_cache(maxsize=2048)(self._course)

    def _course(self, here: str, there: str, start: Point, end: Point) -> tuple[Point, ...]:
        """Return a course between two points, over the border of the places that they lie in."""
        if not (crossings := self._crossings.get(frozenset((here, there)))):
            return start, end
        x, y = min(
            crossings, key=lambda crossing: math.dist(start, crossing) + math.dist(crossing, end)
        )
        first = [] if here in self.chart.isles.land else self._turning_points(start, (x, y))
        second = [] if there in self.chart.isles.land else self._turning_points((x, y), end)
        return start, *first, (x, y), *second, end

    def _turning_points(self, start: Point, end: Point) -> list[Point]:
        ends = complex(*start), complex(*end)
        straight = self._costs(np.array([[ends[0]]]), np.array([ends[1]]))[0, 0]
        return [(turn.real, turn.imag) for turn in self._detour(*ends, straight, depth=2)]

    def _detour(self, start: complex, end: complex, straight: float, depth: int) -> list[complex]:
        """Return the turns that make a way much cheaper than the `straight` one."""
        if not depth or straight * _WORTH_A_TURN <= abs(end - start):
            return []
        turns = start + _TURNS * (end - start)
        there, onward = self._costs(np.array([[start], [end]]), turns)
        best = (there + onward).argmin()
        if there[best] + onward[best] > straight * _WORTH_A_TURN:
            return []
        turn = complex(turns[best])
        before = self._detour(start, turn, there[best], depth - 1)
        return [*before, turn, *self._detour(turn, end, onward[best], depth - 1)]

    def _costs(self, starts: _Points, ends: _Points) -> NDArray[np.float64]:
        """Return the cost from each of a column of starts to each of a row of ends."""
        ways = ends - starts
        cells = (starts - self._origin) / self._cell + _SAMPLES * (ways / self._cell)
        indices = cells.real.astype(int), cells.imag.astype(int)
        dry = self._dryness.take(np.ravel_multi_index(indices, self._dryness.shape, "clip")).sum(0)
        costs: NDArray[np.float64] = abs(ways) * (1 + dry * (_LAND_COSTS / len(_SAMPLES)))
        return costs
