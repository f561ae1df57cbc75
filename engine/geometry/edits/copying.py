"""Copying features, within a board or to another. What is copied is itself a small board."""

from collections.abc import Collection

from engine.geometry.board import Board, Feature, Group, Link, Point, Region, Spot
from engine.geometry.edits.features import Ids, delete, put
from engine.geometry.edits.motion import shift, shifted


def excerpt(board: Board, ids: Collection[str]) -> Board:
    """Return a board of these features, the nodes that they hang on and the links between them."""
    nodes = {node.id for node in board.nodes}
    kept = {*ids, *(spot.node for spot in board.spots if spot.id in ids)}
    kept |= {end for link in board.links if link.id in ids for end in link.ends if end in nodes}
    kept |= {spot.id for spot in board.spots if spot.node in ids}
    kept |= {link.id for link in board.links}
    bare = board.but(sheet={}, facts={}, photo=None, dismissed=())
    return delete(bare, board.features().keys() - kept)


def paste(board: Board, copied: Board, offset: Point) -> Board:
    """Add the copied features under new ids. A group is shared with one of the same name."""
    ids, move = Ids(board), shift((0, 0), offset)
    features = copied.features().values()
    new = {f.id: ids.new("spot" if isinstance(f, Spot) else f.kind) for f in features}
    known = {group.name: group.id for group in board.groups}
    groups = {group.id: known.get(group.name) or ids.new("group") for group in copied.groups}
    added: list[Feature | Group] = [
        Group(id=groups[g.id], name=g.name) for g in copied.groups if g.name not in known
    ]
    for feature in features:
        match copy := shifted(feature, move).but(id=new[feature.id]):
            case Region():
                copy = copy.but(group=groups.get(copy.group or ""))
            case Link():
                copy = copy.but(ends=tuple(new.get(end, end) for end in copy.ends))
            case Spot():
                copy = copy.but(node=new.get(copy.node, copy.node))
        added.append(copy)
    return ids.stamp(put(board, added))
