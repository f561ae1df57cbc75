"""A position's pieces on the map."""

import math

from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.terms import Kind
from gui.games.indonesia import palette, tokens
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.lettering import SMALLEST
from gui.games.indonesia.outlines import Outlines
from gui.games.indonesia.spots import Spots
from gui.games.indonesia.tags import bought_sprites
from gui.games.indonesia.tokens import FLAG, SHIP, TOKEN, Flag, token
from gui.graphics.boxes import centre
from gui.graphics.caching import cached_on_first
from gui.graphics.canvas import Canvas, Point, polar
from gui.graphics.sprite import GLOW, PIECES, Sprite

_CORNER = 8
_LARGEST_DIGIT = 16
"""The largest text that a city's stone can bear."""


def ship_points(spots: Spots, position: IndonesiaPosition) -> dict[tuple[str, str], Point]:
    """Return where each line's ships are drawn in each of its seas."""
    found = {}
    free = {sea: iter(points) for sea, points in spots.ships.items()}
    for line in position.lines:
        deed = line.id
        for sea in dict.fromkeys(line.places):
            found[deed, sea] = next(free[sea], spots.chart.points[sea])
    return found


def next_ship_point(spots: Spots, position: IndonesiaPosition, sea: str) -> Point:
    """Return open water for a new ship. Each further one gets another, so that ghosts lie apart."""
    chart, fleets = spots.chart, [n for line in position.lines if (n := line.places.count(sea))]
    others = [at for (_, there), at in ship_points(spots, position).items() if there != sea]
    others += (chart.points[area] for area in position.occupied)

    def is_open(at: Point) -> bool:
        left, top, width, height = spots.box(at, SHIP)
        return not any(0 <= x - left <= width and 0 <= y - top <= height for x, y in others)

    taken, unused = spots.ships[sea][: len(fleets)], spots.ships[sea][len(fleets) :]
    # In a cramped sea, a ghost may cover a good, but never a ship or the ghost before it.
    afloat, gap = [*ship_points(spots, position).values()], 0.4 * SHIP[0] * chart.label_unit
    spare = [polar(chart.points[sea], 2 * gap, turn) for turn in range(0, 360, 45)]
    free: list[Point] = []
    for at in (*sorted(unused, key=is_open, reverse=True), *spare):
        is_wanted = len(free) < 2 or (is_open(at) and at not in spare)
        if is_wanted and all(math.dist(at, other) > gap for other in (*afloat, *free)):
            free.append(at)
    free = free or [chart.points[sea]]
    # Only a ship that has taken open water moves the list on by itself.
    return free[(sum(fleets) - sum(map(is_open, taken))) % len(free)]


def map_sprites(spots: Spots, outlines: Outlines, position: IndonesiaPosition) -> list[Sprite]:
    chart, flags, sprites = spots.chart, tokens.flags(position), []
    cities = (*sorted(position.cities),)
    for deed, company in position.companies.items():
        if not company.is_shipping:
            sprites += _plantations(
                spots, outlines, company.places, company.kind, flags[deed], cities
            )
    for (deed, sea), at in ship_points(spots, position).items():
        line = position.companies[deed]
        hull = position.players[line.owner].hull
        sprites.append(_ships(chart, at, flags[deed], line.places.count(sea), hull))
    sprites += (_city(chart, city, size) for city, size in position.cities.items())
    sprites += bought_sprites(spots, position)
    sprites += (deed_sprite(spots, deed) for deed in position.offer)
    return sprites


@cached_on_first(maxsize=256)
def flag_sprite(
    spots: Spots, areas: tuple[str, ...], cities: tuple[str, ...], flag: Flag
) -> Sprite:
    """Return a company's number, beside one of these areas and clear of the cities."""
    at = spots.flag(areas, cities)
    return token(PIECES + 5, at, spots.chart.label_unit, FLAG, tokens.draw_flag, flag)


@cached_on_first(maxsize=256)
def plus_or_minus(chart: Chart, area: str, is_removal: bool) -> Sprite:
    """Return a plus where a piece may go, or a minus on a good that may be taken off."""
    at = chart.points[area]
    return token(PIECES + 9, at, chart.unit, (12, 12), tokens.draw_plus_or_minus, is_removal)


# Few pieces change in a step, and finding a sprite again is quicker than making an equal one.


@cached_on_first(maxsize=32)
def deed_sprite(spots: Spots, deed: str) -> Sprite:
    chart, at = spots.chart, centre(spots.deeds[deed])
    card = chart.isles.deeds[deed]
    face = token(PIECES + 8, at, chart.label_unit, tokens.deed_size(card), _draw_deed, chart, deed)
    return tokens.tethered(face, chart.pin(card.province, at), palette.COAST)


@cached_on_first(maxsize=64)
def _plantations(
    spots: Spots,
    outlines: Outlines,
    areas: tuple[str, ...],
    kind: Kind,
    flag: Flag,
    cities: tuple[str, ...],
) -> list[Sprite]:
    chart, unit, owner = spots.chart, spots.chart.unit, flag.owner
    sprites = [
        token(PIECES + 2, chart.points[area], unit, (18, 18), tokens.draw_good, kind, owner)
        for area in areas
    ]
    for zone in chart.isles.zones(areas):
        fields = sorted(outlines.by_island(zone.areas), key=lambda field: (-len(field), field))
        sprites.append(flag_sprite(spots, fields[0], cities, flag))
        for field in fields:
            box = outlines.field(field).inside.boundingRect().adjusted(-unit, -unit, unit, unit)
            bounds = box.x(), box.y(), box.width(), box.height()
            sprites.append(Sprite(GLOW - 10, bounds, _draw_field, (outlines, field, owner)))
        # Across a strait no outline shows what belongs together, so each island has the shape.
        for field in fields[1:]:
            x, y = chart.points[field[0]]
            at = x + _CORNER * unit, y - _CORNER * unit
            sprites.append(token(PIECES + 3, at, unit, (8, 8), tokens.draw_owner, owner))
    return sprites


@cached_on_first(maxsize=128)
def _ships(chart: Chart, at: Point, flag: Flag, ships: int, hull: int) -> Sprite:
    return token(PIECES + 4, at, chart.label_unit, SHIP, tokens.draw_ships, flag, ships, hull)


@cached_on_first(maxsize=64)
def _city(chart: Chart, area: str, size: int) -> Sprite:
    scale = max(chart.unit, SMALLEST / _LARGEST_DIGIT)
    least = SMALLEST / scale
    return token(PIECES + 6, chart.points[area], scale, TOKEN, tokens.draw_city, size, least)


def _draw_deed(canvas: Canvas, chart: Chart, deed: str) -> None:
    tokens.draw_deed(canvas, chart.isles.deeds[deed])


def _draw_field(canvas: Canvas, outlines: Outlines, areas: tuple[str, ...], colour: str) -> None:
    inside, band = outlines.field(areas)
    with canvas.at((0, 0), opacity=0.42):
        canvas.path(inside, colour)
    canvas.path(band, colour)
