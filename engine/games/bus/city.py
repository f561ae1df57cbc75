"""A board as Bus reads it, and the words for its places."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from pydantic import Field

from engine.geometry.atlas import atlas_of
from engine.geometry.blueprint import Blueprint, Kind
from engine.geometry.board import Board
from engine.value import Value

# A junction this close to a park's edge is next to the park.
PARK_REACH = 15
_COMPASS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)

BLUEPRINT = Blueprint(
    regions=(Kind("park", "park", "green"),),
    nodes=(
        Kind("crossing", "junction"),
        Kind("roundabout", "roundabout", "green"),
        Kind("station", "station", "blue"),
    ),
    links=(Kind("street", "street"),),
    spot="building spot",
    size=(1000, 900),
)


def compass_point(start: tuple[float, float], to: tuple[float, float], points: int = 8) -> str:
    """Return the direction from one point to another, as one of eight or of four."""
    bearing = math.atan2(to[1] - start[1], to[0] - start[0]) / math.tau
    return _COMPASS[:: len(_COMPASS) // points][round(bearing * points) % points]


class Sheet(Value):
    passengers: int = Field(default=15, ge=0, le=999, title="Passengers in the box")


class City:
    def __init__(self, board: Board) -> None:
        self.atlas = atlas = atlas_of(board)
        self.sheet = Sheet.model_validate(board.sheet)
        self.junctions = sorted(atlas.nodes)
        self.stations = [j for j in self.junctions if atlas.kind(j) == "station"]
        self.roundabouts = [j for j in self.junctions if atlas.kind(j) == "roundabout"]
        parks = [region.id for region in board.regions if region.kind == "park"]
        self.beside_park = sorted({j for p in parks for j in atlas.nodes_beside(p, PARK_REACH)})
        self.spots = {spot: atlas.spots[spot] for spot in sorted(atlas.spots)}
        self.zones = [
            [spot.id for spot in self.spots.values() if spot.zone == zone]
            for zone in sorted({spot.zone for spot in self.spots.values()})
        ]
        """The spots of each zone, lowest zone first."""
        self.spots_at = {
            j: [spot.id for spot in self.spots.values() if spot.node == j] for j in self.junctions
        }
        self.exits = {
            j: {far: link.id for far in atlas.neighbours(j) if (link := atlas.link_between(j, far))}
            for j in self.junctions
        }
        """From each junction, the street to each of its neighbours."""
        self._uses = Counter(link.name for link in atlas.links.values())
        self._junction_names = {j: self._describe(j) for j in self.junctions}

    def streets_of(self, line: Sequence[str]) -> list[str]:
        return [self.exits[a][b] for a, b in pairwise(line)]

    def halves(self) -> tuple[list[str], list[str]]:
        """Return the west and the east half of the first zone's spots, each from north to south."""
        spots = self.atlas.west_to_east(self.zones[0])
        middle = len(spots) // 2
        return self.atlas.north_to_south(spots[:middle]), self.atlas.north_to_south(spots[middle:])

    def street_name(self, street: str) -> str:
        return self.atlas.links[street].name or "an unnamed street"

    def has_own_name(self, street: str) -> bool:
        name = self.atlas.links[street].name
        return bool(name) and self._uses[name] == 1

    def junction_name(self, junction: str) -> str:
        return self._junction_names[junction]

    def spot_name(self, spot_id: str) -> str:
        spot = self.spots[spot_id]
        side = compass_point(self.atlas.point(spot.node), self.atlas.point(spot_id))
        return f"the “{spot.zone}” spot {side} of {self.junction_name(spot.node)}"

    def _describe(self, junction: str) -> str:
        node = self.atlas.nodes[junction]
        if node.name:
            return f"the {node.name}"
        # A name that several streets share says little, so such a name comes last.
        names = {self.atlas.links[street].name for street in self.exits[junction].values()} - {""}
        best = sorted(names, key=lambda name: (self._uses[name], len(name), name))[:2]
        if len(best) == 2:
            return f"the corner of {best[0]} and {best[1]}"
        return f"the end of {best[0]}" if best else f"the marked {node.kind}"
