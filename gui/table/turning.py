"""Turning a board to match the player's seat, while its labels and pieces stay upright."""

from dataclasses import dataclass

import shapely
from PySide6.QtGui import QPainterPath, QTransform
from shapely.geometry.base import BaseGeometry

from gui.table.canvas import Point, polyline


@dataclass(frozen=True)
class Turning:
    quarters: int = 0
    """Clockwise, about the origin."""

    def point(self, point: Point) -> Point:
        x, y = point
        return ((x, y), (-y, x), (-x, -y), (y, -x))[self.quarters % 4]

    def back(self, point: Point) -> Point:
        """From the scene to the board."""
        return Turning(-self.quarters).point(point)

    def path(self, shape: BaseGeometry) -> QPainterPath:
        """The outline of a board's polygons or lines, in the scene."""
        path = QPainterPath()
        for part in shapely.get_parts(shape):
            is_area = isinstance(part, shapely.Polygon)
            for ring in shapely.get_rings(part) if is_area else [part]:
                path.addPath(polyline(shapely.get_coordinates(ring).tolist(), closed=is_area))
        return QTransform().rotate(90 * (self.quarters % 4)).map(path)
