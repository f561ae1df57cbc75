"""Whether a shape is wide enough to be seen, or to hold a piece."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

HAIRLINE = 1.0
"""In board units. A usual board is 1,000 wide."""
# What a laptop shows of a wide and of a tall board, in pixels, beside a game's panels.
_ROOMS = ((1000, 455), (580, 670))


def pixel_of(width: float, height: float) -> float:
    """Return the size of a laptop's pixel in board units, with the whole board in view."""
    return min(max(width / across, height / down) for across, down in _ROOMS)


def is_thin(polygon: BaseGeometry) -> bool:
    return 2 * polygon.area < HAIRLINE * polygon.length


def holds_disc(shape: BaseGeometry, width: float) -> bool:
    """Return whether a disc of this width fits somewhere within a valid shape."""
    radius = width / 2
    for part in shapely.get_parts(shape):
        if part.area < math.pi * radius**2:
            continue
        # Most shapes are settled by any point well inside, which is far quicker to find.
        if part.boundary.distance(part.representative_point()) >= radius:
            return True
        if shapely.maximum_inscribed_circle(part, radius / 50).length >= radius:
            return True
    return False
