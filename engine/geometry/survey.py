"""Hit tests and snapping on a board that is being edited, and so may be unsound."""

import math
from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from engine.geometry.atlas import polygons_shape
from engine.geometry.board import Board, Link, Node, Point, Region, Spot
from engine.geometry.checks import point_on

Edge = tuple[Point, Point]
MARKER_RADIUS = 11
"""How large nodes and spots are, in board units."""

# An edit changes few regions, so the shapes of the others are kept from one board to the next.
_shape = lru_cache(maxsize=8192)(polygons_shape)


def outline(region: Region) -> BaseGeometry:
    return _shape(region.polygons)


def vertices(region: Region) -> Iterator[Point]:
    return (point for rings in region.polygons for ring in rings for point in ring)


def stirred(old: Region, new: Region) -> list[Point]:
    """The ends, old and new, of the edges that differ. All else of the outline is the same."""
    before, after = ([ring for rings in r.polygons for ring in rings] for r in (old, new))
    if [*map(len, before)] != [*map(len, after)]:
        return [*vertices(old), *vertices(new)]
    return [
        point
        for was, now in zip(before, after, strict=True)
        if was != now
        for n in range(len(was))
        if was[n] != now[n]
        for point in (was[n - 1], was[n], now[n], was[(n + 1) % len(was)])
    ]


class Survey:
    """Cheap to make. `reach` is how far from a thing the pointer may be, in board units."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.features = board.features()

    def shape(self, feature_id: str) -> BaseGeometry:
        feature = self.features[feature_id]
        if isinstance(feature, Region):
            return outline(feature)
        if isinstance(feature, Link):
            return shapely.LineString(self.course(feature))
        return shapely.Point(feature.x, feature.y)

    def point(self, feature_id: str) -> Point | None:
        """None for the end of a dangling reference."""
        match feature := self.features.get(feature_id):
            case Region():
                return feature.anchor or point_on(outline(feature))
            case Node() | Spot():
                return feature.x, feature.y
        return None

    def course(self, link: Link) -> tuple[Point, ...]:
        """A dangling link still gets a stub, so that it can be seen and deleted."""
        if len(link.path) > 1:
            return link.path
        ends = [point for end in link.ends if (point := self.point(end))] or [(0, 0)]
        return (*ends,) if len(ends) == 2 else (ends[0], (ends[0][0] + 30, ends[0][1] + 30))

    def regions_near(self, shape: BaseGeometry, reach: float = 0) -> list[Region]:
        hits = self._regions.query(shape, "dwithin", reach)
        return [self.board.regions[n] for n in sorted(hits)]

    def regions_around(self, shape: BaseGeometry) -> list[Region]:
        """Those whose bounding boxes meet the shape's."""
        return [self.board.regions[n] for n in sorted(self._regions.query(shape))]

    def node_at(self, point: Point, reach: float) -> Node | None:
        near = min(self.board.nodes, key=lambda n: math.dist(point, (n.x, n.y)), default=None)
        is_hit = near and math.dist(point, (near.x, near.y)) <= max(reach, MARKER_RADIUS)
        return near if is_hit else None

    def link_at(self, point: Point, reach: float) -> Link | None:
        hits = self._links.query_nearest(shapely.Point(point), max_distance=reach)
        return self.board.links[hits[0]] if len(hits) else None

    def region_at(self, point: Point) -> Region | None:
        """Of overlapping regions, the smallest."""
        hits = self.regions_near(shapely.Point(point))
        return min(hits, key=lambda region: outline(region).area, default=None)

    def feature_at(self, point: Point, reach: float) -> str | None:
        markers: list[Node | Spot] = [*self.board.nodes, *self.board.spots]
        away, nearest = min(
            ((math.dist(point, (m.x, m.y)), m.id) for m in markers), default=(0, "")
        )
        if nearest and away <= max(reach, MARKER_RADIUS):
            return nearest
        found = self.link_at(point, reach / 2) or self.region_at(point)
        return found.id if found else None

    def features_in(self, area: BaseGeometry) -> set[str]:
        return {f for f in self.features if area.covers(self.shape(f).envelope)}

    def vertices_in(self, area: BaseGeometry) -> set[Point]:
        left, top, right, bottom = area.bounds
        points = (point for region in self.regions_around(area) for point in vertices(region))
        return {(x, y) for x, y in points if left <= x <= right and top <= y <= bottom}

    def vertex_at(self, point: Point, reach: float, ignore: Collection[str] = ()) -> Point | None:
        regions = [r for r in self.regions_near(shapely.Point(point), reach) if r.id not in ignore]
        return _nearest(point, reach, [v for region in regions for v in vertices(region)])

    def edge_at(self, point: Point, reach: float, ignore: Collection[str] = ()) -> Edge | None:
        edges = [
            edge
            for region in self.regions_near(shapely.Point(point), reach)
            if region.id not in ignore
            for rings in region.polygons
            for ring in rings
            for edge in pairwise((*ring, ring[0]))
        ]
        away, edge = min(((math.dist(point, foot(point, e)), e) for e in edges), default=(0, None))
        return edge if away <= reach else None

    def snap(self, point: Point, reach: float, ignore: Collection[str] = ()) -> Point | None:
        """The vertex within reach; failing that, the point on an edge or on the board's rim."""
        if vertex := self.vertex_at(point, reach, ignore):
            return vertex
        if edge := self.edge_at(point, reach, ignore):
            return foot(point, edge)
        x, y = (
            0 if abs(at) <= reach else side if abs(at - side) <= reach else at
            for at, side in zip(point, (self.board.width, self.board.height), strict=True)
        )
        return (round(float(x), 2), round(float(y), 2)) if (x, y) != point else None

    def align(self, point: Point, reach: float, ignore: Collection[str] = ()) -> Point:
        """The point, lined up with any node that it is nearly level or plumb with."""
        nodes = [(node.x, node.y) for node in self.board.nodes if node.id not in ignore]

        def along(axis: int) -> float:
            off, at = min(((abs(n[axis] - point[axis]), n[axis]) for n in nodes), default=(0, None))
            return at if at is not None and off <= reach else point[axis]

        return along(0), along(1)

    @cached_property
    def _regions(self) -> shapely.STRtree:
        return shapely.STRtree([outline(region) for region in self.board.regions])

    @cached_property
    def _links(self) -> shapely.STRtree:
        return shapely.STRtree([shapely.LineString(self.course(k)) for k in self.board.links])


def foot(point: Point, edge: Edge) -> Point:
    """The point of an edge that is nearest to another."""
    (x1, y1), (x2, y2) = edge
    dx, dy = x2 - x1, y2 - y1
    along = ((point[0] - x1) * dx + (point[1] - y1) * dy) / (dx * dx + dy * dy or 1)
    return edge[0] if along <= 0 else edge[1] if along >= 1 else (x1 + along * dx, y1 + along * dy)


def _nearest(point: Point, reach: float, points: list[Point]) -> Point | None:
    nearest = min(points, key=lambda other: math.dist(point, other), default=None)
    return nearest if nearest and math.dist(point, nearest) <= reach else None
