"""Parts of a region's outline, found without an overlay, which an invalid shape would break."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.geometry.board import Region
from engine.geometry.outlines import outline


def unshared(region: Region, others: Sequence[Region]) -> list[BaseGeometry]:
    """Return the stretches of a region's outline that none of the others has."""
    rings = shapely.get_rings(shapely.get_parts(outline(region)))
    if not others:
        return list(rings)
    points, ring = shapely.get_coordinates(rings, return_index=True)
    taken = np.sort(_edges(shapely.get_coordinates([outline(other) for other in others])))
    own = _edges(points)
    is_shared = taken[np.searchsorted(taken, own).clip(max=len(taken) - 1)] == own
    is_kept = ~is_shared & (ring[:-1] == ring[1:])
    runs = np.flatnonzero(np.diff(is_kept, prepend=False, append=False)).reshape(-1, 2)
    return [shapely.LineString(points[first : last + 1]) for first, last in runs]


def _edges(points: NDArray[np.float64]) -> NDArray[np.complex128]:
    """Return a number for each edge that is the same in both directions: the sum of its ends."""
    ends = points[:, 0] + 1j * points[:, 1]
    return np.asarray(ends[:-1] + ends[1:])
