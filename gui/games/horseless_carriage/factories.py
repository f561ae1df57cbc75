"""Each seat's wealth, departments and dealerships."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.core.words import capital
from engine.games.horseless_carriage.box import Box as Components
from engine.games.horseless_carriage.position import CarriagePosition, Dealership, Factory
from engine.games.horseless_carriage.rules.brochures import shortfalls
from engine.games.horseless_carriage.terms import (
    DEPARTMENTS,
    DIMENSIONS,
    CarType,
    Dimension,
    dealership_mark,
    factory_mark,
    wealth_mark,
)
from gui.games.horseless_carriage import art, palette
from gui.games.horseless_carriage.layout import Layout, department_mark, marketing_mark, spec_mark
from gui.graphics.boxes import centre, inset
from gui.graphics.canvas import Box, Canvas, Point, around, rounded
from gui.graphics.sprite import GHOST, GLOW, PIECES, Sprite

_LINE_WIDTH = 68
_SHARED_WIDTH = 52


class _Line(NamedTuple):
    """A mainline, as one dealership shows it. It has a stock only during Sell."""

    type: CarType
    stock: int | None
    is_shared: bool


class _Brochure(NamedTuple):
    marketing: int
    specs: tuple[int, ...]
    shortfalls: tuple[Dimension, ...]
    lines: tuple[_Line, ...]


class Factories:
    def __init__(self, box: Components, layout: Layout) -> None:
        self._box, self._layout = box, layout
        # A step changes few dealerships, if any.
        self._dealership = lru_cache(maxsize=64)(lambda *shown: [*self._plot_sprites(*shown)])

    def sprites(self, position: CarriagePosition) -> Iterator[Sprite]:
        boxes, seats = self._layout.boxes(position), position.colours
        for seat, company in position.companies.items():
            area, factory = boxes[factory_mark(seat)], company.factory
            yield Sprite(GLOW - 10, area, _floor, (area, seat))
            area = boxes[wealth_mark(seat)]
            yield Sprite(PIECES, area, _wealth, (area, company.wealth))
            for kind in DEPARTMENTS:
                area = boxes[department_mark(seat, kind)]
                yield Sprite(PIECES, area, _departments, (area, kind, getattr(factory, kind)))
            built = {d.name: _brochure(position, seat, factory, d) for d in factory.dealerships}
            for name in self._box.sheet.dealerships[seat]:
                yield from self._dealership(seats, seat, name, built.get(name))

    def ghost(self, position: CarriagePosition, seat: str, planned: Factory) -> Iterator[Sprite]:
        """Yield what a Build adds to each number. A dealership with a new mainline is whole."""
        boxes, old = self._layout.boxes(position), position.factory(seat)
        gains = {
            department_mark(seat, kind): getattr(planned, kind) - getattr(old, kind)
            for kind in DEPARTMENTS
        }
        for dealership in planned.dealerships:
            name = dealership.name
            before = old.dealership(name) or Dealership(name=name)
            if dealership.mainlines != before.mainlines:
                brochure = _brochure(position, seat, planned, dealership)
                whole = self._dealership(position.colours, seat, name, brochure)
                yield from (sprite._replace(z=GHOST + sprite.z / GHOST) for sprite in whole)
                continue
            gains[marketing_mark(seat, name)] = dealership.marketing - before.marketing
            for d in DIMENSIONS:
                gains[spec_mark(seat, name, d)] = planned.spec(dealership, d) - old.spec(before, d)
        for mark, gain in gains.items():
            if gain > 0:
                at = _gain_point(mark, boxes[mark])
                yield Sprite(GHOST + 1, around(at, 17), _gain, (at, gain))

    def _plot_sprites(
        self, seats: tuple[str, ...], seat: str, name: str, brochure: _Brochure | None
    ) -> Iterator[Sprite]:
        boxes = self._layout.beside(seats)
        plot = boxes[dealership_mark(seat, name)]
        yield Sprite(GLOW - 9, plot, _plot, (plot, name, brochure is not None))
        if brochure is None:
            return
        area = boxes[marketing_mark(seat, name)]
        width, height = self._box.market.shapes(brochure.marketing)[0]
        yield Sprite(PIECES, area, _marketing, (area, brochure.marketing, f"{width}×{height}"))
        for d, spec in zip(DIMENSIONS, brochure.specs, strict=True):
            area, is_short = boxes[spec_mark(seat, name, d)], d in brochure.shortfalls
            yield Sprite(PIECES, area, _spec, (area, d, self._box.colour(d), spec, is_short))
        yield from _line_sprites((plot[0] + 6, plot[1] + 54, plot[2] - 10, 33), brochure.lines)


def _brochure(
    position: CarriagePosition, seat: str, factory: Factory, dealership: Dealership
) -> _Brochure:
    lines = [
        _Line(
            factory.mainlines[index].type,
            position.companies[seat].cars(index) if position.phase == "sell" else None,
            factory.sharers(index) > 1,
        )
        for index in dealership.mainlines
    ]
    specs = [factory.spec(dealership, dimension) for dimension in DIMENSIONS]
    short = shortfalls(position, factory, dealership)
    return _Brochure(dealership.marketing, (*specs,), (*short,), (*lines,))


def _line_sprites(area: Box, lines: tuple[_Line, ...]) -> Iterator[Sprite]:
    """Yield a dealership's mainlines from left to right, shrunk if they do not fit."""
    left, top, room, height = area
    if not lines:
        yield Sprite(PIECES, area, _no_mainline, (area,))
    widths = [_LINE_WIDTH + _SHARED_WIDTH * line.is_shared for line in lines]
    scale, y = min(1, room / max(1, sum(widths))), top + height / 2
    for line, width in zip(lines, widths, strict=True):
        bounds = left, top, width * scale, height
        yield Sprite(PIECES, bounds, _mainline, ((left, y), scale, line.type, line.is_shared))
        if line.stock is not None:
            yield Sprite(PIECES, bounds, _stock, ((left, y), scale, line.stock))
        left += width * scale


