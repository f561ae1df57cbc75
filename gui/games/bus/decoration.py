"""The blocks between the streets, and where roofs and trees stand. All is in board units."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from gui.games.bus.layout import SPOT_RADIUS
from gui.games.bus.stretch import ROAD_WIDTH, Stretch
from gui.graphics.canvas import Box, Point

_PLOT = 21
_MOST_PLOTS = 60
_PARK_CENTRE = 46


class Plan(NamedTuple):
    """All that the decoration keeps clear of."""

    streets: Sequence[BaseGeometry]
    junctions: Sequence[tuple[Point, float]]
    """Each with its radius."""
    spots: Sequence[Point]
    parks: Sequence[tuple[BaseGeometry, Point]]
    """Each with its centre."""


class Decoration(NamedTuple):
    trees: list[tuple[Point, float]]
    """Each with its size."""
    roofs: list[tuple[Point, float]]
    """Each with its angle."""


def blocks_between(streets: Iterable[BaseGeometry]) -> list[BaseGeometry]:
    network = shapely.get_parts(shapely.union_all(list(streets)))
    return list(shapely.get_parts(shapely.polygonize(network)))


def decorate(plan: Plan, blocks: Sequence[BaseGeometry], bounds: Box) -> Decoration:
    """Each plot has a luck of its own, so an edit changes nothing far from it."""
    left, top, width, height = bounds
    plot = max(_PLOT, width / _MOST_PLOTS, height / _MOST_PLOTS)
    columns, rows = (
        np.arange(np.ceil(start / plot + 0.7), (start + length) / plot - 0.7).astype(int)
        for start, length in ((left, width), (top, height))
    )
    column, row = (each.ravel() for each in np.meshgrid(columns, rows))
    across, down, luck, size = _luck()[column % _MOST_PLOTS, row % _MOST_PLOTS].T
    xs, ys = plot * column + 8 * across - 4, plot * row + 8 * down - 4
    points = shapely.points(xs, ys)
    plots = shapely.STRtree(points)

    def near(shapes: Sequence[BaseGeometry], gap: float | list[float]) -> NDArray[np.bool_]:
        found = np.zeros(len(xs), bool)
        if shapes:
            found[plots.query(shapes, "dwithin", gap)[1]] = True
        return found

    # The gaps leave room for the names that are set beside a street.
    places = [
        *((at, radius + 16) for at, radius in plan.junctions),
        *((at, SPOT_RADIUS + 13) for at in plan.spots),
        *((at, _PARK_CENTRE) for _, at in plan.parks),
    ]
    is_free = ~near([shapely.Point(at) for at, _ in places], [gap for _, gap in places])
    is_free &= ~near(plan.streets, ROAD_WIDTH + 9)
    is_built_up = near(blocks, 0) & ~near([park for park, _ in plan.parks], 0)
    trees = np.flatnonzero(is_free & ~is_built_up & (luck < 0.3))
    roofs = np.flatnonzero(is_free & is_built_up & (luck < 0.8))
    angles = [Stretch(*shapely.get_coordinates(s)[[0, -1]]).reading_angle for s in plan.streets]
    fronts = shapely.STRtree(plan.streets).nearest(points[roofs]) if len(roofs) else []
    at = [*zip(xs.tolist(), ys.tolist(), strict=True)]
    return Decoration(
        [(at[n], 5 + 4 * float(size[n])) for n in trees],
        [(at[n], angles[street]) for n, street in zip(roofs, fronts, strict=True)],
    )


@cache
def _luck() -> NDArray[np.float64]:
    random = Random(1)
    numbers = [random.random() for _ in range(4 * _MOST_PLOTS**2)]
    return np.array(numbers).reshape(_MOST_PLOTS, _MOST_PLOTS, 4)
