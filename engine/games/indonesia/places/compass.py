"""Compass words, which are used only where they are plainly true."""

import math
from collections.abc import Iterable, Iterator, Mapping

from engine.core.words import ordinal
from engine.geometry.board import Point

_SLANT = math.sqrt(0.5)
SIDES: dict[str, Point] = {"west": (-1, 0), "north": (0, -1), "east": (1, 0), "south": (0, 1)}
POINTS: dict[str, Point] = SIDES | {
    "north-west": (-_SLANT, -_SLANT),
    "north-east": (_SLANT, -_SLANT),
    "south-west": (-_SLANT, _SLANT),
    "south-east": (_SLANT, _SLANT),
}
_WIDEST_ANGLE = 40


def between(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


def along(vector: Point, word: str) -> float:
    """Return how far a vector goes towards a point of the compass."""
    return vector[0] * POINTS[word][0] + vector[1] * POINTS[word][1]


def angle(vector: Point, word: str) -> float:
    """Return the degrees by which a vector misses a point of the compass."""
    length = math.hypot(*vector)
    return math.degrees(math.acos(max(-1, min(1, along(vector, word) / length)))) if length else 180


def bearing(vector: Point) -> str:
    return min(POINTS, key=lambda word: angle(vector, word))


def middle(points: Iterable[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def extreme(place: str, centres: Mapping[str, Point], margin: float) -> str | None:
    """Return the direction in which a place lies farther out than the others, by the margin."""
    outwards = between(middle(centres.values()), centres[place])
    leads = [between(at, centres[place]) for other, at in centres.items() if other != place]
    for word in sorted(POINTS, key=lambda word: angle(outwards, word) - 10 * (word in SIDES)):
        is_ahead = all(along(lead, word) >= margin for lead in leads)
        if is_ahead and angle(outwards, word) <= _WIDEST_ANGLE:
            return word
    return None


def ranks(
    place: str, centres: Mapping[str, Point], margin: float, row: str = ""
) -> Iterator[tuple[float, str]]:
    """Yield the place's rank from each side, after the effort that it takes to count to it.

    A side counts only if no other place is level with this one, to within the margin. Places in
    a `row`, such as that on the north side, are counted along it only.
    """
    leads = [between(centres[place], at) for other, at in centres.items() if other != place]
    for side in SIDES:
        if row and along(SIDES[side], row):
            continue
        if all(abs(along(lead, side)) >= margin for lead in leads):
            before = sum(along(lead, side) > 0 for lead in leads)
            # Counting across a row is far harder than counting along it.
            effort = 0 if _span(centres, side) >= _span(centres, _longer_way(centres)) else 3
            if not before:
                yield 1.3, f"{side} end" if row else f"{side}ernmost"
            elif before == 1 and len(leads) == 2:
                yield effort + 1.4, "middle"
            else:
                words = f"{ordinal(before + 1)} from the {side}"
                yield effort + 1.5 + before + len(leads) / 2, words


def _span(centres: Mapping[str, Point], side: str) -> float:
    reaches = [along(at, side) for at in centres.values()]
    return max(reaches) - min(reaches)


def _longer_way(centres: Mapping[str, Point]) -> str:
    return max("west", "north", key=lambda side: _span(centres, side))


def counted(place: str, centres: Mapping[str, Point]) -> str:
    """Return words that tell any places apart, for when no plainer ones do."""
    side = _longer_way(centres)
    order = sorted(centres, key=lambda other: (-along(centres[other], side), centres[other], other))
    return f"number {order.index(place) + 1} from the {side}"
