"""A position's pieces on the map."""

from collections.abc import Iterator
from functools import lru_cache

from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.terms import Kind
from gui.games.indonesia import palette, tokens
from gui.games.indonesia.chart import DEED, SHIP, Chart
from gui.games.indonesia.outlines import Outlines
from gui.games.indonesia.tags import bought_sprites
from gui.games.indonesia.tokens import TOKEN, Flag, token
from gui.graphics.canvas import Canvas, Point
from gui.graphics.sprite import GLOW, PIECES, Sprite

_FLAG_OFFSET = 8.5


def ship_points(chart: Chart, position: IndonesiaPosition) -> dict[tuple[str, str], Point]:
    """Return where each line's ships are drawn in each of its seas."""
    found = {}
    free = {sea: iter(spots) for sea, spots in chart.ship_spots.items()}
    for line in position.lines:
        deed = line.id
        for sea in dict.fromkeys(line.places):
            found[deed, sea] = next(free[sea], chart.points[sea])
    return found


def next_ship_point(chart: Chart, position: IndonesiaPosition, sea: str) -> Point:
    spots = chart.ship_spots[sea]
    return spots[min(len(spots) - 1, sum(sea in line.places for line in position.lines))]


def map_sprites(chart: Chart, outlines: Outlines, position: IndonesiaPosition) -> Iterator[Sprite]:
    flags = tokens.flags(position)
    for deed, company in position.companies.items():
        if not company.is_shipping:
            yield from _plantations(chart, outlines, company.places, company.kind, flags[deed])
    for (deed, sea), at in ship_points(chart, position).items():
        line = position.companies[deed]
        hull = position.players[line.owner].hull
        yield _ships(chart, at, flags[deed], line.places.count(sea), hull)
    for city, size in position.cities.items():
        yield _city(chart, city, size)
    yield from bought_sprites(chart, position)
    for deed in position.offer:
        yield from _deed(chart, deed)


@lru_cache(maxsize=256)
def plus_or_minus(chart: Chart, area: str, is_removal: bool) -> Sprite:
    """Return a plus where a piece may go, or a minus on a good that may be taken off."""
    at = chart.points[area]
    return token(PIECES + 9, at, chart.unit, (12, 12), tokens.draw_plus_or_minus, is_removal)


# Few pieces change in a step, and finding a sprite again is quicker than making an equal one.


@lru_cache(maxsize=64)
def _plantations(
    chart: Chart, outlines: Outlines, areas: tuple[str, ...], kind: Kind, flag: Flag
) -> list[Sprite]:
    unit, points = chart.unit, chart.points
    sprites = [
        token(PIECES + 2, points[area], unit, TOKEN, tokens.draw_good, kind, flag.owner)
        for area in areas
    ]
    for field in outlines.by_island(areas):
        box = outlines.field(field).inside.boundingRect()
        bounds = box.x() - unit, box.y() - unit, box.width() + 2 * unit, box.height() + 2 * unit
        sprites.append(Sprite(GLOW - 10, bounds, _draw_field, (outlines, field, flag.owner)))
        # Across a strait no outline shows what belongs together, so each field has a flag.
        x, y = points[max(field, key=chart.sizes.__getitem__)]
        at = x + _FLAG_OFFSET * unit, y - _FLAG_OFFSET * unit
        sprites.append(token(PIECES + 7, at, unit, (16, 16), tokens.draw_flag, flag, (0, 0), 4.4))
    return sprites


@lru_cache(maxsize=128)
def _ships(chart: Chart, at: Point, flag: Flag, ships: int, hull: int) -> Sprite:
    return token(PIECES + 4, at, chart.unit, SHIP, tokens.draw_ships, flag, ships, hull)


@lru_cache(maxsize=64)
def _city(chart: Chart, area: str, size: int) -> Sprite:
    return token(PIECES + 6, chart.points[area], chart.unit, TOKEN, tokens.draw_city, size)


@lru_cache(maxsize=32)
def _deed(chart: Chart, deed: str) -> list[Sprite]:
    at, province = chart.deeds[deed], chart.isles.deeds[deed].province
    return [
        tokens.thread(at, chart.pin(province, at), chart.unit, palette.COAST),
        token(PIECES + 8, at, chart.unit, DEED, _draw_deed, chart, deed),
    ]


def _draw_deed(canvas: Canvas, chart: Chart, deed: str) -> None:
    tokens.draw_deed(canvas, chart.isles.deeds[deed])


def _draw_field(canvas: Canvas, outlines: Outlines, areas: tuple[str, ...], colour: str) -> None:
    inside, band = outlines.field(areas)
    with canvas.at((0, 0), opacity=0.42):
        canvas.path(inside, colour)
    canvas.path(band, colour)
