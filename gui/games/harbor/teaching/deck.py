"""The lesson on the automa's deck, in which a card takes one click."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.harbor import teaching, terms
from gui.forms.controls import Button, Control
from gui.game_kit.lesson import Told
from gui.game_kit.schematic import PRINT
from gui.games.harbor import palette
from gui.games.harbor.palette import CARD, CARD_INK, ink_of, ink_on
from gui.games.harbor.teaching.base import HarborLesson, Stamp, board, caption, cells
from gui.games.harbor.teaching.numbers import well
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas, Point, around, polyline
from gui.graphics.sprite import Sprite

_DECK: Box = (10, 8, 980, 282)
_TRAY: Box = (10, 300, 980, 352)
_ACROSS = 14
_FIELDS = "colour", "arrow", "tile"


class DeckLesson(HarborLesson):
    def __init__(self) -> None:
        hint = (
            "Go through the automa’s cards in any order. In the tray, click the one with the same "
            "colour and arrow on its back, and the same Harbor tile on its front. A double click "
            "counts once."
        )
        super().__init__("Deck", hint, "deck")

    def boxes(self) -> Mapping[str, Box]:
        cell = cells((20, 42, 960, 240), _ACROSS, terms.DECK_SIZE // _ACROSS, (70, 120))
        rows = enumerate(self.sheet.deck_facts)
        return {self.place_of(row[0]): cell(*divmod(n, _ACROSS)[::-1]) for n, row in rows}

    def components(self) -> Iterator[Sprite]:
        sheet = self.sheet
        yield board(_DECK, f"The automa’s deck: {len(sheet.deck)} of {terms.DECK_SIZE} cards")
        yield board(_TRAY, "What a card can show")
        for box, row in zip(self.boxes().values(), sheet.deck_facts, strict=True):
            yield boxed(PRINT, box, _card, *map(sheet.value, row))
        if not (stamps := [*self.tray()]):
            yield caption(centre(_TRAY), "Teach the dice and the Harbor tiles first.", 900, 20)
            return
        for arrow in terms.ARROWS:
            xs = [centre(stamp.box)[0] for stamp in stamps if stamp.fields["arrow"] == arrow]
            yield caption(((min(xs) + max(xs)) / 2, 350), f"{capital(arrow)} face", 200, 17)

    def tray(self) -> Iterator[Stamp]:
        colours, tiles = [*filter(None, self.sheet.colours)], self.sheet.tiles
        cell = cells((20, 364, 960, 280), 2 * len(tiles) + 1, len(colours), (88, 70))
        for row, colour in enumerate(colours):
            for half, arrow in enumerate(terms.ARROWS):
                for tile in tiles:
                    values = colour, arrow, str(tile)
                    box = cell(tile - 0.75 + half * (len(tiles) + 0.5), row)
                    name = f"{capital(colour)}, {arrow}, Harbor tile {tile}"
                    yield Stamp(name, dict(zip(_FIELDS, values, strict=True)), box, _stamp, values)

    def without_cursor(self, stamp: Stamp) -> Told:
        raise IllegalMoveError(f"All {terms.DECK_SIZE} cards are in. Click one to change it.")

    def controls(self) -> Sequence[Control]:
        if (fact := self.fact) is None:
            return ()
        held = teaching.forgotten(self.place_of(fact), self.known)
        forget = Button("Forget this card", partial(dict, held), "Delete")
        return [*self.answers(fact), *([forget] if held else [])]


def _card(canvas: Canvas, box: Box, *sides: str | None) -> None:
    """Draw a card's back above its front."""
    (x, y), (left, top, width, height), (colour, arrow, tile) = centre(box), box, sides
    if not any(sides):
        well(canvas, box, False)
        canvas.text((x, y), "?", 22, "soft")
        return
    canvas.box(box, CARD, "outline", 1.2, 7)
    canvas.box((left + 3, top + 3, width - 6, height * 0.54), ink_of(colour), radius=5)
    _arrow(canvas, (x, top + 24), 13, arrow, ink_on(colour))
    canvas.text((x, top + 52), colour or "?", 14, ink_on(colour), bold=True, room=width - 10)
    _tile(canvas, (x, top + height * 0.79), 18, tile)


def _stamp(canvas: Canvas, box: Box, colour: str, arrow: str, tile: str) -> None:
    (x, y), width = centre(box), box[2]
    canvas.box(box, ink_of(colour), "outline", 1.1, 7)
    _arrow(canvas, (x - width * 0.24, y - 9), min(11, width * 0.17), arrow, ink_on(colour))
    _tile(canvas, (x + width * 0.2, y - 9), min(15, width * 0.24), tile)
    canvas.text((x, y + 19), colour, 13, ink_on(colour), bold=True, room=width - 4)


def _arrow(canvas: Canvas, at: Point, size: float, arrow: str | None, ink: str) -> None:
    if arrow is None:
        canvas.text(at, "?", 2 * size, ink)
        return
    with canvas.at(at, size, 0 if arrow == "highest" else 180):
        half = [(0, -1.1), (1, 0.1), (0.38, 0.1), (0.38, 1.1)]
        canvas.path(polyline([*half, *((-x, y) for x, y in reversed(half))], closed=True), ink)


def _tile(canvas: Canvas, at: Point, radius: float, tile: str | None) -> None:
    canvas.box(around(at, radius), palette.PLANK[0], palette.PLANK_EDGE[0], 1.2, radius / 4)
    canvas.text(at, tile or "?", radius * 1.35, CARD_INK, bold=True, room=radius * 1.7)
