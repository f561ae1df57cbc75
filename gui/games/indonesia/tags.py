"""The tags beside the cities: what each has bought in this round, and what a delivery lands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.growth import remaining_demand
from engine.games.indonesia.terms import GOODS, Kind
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.palette import CITIES, PAPER, PRINT, TAG_THREAD, TICK
from gui.games.indonesia.placer import Size, centred
from gui.games.indonesia.tokens import thread, tile, token
from gui.graphics.canvas import Canvas, Point
from gui.graphics.sprite import PIECES, Sprite

_COLUMN = 10
_USUAL_COLUMNS = 3
"""The number of goods that a tag has room for. A tag with more overhangs its place."""
_Bought = tuple[tuple[Kind, int], ...]


def bought_sprites(chart: Chart, position: IndonesiaPosition) -> Iterator[Sprite]:
    """As on the real table, a city that has bought nothing has nothing beside it."""
    if not position.bought:
        return
    demand, rooms = remaining_demand(position), _rooms(chart, position)
    for city in position.cities:
        if goods := position.bought.get(city):
            is_full = not any(demand[city].values())
            bought = () if is_full else tuple((k, goods[k]) for k in GOODS if k in goods)
            yield from _tag(chart, city, rooms[city], bought)


def landing_sprites(
    chart: Chart, position: IndonesiaPosition, kind: Kind, shipped: Sequence[Shipment]
) -> Iterator[Sprite]:
    """Yield a tag for what lands in each city, large enough to hide the city's own."""
    rooms, wanted = _rooms(chart, position), position.demand(kind)
    for city, number in Counter(good.to for good in shipped).items():
        size = _size(max(_USUAL_COLUMNS, len(position.bought.get(city, ()))))
        at = _centre(chart, city, rooms[city], size)
        yield thread(at, chart.points[city], chart.unit, TAG_THREAD)
        landing = size, kind, number, wanted[city]
        yield token(PIECES + 5, at, chart.unit, size, _draw_landing, *landing)


def _rooms(chart: Chart, position: IndonesiaPosition) -> dict[str, Point]:
    cities = (*chart.isles.west_to_east(position.cities),)
    return chart.tags(position.era, cities, _size(_USUAL_COLUMNS))


def _size(columns: int) -> Size:
    return max(1, columns) * _COLUMN + 2, 20


def _centre(chart: Chart, city: str, room: Point, size: Size) -> Point:
    """A narrow tag slides within its room towards its city, and a wide one away from it."""
    slack = (_size(_USUAL_COLUMNS)[0] - size[0]) / 2 * chart.unit
    towards = min(max(chart.points[city][0] - room[0], -abs(slack)), abs(slack))
    return room[0] + (towards if slack > 0 else -towards), room[1]


@lru_cache(maxsize=64)
def _tag(chart: Chart, city: str, room: Point, bought: _Bought) -> list[Sprite]:
    size = _size(len(bought))
    at = _centre(chart, city, room, size)
    return [
        thread(at, chart.points[city], chart.unit, TAG_THREAD),
        token(PIECES + 3, at, chart.unit, size, _draw_bought, bought),
    ]


def _draw_bought(canvas: Canvas, bought: _Bought) -> None:
    """Draw what a city has bought. With no goods listed, draw a tick: it has all that it buys."""
    if not bought:
        canvas.disc((0, 0), 6, PAPER, CITIES[1], 0.8)
        canvas.line([(-3, 0), (-1, 2.6), (3, -2.6)], TICK, 1.7)
        return
    size = _size(len(bought))
    canvas.box(centred((0, 0), size), PAPER, CITIES[1], 0.8, 3)
    for index, (kind, number) in enumerate(bought):
        x = _COLUMN * (index - (len(bought) - 1) / 2)
        tile(canvas, (x, -4.2), 9, kind)
        canvas.text((x, 5), str(number), 8.5, PRINT, bold=True)


def _draw_landing(canvas: Canvas, size: Size, kind: Kind, number: int, wanted: int) -> None:
    canvas.box(centred((0, 0), size), PRINT, PAPER, 1, 3)
    canvas.text((-7, -3.4), f"+{number}", 10.5, PAPER, bold=True, room=15)
    canvas.text((-7, 5.4), f"of {wanted}", 6.5, PAPER, room=15)
    tile(canvas, (7.6, 0), 12.5, kind)
