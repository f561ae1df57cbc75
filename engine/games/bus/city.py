"""A board as Bus reads it, and the words for its places."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pydantic import Field, ValidationError

from engine.core.words import complaint
from engine.geometry.atlas import atlas_of
from engine.geometry.blueprint import Blueprint, Kind
from engine.geometry.board import Board
from engine.geometry.checks import Problem
from engine.geometry.names import Names
from engine.value import Value

# A junction this close to a park's edge is next to the park.
_PARK_REACH = 15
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
        Kind("roundabout", "roundabout", "green", corners=6),
        Kind("station", "station", "blue", corners=4),
    ),
    links=(Kind("street", "street"),),
    spot="building spot",
    size=(1000, 900),
)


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
        self.beside_park = sorted({j for p in parks for j in atlas.nodes_beside(p, _PARK_REACH)})
        self.spots = {spot: atlas.spots[spot] for spot in sorted(atlas.spots)}
        self.spots_at = {
            j: [spot.id for spot in self.spots.values() if spot.node == j] for j in self.junctions
        }
        self.exits = {
            j: {far: link.id for far in atlas.neighbours(j) if (link := atlas.link_between(j, far))}
            for j in self.junctions
        }
        """From each junction, the street to each of its neighbours."""
        self._junction_names = {j: self._describe(j) for j in self.junctions}

    def streets_of(self, line: Sequence[str]) -> list[str]:
        return [self.exits[a][b] for a, b in pairwise(line)]

    def halves(self) -> tuple[list[str], list[str]]:
        """The west and the east half of the first zone's spots, each from north to south."""
        first_zone = min(spot.zone for spot in self.spots.values())
        spots = self.atlas.west_to_east(s.id for s in self.spots.values() if s.zone == first_zone)
        middle = len(spots) // 2
        return self.atlas.north_to_south(spots[:middle]), self.atlas.north_to_south(spots[middle:])

    def street_name(self, street: str) -> str:
        return self.atlas.links[street].name or "an unnamed street"

    def junction_name(self, junction: str) -> str:
        return self._junction_names[junction]

    def spot_name(self, spot_id: str) -> str:
        spot = self.spots[spot_id]
        x, y = self.atlas.point(spot.node)
        bearing = math.atan2(spot.y - y, spot.x - x) / math.tau
        side = _COMPASS[round(bearing * len(_COMPASS)) % len(_COMPASS)]
        return f"the “{spot.zone}” spot {side} of {self.junction_name(spot.node)}"

    def _describe(self, junction: str) -> str:
        node = self.atlas.nodes[junction]
        if node.name:
            return f"the {node.name}"
        # A name that several streets share says little, so such a name comes last.
        uses = Counter(link.name for link in self.atlas.links.values())
        names = {self.atlas.links[street].name for street in self.exits[junction].values()} - {""}
        best = sorted(names, key=lambda name: (uses[name], len(name), name))[:2]
        if len(best) == 2:
            return f"the corner of {best[0]} and {best[1]}"
        return f"the end of {best[0]}" if best else f"the marked {node.kind}"


def city_problems(board: Board) -> Iterator[Problem]:
    try:
        city = City(board)
    except ValidationError as error:
        yield Problem(f"The component sheet is malformed at {complaint(error)}")
        return
    names = Names(board, BLUEPRINT)
    for link in board.links:
        if not all(end in city.exits for end in link.ends):
            yield Problem(names.say("{} does not join two junctions.", link.id), (link.id,))
        elif not link.name:
            yield Problem(names.say("{} has no name.", link.id), (link.id,), is_error=False)
    if not board.links:
        yield Problem("The city has no street.")
    if not city.spots:
        yield Problem("The city has no building spot.")
    if not city.stations:
        yield Problem("The city has no train station.")
    if not city.roundabouts:
        yield Problem("The city has no roundabout, so it starts without passengers.", (), False)
    for group in sorted(city.atlas.connected_groups(city.junctions), key=len)[:-1]:
        yield Problem(f"No street leads from the rest of the city to {names.some(group)}.", group)
