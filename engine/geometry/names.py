"""Words for a board's features, since the player never reads an id."""

from collections.abc import Sequence

from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Link, Point, Region, Spot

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
        else:
            what = self._blueprint.kind(feature.kind).name
            if feature.name:
                return f"the {what} “{feature.name}”"
            if isinstance(feature, Region) and feature.group in self._groups:
                what += f" of {self._groups[feature.group]}"
        at = self._point(feature_id)
        return f"the {what} at {at[0]:.0f}, {at[1]:.0f}" if at else f"a loose {what}"

    def some(self, features: Sequence[str]) -> str:
        if len(features) > _MOST_LISTED:
            return f"{self.of(features[0])} and {len(features) - 1} more"
        return " and ".join(map(self.of, features))

    def say(self, sentence: str, *features: str) -> str:
        """Return the sentence with a feature's name in each `{}`."""
        text = sentence.format(*map(self.of, features))
        return text[:1].upper() + text[1:]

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
