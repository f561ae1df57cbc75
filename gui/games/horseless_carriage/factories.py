"""Each seat's wealth, departments and dealerships."""

from collections.abc import Iterator

from engine.core.words import capital
from engine.games.horseless_carriage.box import Box as Components
from engine.games.horseless_carriage.position import CarriagePosition, Dealership
from engine.games.horseless_carriage.terms import (
    DIMENSIONS,
    CarType,
    dealership_mark,
    factory_mark,
    wealth_mark,
)
from gui.games.horseless_carriage import art, palette
from gui.games.horseless_carriage.layout import (
    Layout,
    centre,
    department_mark,
    inset,
    marketing_mark,
    spec_mark,
)
from gui.table.canvas import Box, Canvas, rounded
from gui.table.sprite import GLOW, PIECES, Sprite

_Line = tuple[CarType, int | None, bool]
"""A mainline's type, its stock during Sell, and whether dealerships share it."""


def factory_sprites(
    box: Components, layout: Layout, position: CarriagePosition
) -> Iterator[Sprite]:
    boxes = layout.boxes(position)
    for seat, company in position.companies.items():
        area, factory = boxes[factory_mark(seat)], company.factory
        yield Sprite(GLOW - 10, area, _floor, (area, seat))
        area = boxes[wealth_mark(seat)]
        yield Sprite(PIECES, area, _wealth, (area, company.wealth))
        for kind, number in (("research", factory.research), ("planning", factory.planning)):
            area = boxes[department_mark(seat, kind)]
            yield Sprite(PIECES, area, _departments, (area, kind, number))
        for name in box.sheet.dealerships[seat]:
            area, dealership = boxes[dealership_mark(seat, name)], factory.dealership(name)
            yield Sprite(GLOW - 9, area, _plot, (area, name, dealership is not None))
            if dealership:
                yield from _dealership(box, boxes, position, seat, dealership)


def _dealership(
    box: Components,
    boxes: dict[str, Box],
    position: CarriagePosition,
    seat: str,
    dealership: Dealership,
) -> Iterator[Sprite]:
    company, name = position.companies[seat], dealership.name
    factory = company.factory
    area = boxes[marketing_mark(seat, name)]
    size = "{}×{}".format(*box.market.shapes(dealership.marketing)[0])
    yield Sprite(PIECES, area, _marketing, (area, dealership.marketing, size))
    for dimension in DIMENSIONS:
        area, spec = boxes[spec_mark(seat, name, dimension)], factory.spec(dealership, dimension)
        colour = box.sheet.dimensions[dimension].colour
        is_short = spec < position.minimum(dimension)
        yield Sprite(PIECES, area, _spec, (area, dimension, colour, spec, is_short))
    lines = tuple(
        (
            factory.mainlines[index].type,
            company.cars(index) if position.phase == "sell" else None,
            sum(index in other.mainlines for other in factory.dealerships) > 1,
        )
        for index in dealership.mainlines
    )
    left, top, width, _ = boxes[dealership_mark(seat, name)]
    area = left, top + 54, width, 33
    yield Sprite(PIECES, area, _mainlines, (area, lines))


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


def _mainlines(canvas: Canvas, area: Box, lines: tuple[_Line, ...]) -> None:
    left, y = area[0] + 6, centre(area)[1]
    if not lines:
        canvas.text((left, y), "No mainline yet", 15, "soft", italic=True, align="left")
    widths = [38 + 30 * (stock is not None) + 52 * is_shared for _, stock, is_shared in lines]
    with canvas.at((left, y), min(1, (area[2] - 10) / max(1, sum(widths)))):
        x = 0
        for (kind, stock, is_shared), width in zip(lines, widths, strict=True):
            art.vehicle(canvas, kind, (x + 17, 0), 34)
            if stock is not None:
                ink = "ink" if stock else "grey"
                canvas.text((x + 36, 0), f"×{stock}", 17, ink, bold=True, align="left", room=30)
            if is_shared:
                canvas.text((x + width - 27, 0), "shared", 14, "soft", italic=True, room=48)
            x += width
