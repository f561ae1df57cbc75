"""Badges that touch a city's stone, such as the "+2" of a delivery."""

import math
from collections.abc import Iterable, Iterator, Mapping

from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.operations import yet_to_operate
from gui.common.theme import Ink
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.palette import ROUTE, ROUTE_EDGE
from gui.games.indonesia.placer import Size, centred
from gui.games.indonesia.tokens import city_radius, token
from gui.graphics.boxes import holds, inset
from gui.graphics.canvas import Canvas, Point, polar, text_width
from gui.graphics.sprite import GHOST, Sprite

_TEXT, _HEIGHT = 13, 17
_BEARINGS = (315, 0, 45, 225, 135, 270, 90, 180)
"""Where a badge may lie from its city, the best first. A card’s numbers go to the upper right."""
_CLEARANCE = 28
_PLUS = 12
"""The width of the sign on an area that can be clicked."""


def landing_badges(
    chart: Chart,
    position: IndonesiaPosition,
    landed: Mapping[str, int],
    keep_clear: Iterable[Point] = (),
) -> Iterator[Sprite]:
    texts = {city: f"+{goods}" for city, goods in landed.items()}
    return city_badges(chart, position, texts, (ROUTE, ROUTE_EDGE), keep_clear)


def city_badges(
    chart: Chart,
    position: IndonesiaPosition,
    texts: Mapping[str, str],
    inks: tuple[Ink, Ink],
    keep_clear: Iterable[Point] = (),
) -> Iterator[Sprite]:
    """Yield a badge for each city, away from other cities, other badges and `keep_clear`.

    Above all it leaves free the areas into which the seat to move could expand.
    """
    targets = [chart.points[area] for area in _room_to_expand(chart, position)] if texts else []
    unit, taken = chart.label_unit, [*keep_clear]
    for city in chart.isles.west_to_east(texts):
        home, size = chart.points[city], (text_width(texts[city], _TEXT, bold=True) + 7, _HEIGHT)
        others = [*taken, *(chart.points[other] for other in position.cities if other != city)]
        near = [other for other in others if math.dist(home, other) < 2 * _CLEARANCE * unit]
        radius = city_radius(position.cities[city]) * chart.unit - 2
        places = [_beside(home, radius, size, unit, bearing) for bearing in _BEARINGS]
        room = inset(chart.bounds, size[0] / 2 * unit)
        inside = [at for at in places if holds(room, at)]
        reach = size[0] * unit + _PLUS * chart.unit, size[1] * unit + _PLUS * chart.unit
        at = min(
            inside or places,
            key=lambda at: (
                sum(holds(centred(at, reach), target) for target in targets),
                _crowding(at, near, _CLEARANCE * unit),
            ),
        )
        taken.append(at)
        yield token(GHOST + 2, at, unit, size, _draw, size, texts[city], *inks)


def _room_to_expand(chart: Chart, position: IndonesiaPosition) -> set[str]:
    waiting = yet_to_operate(position, position.turn) if position.phase == "operations" else ()
    own = (area for company in waiting if not company.is_shipping for area in company.places)
    return {beside for area in own for beside in chart.isles.land[area]} - position.occupied


def _beside(home: Point, radius: float, size: Size, unit: float, bearing: float) -> Point:
    x, y = polar((0, 0), 1, bearing)
    return home[0] + x * (radius + size[0] / 2 * unit), home[1] + y * (radius + size[1] / 2 * unit)


def _crowding(at: Point, others: Iterable[Point], clearance: float) -> float:
    return sum(max(0, clearance - math.dist(at, other)) ** 2 for other in others)


def _draw(canvas: Canvas, size: Size, text: str, fill: Ink, ink: Ink) -> None:
    canvas.box(centred((0, 0), size), fill, ink, 1.2, size[1] / 2)
    canvas.text((0, 0), text, _TEXT, ink, bold=True)
