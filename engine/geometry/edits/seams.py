"""Keeping neighbours on exactly the same vertices, which adjacency depends on."""

from collections.abc import Callable, Collection, Iterable
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from engine.errors import EditError
from engine.geometry.board import Board, Point, Polygon, Region
from engine.geometry.edits.features import put
from engine.geometry.names import Names
from engine.geometry.survey import Survey, outline, vertices

# Far above floating-point error, and far below anything that a hand can draw.
TOLERANCE = 1e-6


def parts_of(shape: BaseGeometry) -> list[shapely.Polygon]:
    """The polygons of an overlay's result without its stray lines and specks, largest first."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return sorted((p for p in parts if p.area > TOLERANCE * p.length), key=lambda p: -p.area)


def polygons_of(shape: BaseGeometry) -> tuple[Polygon, ...]:
    def ring(line: BaseGeometry) -> tuple[Point, ...]:
        points = [(x, y) for x, y in shapely.get_coordinates(line).tolist()]
        return tuple(p for p, following in pairwise(points) if p != following)

    return tuple(tuple(map(ring, shapely.get_rings(part))) for part in parts_of(shape))


def mapped(polygons: tuple[Polygon, ...], move: Callable[[Point], Point]) -> tuple[Polygon, ...]:
    return tuple(tuple(tuple(map(move, ring)) for ring in rings) for rings in polygons)


def reshaped(region: Region, shape: BaseGeometry) -> Region:
    """Its anchor and its art stay only where they still lie within it."""
    if not (polygons := polygons_of(shape)):
        raise EditError("That would leave nothing of a region.")
    anchor = region.anchor if region.anchor and shapely.contains_xy(shape, *region.anchor) else None
    art = tuple(rings for rings in region.art if shapely.intersects_xy(shape, *rings[0][0]))
    return region.but(polygons=polygons, anchor=anchor, art=art)


def welded(shape: BaseGeometry, points: Iterable[Point]) -> BaseGeometry:
    """The shape with a vertex at each of the points that lies on its outline."""
    own = {(x, y) for x, y in shapely.get_coordinates(shape).tolist()}
    left, top, right, bottom = shape.envelope.buffer(TOLERANCE).bounds
    others = sorted({p for p in points if left <= p[0] <= right and top <= p[1] <= bottom} - own)
    if not others:
        return shape
    edge = shape.boundary
    shapely.prepare(edge)
    are_near = shapely.dwithin(edge, shapely.points(others), TOLERANCE)
    on_edge = [point for point, is_near in zip(others, are_near, strict=True) if is_near]
    return shapely.snap(shape, shapely.MultiPoint(on_edge), TOLERANCE) if on_edge else shape


def weld(board: Board, points: Collection[Point]) -> Board:
    """Give every region a vertex at each of the points that lies on its outline."""
    if not points:
        return board
    around = shapely.MultiPoint(list(points)).envelope.buffer(TOLERANCE)
    changed = []
    for region in Survey(board).regions_around(around):
        if (shape := welded(outline(region), points)) is not outline(region):
            changed.append(region.but(polygons=polygons_of(shape) or region.polygons))
    return put(board, changed)


def sew(board: Board, regions: Iterable[Region]) -> Board:
    """Put new or reshaped regions on the board, sharing vertices with all that they touch."""
    survey, sewn = Survey(board), []
    regions = list(regions)
    ids = {region.id for region in regions}
    # Overlays compute one crossing twice, a hair apart. The vertex that was there first wins.
    first: dict[Point, Point] = {}

    def settled(point: Point) -> Point:
        return first.setdefault((round(point[0], 5), round(point[1], 5)), point)

    around = {r.id: r for region in regions for r in survey.regions_around(outline(region))}
    fixed = [settled(v) for r in around.values() if r.id not in ids for v in vertices(r)]
    for region in regions:
        shape = welded(outline(region.but(polygons=mapped(region.polygons, settled))), fixed)
        sewn.append(reshaped(region, shape))
    result = weld(put(board, sewn), {v for region in sewn for v in vertices(region)})
    for region in result.regions:
        old = survey.features.get(region.id)
        was_invalid = isinstance(old, Region) and old is not region and not outline(old).is_valid
        if old is not region and not was_invalid and not outline(region).is_valid:
            raise EditError("That would make an outline cross itself.")
    return result


def sound(board: Board, regions: Iterable[Region]) -> list[BaseGeometry]:
    """The shapes of regions, which must be valid for any overlay to work."""
    shapes = []
    for region in regions:
        if not outline(region).is_valid:
            raise EditError(f"First mend the outline of {Names(board).of(region.id)}.")
        shapes.append(outline(region))
    return shapes
