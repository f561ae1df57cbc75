"""The drawings of the ledger, at one pixel to the unit. Each fills the box that it is given."""

from engine.games.indonesia.terms import MULTIPLIERS, TOP_LEVEL, Kind, Track
from gui.common.theme import Ink
from gui.games.indonesia import palette, tokens
from gui.games.indonesia.lettering import SMALLEST, shortened
from gui.graphics.boxes import centre, grown
from gui.graphics.canvas import Box, Canvas, rounded, text_width

_STEP = 5
Heading = tuple[str, float, bool]
"""A column's title, and where it stands: at its right edge if that is true, or else its middle."""


def draw_sheet(
    canvas: Canvas, box: Box, headings: tuple[Heading, ...], rules: tuple[float, ...]
) -> None:
    left, top, width, _ = box
    canvas.box(box, palette.SHEET, radius=0)
    for title, x, is_right in headings:
        canvas.text((x, top + 9), title, SMALLEST, "soft", align="right" if is_right else "centre")
    for y in rules:
        canvas.line([(left + 4, y), (left + width - 4, y)], "line", 0.8)


def draw_turn(canvas: Canvas, box: Box) -> None:
    canvas.box(box, "tint", "accent", 1.5)


def draw_seat(canvas: Canvas, box: Box, seat: str, place: int, name: str) -> None:
    left, y = box[0], centre(box)[1]
    canvas.text((left + 9, y), str(place), 12, "soft")
    canvas.emblem((left + 25, y), 7.5, seat)
    canvas.text((left + 37, y), name, 13, align="left")


def draw_amount(canvas: Canvas, box: Box, text: str, size: float, ink: Ink) -> None:
    """Write a sum against the right edge. A long one is smaller, but never too small to read."""
    is_bold = size > 13
    fitting = size * box[2] / max(1, text_width(text, size, is_bold))
    at, size = (box[0] + box[2], centre(box)[1]), max(SMALLEST, min(size, fitting))
    canvas.text(at, text, size, ink, bold=is_bold and fitting >= SMALLEST, align="right")


def draw_bid(canvas: Canvas, box: Box, worth: int) -> None:
    """Write what a bid for turn order counts, where the earnings will later stand."""
    right, y = box[0] + box[2], centre(box)[1]
    canvas.text((right, y - 7), "bid", SMALLEST, "soft", align="right")
    canvas.text((right, y + 6), str(worth), SMALLEST, "accent", bold=True, align="right")


def draw_level(canvas: Canvas, box: Box, seat: str, track: Track, level: int) -> None:
    x, y = centre(box)
    canvas.box(box, "card", "line", radius=4)
    text = f"×{MULTIPLIERS[level - 1]}" if track == "bid" else str(level)
    canvas.text((x, y - 3.5), text, 13 if track == "bid" else 15, bold=True)
    left = x - TOP_LEVEL * _STEP / 2
    canvas.box((left, y + 6.5, TOP_LEVEL * _STEP, 4), "line", radius=2)
    canvas.box((left, y + 6.5, level * _STEP, 4), seat, radius=2)


def draw_free_slot(canvas: Canvas, box: Box) -> None:
    canvas.path(rounded(grown(box, -0.5), 4), None, "soft", 0.9, (2, 3.5))
    if box[2] > text_width("free", SMALLEST) + 6:
        canvas.text(centre(box), "free", SMALLEST, "soft", italic=True)


def draw_blank_card(canvas: Canvas, box: Box, owner: str) -> None:
    canvas.box(box, "card", owner, 1.5, 4)


def draw_card(canvas: Canvas, box: Box, flag: tokens.Flag, kind: Kind, name: str) -> None:
    left, top, width, height = box
    tokens.tile(canvas, (left + 14, top + height / 2), 22, kind, flag.owner)
    tokens.draw_flag(canvas, flag, (left + width - 11, top + height / 2))
    name = shortened(name, SMALLEST, width - 49)
    canvas.text((left + 28, top + height - 8), name, SMALLEST, align="left")


def draw_size(canvas: Canvas, box: Box, number: str, noun: str) -> None:
    """Write a company's size on its card, with what it counts if there is room."""
    left, y = box[0] + 28, box[1] + 8.5
    canvas.text((left, y), number, 12.5, bold=True, align="left")
    left += text_width(number, 12.5, bold=True) + 4
    if left + text_width(noun, SMALLEST) < box[0] + box[2] - 20:
        canvas.text((left, y + 0.4), noun, SMALLEST, align="left")


def draw_operated(canvas: Canvas, box: Box) -> None:
    """Fade a company's card, and tick it."""
    with canvas.at((0, 0), opacity=0.32):
        canvas.box(grown(box, 1), palette.SHEET, radius=4)
    with canvas.at((box[0] + 19, box[1] + box[3] - 8)):
        canvas.disc((0, 0), 6, "accent")
        canvas.line([(-3, 0), (-0.8, 2.6), (3, -2.6)], "on_accent", 1.7)
