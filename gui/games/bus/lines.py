"""The bus lines."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from engine.games.bus.rules.lines import Line, Lines
from gui.games.bus import palette
from gui.games.bus.layout import LANE, Layout
from gui.games.bus.street_names import labels_of, printed
from gui.games.bus.stretch import Stretch
from gui.graphics.caching import cached_on_first
from gui.graphics.canvas import Canvas, Point, around, polyline, spanning
from gui.graphics.sprite import PIECES, Sprite

INSET = 8
"""How far short of its junction a line ends, and one leg of a line gives way to the next."""
_OVERLAP = 3
"""How far each stroke of a leg runs on, to hide the round end of the one beneath."""


def street_users(layout: Layout, lines: Lines) -> dict[str, list[str]]:
    users = defaultdict(list)
    for seat, line in lines:
        for street in dict.fromkeys(layout.city.streets_of(line)):
            users[street].append(seat)
    return users


@cached_on_first(maxsize=2)
def line_sprites(layout: Layout, lines: Lines) -> list[Sprite]:
    """Return a sprite for each street of a line, so that a new street repaints little."""
    users = street_users(layout, lines)
    sprites = [*map(printed, labels_of(layout, lines).values())]
    for number, (seat, line) in enumerate(lines):
        if not (lanes := [*_lanes(layout, seat, line, users)]):
            continue
        z = PIECES + 1 + number / len(lines)
        for before, lane in zip([None, *lanes], lanes, strict=False):
            sprites.append(_leg(z, seat, before, lane))
        for end in (lanes[0].at(INSET), lanes[-1].at(lanes[-1].length - INSET)):
            sprites.append(Sprite(PIECES + 2, around(end, 14), _draw_end, (seat, end)))
    return sprites


def draw_marker(canvas: Canvas, seat: str, start: Point, end: Point) -> None:
    """Draw one line marker that belongs to no line."""
    path = polyline([start, end])
    _paint(canvas, seat, path, path, path)


def _lanes(layout: Layout, seat: str, line: Line, users: dict[str, list[str]]) -> Iterator[Stretch]:
    """Yield each street of a line, shifted into the seat's own lane."""
    for start, street in zip(line, layout.city.streets_of(line), strict=False):
        stretch, sharing = layout.stretches[street], users[street]
        aside = (sharing.index(seat) - (len(sharing) - 1) / 2) * (LANE - 0.8)
        ends = stretch.at(0, aside), stretch.at(stretch.length, aside)
        yield Stretch(*(ends if layout.city.atlas.links[street].ends[0] == start else ends[::-1]))


@lru_cache(maxsize=256)
def _leg(z: float, seat: str, before: Stretch | None, lane: Stretch) -> Sprite:
    area = _course(before, lane, _OVERLAP).boundingRect()
    corners = (area.left(), area.top()), (area.right(), area.bottom())
    return Sprite(z, spanning(corners, LANE), _draw_leg, (seat, before, lane))


def _course(before: Stretch | None, lane: Stretch, overlap: float) -> QPainterPath:
    if before is None:
        path = polyline([lane.at(INSET - overlap)])
    else:
        path = polyline([before.at(before.length - INSET - overlap), before.end])
        pull = max(10.0, math.dist(before.end, lane.start) * 0.4)
        controls = before.at(before.length + pull), lane.at(-pull), lane.start
        path.cubicTo(*(QPointF(*point) for point in controls))
    path.lineTo(*lane.at(lane.length - INSET + overlap))
    return path


def _draw_leg(canvas: Canvas, seat: str, before: Stretch | None, lane: Stretch) -> None:
    """Draw one street of a line, with the bend from the street `before` it."""
    _paint(canvas, seat, *(_course(before, lane, _OVERLAP * stroke) for stroke in range(3)))


def _paint(
    canvas: Canvas, seat: str, outline: QPainterPath, colour: QPainterPath, stripe: QPainterPath
) -> None:
    canvas.path(outline, None, "outline", LANE)
    canvas.path(colour, None, seat, LANE - 1.8)
    if dashes := palette.LINE_DASHES.get(seat):
        canvas.path(stripe, None, "#e6ffffff", 1.8, dashes)


def _draw_end(canvas: Canvas, seat: str, at: Point) -> None:
    canvas.disc(at, 11, "white", "outline", 1.2)
    canvas.emblem(at, 7, seat)
