"""Adding, changing, grouping and deleting features of any kind."""

from collections.abc import Collection, Iterable
from typing import Any

from pydantic import JsonValue

from engine.geometry.board import Board, Feature, Group, Link, Node, Region, Spot

_FIELDS = {Region: "regions", Node: "nodes", Spot: "spots", Link: "links", Group: "groups"}


class Ids:
    """A source of ids that a board has never used. `stamp` makes the board remember them."""

    def __init__(self, board: Board) -> None:
        self._next = board.next_id
        self._taken = {*board.features(), *(group.id for group in board.groups)}
        self._taken |= _texts_in(board.sheet)

    def new(self, stem: str) -> str:
        while True:
            candidate, self._next = f"{stem}-{self._next}", self._next + 1
            if candidate not in self._taken:
                return candidate

    def stamp(self, board: Board) -> Board:
        return board.but(next_id=self._next)


def put(board: Board, features: Iterable[Feature | Group]) -> Board:
    """Replace the features that have these ids, and add the others."""
    fresh: dict[str, dict[str, Feature | Group]] = {}
    for feature in features:
        fresh.setdefault(_FIELDS[type(feature)], {})[feature.id] = feature
    changes = {}
    for field, by_id in fresh.items():
        kept = [by_id.pop(old.id, old) for old in getattr(board, field)]
        changes[field] = (*kept, *by_id.values())
    return board.but(**changes)


def change(board: Board, ids: Collection[str], **values: Any) -> Board:
    changed = put(board, (f.but(**values) for f in board.features().values() if f.id in ids))
    return _without_emptied_groups(board, changed)


def delete(board: Board, ids: Collection[str]) -> Board:
    """Delete features, along with the links and spots of any deleted place."""
    gone = set(ids)
    rest = board.but(
        regions=tuple(region for region in board.regions if region.id not in gone),
        nodes=tuple(node for node in board.nodes if node.id not in gone),
        spots=tuple(spot for spot in board.spots if gone.isdisjoint((spot.id, spot.node))),
        links=tuple(link for link in board.links if gone.isdisjoint((link.id, *link.ends))),
    )
    return _without_emptied_groups(board, rest)


def new_group(board: Board, regions: Collection[str], stem: str) -> Board:
    """Group regions under a name such as "Province 3"."""
    ids, names = Ids(board), {group.name for group in board.groups}
    free = (f"{stem.capitalize()} {n}" for n in range(len(names) + 1, 2 * len(names) + 2))
    group = Group(id=ids.new(stem), name=next(name for name in free if name not in names))
    return ids.stamp(change(put(board, [group]), regions, group=group.id))


def is_named_by_components(board: Board, group: str) -> bool:
    return group in _texts_in(board.sheet)


def _texts_in(data: JsonValue) -> set[str]:
    if isinstance(data, dict):
        data = list(data.values())
    if isinstance(data, list):
        return {text for item in data for text in _texts_in(item)}
    return {data} if isinstance(data, str) else set()


def _without_emptied_groups(before: Board, after: Board) -> Board:
    """Drop the groups that an edit has emptied, except those that a component still names."""
    emptied = {r.group for r in before.regions} - {r.group for r in after.regions}
    emptied -= _texts_in(after.sheet)
    return after.but(groups=tuple(group for group in after.groups if group.id not in emptied))
