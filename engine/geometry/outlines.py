"""The outlines of regions: their shapes, vertices and edges."""

import weakref
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from engine.geometry.board import Point, Polygon, Region

Edge = tuple[Point, Point]
# By the identity of the region, since its hash would read every vertex.
_shapes: dict[int, BaseGeometry] = {}


def region_shape(region: Region) -> BaseGeometry:
    return _polygons_shape(region.polygons)


def _polygons_shape(polygons: Iterable[Polygon]) -> BaseGeometry:
    parts = [
        shapely.polygons(shapely.linearrings(outer), [*map(shapely.linearrings, holes)] or None)
        for outer, *holes in polygons
    ]
    return parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts)


def outline(region: Region) -> BaseGeometry:
    """Return a region's shape, which is cached since an edit leaves most regions as they are."""
    if (key := id(region)) not in _shapes:
        _shapes[key] = region_shape(region)
        weakref.finalize(region, _shapes.pop, key, None)
    return _shapes[key]


def vertices(region: Region) -> Iterator[Point]:
    return chain.from_iterable(chain.from_iterable(region.polygons))


def vertices_within(shape: BaseGeometry, area: BaseGeometry) -> list[Point]:
    """Return the shape's vertices that lie in an area. This is quick even for a long coast."""
    points = shapely.get_coordinates(shape)
    shapely.prepare(area)
    return [(x, y) for x, y in points[shapely.intersects_xy(area, points)].tolist()]


def edges(region: Region) -> Iterator[Edge]:
    rings = chain.from_iterable(region.polygons)
    return chain.from_iterable(pairwise((*ring, ring[0])) for ring in rings)


def changed_vertices(old: Region, new: Region) -> set[Point]:
    """Return the ends, old and new, of the edges in which two outlines differ."""
    return {end for edge in set(edges(old)).symmetric_difference(edges(new)) for end in edge}


def box_around(points: Iterable[Point], margin: float = 0) -> BaseGeometry:
    """Return the bounding box of the points, or an empty shape if there are none."""
    if not (points := list(points)):
        return shapely.Polygon()
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return shapely.box(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


def nearest_on_edge(point: Point, edge: Edge) -> Point:
    """Return the point of an edge that is nearest to the given point."""
    (x1, y1), (x2, y2) = edge
    dx, dy = x2 - x1, y2 - y1
    along = ((point[0] - x1) * dx + (point[1] - y1) * dy) / (dx * dx + dy * dy or 1)
    return edge[0] if along <= 0 else edge[1] if along >= 1 else (x1 + along * dx, y1 + along * dy)
