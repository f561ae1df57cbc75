"""What the sheet and the position put on the table."""

from collections.abc import Iterator

from engine.core.words import capital
from engine.games.harbor import facts, terms
from engine.games.harbor.components import Ship
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import mark
from gui.games.harbor import art, layout, palette
from gui.games.harbor.layout import FIXED, Layout
from gui.games.harbor.palette import CARD, ink_of, ink_on
from gui.table.canvas import Box, Canvas, Point, around, spanning
from gui.table.schematic import WELL, boxed, centre, unknown
from gui.table.sprite import BACKDROP, PIECES, Sprite

_PRINT = BACKDROP + 10


def printed(sheet: Sheet, plan: Layout) -> Iterator[Sprite]:
    """The components, with a question mark for whatever is not known yet."""
    if not plan.tiles:
        yield boxed(_PRINT, layout.HARBOR, _notice, "The tiles appear as the app learns them")
    for name, tile in plan.tiles.items():
        yield boxed(_PRINT, plan.boxes[name], _tile, tile, bool(sheet.slots(tile)))
    for name, (tile, slot) in plan.slots.items():
        yield boxed(_PRINT + 1, plan.boxes[name], art.slot, slot, sheet.pattern(tile, slot))
    yield from _tracks(sheet, plan)
    yield boxed(_PRINT, FIXED[terms.GOVERNOR_MARK], _governor, *sheet.governor)


def pieces(sheet: Sheet, plan: Layout, position: HarborPosition) -> Iterator[Sprite]:
    boxes = plan.boxes
    for number, die in enumerate(position.pool, 1):
        yield boxed(PIECES, boxes[mark("die", number)], art.die, die)
    for number, placed in enumerate(position.placed, 1):
        name = mark("slot", placed.tile, placed.slot) if placed.tile else mark("smuggled", number)
        yield boxed(PIECES, boxes[name], art.die, placed.die)
    for track, colour in enumerate(sheet.colours, 1):
        yield boxed(PIECES, boxes[mark("space", track, position.marker(track))], _marker, colour)
    for kind in terms.CARD_KINDS:
        if kind not in position.displays:
            left, top, width, height = FIXED[mark("display", kind)]
            room = (left + 62, top + 4, width - 66, height - 8)
            yield boxed(_PRINT, room, unknown, "On your table")
        for number, card in enumerate(position.displays.get(kind, ()), 1):
            yield boxed(PIECES, boxes[mark("card", kind, number)], art.card, card)
    for number, card in enumerate(position.cards, 1):
        yield boxed(PIECES, boxes[mark("held", number)], art.card, card)
    in_deck = max(0, terms.DECK_SIZE - len(position.discards))
    yield boxed(PIECES, FIXED[terms.DECK_MARK], _deck, in_deck, len(sheet.deck))
    counts = position.prestige, position.tokens, position.colonists
    yield boxed(PIECES, FIXED[terms.SUPPLY_MARK], _supply, *counts)
    yield from _ships(position)
    yield from _segments(sheet, position.pirates)


def _segments(sheet: Sheet, met: tuple[int, ...]) -> Iterator[Sprite]:
    for n in terms.SEGMENTS:
        pirates = met[n - 1] if n <= len(met) else sheet.number(facts.pirates(n))
        shown = ("?" if x is None else x for x in (pirates, sheet.number(facts.reward(n))))
        yield boxed(_PRINT, FIXED[mark("segment", n)], _segment, *shown)


def _tracks(sheet: Sheet, plan: Layout) -> Iterator[Sprite]:
    for track, colour in enumerate(sheet.colours, 1):
        last = [name for name, (own, _) in plan.spaces.items() if own == track][-1]
        yield boxed(_PRINT, FIXED[mark("track", track)], _track, colour, centre(plan.boxes[last]))
    for name, (track, space) in plan.spaces.items():
        if space:
            fact = facts.space(track, space, sheet.colours)
            is_known = sheet.value(fact) is not None
            yield boxed(_PRINT + 2, plan.boxes[name], art.icon, sheet.icon(fact), is_known)
        else:
            yield boxed(_PRINT + 2, plan.boxes[name], _start)
    for link in sheet.links:
        box = plan.boxes[mark("link", link.track, link.number)]
        ends = [mark("space", link.track, link.first), mark("space", link.track + 1, link.second)]
        points = [centre(plan.boxes[end]) for end in ends if end in plan.boxes]
        points.insert(1, centre(box))
        yield boxed(_PRINT + 1, spanning(points), _rope, (*points,))
        yield boxed(_PRINT + 3, box, art.icon, link.icon, link.icon is not None)


def _ships(position: HarborPosition) -> Iterator[Sprite]:
    for dock, ship in enumerate(position.docks, 1):
        yield boxed(PIECES, FIXED[mark("dock", dock)], _docked, ship)
        if ship.at is not None:
            lane = FIXED[mark("segment", ship.at) if ship.at else terms.ROADSTEAD_MARK]
            x, y = centre(lane)
            at = (x + 26 * (dock - 2), y + 18 + 20 * dock) if ship.at else (x, y - 84 + 48 * dock)
            yield boxed(PIECES + dock, around(at, 19), _vessel, ship.card.colour, dock)


