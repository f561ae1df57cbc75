"""Words for a board's features, since the player never reads an id."""

from collections.abc import Sequence
from functools import cached_property

from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Link, Node, Point, Region, Spot

_MOST_LISTED = 3


class Names:
    def __init__(self, board: Board, blueprint: Blueprint | None = None) -> None:
        self._blueprint = blueprint or Blueprint()
        self._features = board.features()
        self._groups = {group.id: group.name for group in board.groups}

    def of(self, feature_id: str) -> str:
        """Return a name such as "the street “Erie Road”" or "the junction at 140, 695"."""
        feature = self._features[feature_id]
        if isinstance(feature, Spot):
            what = self._blueprint.spot or "spot"
            if corner := self._landmark(feature.node):
                return f"the {what} by {corner}"
        else:
            what = self._blueprint.kind(feature.kind).name
            if feature.name:
                return f"the {what} “{feature.name}”"
            if isinstance(feature, Region) and feature.group in self._groups:
                what += f" of {self._groups[feature.group]}"
            if isinstance(feature, Node) and (corner := self._landmark(feature_id)):
                return f"the {what} of {corner}"
            # Links that cross may have the same middle.
            if isinstance(feature, Link) and all(ends := [*map(self._end, feature.ends)]):
                return f"the {what} from {ends[0]} to {ends[1]}"
        at = self._point(feature_id)
        return f"the {what} at {_spelt(at)}" if at else f"a loose {what}"

    def some(self, features: Sequence[str]) -> str:
        if len(features) > _MOST_LISTED:
            return f"{self.of(features[0])} and {len(features) - 1} more"
        return " and ".join(map(self.of, features))

    def say(self, sentence: str, *features: str) -> str:
        """Return the sentence with a feature's name in each `{}`."""
        text = sentence.format(*map(self.of, features))
        return text[:1].upper() + text[1:]

    @cached_property
    def _link_names(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for link in self._features.values():
            if isinstance(link, Link) and link.name.strip():
                for end in link.ends:
                    found.setdefault(end, set()).add(link.name)
        return found

    def _landmark(self, node_id: str) -> str:
        """Return a node's name, or those of two links that meet there, or nothing."""
        if isinstance(node := self._features.get(node_id), Node) and node.name:
            return f"“{node.name}”"
        names = sorted(self._link_names.get(node_id, ()))
        return f"“{names[0]}” and “{names[1]}”" if len(names) > 1 else ""

    def _end(self, place_id: str) -> str:
        """Return a short name for where a link ends, or nothing if that is no place."""
        place = self._features.get(place_id)
        if not isinstance(place, Node | Region):
            return ""
        if place.name:
            return f"“{place.name}”"
        if isinstance(place, Region) and place.group in self._groups:
            return self._groups[place.group]
        return _spelt(at) if (at := self._point(place_id)) else ""

    def _point(self, feature_id: str) -> Point | None:
        feature = self._features[feature_id]
        if isinstance(feature, Region):
            points = list(feature.polygons[0][0])
        elif isinstance(feature, Link):
            ends = [e for e in feature.ends if not isinstance(self._features.get(e), Link | None)]
            points = [point for end in ends if (point := self._point(end))]
        else:
            return feature.x, feature.y
        if not points:
            return None
        return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _spelt(point: Point) -> str:
    return f"{point[0]:.0f}, {point[1]:.0f}"
