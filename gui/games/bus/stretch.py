"""A straight piece of road."""

import math
from typing import NamedTuple

from gui.graphics.canvas import Point

ROAD_WIDTH = 20


class Stretch(NamedTuple):
    """A straight street from `start` to `end`."""

    start: Point
    end: Point

    @classmethod
    def through(cls, middle: Point, angle: float, length: float) -> "Stretch":
        dx, dy = (length / 2 * turn(math.radians(angle)) for turn in (math.cos, math.sin))
        return cls((middle[0] - dx, middle[1] - dy), (middle[0] + dx, middle[1] + dy))

    @property
    def length(self) -> float:
        return max(math.dist(self.start, self.end), 1e-6)

    @property
    def reading_angle(self) -> float:
        """The angle at which text runs along the street without being upside down."""
        (x1, y1), (x2, y2) = self.start, self.end
        return (math.degrees(math.atan2(y2 - y1, x2 - x1)) + 90) % 180 - 90

    def at(self, along: float, aside: float = 0) -> Point:
        (x1, y1), (x2, y2), length = self.start, self.end, self.length
        dx, dy = (x2 - x1) / length, (y2 - y1) / length
        return x1 + dx * along - dy * aside, y1 + dy * along + dx * aside
