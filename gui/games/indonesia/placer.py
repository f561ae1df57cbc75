"""Finding room on a map for what has no place of its own: ships, deeds and tags."""

import math
from copy import copy
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from gui.graphics.canvas import Box, Point

Size = tuple[float, float]
_Numbers = NDArray[np.float64]
_REACH = 26
"""How far from its home a thing may lie, in cells."""
_COST_OF_A_STEP = 0.16
_BATCHES = (20, 200)


def centred(at: Point, size: Size) -> Box:
    return at[0] - size[0] / 2, at[1] - size[1] / 2, *size


class Placer:
    """A grid over the map that knows what it costs to cover each cell."""

    def __init__(self, bounds: Box, cell: float) -> None:
        left, top, width, height = bounds
        self._cell = cell
        self._xs = np.arange(left + cell / 2, left + width, cell)
        self._ys = np.arange(top + cell / 2, top + height, cell)
        self._costs: _Numbers = np.zeros((len(self._ys), len(self._xs)))

    def copy(self) -> Self:
        other = copy(self)
        other._costs = self._costs.copy()
        return other

    def plus(self, other: Self) -> Self:
        """Return a copy with the costs of another placer of the same grid added."""
        both = copy(self)
        both._costs = self._costs + other._costs
        return both

    def cover(self, shape: BaseGeometry, cost: float) -> None:
        self._costs += cost * shapely.contains_xy(shape, *np.meshgrid(self._xs, self._ys))

    def take(self, box: Box, cost: float) -> None:
        self._costs[self._window(box)] += cost

    def cost(self, box: Box) -> float:
        cells = self._costs[self._window(box)]
        return float(cells.sum()) / max(1, cells.size)

    def find(
        self,
        home: Point,
        size: Size,
        cost: float,
        on: BaseGeometry | None = None,
        at_home: tuple[BaseGeometry, float] | None = None,
        pull: float = 1,
    ) -> Point:
        """Take and return the cheapest place near `home` that has its centre `on` a shape.

        `at_home` is a shape that is cheaper to cover, and by how much. `pull` multiplies the cost
        of distance.
        """
        best = _cheapest(*self._totals(home, size, at_home, pull), on) or home
        self.take(centred(best, size), cost)
        return best

    def choices(
        self, home: Point, size: Size, on: BaseGeometry, at_home: tuple[BaseGeometry, float]
    ) -> tuple[_Numbers, _Numbers]:
        """Return all the places that `find` would choose from, and their costs. None is taken."""
        total, xs, ys = self._totals(home, size, at_home, 1)
        rows, columns = np.nonzero(shapely.contains_xy(on, xs, ys[:, None]))
        return np.column_stack((xs[columns], ys[rows])), total[rows, columns]

    def _totals(
        self, home: Point, size: Size, at_home: tuple[BaseGeometry, float] | None, pull: float
    ) -> tuple[_Numbers, _Numbers, _Numbers]:
        """Return the cost of each place near `home`, and the places' columns and rows."""
        across, down = (max(1, math.ceil(side / self._cell)) for side in size)
        rows, columns = self._window(centred(home, (2 * _REACH * self._cell,) * 2))
        costs = self._costs[rows, columns]
        if at_home is not None:
            inside = shapely.contains_xy(at_home[0], self._xs[columns], self._ys[rows, None])
            costs = costs - at_home[1] * inside
        total = _window_means(costs, across, down)
        xs = self._xs[columns][: total.shape[1]] + (across - 1) * self._cell / 2
        ys = self._ys[rows][: total.shape[0]] + (down - 1) * self._cell / 2
        steps = np.hypot(xs - home[0], ys[:, None] - home[1]) / self._cell
        return total + pull * _COST_OF_A_STEP * steps, xs, ys

    def _window(self, box: Box) -> tuple[slice, slice]:
        left, top, width, height = box
        rows = slice(*self._ys.searchsorted((top, top + height)))
        return rows, slice(*self._xs.searchsorted((left, left + width)))


def _window_means(grid: _Numbers, across: int, down: int) -> _Numbers:
    """Return the mean of each block of cells that fits into the grid, by its top left cell."""
    sums = np.zeros((grid.shape[0] + 1, grid.shape[1] + 1))
    sums[1:, 1:] = grid.cumsum(0).cumsum(1)
    bands = sums[down:] - sums[:-down]
    means: _Numbers = (bands[:, across:] - bands[:, :-across]) / (across * down)
    return means


def _cheapest(cost: _Numbers, xs: _Numbers, ys: _Numbers, on: BaseGeometry | None) -> Point | None:
    if not cost.size:
        return None
    row, column = divmod(cost.argmin(), len(xs))
    if on is None or shapely.contains_xy(on, xs[column], ys[row]):
        return float(xs[column]), float(ys[row])
    # Testing a shape is slow, and one of the best few is nearly always on it.
    for cells in np.split(cost.argsort(axis=None, kind="stable"), _BATCHES):
        rows, columns = divmod(cells, len(xs))
        if (hits := np.flatnonzero(shapely.contains_xy(on, xs[columns], ys[rows]))).size:
            return float(xs[columns[hits[0]]]), float(ys[rows[hits[0]]])
    return None
