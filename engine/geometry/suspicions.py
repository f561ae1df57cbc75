"""Warnings of probable slips of the hand, on a board that has no structural problems."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

import shapely
from shapely.geometry.base import BaseGeometry

from engine.geometry import check_list
from engine.geometry.atlas import Atlas, atlas_of
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board
from engine.geometry.check_list import Check
from engine.geometry.checks import FARTHEST, MOST_OF_A_KIND, Problem, point_on
from engine.geometry.names import Names
from engine.geometry.room import HAIRLINE, holds_disc, is_thin

NODE_REACH = 5.0
"""A node that is so near to something, in board units, is meant to be on it."""

_Finding = tuple[str, tuple[str, ...], BaseGeometry]
"""A sentence, the features for its blanks, and where to look."""


def suspicions(board: Board, blueprint: Blueprint) -> list[Problem]:
    atlas, names = atlas_of(board), Names(board, blueprint)
    # An arrow may well pass over other things on its way.
    roads = [
        link.id
        for link in board.links
        if not blueprint.kind(link.kind).is_directed and all(e in atlas.nodes for e in link.ends)
    ]
    findings: dict[Check, Iterator[_Finding]] = {
        check_list.SLIVERS: _slivers(atlas),
        check_list.TOO_SMALL: _too_small(atlas, blueprint),
        check_list.GAPS: _gaps(atlas),
        check_list.NEAR_REGIONS: _near_regions(atlas),
        check_list.NEAR_NODES: _near_nodes(atlas),
        check_list.NODES_ON_LINKS: _nodes_on_roads(atlas, roads),
        check_list.CROSSED_LINKS: _crossed_roads(atlas, roads),
    }
    dismissed = Counter(dismissal.check for dismissal in board.dismissed)
    found = [
        Problem(names.say(text, *ids), ids, False, point_on(where), check=check, shape=where)
        for check, of_a_kind in findings.items()
        for text, ids, where in islice(of_a_kind, MOST_OF_A_KIND + dismissed[check.id])
    ]
    places = [place for place in atlas.graph if atlas.kind(place) in blueprint.reachable]
    for group in sorted(atlas.connected_groups(places), key=len)[:-1]:
        text = f"Nothing leads from the rest of the board to {names.some(group)}."
        found.append(Problem(text, group, is_error=False, check=check_list.UNREACHABLE))
    return found


def _slivers(atlas: Atlas) -> Iterator[_Finding]:
    for region in atlas.regions:
        parts = shapely.get_parts(atlas.shape(region))
        if thin := [*filter(is_thin, parts)]:
            some = "has a sliver" if len(thin) == 1 else f"has {len(thin)} slivers"
            sentence = "{} is a sliver." if len(thin) == len(parts) else f"{{}} {some}."
            yield sentence, (region,), shapely.MultiPolygon(thin)


def _too_small(atlas: Atlas, blueprint: Blueprint) -> Iterator[_Finding]:
    board = atlas.board
    if not blueprint.least_room or max(board.width, board.height) > FARTHEST:
        return
    for region in atlas.regions:
        shape = atlas.shape(region)
        is_sliver = all(map(is_thin, shapely.get_parts(shape)))
        if not (is_sliver or holds_disc(shape, blueprint.least_room_on(board))):
            yield "{} is too small to hold a piece.", (region,), shape


def _gaps(atlas: Atlas) -> Iterator[_Finding]:
    ids = list(atlas.regions)
    tree = shapely.STRtree([atlas.shape(region) for region in ids])
    between: dict[tuple[str, ...], list[shapely.Polygon]] = {}
    for part in shapely.get_parts(shapely.union_all(tree.geometries)):
        for hole in filter(is_thin, map(shapely.Polygon, part.interiors)):
            beside = sorted(ids[n] for n in tree.query(hole, "dwithin", 1e-6))
            if hole.area > 1e-6 and len(beside) > 1:
                between.setdefault((*beside[:2],), []).append(hole)
    for pair, holes in between.items():
        some = "is a thin gap" if len(holes) == 1 else f"are {len(holes)} thin gaps"
        yield f"There {some} between {{}} and {{}}.", pair, shapely.MultiPolygon(holes)


def _near_regions(atlas: Atlas) -> Iterator[_Finding]:
    ids = sorted(atlas.regions)
    tree = shapely.STRtree([atlas.shape(region) for region in ids])
    for n, a in enumerate(ids):
        for b in sorted(ids[m] for m in tree.query(atlas.shape(a), "dwithin", HAIRLINE) if m > n):
            if atlas.graph.has_edge(a, b):
                continue
            first, second = atlas.shape(a), atlas.shape(b)
            between = second.boundary.intersection(first.buffer(HAIRLINE, quad_segs=2))
            gap = shapely.shortest_line(first, second)
            # Corners that meet are no near-miss, and nor are the two sides of a third region.
            if gap.length == 0:
                wedge = between.convex_hull.union(
                    first.boundary.intersection(between.buffer(HAIRLINE))
                )
                is_open = len(tree.query(wedge.convex_hull.centroid, "intersects")) == 0
                if is_open and between.length > 8 * HAIRLINE:
                    yield "{} and {} run side by side, but share no border.", (a, b), between
            elif len(tree.query(gap.centroid, "dwithin", gap.length / 100)) == 0:
                yield "{} and {} almost touch.", (a, b), gap


def _near_nodes(atlas: Atlas) -> Iterator[_Finding]:
    ids = sorted(atlas.nodes)
    tree = shapely.STRtree([atlas.shape(node) for node in ids])
    for n, node in enumerate(ids):
        here = atlas.shape(node)
        for other in sorted(tree.query(here, "dwithin", NODE_REACH)):
            if other > n:
                yield "{} lies almost on top of {}.", (node, ids[other]), here


def _nodes_on_roads(atlas: Atlas, roads: list[str]) -> Iterator[_Finding]:
    tree = shapely.STRtree([atlas.shape(road) for road in roads])
    for node in atlas.nodes:
        here = atlas.shape(node)
        for road in (roads[n] for n in sorted(tree.query(here, "dwithin", NODE_REACH))):
            if not any(here.dwithin(atlas.shape(e), NODE_REACH) for e in atlas.links[road].ends):
                yield "{} lies on {} without joining it.", (node, road), here


def _crossed_roads(atlas: Atlas, roads: list[str]) -> Iterator[_Finding]:
    lines = [atlas.shape(road) for road in roads]
    tree, nodes = shapely.STRtree(lines), shapely.STRtree([*map(atlas.shape, atlas.nodes)])
    for a, line in enumerate(lines):
        for b in sorted(n for n in tree.query(line, "intersects") if n > a):
            points = map(shapely.Point, shapely.get_coordinates(line.intersection(lines[b])))
            # Where there is a node, the roads either meet, or one runs past it: another warning.
            if bare := [p for p in points if not len(nodes.query(p, "dwithin", NODE_REACH))]:
                yield "{} crosses {} without joining it.", (roads[a], roads[b]), bare[0]
