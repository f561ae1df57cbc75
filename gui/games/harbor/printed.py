"""The sprites of what the sheet tells, with a question mark for whatever is not known yet."""

from collections.abc import Iterator
from functools import lru_cache

from engine.core.words import capital
from engine.games.harbor import facts, terms
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import mark
from gui.game_kit.schematic import PRINT, WELL
from gui.games.harbor import art, layout, palette
from gui.games.harbor.layout import FIXED, PrintedLayout
from gui.games.harbor.palette import CARD, ink_of, ink_on
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas, Point, around, spanning
from gui.graphics.sprite import Sprite


@lru_cache(maxsize=2)
def printed(places: PrintedLayout) -> list[Sprite]:
    governor = boxed(PRINT, FIXED[terms.GOVERNOR_MARK], _governor, *places.sheet.governor)
    return [*_tiles(places.sheet, places), *_tracks(places.sheet, places), governor]


def _tiles(sheet: Sheet, places: PrintedLayout) -> Iterator[Sprite]:
    if not places.tiles:
        yield boxed(PRINT, layout.HARBOR, _notice, "The tiles appear as the app learns them")
    for name, tile in places.tiles.items():
        yield boxed(PRINT, places.boxes[name], draw_tile, tile, bool(sheet.slots(tile)))
    for name, (tile, slot) in places.slots.items():
        yield boxed(PRINT + 1, places.boxes[name], art.slot, slot, sheet.pattern(tile, slot))


def _tracks(sheet: Sheet, places: PrintedLayout) -> Iterator[Sprite]:
    for track, colour in enumerate(sheet.colours, 1):
        last = [name for name, (own, _) in places.spaces.items() if own == track][-1]
        yield boxed(
            PRINT, FIXED[mark("track", track)], draw_track, colour, centre(places.boxes[last])
        )
    for name, (track, space) in places.spaces.items():
        if space:
            fact = facts.space(track, space, sheet.colours)
            is_known = sheet.value(fact) is not None
            yield boxed(PRINT + 2, places.boxes[name], art.icon, sheet.icon(fact), is_known)
        else:
            yield boxed(PRINT + 2, places.boxes[name], draw_start)
    for link in sheet.links:
        box = places.boxes[mark("link", link.track, link.number)]
        ends = [mark("space", link.track, link.first), mark("space", link.track + 1, link.second)]
        points = [centre(places.boxes[end]) for end in ends if end in places.boxes]
        points.insert(1, centre(box))
        yield boxed(PRINT + 1, spanning(points), draw_rope, (*points,))
        yield boxed(PRINT + 3, box, art.icon, link.icon, link.icon is not None)


def _notice(canvas: Canvas, box: Box, text: str) -> None:
    canvas.text(centre(box), text, 20, italic=True, halo=palette.WATER)


def draw_tile(canvas: Canvas, box: Box, number: int, has_slots: bool) -> None:
    with canvas.at(centre(box), box[2] / 100):
        canvas.box((-50, -48, 100, 101), "#33000000", radius=9)
        canvas.box(around((0, 0), 50), palette.PLANK, palette.PLANK_EDGE, 1, 9)
        for y in range(-36, 48, 12):
            canvas.line([(-47, y), (47, y)], palette.SEAM, 0.7)
        canvas.disc((0, 0), 13, palette.PLANK_EDGE)
        canvas.text((0, 0), str(number), 17, CARD, bold=True)
        if not has_slots:
            canvas.text((0, 29), "slots not known", 9.5, italic=True)


def draw_track(canvas: Canvas, box: Box, colour: str | None, end: Point) -> None:
    left, y = box[0] + 4, end[1]
    canvas.line([(left + 30, y), end], "soft", 8)
    canvas.line([(left + 30, y), end], ink_of(colour), 6)
    canvas.box((left, y - 13, 62, 26), ink_of(colour), "outline", 1, 13)
    canvas.text((left + 31, y), capital(colour or "?"), 14, ink_on(colour), bold=True, room=54)


def draw_start(canvas: Canvas, box: Box) -> None:
    canvas.disc(centre(box), box[2] * 0.26, WELL, palette.ROPE, 1.6)


def draw_rope(canvas: Canvas, _box: Box, points: tuple[Point, ...]) -> None:
    canvas.line(points, palette.ROPE, 2.5)


def _governor(canvas: Canvas, box: Box, *colours: str | None) -> None:
    left, top, width, _ = box
    canvas.box(box, CARD, "outline", 1.1)
    canvas.text((left + width / 2, top + 12), "Governor", 14, palette.CARD_INK, room=width - 8)
    for row, colour in enumerate(colours):
        half = (left + 4, top + 24 + 30 * row, width - 8, 28)
        canvas.box(half, ink_of(colour), radius=4)
        canvas.text(centre(half), capital(colour or "?"), 15, ink_on(colour), bold=True, room=62)