def _notice(canvas: Canvas, box: Box, text: str) -> None:
    canvas.text(centre(box), text, 20, italic=True, halo=palette.WATER)


def _tile(canvas: Canvas, box: Box, number: int, has_slots: bool) -> None:
    with canvas.at(centre(box), box[2] / 100):
        canvas.box((-50, -48, 100, 101), "#33000000", radius=9)
        canvas.box(around((0, 0), 50), palette.PLANK, palette.PLANK_EDGE, 1, 9)
        for y in range(-36, 48, 12):
            canvas.line([(-47, y), (47, y)], palette.SEAM, 0.7)
        canvas.disc((0, 0), 13, palette.PLANK_EDGE)
        canvas.text((0, 0), str(number), 17, CARD, bold=True)
        if not has_slots:
            canvas.text((0, 29), "slots not known", 9.5, italic=True)


def _track(canvas: Canvas, box: Box, colour: str | None, end: Point) -> None:
    left, y = box[0] + 4, end[1]
    canvas.line([(left + 30, y), end], "soft", 8)
    canvas.line([(left + 30, y), end], ink_of(colour), 6)
    canvas.box((left, y - 13, 62, 26), ink_of(colour), "outline", 1, 13)
    canvas.text((left + 31, y), capital(colour or "?"), 14, ink_on(colour), bold=True, room=54)


def _start(canvas: Canvas, box: Box) -> None:
    canvas.disc(centre(box), box[2] * 0.26, WELL, palette.PLANK_EDGE, 1.2)


def _rope(canvas: Canvas, _box: Box, points: tuple[Point, ...]) -> None:
    canvas.line(points, ("#8d6a3a", "#b89a6a"), 2.5)


def _marker(canvas: Canvas, box: Box, colour: str | None) -> None:
    """A ring, so that the icon beneath stays in sight."""
    canvas.disc(centre(box), box[2] / 2 + 1.5, None, "ink", 9)
    canvas.disc(centre(box), box[2] / 2 + 1.5, None, ink_of(colour), 5.5)


def _governor(canvas: Canvas, box: Box, *colours: str | None) -> None:
    left, top, width, _ = box
    canvas.box(box, CARD, "outline", 1.1)
    canvas.text((left + width / 2, top + 12), "Governor", 14, palette.CARD_INK, room=width - 8)
    for row, colour in enumerate(colours):
        half = (left + 4, top + 24 + 30 * row, width - 8, 28)
        canvas.box(half, ink_of(colour), radius=4)
        canvas.text(centre(half), capital(colour or "?"), 15, ink_on(colour), bold=True, room=62)


def _deck(canvas: Canvas, box: Box, left: int, known: int) -> None:
    x, y = centre(box)
    canvas.box((box[0] + 2, box[1] + 3, box[2], box[3]), CARD, "outline", 1)
    canvas.box(box, palette.CARD_BACK, "outline", 1.1)
    canvas.text((x, y - 28), "Deck", 14, CARD)
    canvas.text((x, y), str(left), 27, CARD, bold=True)
    canvas.text(
        (x, y + 28), "left" if known == terms.DECK_SIZE else f"{known} known", 13, CARD, room=68
    )


def _supply(canvas: Canvas, box: Box, *counts: int) -> None:
    y = centre(box)[1]
    kinds = (("prestige", "Prestige"), ("token", "Smuggler’s"), ("colonist", "Colonists"))
    for column, ((picture, name), number) in enumerate(zip(kinds, counts, strict=True)):
        x = box[0] + 19 + 102 * column
        art.picture(canvas, picture, (x, y), 30)
        canvas.text((x + 18, y - 9), str(number), 20, bold=True, align="left")
        canvas.text((x + 18, y + 12), name, 13, "soft", align="left", room=66)


def _docked(canvas: Canvas, box: Box, ship: Ship) -> None:
    left, top, width, height = box
    art.card(canvas, (left + 7, top + 5, 86, 94), ship.card, ship.is_crewed)
    if ship.card.crew:
        at = left + width - 18, top + height - 13
        canvas.disc(at, 14, CARD, "outline", 1)
        with canvas.at(at, opacity=1 if ship.is_crewed else 0.15):
            art.picture(canvas, "colonist", (0, 0), 23)


def _segment(canvas: Canvas, box: Box, pirates: object, reward: object) -> None:
    x, top = centre(box)[0], box[1]
    art.picture(canvas, "pirates", (x - 16, top + 48), 36)
    canvas.text((x + 20, top + 46), str(pirates), 23, bold=True, room=34)
    art.prestige(canvas, (x, top + 88), 36, reward)


def _vessel(canvas: Canvas, box: Box, colour: str, dock: int) -> None:
    x, y = centre(box)
    art.picture(canvas, "ship", (x, y), box[2], ink_of(colour))
    canvas.text((x + 5, y - 2), str(dock), 12, palette.CARD_INK, bold=True)
