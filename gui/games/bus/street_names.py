"""Fitting each street's name on the road, or beside it once a line covers it."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.games.bus.rules.lines import Lines
from gui.common.theme import Ink
from gui.games.bus import palette
from gui.games.bus.layout import LANE, Layout
from gui.games.bus.stretch import ROAD_WIDTH, Stretch
from gui.graphics.caching import cached_on_first
from gui.graphics.canvas import Canvas, Point, spanning, text_width
from gui.graphics.sprite import PIECES, Sprite

NAME_SIZE = 14.4
"""Enough for 11 pixels on a screen of 1366×768, however the map is turned."""
_LEADING = 13
OVERHANG = 5
"""How far a name may run into a junction."""
_SAMPLES = np.linspace(-0.5, 0.5, 18)[1:-1]
"""Where along a name its overlap is measured."""
_SLIGHT_OVERLAP = 4
_ABBREVIATIONS = {
    "Avenue": "Ave",
    "Boulevard": "Blvd",
    "Lane": "Ln",
    "Parkway": "Pkwy",
    "Road": "Rd",
    "Street": "St",
}


class Label(NamedTuple):
    rows: tuple[str, ...]
    at: Point
    angle: float
    room: float
    side: int = 0
    """The side of the street that it lies on, 1 or -1; 0 on the road."""

    @property
    def axis(self) -> Stretch:
        width = min(self.room, _width(self.rows))
        return Stretch.through(self.at, self.angle, width)

    @property
    def half_height(self) -> float:
        return _LEADING * len(self.rows) / 2

    @property
    def corners(self) -> list[Point]:
        axis, half = self.axis, self.half_height
        width = axis.length
        return [axis.at(0, -half), axis.at(width, -half), axis.at(width, half), axis.at(0, half)]

    def sprite(self, z: float, ink: Ink, halo: Ink | None) -> Sprite:
        return Sprite(z, spanning(self.corners, 6), _draw, (self, ink, halo))


@lru_cache(maxsize=512)
def printed(label: Label) -> Sprite:
    if label.side:
        return label.sprite(PIECES + 2.5, palette.ROAD_NAME, palette.BLOCKS[0])
    return label.sprite(PIECES, palette.ROAD_NAME, palette.ROAD if label.rows[1:] else None)


@cached_on_first(maxsize=8)
def labels_of(layout: Layout, lines: Lines) -> dict[str, Label]:
    """Return each street's name. One that lies beside its street keeps off its neighbours'."""
    city = layout.city
    users = Counter(street for _, line in lines for street in set(city.streets_of(line)))
    labels: dict[str, Label] = {}
    for street, link in city.atlas.links.items():
        near = (other for end in link.ends for other in city.exits[end].values() if users[other])
        placed = tuple(labels[other] for other in near if other in labels) if users[street] else ()
        labels[street] = label_of(layout, street, users[street], placed)
    return labels


@cached_on_first(maxsize=512)
def label_of(layout: Layout, street: str, lines: int = 0, others: tuple[Label, ...] = ()) -> Label:
    """Return a name on the road while that is empty, and else where it covers the least."""
    stretch = layout.name_stretch(street)
    room, angle = stretch.length + 2 * OVERHANG, stretch.reading_angle
    forms = name_forms(layout.city.atlas.links[street].name, room)
    if not lines:
        return Label(forms[0], stretch.at(stretch.length / 2), angle, room)
    edge = max(ROAD_WIDTH - 6, lines * LANE) / 2 + 2
    places = [*product(forms, (0.5, 0.42, 0.58, 0.34, 0.66), (-1, 1))]
    heights = np.array([_LEADING * len(rows) / 2 for rows, _, _ in places])
    widths = np.array([min(room, _width(rows)) for rows, _, _ in places])
    shares, sides = np.array([place[1:] for place in places]).T
    # Points are complex numbers, so that times i is a quarter turn.
    start, end = np.array(stretch) @ (1, 1j)
    way = (end - start) / stretch.length
    middles = start + (end - start) * shares + 1j * way * sides * (edge + heights)
    points = middles[:, None] + widths[:, None] * way * _SAMPLES
    obstacles = [*_obstacles(layout, street), *((o.axis, o.half_height) for o in others)]
    # Of those that cover next to nothing, the first is the fullest and the nearest to the middle.
    best = int((_overlaps(points, heights, obstacles) // _SLIGHT_OVERLAP).argmin())
    rows, _, side = places[best]
    return Label(rows, (float(middles[best].real), float(middles[best].imag)), angle, room, side)


@cached_on_first(maxsize=512)
def _obstacles(layout: Layout, street: str) -> list[tuple[Stretch, float]]:
    return [*layout.obstacles_near(street)]


def _overlaps(
    points: NDArray[np.complex128],
    heights: NDArray[np.float64],
    obstacles: list[tuple[Stretch, float]],
) -> NDArray[np.float64]:
    """Return how deep each label lies in the obstacles, summed over its row of points."""
    if not obstacles:
        return np.zeros(len(points))
    starts, ends = (np.array([stretch for stretch, _ in obstacles]) @ (1, 1j)).T
    ways = np.where(starts == ends, 1e-6, ends - starts)
    offsets = points[:, :, None] - starts
    distances = abs(offsets - ways * (offsets * (1 / ways)).real.clip(0, 1))
    depths = heights[:, None, None] + [radius for _, radius in obstacles] - distances
    return np.asarray(depths.clip(0).sum(axis=(1, 2)))


@lru_cache(maxsize=512)
def _width(rows: tuple[str, ...]) -> float:
    return max(text_width(row, NAME_SIZE) for row in rows)


def name_forms(name: str, room: float) -> list[tuple[str, ...]]:
    """Return the ways to write a name that fit, the fullest first; or else the narrowest."""
    words = name.split() or [""]
    short = [*words[:-1], _ABBREVIATIONS.get(words[-1], words[-1])] if words[1:] else words

    forms: list[tuple[str, ...]] = [(name,), (" ".join(short),)]
    for each in (words, short):
        splits = [(" ".join(each[:n]), " ".join(each[n:])) for n in range(1, len(each))]
        forms += sorted(splits, key=_width)[:1]
    return [rows for rows in dict.fromkeys(forms) if _width(rows) <= room] or [
        min(forms, key=_width)
    ]


def _draw(canvas: Canvas, label: Label, ink: Ink, halo: Ink | None) -> None:
    with canvas.at(label.at, angle=label.angle):
        for number, row in enumerate(label.rows):
            y = _LEADING * (number - (len(label.rows) - 1) / 2)
            canvas.text((0, y), row, NAME_SIZE, ink, room=label.room, halo=halo)
