"""Arrows that let a company spread from island to island, and ships from water to water."""

from collections.abc import Iterator
from itertools import combinations

import networkx as nx
import shapely
from shapely.geometry.base import BaseGeometry

from engine.core.words import count
from engine.games.indonesia.proposal import printed
from engine.geometry.atlas import Atlas
from engine.geometry.board import Board, Link, Point
from engine.geometry.check_list import UNREACHABLE
from engine.geometry.edits.features import Ids, put
from engine.geometry.proposal import Proposal
from engine.geometry.room import pixel_of

# In a laptop's pixels.
_NARROW, _WIDEST, _SHORTEST_ARROW = 16, 70, 10
_OPEN_WATER = 6
_ROOM_TO_GROW = 4
"""Fewer areas than this, and islands get a longer crossing too."""


def with_crossings(board: Board) -> Proposal:
    if board.links:
        return Proposal(board, ())
    atlas, pixel, ids = Atlas(board), pixel_of(board.width, board.height), Ids(board)
    areas = [region.id for region in board.regions if region.kind == "land"]
    reach = nx.Graph(atlas.graph.subgraph(areas))
    usual = len(areas) * printed.CROSSINGS / printed.AREAS
    links: list[Link] = []
    lines: list[BaseGeometry] = []
    for line, a, b in _straits(atlas, areas, _WIDEST * pixel):
        sides = [nx.node_connected_component(reach, area) for area in (a, b)]
        if b in sides[0] or any(line.dwithin(other, 4 * pixel) for other in lines):
            continue
        is_narrow = line.length <= _NARROW * pixel and len(links) < usual
        if is_narrow or min(map(len, sides)) < _ROOM_TO_GROW:
            reach.add_edge(a, b)
            lines.append(line)
            path = _arrow(line, _SHORTEST_ARROW * pixel)
            links.append(Link(id=ids.new("crossing"), kind="crossing", ends=(a, b), path=path))
    notes = (f"Joined islands by {count(len(links), 'crossing')}.",) if links else ()
    return Proposal(ids.stamp(put(board, links)), notes)


def with_canals(board: Board) -> Proposal:
    """Join the waters that land parts, as it may where a crop runs it to the board's edges."""
    if any(dismissal.check == UNREACHABLE.id for dismissal in board.dismissed):
        return Proposal(board, ())
    atlas, pixel, ids = Atlas(board), pixel_of(board.width, board.height), Ids(board)
    waters = atlas.connected_groups([r.id for r in board.regions if r.kind == "sea"])
    if len(waters) < 2:
        return Proposal(board, ())
    # An arrow that ended in a creek would seem to join two areas.
    shapes = {
        sea: atlas.shape(sea).buffer(-_OPEN_WATER * pixel, 2) or atlas.shape(sea)
        for water in waters
        for sea in water
    }
    graph: nx.Graph[int] = nx.Graph()
    for (m, one), (n, other) in combinations(enumerate(waters), 2):
        gap, *pair = min((shapes[a].distance(shapes[b]), a, b) for a in one for b in other)
        graph.add_edge(m, n, weight=gap, ends=(*pair,))
    links = []
    for _, _, edge in nx.minimum_spanning_tree(graph).edges(data=True):
        line = shapely.shortest_line(*(shapes[sea] for sea in edge["ends"]))
        path = _arrow(line, _SHORTEST_ARROW * pixel) if line.length else ()
        links.append(Link(id=ids.new("crossing"), kind="crossing", ends=edge["ends"], path=path))
    note = f"Drew {count(len(links), 'canal')} across the land, so that ships reach every sea."
    return Proposal(ids.stamp(put(board, links)), (note,))


def _straits(
    atlas: Atlas, areas: list[str], widest: float
) -> Iterator[tuple[BaseGeometry, str, str]]:
    """Yield the lines over open water between areas of two islands, the shortest first."""
    island = {a: n for n, group in enumerate(atlas.connected_groups(areas)) for a in group}
    tree = shapely.STRtree([*map(atlas.shape, areas)])
    lines = [
        (shapely.shortest_line(atlas.shape(a), atlas.shape(b)), a, b)
        for a, b in combinations(areas, 2)
        if island[a] != island[b] and atlas.shape(a).dwithin(atlas.shape(b), widest)
    ]
    # Where an arrow would begin on a border, nobody could tell which area it means.
    for is_clear in (True, False):
        for line, a, b in sorted(lines, key=lambda each: (each[0].length, *each[1:])):
            passed = tree.query(line, "dwithin", widest / 40 if is_clear else 0)
            if line.length and {areas[n] for n in passed} <= {a, b}:
                yield line, a, b


def _arrow(line: BaseGeometry, shortest: float) -> tuple[Point, ...]:
    """Return a line's ends, moved apart if it is too short to be seen."""
    (x1, y1), (x2, y2) = line.coords
    more = max(0, shortest / line.length - 1) / 2
    dx, dy = (x2 - x1) * more, (y2 - y1) * more
    return (round(x1 - dx, 2), round(y1 - dy, 2)), (round(x2 + dx, 2), round(y2 + dy, 2))
