"""Hit tests and snapping on a board that is being edited, and so may be invalid."""

import math
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import NamedTuple, TypeVar

import shapely
from shapely.geometry.base import BaseGeometry

from engine.geometry.board import Board, Feature, Link, Node, Point, Region, Spot
from engine.geometry.checks import point_on
from engine.geometry.outlines import (
    Edge,
    box_around,
    edges,
    nearest_on_edge,
    outline,
    vertices_within,
)

MARKER_RADIUS = 11
"""The radius of nodes and spots, in board units."""
SPOTS = "spots"
"""The layer of the spots. Any other feature's layer is its kind."""
_Marker = TypeVar("_Marker", bound=Node | Spot)
_Feature = TypeVar("_Feature", bound=Feature)


def layer_of(feature: Feature) -> str:
    return SPOTS if isinstance(feature, Spot) else feature.kind


class Sight(NamedTuple):
    """What the pointer can reach. Neither a hidden nor a locked layer is ever hit."""

    hidden: frozenset[str] = frozenset()
    locked: frozenset[str] = frozenset()
    grid: float = 0
    """The spacing of the grid that points snap to, if they do."""
    radius: Callable[[Node | Spot], float] = lambda _: MARKER_RADIUS
    """A function that gives the radius at which a node or a spot is drawn."""
    link_width: float = 0

    def reaches(self, feature: Feature) -> bool:
        return (layer := layer_of(feature)) not in self.hidden and layer not in self.locked


