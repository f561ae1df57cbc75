"""Adjacency, routes and hit tests, derived once from a board."""

import math
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import starmap

import networkx as nx
import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import polylabel

from engine.geometry.board import Board, Link, Point
from engine.geometry.outlines import Edge, edges, region_shape
from engine.geometry.paths import connected_groups, spread, way_back


class Atlas:
    """Answers the spatial questions about a board whose ids and polygons are valid.

    A *place* is a region or a node. Results are sorted, so that no answer depends on the order
    of the board's file.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.regions = {region.id: region for region in board.regions}
        self.nodes = {node.id: node for node in board.nodes}
        self.spots = {spot.id: spot for spot in board.spots}
        self.links = {link.id: link for link in board.links}
        self._links_by_ends = {frozenset(link.ends): link for link in board.links}
        self._shapes = {region.id: region_shape(region) for region in board.regions}
        self._region_ids = list(self._shapes)
        self._tree = shapely.STRtree(list(self._shapes.values()))
        self._points: dict[str, Point] = {
            **{region.id: region.anchor for region in board.regions if region.anchor},
            **{node.id: (node.x, node.y) for node in board.nodes},
            **{spot.id: (spot.x, spot.y) for spot in board.spots},
        }

    def point(self, feature: str) -> Point:
        """Return where a piece on this region, node or spot stands."""
        if feature not in self._points:
            largest = max(shapely.get_parts(self._shapes[feature]), key=lambda part: part.area)
            inside = polylabel(largest, tolerance=0.1)
            self._points[feature] = (inside.x, inside.y)
        return self._points[feature]

    def shape(self, feature: str) -> BaseGeometry:
        if feature in self._shapes:
            return self._shapes[feature]
        if link := self.links.get(feature):
            return shapely.LineString(link.path or [self.point(end) for end in link.ends])
        return shapely.Point(self.point(feature))

    def border(self, a: str, b: str) -> BaseGeometry:
        """Return what the outlines of two regions have in common, however little."""
        return self._shapes[a].boundary.intersection(self._shapes[b].boundary)

    def touching_regions(self) -> list[tuple[str, str]]:
        """Return the pairs of regions with any point in common, even a mere corner."""
        if not self._shapes:
            return []
        ids = self._region_ids
        pairs = self._tree.query(self._tree.geometries, predicate="intersects").T
        return sorted((ids[a], ids[b]) for a, b in pairs if ids[a] < ids[b])

    @cached_property
    def graph(self) -> "nx.Graph[str]":
        """All places, joined by their borders and links. It is frozen, since games share it."""
        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from(sorted([*self.regions, *self.nodes]))
        linked = ((min(link.ends), max(link.ends)) for link in self.board.links)
        graph.add_edges_from(sorted({*self._adjacent_regions, *linked}))
        nx.freeze(graph)
        return graph

    def kind(self, place: str) -> str:
        return (self.regions.get(place) or self.nodes[place]).kind

    def neighbours(self, place: str, kind: str | None = None) -> tuple[str, ...]:
        """Return the adjacent places; with `kind="sea"`, say, a land area's coast."""
        return tuple(sorted(n for n in self.graph[place] if kind in (None, self.kind(n))))

    def link_between(self, a: str, b: str) -> Link | None:
        return self._links_by_ends.get(frozenset((a, b)))

    def route(
        self, start: str, goal: str, within: Collection[str] | None = None
    ) -> tuple[str, ...] | None:
        """Return a shortest route with both its ends; of several, the one that sorts first."""
        steps = spread(self.graph.adj, [goal], self.graph if within is None else within)
        return way_back(self.graph.adj, start, steps) if start in steps else None

    def connected_groups(self, places: Collection[str]) -> list[tuple[str, ...]]:
        """Return the places, split into their largest connected groups."""
        return connected_groups(self.graph.adj, places)

    def west_to_east(self, features: Iterable[str]) -> list[str]:
        return sorted(features, key=lambda feature: (*self.point(feature), feature))

    def north_to_south(self, features: Iterable[str]) -> list[str]:
        return sorted(features, key=lambda feature: (*self.point(feature)[::-1], feature))

    def region_at(self, point: Point) -> str | None:
        hits = self._tree.query(shapely.Point(point), predicate="intersects")
        return min((self._region_ids[hit] for hit in hits), default=None)

    def regions_under(self, cover: BaseGeometry) -> list[str]:
        """Return the regions that lie wholly under a shape."""
        return sorted(self._region_ids[hit] for hit in self._tree.query(cover, predicate="covers"))

    def nodes_beside(self, region: str, reach: float) -> list[str]:
        """Return the nodes in a region or within `reach` of its edge."""
        shape = self._shapes[region]
        return sorted(node for node in self.nodes if shape.dwithin(self.shape(node), reach))

    @cached_property
    def _adjacent_regions(self) -> list[tuple[str, str]]:
        # Identical edges settle nearly every pair, in a fraction of the time that a border takes.
        sides = {region.id: {*map(_undirected, edges(region))} for region in self.board.regions}
        return [
            (a, b)
            for a, b in self.touching_regions()
            if math.fsum(starmap(math.dist, sides[a] & sides[b])) > self.board.min_border
            or self.border(a, b).length > self.board.min_border
        ]


def _undirected(edge: Edge) -> Edge:
    return edge if edge[0] < edge[1] else (edge[1], edge[0])


_latest: list[Atlas] = []


def atlas_of(board: Board) -> Atlas:
    """Return a board's atlas. The last one is kept, since play follows the board's check."""
    for atlas in _latest:
        if atlas.board is board:
            return atlas
    _latest[:] = [atlas := Atlas(board)]
    return atlas
