"""Keeping neighbours on exactly the same vertices, which adjacency depends on."""

from collections.abc import Collection, Iterable, Mapping
from itertools import compress, pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from engine.errors import EditError
from engine.geometry.board import Board, Point, Polygon, Region
from engine.geometry.edits.features import put
from engine.geometry.names import Names
from engine.geometry.outlines import box_around, outline, vertices, vertices_within
from engine.geometry.survey import Survey

# Far above floating-point error, and far below anything that a hand can draw.
_TOLERANCE = 1e-6
_DIGITS = 5
"""Two vertices that agree to this many digits are one."""


def parts_of(shape: BaseGeometry) -> list[shapely.Polygon]:
    """Return the polygons of an overlay's result, largest first, without stray lines and specks."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return sorted((p for p in parts if p.area > _TOLERANCE * p.length), key=lambda p: -p.area)


def polygons_of(shape: BaseGeometry) -> tuple[Polygon, ...]:
    def ring(line: BaseGeometry) -> tuple[Point, ...]:
        points = [(x, y) for x, y in shapely.get_coordinates(line).tolist()]
        return tuple(p for p, following in pairwise(points) if p != following)

    return tuple(tuple(map(ring, shapely.get_rings(part))) for part in parts_of(shape))


def displaced(region: Region, moves: Mapping[Point, Point]) -> Region:
    """Return the region with each vertex that `moves` names moved to its new point."""
    polygons = ((*((*map(moves.get, ring, ring),) for ring in rings),) for rings in region.polygons)
    return region.but(polygons=(*polygons,))


def reshaped(region: Region, shape: BaseGeometry) -> Region:
    """Return the region in a new shape. Its anchor and art stay only if they lie within that."""
    if not (polygons := polygons_of(shape)):
        raise EditError("That would leave nothing of a region.")
    anchor = region.anchor if region.anchor and shapely.contains_xy(shape, *region.anchor) else None
    art = tuple(rings for rings in region.art if shapely.intersects_xy(shape, *rings[0][0]))
    return region.but(polygons=polygons, anchor=anchor, art=art)


def welded(shape: BaseGeometry, points: Collection[Point]) -> BaseGeometry:
    """Return the shape with a vertex at each of the points that lies on its outline."""
    own = vertices_within(shape, box_around(points, _TOLERANCE))
    if not (others := sorted(set(points).difference(own))):
        return shape
    edge = shape.boundary
    shapely.prepare(edge)
    on_edge = [*compress(others, shapely.dwithin(edge, shapely.points(others), _TOLERANCE))]
    return shapely.snap(shape, shapely.MultiPoint(on_edge), _TOLERANCE) if on_edge else shape


def weld(board: Board, points: Collection[Point]) -> Board:
    """Give every region a vertex at each of the points that lies on its outline."""
    return _weld(board, Survey(board).regions_around(box_around(points, _TOLERANCE)), points)


def sew(board: Board, regions: Iterable[Region], area: BaseGeometry | None = None) -> Board:
    """Put new or reshaped regions on the board, sharing vertices with all that they touch.

    If they have changed only within a known `area`, the rest of their outlines is left alone.
    """
    survey, new = Survey(board), {region.id: region for region in regions}
    if area is None:
        area = box_around(point for region in new.values() for point in vertices(region))
    area = area.buffer(10**-_DIGITS).envelope
    fixed = survey.vertices_in(area, ignore=new)
    # Overlays compute one crossing twice, a hair apart. The vertex that was there first wins.
    first = {_rounded(point): point for point in sorted(fixed)}
    sewn = []
    for region in new.values():
        own = vertices_within(outline(region), area)
        moves = {p: twin for p in own if (twin := first.setdefault(_rounded(p), p)) != p}
        shape = outline(displaced(region, moves) if moves else region)
        sewn.append(reshaped(region, welded(shape, first.values())))
    neighbours = [region for region in survey.regions_around(area) if region.id not in new]
    seam = {point for region in sewn for point in vertices_within(outline(region), area)}
    result = _weld(put(board, sewn), [*neighbours, *sewn], seam)
    check_uncrossed(survey, result.regions)
    return result


def check_uncrossed(before: Survey, regions: Iterable[Region]) -> None:
    """Refuse an edit that makes an outline invalid. One that was invalid before may stay so."""
    for region in regions:
        old = before.features.get(region.id)
        if old is region or outline(region).is_valid:
            continue
        if not isinstance(old, Region) or outline(old).is_valid:
            raise EditError("That would make an outline cross itself.")


def valid_shapes(board: Board, regions: Iterable[Region]) -> list[BaseGeometry]:
    """Return the shapes of regions, or refuse an invalid one, on which no overlay would work."""
    shapes = []
    for region in regions:
        if not outline(region).is_valid:
            raise EditError(f"First mend the outline of {Names(board).of(region.id)}.")
        shapes.append(outline(region))
    return shapes


def _weld(board: Board, regions: Iterable[Region], points: Collection[Point]) -> Board:
    changed = [
        region.but(polygons=polygons_of(shape) or region.polygons)
        for region in regions
        if (shape := welded(outline(region), points)) is not outline(region)
    ]
    return put(board, changed)


def _rounded(point: Point) -> Point:
    return round(point[0], _DIGITS), round(point[1], _DIGITS)
