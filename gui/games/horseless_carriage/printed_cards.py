"""The cards and the small tiles, as they are printed. Lengths are millimetres."""

from collections import Counter
from collections.abc import Callable, Sequence

from engine.core.words import capital
from engine.games.horseless_carriage.sheet import Card, NeutralCard
from engine.games.horseless_carriage.terms import QUADRANT_SIDE, CarType, Spark
from gui.games.horseless_carriage import art, palette
from gui.graphics.canvas import Canvas, Point, polar
from gui.graphics.paragraph import paragraph

CARD = (43, 55)
DEALERSHIP = (34, 20)
PRICE = (20, 20)
_LEFT, _TOP, _CELL = 3.5, 12.5, 9


def draw_card(canvas: Canvas, card: Card) -> None:
    _draw_head(canvas, card.colour, f"Year {card.year}")
    canvas.emblem((6, 6), 2.1, card.colour, palette.PAPER)
    _draw_grid(canvas, card.sparks, art.spark)
    for number in range(card.clocks if card.clocks <= 4 else 1):
        draw_clock(canvas, (38.4 - 3.7 * number, 6), 1.8)
    if card.clocks > 4:
        ink = palette.ink_on(card.colour)
        canvas.text((36, 6), f"{card.clocks}×", 3.2, ink, bold=True, align="right", room=9)
    if card.sparks and not card.is_confirmed:
        canvas.text((CARD[0] / 2, 51), "Sparks’ places unconfirmed", 2.2, "soft", italic=True)


def draw_neutral_card(canvas: Canvas, card: NeutralCard) -> None:
    _draw_head(canvas, "soft", "Neutral")
    _draw_grid(canvas, [card.buyer], art.buyer)


def draw_clock(canvas: Canvas, at: Point, radius: float = 4) -> None:
    canvas.disc(at, radius * 0.92, palette.BRASS)
    art.icon(canvas, "clock", at, 2 * radius, palette.PRINT)


def draw_dealership(canvas: Canvas, colour: str, name: str) -> None:
    canvas.box((0, 0, *DEALERSHIP), palette.PAPER, radius=0)
    canvas.box((2, 2, 30, 16), None, colour, 0.6, 1.2)
    canvas.emblem((6, 10), 2.2, colour)
    paragraph(canvas, (9.5, 3, 21.5, 14), name, 3.2, bold=True, align="centre", middle=True)


def draw_price(canvas: Canvas, price: int) -> None:
    canvas.box((0, 0, *PRICE), palette.PAPER, radius=0)
    canvas.disc((10, 10), 8, palette.BRASS, palette.PRINT, 0.4)
    canvas.text((10, 10), f"${price}", 7, palette.PRINT, bold=True, room=13)


def _draw_head(canvas: Canvas, colour: str, title: str) -> None:
    canvas.box((0, 0, *CARD), palette.PAPER, radius=0)
    canvas.box((2, 2, CARD[0] - 4, 8), colour, radius=1.2)
    ink = palette.ink_on(colour)
    canvas.text((9.6, 6), capital(title), 3.6, ink, bold=True, align="left", room=15)


def _draw_grid(
    canvas: Canvas, sparks: Sequence[Spark], draw: Callable[[Canvas, CarType, Point, float], None]
) -> None:
    for column in range(QUADRANT_SIDE):
        for row in range(QUADRANT_SIDE):
            cell = _LEFT + column * _CELL, _TOP + row * _CELL, _CELL, _CELL
            canvas.box(cell, palette.BOARD, palette.FRAME, 0.25, 0)
    for x, y in Counter((spark.x, spark.y) for spark in sparks):
        kinds = [spark.type for spark in sparks if (spark.x, spark.y) == (x, y)]
        at = _LEFT + (x + 0.5) * _CELL, _TOP + (QUADRANT_SIDE - y - 0.5) * _CELL
        reach, size = (0, 8) if len(kinds) == 1 else (2.4, 5)
        for number, kind in enumerate(kinds):
            draw(canvas, kind, polar(at, reach, 360 * number / len(kinds) - 45), size)
