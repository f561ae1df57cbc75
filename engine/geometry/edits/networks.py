"""Adding nodes, links and spots."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise, starmap

import shapely

from engine.errors import EditError
from engine.geometry.board import Board, Link, Node, Point, Region, Spot
from engine.geometry.edits.features import Ids, delete, put
from engine.geometry.outlines import outline
from engine.geometry.survey import Survey


def add_node(board: Board, kind: str, at: Point, on: Link | None = None) -> Board:
    """Add a node as the board's last. A node that is put `on` a link cuts that link in two."""
    ids = Ids(board)
    node = Node(id=ids.new(kind), kind=kind, x=at[0], y=at[1])
    board = ids.stamp(put(board, [node]))
    return cut_link(board, on, node) if on else board


def cut_link(board: Board, link: Link, node: Node) -> Board:
    """Lead a link through a node. Each half keeps its bends, and none doubles another link."""
    ids, (start, end) = Ids(board), link.ends
    paths: list[tuple[Point, ...]] = [(), ()]
    if len(link.path) > 2:
        line, at = shapely.LineString(link.path), (node.x, node.y)
        along = line.project(shapely.Point(at))
        lengths = accumulate(starmap(math.dist, pairwise(link.path)), initial=0.0)
        bends = [*zip(link.path, lengths, strict=True)]
        before = (*(point for point, length in bends if length < along), at)
        after = (at, *(point for point, length in bends if length > along))
        paths = [path if len(path) > 2 else () for path in (before, after)]
    second = link.but(id=ids.new(link.kind), ends=(node.id, end), path=paths[1])
    taken = {frozenset(other.ends) for other in board.links}
    halves = [link.but(ends=(start, node.id), path=paths[0]), second]
    halves = [half for half in halves if frozenset(half.ends) not in taken]
    if not halves or halves[0] is second:
        board = delete(board, [link.id])
    # What was dismissed of the whole link, such as a bridge, may now be true of either half.
    dismissed = (
        each.but(about=(*sorted({*each.about, second.id} - {link.id}),))
        for each in board.dismissed
        if link.id in each.about
    )
    return ids.stamp(put(board, halves).but(dismissed=(*board.dismissed, *dismissed)))


def add_link(board: Board, kind: str, start: str, end: str, is_directed: bool = False) -> Board:
    if start == end:
        raise EditError("A link joins two different places.")
    taken = {link.ends for link in board.links}
    if (start, end) in taken or ((end, start) in taken and not is_directed):
        raise EditError("These two places are joined already.")
    ids = Ids(board)
    link = Link(id=ids.new(kind), kind=kind, ends=(start, end))
    return ids.stamp(put(board, [redrawn(board, link)]))


def add_spot(board: Board, at: Point) -> Board:
    """Add a spot to the nearest node, in the zone of the spot that was added last."""
    if not board.nodes:
        raise EditError("A spot lies beside a point of the network, so add one of those first.")
    ids, node = Ids(board), min(board.nodes, key=lambda node: math.dist(at, (node.x, node.y)))
    zone = board.spots[-1].zone if board.spots else 1
    spot = Spot(id=ids.new("spot"), node=node.id, zone=zone, x=at[0], y=at[1])
    return ids.stamp(put(board, [spot]))


def redrawn(board: Board, link: Link) -> Link:
    """Return the link drawn straight between nodes, or across the narrowest gap between regions."""
    features = board.features()
    ends = [outline(f) for end in link.ends if isinstance(f := features.get(end), Region)]
    if len(ends) < 2 or (line := shapely.shortest_line(ends[0], ends[1])).length == 0:
        return link.but(path=())
    return link.but(path=tuple((round(x, 2), round(y, 2)) for x, y in line.coords))


def reattached(board: Board, heirs: Mapping[str, Sequence[Region]]) -> list[Link]:
    """Return the links, with an end in a cut-up region joined to the piece that it is drawn to."""
    survey = Survey(board)

    def moved(link: Link) -> Link:
        course = shapely.LineString(survey.course(link if link.path else redrawn(board, link)))
        ends = (
            min(heirs[end], key=lambda heir: outline(heir).distance(course)).id
            if end in heirs
            else end
            for end in link.ends
        )
        return link.but(ends=(*ends,))

    return [moved(link) if heirs.keys() & link.ends else link for link in board.links]
