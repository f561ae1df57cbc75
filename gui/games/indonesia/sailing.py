"""Courses that keep off the land, for drawing. No rule reads them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from gui.table.canvas import Box, Point

_Points = NDArray[np.float64]
_LAND_COSTS = 7
"""As much as this many times the same way by sea."""
_WORTH_A_TURN = 0.93
_SAMPLES = np.linspace(0, 1, 24)[:, None, None]
# Turning points to try, as shares of the straight way: along it, and to its side.
_ALONG, _ASIDE = (
    grid.reshape(-1, 1) for grid in np.meshgrid(np.linspace(0, 1, 5), np.linspace(-0.6, 0.6, 17))
)


class Pilot:
    def __init__(self, bounds: Box, cell: float, land: BaseGeometry) -> None:
        left, top, width, height = bounds
        self._origin, self._cell = np.array([left - cell, top - cell]), cell
        xs = np.arange(left - cell / 2, left + width + cell, cell)
        ys = np.arange(top - cell / 2, top + height + cell, cell)
        self._is_dry = np.asarray(shapely.contains_xy(land, *np.meshgrid(xs, ys, indexing="ij")))
        # Off the map is as bad as ashore.
        self._is_dry[[0, -1], :] = self._is_dry[:, [0, -1]] = True

    def course(self, stops: Sequence[Point]) -> list[Point]:
        """The stops, with a few turning points between them."""
        points = [stops[0]]
        for start, end in pairwise(np.array(stops)):
            points += [(float(x), float(y)) for x, y in self._detour(start, end, turns=2)]
        return points

    def _detour(self, start: _Points, end: _Points, turns: int) -> list[_Points]:
        way = end - start
        straight = self._cost(start[None], end[None])[0]
        if not turns or straight * _WORTH_A_TURN <= np.hypot(*way):
            return [end]
        points = start + _ALONG * way + _ASIDE * way[::-1] * (1, -1)
        costs = self._cost(start[None], points) + self._cost(points, end[None])
        if costs.min() > straight * _WORTH_A_TURN:
            return [end]
        turn = points[costs.argmin()]
        return self._detour(start, turn, turns - 1) + self._detour(turn, end, turns - 1)

    def _cost(self, starts: _Points, ends: _Points) -> _Points:
        ways = ends - starts
        cells = ((starts + _SAMPLES * ways - self._origin) / self._cell).astype(int)
        flat = np.ravel_multi_index((cells[..., 0], cells[..., 1]), self._is_dry.shape, "clip")
        dry = self._is_dry.take(flat).sum(0) / len(_SAMPLES)
        cost: _Points = np.hypot(*ways.T) * (1 + _LAND_COSTS * dry)
        return cost
