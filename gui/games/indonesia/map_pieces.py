"""A position's pieces on the map."""

from collections.abc import Iterator
from functools import lru_cache

from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.growth import goods_produced, remaining_demand
from engine.games.indonesia.terms import VALUES, Kind
from gui.games.indonesia import palette, tokens
from gui.games.indonesia.chart import DEED, SHIP, Chart
from gui.games.indonesia.room import Size
from gui.games.indonesia.tokens import TOKEN, Flag, token
from gui.table.canvas import Canvas, Point, spanning
from gui.table.sprite import GLOW, PIECES, Sprite
from gui.theme import Ink

_FLAG_OFFSET = 8.5
_LEAST_TAG = 3
"""In goods: a delivery writes on the tag too."""


def moorings(chart: Chart, position: IndonesiaPosition) -> dict[tuple[str, str], Point]:
    """Where each line lies in each of its seas."""
    found = {}
    free = {sea: iter(berths) for sea, berths in chart.berths.items()}
    for line in position.lines:
        for sea in dict.fromkeys(line.places):
            found[line.id, sea] = next(free[sea], chart.points[sea])
    return found


def free_berth(chart: Chart, position: IndonesiaPosition, sea: str) -> Point:
    berths = chart.berths[sea]
    return berths[min(len(berths) - 1, sum(sea in line.places for line in position.lines))]


def demand_tags(chart: Chart, position: IndonesiaPosition) -> tuple[dict[str, Point], Size]:
    """Where each city's tag lies, and the most room that one takes."""
    size = tokens.tag_size(max(_LEAST_TAG, len(goods_produced(position))))
    return chart.tags(position.era, (*chart.isles.west_to_east(position.cities),), size), size


def map_sprites(chart: Chart, position: IndonesiaPosition) -> Iterator[Sprite]:
    flags, unit = tokens.flags(position), chart.unit
    for company in position.producers:
        yield from _plantations(chart, company.places, company.kind, flags[company.id])
    for (deed, sea), at in moorings(chart, position).items():
        line = position.companies[deed]
        cargo = line.places.count(sea), position.players[line.owner].hull
        yield token(PIECES + 4, at, unit, SHIP, tokens.draw_ships, flags[deed], *cargo)
    for city, size in position.cities.items():
        yield token(PIECES + 6, chart.points[city], unit, TOKEN, tokens.draw_city, size)
    if position.phase in ("operations", "growth") or position.bought:
        yield from _demand(chart, position)
    for deed in position.offer:
        at = chart.deeds[deed]
        yield _thread(at, chart.pin(chart.isles.deeds[deed].province, at), unit, palette.COAST)
        yield token(PIECES + 8, at, unit, DEED, _draw_deed, chart, deed)


@lru_cache(maxsize=64)
def _plantations(chart: Chart, areas: tuple[str, ...], kind: Kind, flag: Flag) -> list[Sprite]:
    unit, sprites = chart.unit, []
    for zone in chart.isles.zones(areas):
        box = chart.zone(zone.areas)[0].boundingRect()
        bounds = box.x() - unit, box.y() - unit, box.width() + 2 * unit, box.height() + 2 * unit
        sprites.append(Sprite(GLOW - 10, bounds, _draw_zone, (chart, zone.areas, flag.owner)))
        for area in zone.areas:
            at = chart.points[area]
            sprites.append(token(PIECES + 2, at, unit, TOKEN, tokens.draw_good, kind, flag.owner))
        # Across a strait no outline shows what belongs together, so each shore has a flag.
        for area in chart.shores(zone.areas):
            x, y = chart.points[area]
            at = x + _FLAG_OFFSET * unit, y - _FLAG_OFFSET * unit
            pennant = flag, (0, 0), 4.4
            sprites.append(token(PIECES + 7, at, unit, (16, 16), tokens.draw_flag, *pennant))
    return sprites


def _demand(chart: Chart, position: IndonesiaPosition) -> Iterator[Sprite]:
    tags = demand_tags(chart, position)[0]
    for city, goods in remaining_demand(position).items():
        if goods:
            wanted = tuple((kind, goods[kind]) for kind in VALUES if goods.get(kind))
            yield _thread(tags[city], chart.points[city], chart.unit, ("#a32530", "#f0a9a0"))
            yield _tag(tags[city], chart.unit, wanted)


@lru_cache(maxsize=64)
def _tag(at: Point, unit: float, wanted: tuple[tuple[Kind, int], ...]) -> Sprite:
    return token(PIECES + 3, at, unit, tokens.tag_size(len(wanted)), tokens.draw_demand, wanted)


@lru_cache(maxsize=64)
def _thread(start: Point, end: Point, unit: float, ink: Ink) -> Sprite:
    return Sprite(PIECES, spanning([start, end], 3 * unit), _draw_thread, (start, end, unit, ink))


def _draw_thread(canvas: Canvas, start: Point, end: Point, unit: float, ink: Ink) -> None:
    canvas.line([start, end], ink, 1.4 * unit)
    canvas.disc(end, 1.8 * unit, ink)


def _draw_deed(canvas: Canvas, chart: Chart, deed: str) -> None:
    tokens.draw_deed(canvas, chart.isles.deeds[deed])


def _draw_zone(canvas: Canvas, chart: Chart, areas: tuple[str, ...], colour: str) -> None:
    inside, band = chart.zone(areas)
    with canvas.at((0, 0), opacity=0.42):
        canvas.path(inside, colour)
    canvas.path(band, colour)
