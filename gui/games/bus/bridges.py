"""Streets that cross without a junction. One passes over the other, between parapets."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely

from gui.games.bus import palette
from gui.games.bus.stretch import ROAD_WIDTH, Stretch
from gui.graphics.canvas import Canvas, Point

_LONGEST_HALF = 50
_MOST = 200
"""A scribble has quadratically many."""


class Bridge(NamedTuple):
    over: str
    under: str
    deck: Stretch
    """The part of the upper street that spans the lower."""

    @property
    def at(self) -> Point:
        return self.deck.at(self.deck.length / 2)


def bridges_of(streets: dict[str, Stretch]) -> list[Bridge]:
    """Return a bridge for each two of these streets that cross. The later lies above."""
    ids, lines = [*streets], [shapely.LineString(street) for street in streets.values()]
    pairs = shapely.STRtree(lines).query(lines, "crosses").T.tolist() if lines else []
    found = []
    for under, over in sorted(pair for pair in pairs if pair[0] < pair[1])[:_MOST]:
        point = lines[under].intersection(lines[over]).centroid
        angle = streets[ids[over]].reading_angle
        between = math.radians(angle - streets[ids[under]].reading_angle)
        half = ROAD_WIDTH / 2 * (1 + abs(math.cos(between))) / max(abs(math.sin(between)), 0.01)
        deck = Stretch.through((point.x, point.y), angle, 2 * min(half + 5, _LONGEST_HALF))
        found.append(Bridge(ids[over], ids[under], deck))
    return found


def bridges_on(street: str, bridges: Sequence[Bridge]) -> list[Bridge]:
    return [bridge for bridge in bridges if street in (bridge.over, bridge.under)]


def clear_part(street: Stretch, bridges: Sequence[Bridge]) -> Stretch:
    """Return the longest part of a street that none of its bridges takes, for its name."""
    line = shapely.LineString(street)
    taken = sorted((line.project(shapely.Point(b.at)), b.deck.length / 2) for b in bridges)
    gaps = pairwise([(0.0, 0.0), *taken, (street.length, 0.0)])
    start, end = max(((a + r, b - s) for (a, r), (b, s) in gaps), key=lambda gap: gap[1] - gap[0])
    return Stretch(street.at(start), street.at(end)) if bridges and end > start else street


def draw_bridge(canvas: Canvas, deck: Stretch) -> None:
    for side in (-1, 1):
        edge, flare = side * (ROAD_WIDTH / 2 + 1), side * (ROAD_WIDTH / 2 + 5)
        parapet = ((-4, flare), (0, edge), (deck.length, edge), (deck.length + 4, flare))
        canvas.line([deck.at(*point) for point in parapet], palette.ROAD_NAME, 2.2)
