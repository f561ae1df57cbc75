"""The lesson on the Harbor tiles and their slots."""

from collections.abc import Iterator, Mapping

from engine.core.chance import FACES, Fact
from engine.core.words import capital
from engine.games.harbor import facts, teaching
from engine.games.harbor.sheet import Pattern
from gui.game_kit.lesson import Told
from gui.game_kit.schematic import PAPER_EDGE, PRINT, WELL
from gui.games.harbor import art, palette, printed
from gui.games.harbor.teaching.base import HarborLesson, Stamp, board, caption, cells
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas, around, polar
from gui.graphics.sprite import Sprite

_HARBOR: Box = (10, 10, 980, 330)
_TRAY: Box = (10, 350, 980, 302)
_COUNT: Box = (840, 16, 140, 26)


class TilesLesson(HarborLesson):
    in_hand_label = "Keep a slot in hand"

    def __init__(self) -> None:
        hint = (
            "Number the tiles as you like, and keep those numbers. Slots count clockwise from the "
            "top edge. In the tray, click what the marked slot shows."
        )
        super().__init__("Harbor tiles", hint, "tiles")

    def takes_stamp(self, place: str) -> bool:
        return place in self._slots()

    def answer(self, fact: Fact, value: str) -> Told:
        """A slot's colour and value go with what it shows."""
        place = self.place_of(fact)
        if place in self._slots() and fact.key.endswith(".shows") and value != facts.BOTH:
            return teaching.forgotten(place, self.known) | {fact.key: value}
        return {fact.key: value}

    def boxes(self) -> Mapping[str, Box]:
        boxes = {facts.TILES.key: _COUNT}
        boxes |= {facts.slots(tile).key: self._tile_box(tile) for tile in self.sheet.tiles}
        for place, (tile, slot) in self._slots().items():
            box, slots = self._tile_box(tile), len(self.sheet.slots(tile))
            at = polar(centre(box), box[2] * 0.33, 360 * (slot - 1) / slots)
            boxes[place] = around(at, box[2] * (0.14 if slots <= 6 else 0.11))
        return boxes

    def components(self) -> Iterator[Sprite]:
        sheet, boxes = self.sheet, self.boxes()
        yield from (board(_HARBOR, "Harbor", palette.WATER), board(_TRAY, "What a slot can show"))
        yield caption(centre(_COUNT), f"Tiles: {len(sheet.tiles) or '?'}", _COUNT[2], 17)
        for tile in sheet.tiles:
            yield boxed(
                PRINT, self._tile_box(tile), printed.draw_tile, tile, bool(sheet.slots(tile))
            )
        for place, (tile, slot) in self._slots().items():
            yield boxed(PRINT + 1, boxes[place], art.slot, slot, sheet.pattern(tile, slot))

    def tray(self) -> Iterator[Stamp]:
        colours = [None, *filter(None, self.sheet.colours)]
        cell = cells((230, 362, 750, 280), FACES + 1, len(colours), (90, 56))
        for row, colour in enumerate(colours):
            for column, value in enumerate([None, *range(1, FACES + 1)]):
                pattern = Pattern(colour, value)
                name = capital(str(pattern))
                yield Stamp(name, slot_fields(pattern), cell(column, row), _pattern, (pattern,))

    def _slots(self) -> dict[str, tuple[int, int]]:
        sheet = self.sheet
        return {
            teaching.component(facts.slot(tile, slot, sheet.colours)[0]): (tile, slot)
            for tile in sheet.tiles
            for slot in sheet.slots(tile)
        }

    def _tile_box(self, tile: int) -> Box:
        tiles = len(self.sheet.tiles)
        across = tiles if tiles <= 6 else -(-tiles // 2)
        side = min(240, 960 / across, 292 / (1 + (tiles > across)))
        cell = cells((20, 42, 960, 292), across, 1 + (tiles > across), (side, side))
        return cell(*divmod(tile - 1, across)[::-1])


def slot_fields(pattern: Pattern) -> dict[str, str]:
    colour, value = pattern.colour or "", str(pattern.value or "")
    if colour and value:
        return {"shows": facts.BOTH, "colour": colour, "value": value}
    return {"shows": colour or value or facts.NOTHING, "colour": "", "value": ""}


def _pattern(canvas: Canvas, box: Box, pattern: Pattern) -> None:
    (x, y), (colour, value) = centre(box), pattern
    canvas.box(box, WELL, colour or PAPER_EDGE, 3 if colour else 1.3, 8)
    if value:
        canvas.text((x, y - 8 * bool(colour)), str(value), 23, bold=True)
    if colour or not value:
        canvas.text((x, y + 13 * bool(value)), colour or "neither", 14, room=box[2] - 10)