class Survey:
    """A spatial index of a board, built lazily so that each edit can afford a new one.

    `reach` is how far from a feature the pointer may be, in board units.
    """

    def __init__(self, board: Board, sight: Sight | None = None) -> None:
        self.board, self.sight = board, sight or Sight()
        self._whole: Survey | None = None
        """The survey that this shows a part of. A link may end on a hidden place."""

    @cached_property
    def features(self) -> dict[str, Feature]:
        return self.board.features()

    @cached_property
    def members(self) -> dict[str | None, list[Region]]:
        """The regions of each group."""
        found: dict[str | None, list[Region]] = {}
        for region in self.board.regions:
            if region.group:
                found.setdefault(region.group, []).append(region)
        return found

    @property
    def visible(self) -> "Survey":
        """The board without its hidden layers. Locked ones can be hit here, as for snapping."""
        return self._visible if self.sight.hidden or self.sight.locked else self

    def shape(self, feature_id: str) -> BaseGeometry:
        feature = self.features[feature_id]
        if isinstance(feature, Region):
            return outline(feature)
        if isinstance(feature, Link):
            return shapely.LineString(self.course(feature))
        return shapely.Point(feature.x, feature.y)

    def point(self, feature_id: str) -> Point | None:
        """Return where a region, node or spot lies, or None for a link or an unknown id."""
        match feature := (self._whole or self).features.get(feature_id):
            case Region():
                return feature.anchor or point_on(outline(feature))
            case Node() | Spot():
                return feature.x, feature.y
        return None

    def course(self, link: Link) -> tuple[Point, ...]:
        """Return the points along a link. A dangling one gets a stub, so that it can be deleted."""
        if len(link.path) > 1:
            return link.path
        ends = [point for end in link.ends if (point := self.point(end))] or [(0, 0)]
        return (*ends,) if len(ends) == 2 else (ends[0], (ends[0][0] + 30, ends[0][1] + 30))

    def regions_near(self, shape: BaseGeometry, reach: float = 0) -> list[Region]:
        hits = self._regions.query(shape, "dwithin", reach)
        return self._reached(self.board.regions[n] for n in sorted(hits))

    def regions_around(self, shape: BaseGeometry) -> list[Region]:
        """Return the regions whose bounding boxes meet the shape's, of whatever layer."""
        return [self.board.regions[n] for n in sorted(self._regions.query(shape))]

    def node_at(self, point: Point, reach: float) -> Node | None:
        return self._marker_at(self.board.nodes, point, reach)

    def link_at(self, point: Point, reach: float) -> Link | None:
        reach = max(reach, self.sight.link_width / 2)
        hits = self._links.query_nearest(shapely.Point(point), max_distance=reach)
        return self._reached(self.board.links)[hits[0]] if len(hits) else None

    def region_at(self, point: Point) -> Region | None:
        """Return the region at a point; of overlapping ones, the smallest."""
        hits = self.regions_near(shapely.Point(point))
        return min(hits, key=lambda region: outline(region).area, default=None)

    def feature_at(self, point: Point, reach: float) -> str | None:
        markers: list[Node | Spot] = [*self.board.nodes, *self.board.spots]
        found = (
            self._marker_at(markers, point, reach)
            or self.link_at(point, reach / 2)
            or self.region_at(point)
        )
        return found.id if found else None

    def features_in(self, area: BaseGeometry) -> set[str]:
        features = self._reached(self.features.values())
        return {f.id for f in features if area.covers(self.shape(f.id).envelope)}

    def vertices_in(self, area: BaseGeometry, ignore: Collection[str] = ()) -> set[Point]:
        regions = self._reached(r for r in self.regions_around(area) if r.id not in ignore)
        return {point for region in regions for point in vertices_within(outline(region), area)}

    def vertex_at(self, point: Point, reach: float, ignore: Collection[str] = ()) -> Point | None:
        near = self.vertices_in(box_around([point], reach), ignore)
        away, vertex = min(((math.dist(point, v), v) for v in near), default=(0, None))
        return vertex if away <= reach else None

    def edge_at(self, point: Point, reach: float, ignore: Collection[str] = ()) -> Edge | None:
        here = shapely.Point(point)
        regions = [region for region in self.regions_near(here, reach) if region.id not in ignore]
        # Most of a sea is far from its coast, whose many edges then need no look.
        beside = [region for region in regions if outline(region).boundary.dwithin(here, reach)]
        near = (edge for region in beside for edge in edges(region))
        return min(
            near,
            key=lambda edge: (math.dist(point, nearest_on_edge(point, edge)), edge),
            default=None,
        )

    def snap(self, point: Point, reach: float, ignore: Collection[str] = ()) -> Point | None:
        """Return the nearest vertex within reach, or else a point on an edge, the rim or a grid."""
        if vertex := self.visible.vertex_at(point, reach, ignore):
            return vertex
        if edge := self.visible.edge_at(point, reach, ignore):
            return nearest_on_edge(self.on_grid(point), edge)
        sides = self.board.width, self.board.height
        x, y = (
            0 if abs(at) <= reach else side if abs(at - side) <= reach else free
            for at, side, free in zip(point, sides, self.on_grid(point), strict=True)
        )
        return (round(float(x), 2), round(float(y), 2)) if (x, y) != point else None

    def on_grid(self, point: Point) -> Point:
        """Return the nearest point of the grid, or without one, the point itself."""
        if not (step := float(self.sight.grid)):
            return point
        return round(point[0] / step) * step, round(point[1] / step) * step

    def align(self, point: Point, reach: float, ignore: Collection[str] = ()) -> Point:
        """Return the point on the grid, or else in line with any node of nearly its x or y."""
        if self.sight.grid:
            return self.on_grid(point)
        nodes = [(node.x, node.y) for node in self.visible.board.nodes if node.id not in ignore]

        def along(axis: int) -> float:
            off, at = min(((abs(n[axis] - point[axis]), n[axis]) for n in nodes), default=(0, None))
            return at if at is not None and off <= reach else point[axis]

        return along(0), along(1)

    @cached_property
    def _regions(self) -> shapely.STRtree:
        return shapely.STRtree([outline(region) for region in self.board.regions])

    @cached_property
    def _links(self) -> shapely.STRtree:
        links = self._reached(self.board.links)
        return shapely.STRtree([shapely.LineString(self.course(link)) for link in links])

    @cached_property
    def _visible(self) -> "Survey":
        hidden, board = self.sight.hidden, self.board
        shown = {
            field: tuple(f for f in getattr(board, field) if layer_of(f) not in hidden)
            for field in ("regions", "nodes", "spots", "links")
        }
        part = Survey(
            board.but(**shown), self.sight._replace(hidden=frozenset(), locked=frozenset())
        )
        part._whole = Survey(board)
        return part

    def _reached(self, features: Iterable[_Feature]) -> list[_Feature]:
        return [feature for feature in features if self.sight.reaches(feature)]

    def _marker_at(self, markers: Iterable[_Marker], point: Point, reach: float) -> _Marker | None:
        def away(marker: _Marker) -> float:
            return math.dist(point, (marker.x, marker.y))

        hits = (m for m in self._reached(markers) if away(m) <= max(reach, self.sight.radius(m)))
        return min(hits, key=away, default=None)
