"""The cells of the Factories panel. Each number has room on its right for what a Build adds."""

from typing import NamedTuple

from engine.core.words import capital
from engine.games.horseless_carriage.terms import DIMENSIONS, CarType, Dimension
from gui.games.horseless_carriage import art, palette
from gui.games.horseless_carriage.layout import HEAD, MINIMUMS, spec_column
from gui.graphics.boxes import centre, inset
from gui.graphics.canvas import Box, Canvas, Point, rounded

_NAME_ROOM = 112
_GAIN_WIDTH = 19


class Line(NamedTuple):
    """A dealership's mainlines of one type. They have a stock only during Sell."""

    type: CarType
    number: int
    stock: int | None
    is_shared: bool


def minimums(canvas: Canvas, columns: tuple[tuple[Dimension, str, int, bool], ...]) -> None:
    """Draw the heads of the columns. Those of the market's two axes are in full colour."""
    _, top, _, height = MINIMUMS
    right = spec_column(DIMENSIONS[0], top, height)[0] - 4
    canvas.text((right, top + height / 2), "Minimum specs", 12, "soft", align="right")
    for dimension, colour, least, is_active in columns:
        _chip(canvas, spec_column(dimension, top, height), dimension, colour, least, is_active)


def floor(canvas: Canvas, area: Box, seat: str) -> None:
    left, top, width, _ = area
    canvas.box(inset(area, 0.75), palette.BOARD, seat, 1.5)
    canvas.box((left, top, width, HEAD), seat)
    ink, y = palette.ink_on(seat), top + HEAD / 2
    canvas.emblem((left + 12, y), 6, seat, ink)
    canvas.text((left + 24, y), capital(seat), 13, ink, bold=True, align="left")


def limits(canvas: Canvas, area: Box, capacity: int, name: str, steps: tuple[int, ...]) -> None:
    left, top, _, height = area
    y, columns = top + height / 2, [spec_column(d, top, height)[0] for d in DIMENSIONS]
    canvas.text((left + 7, y), f"Capacity {capacity}", 12, align="left")
    canvas.text((columns[0] - 4, y), name, 12, "soft", align="right")
    for x, step in zip(columns, steps, strict=True):
        canvas.text((x + 8, y), str(step), 12, "soft", bold=True)


def wealth(canvas: Canvas, area: Box, dollars: int) -> None:
    canvas.box(inset(area, 1), palette.PAPER, radius=8.5)
    canvas.text(centre(area), f"${dollars}", 14, palette.PRINT, bold=True, room=area[2] - 6)


def departments(canvas: Canvas, area: Box, kind: str, number: int) -> None:
    canvas.box(inset(area, 1), palette.SPACE, radius=4)
    x, y = area[0] + 4, centre(area)[1]
    canvas.text((x, y), capital(kind), 12, align="left")
    canvas.text((x + 70, y), str(number), 13, bold=True, align="right", room=17)


def plot(canvas: Canvas, area: Box, name: str, is_built: bool) -> None:
    left, top, _, height = area
    if is_built:
        canvas.box(inset(area, 0.5), palette.SPACE, palette.GRID, 1, 4)
        canvas.text((left + 4, top + height * 0.26), name, 12, align="left", room=_NAME_ROOM)
    else:
        canvas.path(rounded(inset(area, 1), 4), None, palette.FRAME, 1, (4, 5))
        canvas.text(centre(area), name, 12, "soft", italic=True, room=area[2] - 8)


def new_plot(canvas: Canvas, area: Box) -> None:
    canvas.path(rounded(area, 4), None, "target", 2, (3, 2))


def marketing(canvas: Canvas, area: Box, number: int, size: str) -> None:
    (x, y), spread = centre(area), area[3] / 4
    canvas.text((area[0] + 8, y - spread), str(number), 13, bold=True, room=16)
    art.icon(canvas, "marketing", (x + 7, y - spread), 13, "ink" if number else "grey")
    canvas.text((x, y + spread), size, 12, "soft")


