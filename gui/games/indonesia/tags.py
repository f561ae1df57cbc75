"""The tags beside the cities, which show what each has bought in this round."""

from collections.abc import Iterator

from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.growth import goods_produced
from engine.games.indonesia.terms import GOODS, Kind
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.lettering import SMALLEST
from gui.games.indonesia.palette import CITIES, PAPER, PRINT, TAG_THREAD, TICK
from gui.games.indonesia.placer import Size, centred
from gui.games.indonesia.spots import Spots
from gui.games.indonesia.tokens import city_radius, tethered, tile, token
from gui.graphics.caching import cached_on_first
from gui.graphics.canvas import Canvas, Point, polar
from gui.graphics.sprite import PIECES, Sprite

_COLUMN = 11.5
_USUAL_COLUMNS = {"A": 2, "B": 3, "C": 4}
"""The number of goods that a tag has room for in each era. One with more overhangs its place."""
_Bought = tuple[tuple[Kind, int], ...]


def bought_sprites(spots: Spots, position: IndonesiaPosition) -> Iterator[Sprite]:
    """As on the real table, a city that has bought nothing has nothing beside it."""
    if position.phase == "cities" and not position.bought:
        return
    # Room is found as soon as an era's cities stand, since a delivery's step is busy enough.
    produced, columns = goods_produced(position), _USUAL_COLUMNS[position.era]
    rooms = tag_rooms(spots, position)
    for city, size in position.cities.items():
        if not (goods := position.bought.get(city)):
            continue
        if all(goods.get(kind, 0) >= size for kind in produced):
            yield _tick(spots.chart, city, size)
        else:
            bought = tuple((kind, goods[kind]) for kind in GOODS if kind in goods)
            yield _tag(spots.chart, city, rooms[city], columns, bought)


def tag_rooms(spots: Spots, position: IndonesiaPosition) -> dict[str, Point]:
    cities = (*spots.chart.isles.west_to_east(position.cities),)
    return spots.tags(position.era, cities, _size(_USUAL_COLUMNS[position.era]))


def _size(columns: int) -> Size:
    return max(1, columns) * _COLUMN + 3, 25


@cached_on_first(maxsize=64)
def _tag(chart: Chart, city: str, room: Point, columns: int, bought: _Bought) -> Sprite:
    """A narrow tag slides within its room towards its city, and a wide one away from it."""
    size, (left, _, width, _) = _size(len(bought)), chart.bounds
    half = size[0] / 2 * chart.label_unit
    slack = _size(columns)[0] / 2 * chart.label_unit - half
    towards = min(max(chart.points[city][0] - room[0], -abs(slack)), abs(slack))
    x = min(max(room[0] + (towards if slack > 0 else -towards), left + half), left + width - half)
    tag = token(PIECES + 3, (x, room[1]), chart.label_unit, size, _draw_bought, bought)
    return tethered(tag, chart.points[city], TAG_THREAD)


@cached_on_first(maxsize=64)
def _tick(chart: Chart, city: str, size: int) -> Sprite:
    """Return the sign on the stone of a city that has all that it buys."""
    at = polar(chart.points[city], city_radius(size) * chart.unit + 3 * chart.label_unit, 50)
    return token(PIECES + 6.5, at, chart.label_unit, (14, 14), _draw_tick)


def _draw_tick(canvas: Canvas) -> None:
    canvas.disc((0, 0), 6.6, PAPER, CITIES[1], 0.9)
    canvas.line([(-3.2, 0), (-1, 2.8), (3.2, -2.8)], TICK, 1.9)


def _draw_bought(canvas: Canvas, bought: _Bought) -> None:
    canvas.box(centred((0, 0), _size(len(bought))), PAPER, CITIES[1], 0.9, 3)
    for index, (kind, number) in enumerate(bought):
        x = _COLUMN * (index - (len(bought) - 1) / 2)
        tile(canvas, (x, -5.4), 10.6, kind)
        canvas.text((x, 6), str(number), SMALLEST, PRINT, bold=True)
