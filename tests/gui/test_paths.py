import pytest
import shapely
from PySide6.QtCore import QPointF

from gui.graphics.paths import path_of

FRAME = shapely.box(0, 0, 9, 9).difference(shapely.box(3, 3, 6, 6))
LINE = shapely.LineString([(0.5, 1), (2, 3), (-4, 1)])


def test_a_hole_stays_empty():
    path = path_of(FRAME)
    assert path.contains(QPointF(1, 1))
    assert not path.contains(QPointF(4, 4))


@pytest.mark.parametrize(
    ("shape", "outlines"),
    [
        (shapely.Polygon(), []),
        (LINE, [LINE]),
        (
            shapely.GeometryCollection([shapely.Point(1, 1), shapely.MultiPolygon([FRAME]), LINE]),
            [FRAME.exterior, *FRAME.interiors, LINE],
        ),
    ],
)
def test_every_ring_and_line_is_a_subpath(shape, outlines):
    found = [[point.toTuple() for point in part] for part in path_of(shape).toSubpathPolygons()]
    assert found == [list(outline.coords) for outline in outlines]
