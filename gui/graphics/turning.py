"""Turning a board to match the player's seat, while its labels and pieces stay upright."""

from dataclasses import dataclass

from PySide6.QtGui import QPainterPath, QTransform
from shapely.geometry.base import BaseGeometry

from gui.graphics.canvas import Point
from gui.graphics.paths import path_of


@dataclass(frozen=True)
class Turning:
    quarters: int = 0
    """The board turns clockwise, about the origin."""

    def point(self, point: Point) -> Point:
        x, y = point
        return ((x, y), (-y, x), (-x, -y), (y, -x))[self.quarters % 4]

    def back(self, point: Point) -> Point:
        """Return the point of the board that lies at this point of the scene."""
        return Turning(-self.quarters).point(point)

    def path(self, shape: BaseGeometry) -> QPainterPath:
        """Return the outline of a board's polygons or lines, in the scene."""
        return QTransform().rotate(90 * (self.quarters % 4)).map(path_of(shape))
