"""Drawing one die, card, icon or slot."""

from engine.core.words import capital
from engine.games.harbor.components import Card, Die, Icon
from engine.games.harbor.sheet import Pattern
from gui.common.theme import Ink
from gui.game_kit.schematic import DASHES, WELL
from gui.games.harbor import palette
from gui.games.harbor.layout import CARD_SIZE
from gui.games.harbor.palette import CARD, CARD_INK, ink_of, ink_on
from gui.graphics.boxes import centre
from gui.graphics.canvas import Box, Canvas, Point, around, rounded

_LEAST_FULL_SCALE = 0.97


def picture(canvas: Canvas, name: str, at: Point, size: float, ink: Ink = "brown") -> None:
    canvas.art(f"pieces/harbor/{name}", at, size, ink)


def die(canvas: Canvas, box: Box, shown: Die) -> None:
    """Draw a die with its colour spelt out, since the box may have any colours at all."""
    with canvas.at(centre(box), box[2] / 40):
        canvas.box((-19, -17, 40, 39), "#30000000", radius=8)
        canvas.box(around((0, 0), 19.5), shown.colour, "outline", 1.4, 7)
        canvas.text((0, -4), str(shown.face), 25, ink_on(shown.colour), bold=True)
        canvas.text((0, 12.5), shown.colour, 10.5, ink_on(shown.colour), bold=True, room=34)


def slot(canvas: Canvas, box: Box, number: int, pattern: Pattern | None) -> None:
    with canvas.at(centre(box), box[2] / 40):
        face = around((0, 0), 19)
        if pattern is None:
            canvas.path(rounded(face), WELL, palette.PLANK_EDGE, 1.3, DASHES)
            canvas.text((0, 0), "?", 18, "soft")
        else:
            edge, width = (pattern.colour, 3) if pattern.colour else (palette.PLANK_EDGE, 1.3)
            canvas.box(face, WELL, edge, width)
            if pattern.value:
                canvas.text((0, -4 if pattern.colour else 0), str(pattern.value), 21, "soft")
            if pattern.colour:
                canvas.text((0, 11 if pattern.value else 0), pattern.colour, 12, room=32)
        canvas.disc((-17, -17), 7, palette.PLANK_EDGE)
        canvas.text((-17, -17), str(number), 10.5, CARD, bold=True)


def prestige(canvas: Canvas, at: Point, size: float, amount: object) -> None:
    picture(canvas, "prestige", at, size)
    canvas.text(at, str(amount), size * 0.52, CARD_INK, bold=True, room=size * 0.62)


def icon(canvas: Canvas, box: Box, shown: Icon | None, is_known: bool) -> None:
    with canvas.at(centre(box), box[2] / 40):
        if not is_known:
            canvas.path(rounded(around((0, 0), 18), 18), WELL, "soft", 1.1, DASHES)
            canvas.text((0, 0), "?", 17, "soft")
            return
        canvas.disc((0, 0), 19, CARD, palette.PLANK_EDGE, 1.2)
        if shown and shown.kind == "prestige":
            prestige(canvas, (0, 0), 33, "?" if shown.amount is None else shown.amount)
        elif shown and shown.sizes:
            picture(canvas, shown.kind, (0, -6), 23)
            sizes = "·".join(map(str, shown.sizes))
            canvas.text((0, 10.5), sizes, 12.5, CARD_INK, bold=len(sizes) < 4, room=34, halo=CARD)
        elif shown:
            picture(canvas, shown.kind, (0, -1), 28)


def card(canvas: Canvas, box: Box, shown: Card, is_crewed: bool = False) -> None:
    width, height = CARD_SIZE
    if box[2] < width * _LEAST_FULL_SCALE:
        _small_card(canvas, box, shown)
        return
    with canvas.at((box[0], box[1]), box[2] / width):
        canvas.box((0, 0, width, height), CARD, "outline", 1.1, 5)
        canvas.box((2, 2, width - 4, 16), ink_of(shown.colour), radius=3.5)
        name = capital(shown.colour)
        canvas.text((width / 2, 10), name, 12, ink_on(shown.colour), bold=True, room=width - 4)
        if shown.kind == "ship":
            picture(canvas, "ship", (17, 36), 30, ink_of(shown.colour))
            strength = shown.strength + shown.crew * is_crewed
            crew = f"+{shown.crew}" if shown.crew and not is_crewed else ""
            text = f"Str {strength}{crew}"
            canvas.text((5, 63), text, 13, CARD_INK, bold=True, align="left", room=58)
            canvas.text((49, 49.5), f"size {shown.size}", 11, CARD_INK, room=35)
        else:
            picture(canvas, shown.kind, (23, 44), 37, ink_of(shown.colour))
            if shown.bonus:
                canvas.text((width / 2, 67), "end bonus", 11, CARD_INK, room=64)
        prestige(canvas, (53, 31), 24, shown.prestige)


def _small_card(canvas: Canvas, box: Box, shown: Card) -> None:
    """Draw only what scores, in letters of the usual size. The tooltip has the rest."""
    left, top, width, height = box
    canvas.box(box, CARD, "outline", 1.1, 4)
    canvas.box((left + 1.5, top + 1.5, width - 3, 13), ink_of(shown.colour), radius=3)
    if shown.colour != "colourless":
        name = capital(shown.colour if width > 40 else shown.colour[:3])
        canvas.text((left + width / 2, top + 8), name, 11, ink_on(shown.colour), bold=width > 52)
    y, size = top + (height + 14) / 2, min(width * 0.6, height - 16)
    picture(canvas, shown.kind, (left + size / 2 + 1, y), size, ink_of(shown.colour))
    prestige(canvas, (left + width - 11, y), 22, shown.prestige)
