"""Repairs of ids, references and outlines, without which a board has no atlas."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from typing import TypeVar, cast

import shapely

from engine.geometry.board import Board, Feature, Group
from engine.geometry.edits.features import Ids, delete, put
from engine.geometry.edits.seams import parts_of, reshaped
from engine.geometry.outlines import outline

_F = TypeVar("_F", bound=Feature | Group)


def with_own_ids(board: Board, doubled: Collection[str]) -> Board:
    """Rename all but the last holder of each id, which references have found, or drop a copy."""
    ids = Ids(board)

    def renamed(items: Sequence[_F], left: Counter[str]) -> tuple[_F, ...]:
        found: list[_F] = []
        last = {item.id: n for n, item in enumerate(items)}
        for n, item in enumerate(items):
            left[item.id] -= 1
            if not (item.id in doubled and left[item.id]):
                found.append(item)
            elif n == last[item.id] or item != items[last[item.id]]:
                found.append(cast(_F, item.but(id=ids.new(item.id))))
        return (*found,)

    kinds = (board.regions, board.links, board.spots, board.nodes)
    features = Counter(feature.id for kind in kinds for feature in kind)
    board = board.but(
        regions=renamed(board.regions, features),
        links=renamed(board.links, features),
        spots=renamed(board.spots, features),
        nodes=renamed(board.nodes, features),
        groups=renamed(board.groups, Counter(group.id for group in board.groups)),
    )
    return ids.stamp(board)


def with_references(board: Board, features: Collection[str]) -> Board:
    """Add the features' missing groups, tie spots to the nearest node, and delete what is left."""
    nodes = {node.id: (node.x, node.y) for node in board.nodes}
    places = nodes.keys() | {region.id for region in board.regions}
    named = {r.group for r in board.regions if r.id in features and r.group}
    groups = [Group(id=name, name=name) for name in sorted(named - {g.id for g in board.groups})]
    spots = [spot for spot in board.spots if spot.id in features and spot.node not in nodes]
    loose = [k.id for k in board.links if k.id in features and not places.issuperset(k.ends)]
    if not nodes:
        return delete(put(board, groups), [*loose, *(spot.id for spot in spots)])
    tied = [
        spot.but(node=min((math.dist(at, (spot.x, spot.y)), n) for n, at in nodes.items())[1])
        for spot in spots
    ]
    return delete(put(board, [*groups, *tied]), loose)


def with_valid_outlines(board: Board, regions: Collection[str]) -> Board:
    """Give each region all that its outline encloses. One that encloses nothing is deleted."""
    mended, empty = [], []
    for region in board.regions:
        if region.id in regions and not outline(region).is_valid:
            shape = shapely.make_valid(outline(region), method="structure", keep_collapsed=False)
            if parts_of(shape):
                mended.append(reshaped(region, shape))
            else:
                empty.append(region.id)
    return delete(put(board, mended), empty)
