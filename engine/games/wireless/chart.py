"""The Locations and arrows that the player has drawn in the editor, if any."""

import math
import re
from collections import Counter
from collections.abc import Iterator

from engine.games.wireless.terms import LOCATIONS, REACHES
from engine.geometry.blueprint import Blueprint, Kind
from engine.geometry.board import Board, Node
from engine.geometry.check_list import Check
from engine.geometry.checks import Problem

BLUEPRINT = Blueprint(
    nodes=(Kind("location", "Location"),),
    links=(Kind("arrow", "arrow", "ink", is_directed=True),),
    size=(1000, 500),
)
_TWINS = Check("doubled-location", "Locations placed twice", "Rename one, or delete it.")
_ARROWS = Check("many-arrows", "Locations with too many arrows")


def number_of(node: Node) -> int | None:
    """A numbered Location is named "5" or "Location 5"."""
    found = re.fullmatch(r"(?:location\s*)?(\d\d?)", node.name.strip(), re.IGNORECASE)
    return int(found[1]) if found and int(found[1]) in LOCATIONS else None


class Chart:
    def __init__(self, board: Board) -> None:
        self.nodes = {node.id: node for node in board.nodes if node.kind == "location"}
        self.numbered = {n: node for node in self.nodes.values() if (n := number_of(node))}
        self._arrows = [
            link.ends
            for link in board.links
            if link.kind == "arrow" and all(end in self.nodes for end in link.ends)
        ]
        self.targets = {number: self._targets(node) for number, node in self.numbered.items()}
        """For each placed Location, where its arrows point, the nearest first."""

    def target(self, location: int, reach: int) -> Node | None:
        targets = self.targets.get(location, [])
        return targets[reach] if reach < len(targets) else None

    def problems(self) -> Iterator[Problem]:
        for number, times in Counter(map(number_of, self.nodes.values())).items():
            if number and times > 1:
                twins = [node.id for node in self.nodes.values() if number_of(node) == number]
                yield Problem(
                    f"Location {number} is placed {times} times.", (*twins,), check=_TWINS
                )
        for number, targets in self.targets.items():
            if len(targets) > len(REACHES):
                text = f"Location {number} has {len(targets)} arrows; only the 2 shortest count."
                yield Problem(text, (self.numbered[number].id,), is_error=False, check=_ARROWS)

    def _targets(self, node: Node) -> list[Node]:
        targets = self._pointed_at(node)
        if len(targets) == 1 and not number_of(targets[0]):
            # An unnumbered Location has no tile, so its arrow can only carry this one on.
            onward = [other for other in self._pointed_at(targets[0]) if other != node]
            return targets + onward if len(onward) == 1 else targets
        return targets

    def _pointed_at(self, node: Node) -> list[Node]:
        ends = (self.nodes[end] for start, end in self._arrows if start == node.id)
        return sorted(ends, key=lambda end: (math.dist((node.x, node.y), (end.x, end.y)), end.id))
