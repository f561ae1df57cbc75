"""From the share of playouts that a seat wins to its chance at the real table.

Playouts know each seat only by a model of it, so they are too sure, and misjudge each kind of
player a little. That edge shrinks as the game runs out.
"""

import math
from collections.abc import Mapping
from typing import Literal

from engine.core.levels import Level
from engine.games.bus.position import BusPosition
from engine.games.bus.terms import ACTION_MARKERS

Kind = Literal["human", Level]

# Rounded from the best fit to the winners of 160 self-played games. No move depends on them.
EDGES: dict[Kind, float] = {
    "human": 0.0,
    "published": -0.9,
    "casual": 0.8,
    "strong": -0.7,
    "expert": 0.3,
}
"""How far each does better than its model, in log-odds, with the whole game to come."""
TRUST = 0.75
"""The share of the playouts' log-odds that holds at the table."""


def game_to_come(position: BusPosition) -> float:
    """Return 1 at the start, and less as the markers run out."""
    markers = sorted(company.markers for company in position.companies.values())
    return math.sqrt(min(1, markers[-2] / ACTION_MARKERS))


def win_chance(
    position: BusPosition, kinds: Mapping[str, Kind], shares: Mapping[str, float]
) -> float:
    """Return the chance of the seat to move, given each seat's share of the playouts."""
    rest = game_to_come(position)
    odds = {s: shares[s] ** TRUST * math.exp(EDGES[kind] * rest) for s, kind in kinds.items()}
    return float(odds[position.turn] / sum(odds.values()))
