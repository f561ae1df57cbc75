"""Arrows across narrow water, so that a company can spread from island to island."""

from collections.abc import Iterator
from itertools import combinations

import networkx as nx
import shapely
from shapely.geometry.base import BaseGeometry

from engine.core.words import count
from engine.games.indonesia.proposal import printed
from engine.geometry.atlas import Atlas
from engine.geometry.board import Board, Link, Point
from engine.geometry.edits.features import Ids, put
from engine.geometry.proposal import Proposal
from engine.geometry.tiling import pixel_of

# In a laptop's pixels.
_NARROW, _WIDEST, _SHORTEST_ARROW = 16, 70, 10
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
    """Return a line's ends, moved onto the land if it is too short to be seen."""
    (x1, y1), (x2, y2) = line.coords
    more = max(0, shortest / line.length - 1) / 2
    dx, dy = (x2 - x1) * more, (y2 - y1) * more
    return (round(x1 - dx, 2), round(y1 - dy, 2)), (round(x2 + dx, 2), round(y2 + dy, 2))
