"""Warnings of probable slips of the hand, on a board that has no errors."""

from collections.abc import Iterator
from itertools import islice

import shapely
from shapely.geometry.base import BaseGeometry

from engine.geometry.atlas import Atlas, atlas_of
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board
from engine.geometry.checks import MOST_OF_A_KIND, Problem, point_on
from engine.geometry.names import Names

# In board units. A usual board is 1,000 wide.
_HAIRLINE = 1.0
_NODE_REACH = 5.0

_Finding = tuple[str, tuple[str, ...], BaseGeometry]
"""A sentence, the features for its blanks, and where to look."""


def suspicions(board: Board, blueprint: Blueprint) -> list[Problem]:
    atlas, names = atlas_of(board), Names(board, blueprint)
    findings = (_slivers(atlas), _gaps(atlas), _near_regions(atlas), _near_nodes(atlas, blueprint))
    found = [
        Problem(names.say(sentence, *features), features, is_error=False, at=point_on(where))
        for of_a_kind in findings
        for sentence, features, where in islice(of_a_kind, MOST_OF_A_KIND)
    ]
    places = [place for place in atlas.graph if atlas.kind(place) in blueprint.reachable]
    for group in sorted(atlas.connected_groups(places), key=len)[:-1]:
        text = f"Nothing leads from the rest of the board to {names.some(group)}."
        found.append(Problem(text, group, is_error=False))
    return found


def _is_thin(polygon: BaseGeometry) -> bool:
    return 2 * polygon.area < _HAIRLINE * polygon.length


def _slivers(atlas: Atlas) -> Iterator[_Finding]:
    for region in atlas.regions:
        parts = shapely.get_parts(atlas.shape(region))
        for part in filter(_is_thin, parts):
            yield "{} is a sliver." if len(parts) == 1 else "{} has a sliver.", (region,), part


def _gaps(atlas: Atlas) -> Iterator[_Finding]:
    ids = list(atlas.regions)
    tree = shapely.STRtree([atlas.shape(region) for region in ids])
    for part in shapely.get_parts(shapely.union_all(tree.geometries)):
        for hole in filter(_is_thin, map(shapely.Polygon, part.interiors)):
            beside = sorted(ids[n] for n in tree.query(hole, predicate="intersects"))
            if hole.area > 1e-6 and len(beside) > 1:
                yield "There is a thin gap between {} and {}.", (beside[0], beside[1]), hole


def _near_regions(atlas: Atlas) -> Iterator[_Finding]:
    ids = sorted(atlas.regions)
    tree = shapely.STRtree([atlas.shape(region) for region in ids])
    for n, a in enumerate(ids):
        for b in sorted(ids[m] for m in tree.query(atlas.shape(a), "dwithin", _HAIRLINE) if m > n):
            if atlas.graph.has_edge(a, b):
                continue
            first, second = atlas.shape(a), atlas.shape(b)
            between = second.boundary.intersection(first.buffer(_HAIRLINE, quad_segs=2))
            gap = shapely.shortest_line(first, second)
            # Corners that meet are no near-miss, and nor are the two sides of a third region.
            if gap.length == 0:
                wedge = between.convex_hull.union(
                    first.boundary.intersection(between.buffer(_HAIRLINE))
                )
                is_open = len(tree.query(wedge.convex_hull.centroid, "intersects")) == 0
                if is_open and between.length > 8 * _HAIRLINE:
                    yield "{} and {} run side by side, but share no border.", (a, b), between
            elif len(tree.query(gap.centroid, "dwithin", gap.length / 100)) == 0:
                yield "{} and {} almost touch.", (a, b), gap


def _near_nodes(atlas: Atlas, blueprint: Blueprint) -> Iterator[_Finding]:
    # An arrow may well pass over other nodes on its way.
    roads = [link.id for link in atlas.board.links if not blueprint.kind(link.kind).is_directed]
    ids = [*atlas.nodes, *roads]
    tree = shapely.STRtree([atlas.shape(feature) for feature in ids])
    for n, node in enumerate(atlas.nodes):
        here = atlas.shape(node)
        near = [ids[m] for m in sorted(tree.query(here, "dwithin", _NODE_REACH)) if m != n]
        twins = {other for other in near if other in atlas.nodes}
        for other in near:
            if other in twins:
                if node < other:
                    yield "{} lies almost on top of {}.", (node, other), here
            elif {node, *twins}.isdisjoint(atlas.links[other].ends):
                yield "{} lies on {} without joining it.", (node, other), here