def _floor(canvas: Canvas, area: Box, seat: str) -> None:
    left, top, width, _ = area
    canvas.box(inset(area, 1), palette.BOARD, seat, 2, 8)
    canvas.box((left, top, width, 33), seat, radius=8)
    ink = palette.ink_on(seat)
    canvas.emblem((left + 18, top + 17), 9, seat, ink)
    canvas.text((left + 36, top + 17), capital(seat), 20, ink, bold=True, align="left")


def _wealth(canvas: Canvas, area: Box, wealth: int) -> None:
    canvas.box(inset(area, 1), palette.PAPER, radius=13)
    canvas.text(centre(area), f"${wealth}", 20, palette.PRINT, bold=True, room=area[2] - 10)


def _departments(canvas: Canvas, area: Box, kind: str, number: int) -> None:
    canvas.text(centre(area), f"{capital(kind)} {number}", 17, room=area[2] - 6)


def _plot(canvas: Canvas, area: Box, name: str, is_built: bool) -> None:
    left, top, width, _ = area
    if is_built:
        canvas.box(inset(area, 0.5), palette.SPACE, palette.FRAME, 1)
        canvas.text((left + 7, top + 15), name, 17, bold=True, align="left", room=width - 84)
    else:
        canvas.path(rounded(inset(area, 1)), None, palette.FRAME, 1, (4, 5))
        canvas.text(centre(area), name, 16, "soft", italic=True, room=width - 12)


def _marketing(canvas: Canvas, area: Box, departments: int, size: str) -> None:
    x, y = area[0], centre(area)[1]
    art.icon(canvas, "marketing", (x + 10, y), 16, "ink" if departments else "grey")
    canvas.text((x + 25, y), str(departments), 16, bold=True, room=12)
    canvas.text((x + area[2] - 2, y), size, 15, "soft", align="right", room=34)


def _spec(canvas: Canvas, area: Box, dimension: str, colour: str, spec: int, short: bool) -> None:
    x, y = centre(area)
    with canvas.at((0, 0), opacity=1 if spec else 0.16):
        canvas.box(inset(area, 1), colour, radius=5)
    ink = palette.ink_on(colour) if spec else "soft"
    art.icon(canvas, dimension, (x - 9, y), 15, ink)
    canvas.text((x + 9, y), str(spec), 18, ink, bold=True, room=16)
    if short:
        canvas.path(rounded(inset(area, 1.2), 5), None, "ink", 2, (1.5, 2))


def _no_mainline(canvas: Canvas, area: Box) -> None:
    at = area[0], centre(area)[1]
    canvas.text(at, "No mainline yet", 15, "soft", italic=True, align="left")


def _mainline(canvas: Canvas, at: Point, scale: float, kind: CarType, is_shared: bool) -> None:
    with canvas.at(at, scale):
        art.vehicle(canvas, kind, (17, 0), 34)
        if is_shared:
            canvas.text((_LINE_WIDTH, 0), "shared", 14, "soft", italic=True, align="left", room=48)


def _stock(canvas: Canvas, at: Point, scale: float, cars: int) -> None:
    with canvas.at(at, scale):
        ink = "ink" if cars else "grey"
        canvas.text((36, 0), f"×{cars}", 17, ink, bold=True, align="left", room=30)


def _gain_point(mark: str, area: Box) -> Point:
    """Return where a gain is written: near its number, and clear of any other."""
    (x, y), below = centre(area), area[1] + area[3] + 5
    if mark.startswith("marketing:"):
        return x + 18, y
    return (area[0] + 18, below - 2) if mark.startswith("department:") else (x, below)


def _gain(canvas: Canvas, at: Point, gain: int) -> None:
    canvas.box((at[0] - 15, at[1] - 9, 30, 18), palette.PRINT, palette.PAPER, 1.2, 9)
    canvas.text(at, f"+{gain}", 16, palette.PAPER, bold=True, room=25)
