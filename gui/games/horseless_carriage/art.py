"""The pieces and the cards."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial

from PySide6.QtGui import QPainterPath

from engine.core.speech import Piece
from engine.games.horseless_carriage.sheet import Card
from engine.games.horseless_carriage.terms import CAR_TYPES, QUADRANT_SIDE, CarType, Spark
from gui.common.theme import Ink
from gui.games.horseless_carriage import palette
from gui.graphics.boxes import centre
from gui.graphics.canvas import Box, Canvas, Point, around, polyline, rounded

SHORT_NAMES: dict[CarType, str] = {"car": "Standard", "truck": "Truck", "sports": "Sports"}


def icon(canvas: Canvas, name: str, at: Point, size: float, ink: Ink = "ink") -> None:
    canvas.art(f"pieces/horseless_carriage/{name}", at, size, ink)


def vehicle(canvas: Canvas, kind: CarType, at: Point, size: float) -> None:
    icon(canvas, kind, at, size, palette.TYPES[kind])


def buyer(canvas: Canvas, kind: CarType, at: Point, size: float) -> None:
    canvas.disc(at, size * 0.48, palette.PAPER, palette.PRINT, size / 30)
    vehicle(canvas, kind, at, size * 0.8)


def spark(canvas: Canvas, kind: CarType, at: Point, size: float) -> None:
    icon(canvas, f"{kind}-spark", at, size, palette.TYPES[kind])


def marker(canvas: Canvas, place: Box, seat: str) -> None:
    canvas.emblem(centre(place), place[2] * 0.39, seat)


def badge(canvas: Canvas, at: Point, number: int, radius: float = 10) -> None:
    canvas.disc(at, radius, palette.PRINT, palette.PAPER, radius / 10)
    canvas.text(at, str(number), radius * 1.6, palette.PAPER, bold=True, room=radius * 1.7)


def card_back(canvas: Canvas, at: Point, colour: str) -> None:
    x, y = at
    canvas.box((x - 14, y - 19, 28, 38), colour, "outline", 1.2, 4)
    canvas.box((x - 10.5, y - 15.5, 21, 31), palette.PAPER, radius=2)
    canvas.emblem(at, 7, colour)


def card_face(canvas: Canvas, sparks: Sequence[Spark], year: int = 0, clocks: int = 0) -> None:
    """Draw a card into the piece square. A neutral card has no year, and shows a buyer."""
    cell, left, top = 7.6, -15.2, -11.8 if year else -15.2
    canvas.box((-17.5, -19.6, 35, 39.2), palette.PAPER, palette.PRINT, 0.6, 2.5)
    with canvas.at((left, top), cell):
        canvas.path(_grid(QUADRANT_SIDE, QUADRANT_SIDE), None, "#b9a780", 0.05)
    if year:
        canvas.text((-12.5, -15.6), str(year), 7.5, palette.PRINT, bold=True)
    for index in range(clocks):
        icon(canvas, "clock", (12 - 6.4 * index, -15.6), 6.2, palette.PRINT)
    for (x, y, kind), number in Counter(sparks).items():
        for index in range(number):
            shift = 2.6 * (index - (number - 1) / 2)
            at = left + (x + 0.5) * cell + shift, top + (QUADRANT_SIDE - y - 0.5) * cell + shift
            (spark if year else vehicle)(canvas, kind, at, 8 if year else 11)


def window_frame(canvas: Canvas, box: Box, colour: str, width: float) -> None:
    canvas.box(box, None, "outline", width * 1.45, width * 1.5)
    canvas.box(box, None, colour, width, width * 1.5)


def type_of(piece: Piece) -> CarType:
    """Return the car type of a buyer or a spark."""
    return next(kind for kind in CAR_TYPES if piece.kind.startswith(f"{kind}-"))


def draw_piece(canvas: Canvas, piece: Piece) -> None:
    if piece.kind == "marker":
        canvas.emblem((0, 0), 13, piece.colour)
    elif piece.kind == "factory":
        canvas.box(around((0, 0), 18), piece.colour, "outline", 1.2)
        icon(canvas, "capacity", (0, 0), 26, palette.ink_on(piece.colour))
    elif piece.kind == "card":
        card_back(canvas, (0, 0), piece.colour)
    elif piece.kind.startswith("window-"):
        across, up = map(int, piece.kind.removeprefix("window-").split("x"))
        cell = 34 / max(across, up)
        left, top = -across * cell / 2, -up * cell / 2
        with canvas.at((left, top), cell):
            canvas.path(_grid(across, up), "#50ffffff", "grey", 0.04)
        window_frame(canvas, (left, top, across * cell, up * cell), piece.colour, 3)
    else:
        (buyer if piece.kind.endswith("-buyer") else spark)(canvas, type_of(piece), (0, 0), 38)


@cache
def card_picture(card: Card) -> Callable[[Canvas], None]:
    return partial(card_face, sparks=card.sparks, year=card.year, clocks=card.clocks)


@cache
def _grid(across: int, up: int) -> QPainterPath:
    """Return the lines of a grid whose cells have side 1."""
    path = rounded((0, 0, across, up), 0)
    for x in range(1, across):
        path.addPath(polyline([(x, 0), (x, up)]))
    for y in range(1, up):
        path.addPath(polyline([(0, y), (across, y)]))
    return path
