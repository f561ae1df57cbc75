"""The ghosts of an action. All show at once, so each has a place that the next will not take."""

from collections.abc import Iterator, Mapping
from math import copysign

from engine.core.speech import Piece
from engine.games.horseless_carriage.box import Box as Components
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.sell import sales
from engine.games.horseless_carriage.terms import CarType
from gui.game_kit.game_view import GHOST_OPACITY
from gui.games.horseless_carriage import art, palette
from gui.games.horseless_carriage.layout import CELL, Layout
from gui.graphics.boxes import centre, inset
from gui.graphics.canvas import Box, Canvas, Point, around, circle, polyline, rounded, spanning
from gui.graphics.sprite import GHOST, PIECES, Sprite

_RADIUS = 17
_CORNERS: list[Point] = [(-19, 19), (19, 19), (19, -19), (-19, -19)]
_SALE_HEIGHT = 24
_SALES = (25, -25, 0)
_DASHES = (2.5, 1.8)


def marker(place: Box, seat: str) -> Sprite:
    return Sprite(GHOST, inset(place, -2), _marker, (place, seat))


def research(boxes: Mapping[str, Box], seat: str, target: str) -> Iterator[Sprite]:
    """Yield a marker on its new step, and an arrow from the step before."""
    _, track, step = target.split(":")
    place = boxes[f"place:{seat}:{track}:{step}"]
    yield marker(place, seat)
    if before := boxes.get(f"place:{seat}:{track}:{int(step) - 1}"):
        y = centre(place)[1]
        yield step_arrow((before[0] + before[2], y), (place[0] - 1, y))


def step_arrow(start: Point, end: Point) -> Sprite:
    """Return an arrow along a track. It runs beneath the markers that it passes."""
    return Sprite(PIECES - 1, spanning([start, end], 6), _arrow, (start, end))


def card(at: Point, seat: str) -> Sprite:
    return Sprite(GHOST, around(at, 24), _card, (at, seat))


def next_point(position: CarriagePosition, area: Box, niche: str, is_spark: bool) -> Point:
    """Return where a niche's next spark or buyer is shown. Each takes the next corner.

    Buyers keep to the lower two, since those that the sparks have just brought lie above.
    """
    held, corners = (position.sparks, _CORNERS) if is_spark else (position.buyers, _CORNERS[:2])
    (x, y), (dx, dy) = centre(area), corners[sum(held.get(niche, {}).values()) % len(corners)]
    return x + dx, y + dy


def in_niche(position: CarriagePosition, area: Box, niche: str, piece: Piece) -> Sprite:
    at = next_point(position, area, niche, piece.kind.endswith("-spark"))
    return Sprite(GHOST, around(at, _RADIUS + 2), _token, (at, piece))


def sale(
    box: Components, layout: Layout, position: CarriagePosition, name: str, niche: str
) -> Iterator[Sprite]:
    """Yield the buyers that leave."""
    seat, first = position.turn, _first_line(box, position, name, niche)
    for sold in sales(box, position, seat):
        if (sold.dealership.name, sold.niche) == (name, niche):
            for line, (kind, number) in enumerate(sold.cars.items(), first):
                yield leaving(layout.niches[niche], line, seat, kind, number)


def leaving(niche: Box, line: int, seat: str, kind: CarType, number: int) -> Sprite:
    area = _label(niche, line)
    return Sprite(GHOST + 1, inset(area, -1), _leaving, (area, seat, kind, number))


def sale_number_point(
    box: Components, layout: Layout, position: CarriagePosition, name: str, niche: str
) -> Point:
    """Return a point just before the sale's label, outside the niche."""
    label = _label(layout.niches[niche], _first_line(box, position, name, niche))
    return label[0] - 9, centre(label)[1]


def token_number_point(area: Box, token: Point) -> Point:
    """Return a corner of the niche that is away from the token, beside which it would count."""
    x, y = centre(area)
    return x + copysign(28, token[0] - x), y - copysign(CELL / 2 - 3, token[1] - y)


def _first_line(box: Components, position: CarriagePosition, name: str, niche: str) -> int:
    """Each window over a niche has a line of its own there."""
    over = [
        (owner, dealership)
        for owner, company in position.companies.items()
        for dealership, window in company.windows.items()
        if niche in box.market.covers[window]
    ]
    return over.index((position.turn, name)) if (position.turn, name) in over else len(over)


def _label(niche: Box, line: int) -> Box:
    x, y = centre(niche)
    top = y + _SALES[line % len(_SALES)] - _SALE_HEIGHT / 2
    return x - CELL / 2 + 1, top, CELL - 2, _SALE_HEIGHT


def _marker(canvas: Canvas, place: Box, seat: str) -> None:
    canvas.path(circle(centre(place), place[2] / 2 + 0.5), palette.SPACE, "target", 1.5, _DASHES)
    with canvas.at((0, 0), opacity=GHOST_OPACITY):
        art.marker(canvas, inset(place, 1), seat)


def _arrow(canvas: Canvas, start: Point, end: Point) -> None:
    x, y = end
    canvas.line([start, (x - 5, y)], "target", 2)
    canvas.path(polyline([end, (x - 7, y - 4.5), (x - 7, y + 4.5)], closed=True), "target")


def _card(canvas: Canvas, at: Point, seat: str) -> None:
    x, y = at
    canvas.path(rounded((x - 16, y - 21, 32, 42), 5), palette.SPACE, "target", 2, _DASHES)
    with canvas.at(at, 0.92, opacity=0.75):
        art.card_back(canvas, (0, 0), seat)


def _token(canvas: Canvas, at: Point, piece: Piece) -> None:
    canvas.path(circle(at, _RADIUS), palette.PAPER, "target", 2.5, _DASHES)
    (art.spark if piece.kind.endswith("-spark") else art.vehicle)(
        canvas, art.type_of(piece), at, 26
    )


def _leaving(canvas: Canvas, area: Box, seat: str, kind: CarType, number: int) -> None:
    left, y = area[0], centre(area)[1]
    canvas.box(area, palette.PAPER, "target", 2, 7)
    canvas.emblem((left + 10, y), 5.5, seat)
    canvas.text((left + 32, y), f"−{number}", 18, palette.PRINT, bold=True, room=30)
    art.vehicle(canvas, kind, (left + 60, y), 24)
