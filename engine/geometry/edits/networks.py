"""Adding nodes, links and spots."""

import math

import shapely

from engine.errors import EditError
from engine.geometry.board import Board, Link, Node, Point, Region, Spot
from engine.geometry.edits.features import Ids, put
from engine.geometry.outlines import outline


def add_node(board: Board, kind: str, at: Point, on: Link | None = None) -> Board:
    """Add a node as the board's last. A node that is put `on` a link cuts that link in two."""
    ids = Ids(board)
    node = Node(id=ids.new(kind), kind=kind, x=at[0], y=at[1])
    board = put(board, [node])
    if on:
        first = on.but(ends=(on.ends[0], node.id), path=())
        board = put(board, [first, first.but(id=ids.new(on.kind), ends=(node.id, on.ends[1]))])
    return ids.stamp(board)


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