def spec(canvas: Canvas, area: Box, dimension: str, colour: str, level: int, short: bool) -> None:
    _chip(canvas, area, dimension, colour, level, is_strong=level > 0)
    if short:
        _dotted_edge(canvas, area)


def lines_area(row: Box) -> Box:
    """Return where a dealership's mainlines go: beneath its name."""
    left, top, _, height = row
    return left + 4, top + height * 0.46, _NAME_ROOM, height * 0.52


def mainlines(canvas: Canvas, area: Box, lines: tuple[Line, ...]) -> None:
    left, _, width, height = area
    y = centre(area)[1]
    if not lines:
        canvas.text((left, y), "No mainline yet", 12, "soft", italic=True, align="left")
        return
    pitch = width / len(lines)
    size = min(height * 1.35, 32, pitch - 19)
    for index, line in enumerate(lines):
        x = left + index * pitch
        _vehicles(canvas, (x + size / 2, y), size, line)
        if line.stock is not None:
            # With three types, there is room for the number alone.
            text = f"{line.stock} left" if len(lines) == 1 else str(line.stock)
            ink = "ink" if line.stock else "grey"
            canvas.text((x + size + 2, y), text, 12, ink, bold=True, align="left")
        elif line.number > 1:
            text = f"{line.number} mainlines" if len(lines) == 1 else str(line.number)
            canvas.text((x + size + 2, y), text, 12, "soft", align="left")


def more_departments(canvas: Canvas, area: Box, kind: str, had: int, more: int) -> None:
    departments(canvas, area, kind, had)
    _gain(canvas, area, centre(area)[1], more)


def more_marketing(canvas: Canvas, area: Box, size: str, had: int, more: int) -> None:
    canvas.box(area, palette.SPACE, radius=0)
    marketing(canvas, area, had, size)
    _gain(canvas, area, area[1] + area[3] / 4 - 0.5, more)


def more_spec(canvas: Canvas, area: Box, colour: str, short: bool, had: int, more: int) -> None:
    canvas.box(area, palette.SPACE, radius=4)
    _chip(canvas, area, None, colour, had, is_strong=had + more > 0)
    if short:
        _dotted_edge(canvas, area)
    _gain(canvas, area, centre(area)[1], more)


def _gain(canvas: Canvas, cell: Box, y: float, more: int) -> None:
    left = cell[0] + cell[2] - _GAIN_WIDTH - 0.5
    canvas.box((left, y - 7.5, _GAIN_WIDTH, 15), palette.PRINT, palette.PAPER, 1, 4)
    # The sign of a bold face is too wide for the cell.
    canvas.line([(left + 2.5, y), (left + 7.5, y)], palette.PAPER, 1.6)
    if more > 0:
        canvas.line([(left + 5, y - 2.5), (left + 5, y + 2.5)], palette.PAPER, 1.6)
    canvas.text((left + 13.5, y), str(abs(more)), 13, palette.PAPER, bold=True)


def _chip(
    canvas: Canvas, area: Box, icon: str | None, colour: str, number: int, is_strong: bool
) -> None:
    with canvas.at((0, 0), opacity=1 if is_strong else 0.18):
        canvas.box(inset(area, 1), colour, radius=4)
    ink, y = palette.ink_on(colour) if is_strong else "soft", centre(area)[1]
    canvas.text((area[0] + 8, y), str(number), 15, ink, bold=True, room=17)
    if icon:
        art.icon(canvas, icon, (area[0] + 23, y), 14, ink)


def _dotted_edge(canvas: Canvas, area: Box) -> None:
    canvas.path(rounded(inset(area, 1.2), 4), None, "ink", 2, (1.5, 2))


def _vehicles(canvas: Canvas, at: Point, size: float, line: Line) -> None:
    """Several mainlines are a stack, and shared ones stand on brass."""
    x, y = at
    if line.is_shared:
        canvas.box((x - size / 2, y - size * 0.38, size, size * 0.76), palette.BRASS, radius=3)
    if line.number > 1:
        art.vehicle(canvas, line.type, (x + 2, y - 2), size)
    art.vehicle(canvas, line.type, at, size)
