"""The sprites of a position: dice, markers, cards and Ships."""

from collections.abc import Iterator

from engine.games.harbor import facts, terms
from engine.games.harbor.components import Card
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules import options
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import mark
from gui.game_kit.schematic import DASHES, PAPER_EDGE, PRINT
from gui.games.harbor import art, palette
from gui.games.harbor.layout import COUNTERS, FIXED, Layout
from gui.games.harbor.palette import CARD, ink_of
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas, around, rounded
from gui.graphics.sprite import PIECES, Sprite


def pieces(sheet: Sheet, layout: Layout, position: HarborPosition) -> Iterator[Sprite]:
    boxes = layout.boxes
    for name, die in position.dice_in_pool().items():
        yield boxed(PIECES, boxes[name], art.die, die)
    for name, placed in zip(position.placed_marks(), position.placed, strict=True):
        yield boxed(PIECES, boxes[name], art.die, placed.die)
    for track, colour in enumerate(sheet.colours, 1):
        yield boxed(PIECES, boxes[mark("space", track, position.marker(track))], _marker, colour)
    for kind in terms.CARD_KINDS:
        if kind not in position.displays:
            left, top, width, height = FIXED[mark("display", kind)]
            room = (left + 62, top + 4, width - 66, height - 8)
            yield boxed(PRINT, room, _on_the_table)
    for name, card in position.cards_on_display().items():
        yield boxed(PIECES, boxes[name], art.card, card)
    for number, card in enumerate(position.cards, 1):
        yield boxed(PIECES, boxes[mark("held", number)], art.card, card)
    if position.pile:
        yield boxed(PIECES, boxes[terms.PILE_MARK], _pile, position.pile)
    in_deck = options.cards_in_deck(position)
    yield boxed(PIECES, FIXED[terms.DECK_MARK], _deck, in_deck, len(sheet.deck))
    counts = position.prestige, position.tokens, position.colonists
    for (left, top, _, _), number in zip(COUNTERS.values(), counts, strict=True):
        yield boxed(PIECES, (left + 32, top + 6, 50, 16), _counter, number)
    yield from _ships(position)
    yield from _segments(sheet, position.pirates)


def _segments(sheet: Sheet, met: tuple[int, ...]) -> Iterator[Sprite]:
    for n in terms.SEGMENTS:
        pirates = met[n - 1] if n <= len(met) else sheet.number(facts.pirates(n))
        shown = ("?" if x is None else x for x in (pirates, sheet.number(facts.reward(n))))
        yield boxed(PRINT, FIXED[mark("segment", n)], _segment, *shown)


def _ships(position: HarborPosition) -> Iterator[Sprite]:
    for dock, ship in enumerate(position.docks, 1):
        yield boxed(PIECES, FIXED[mark("dock", dock)], _docked, ship.card, ship.is_crewed)
        if ship.at is not None:
            lane = FIXED[mark("segment", ship.at) if ship.at else terms.ROADSTEAD_MARK]
            x, y = centre(lane)
            at = (x + 26 * (dock - 2), y + 18 + 20 * dock) if ship.at else (x, y - 84 + 48 * dock)
            yield boxed(PIECES + dock, around(at, 19), _sailing_ship, ship.card.colour, dock)


def _marker(canvas: Canvas, box: Box, colour: str | None) -> None:
    """Draw a track's marker as a ring, so that the icon beneath stays in sight."""
    canvas.disc(centre(box), box[2] / 2 + 3, None, "ink", 7.5)
    canvas.disc(centre(box), box[2] / 2 + 3, None, ink_of(colour), 4.8)


def _deck(canvas: Canvas, box: Box, left: int, known: int) -> None:
    x, y = centre(box)
    canvas.box((box[0] + 2, box[1] + 3, box[2], box[3]), CARD, "outline", 1)
    canvas.box(box, palette.CARD_BACK, "outline", 1.1)
    canvas.text((x, y - 28), "Deck", 14, CARD)
    canvas.text((x, y), str(left), 27, CARD, bold=True)
    caption = "left" if known == terms.DECK_SIZE else f"{known} known"
    canvas.text((x, y + 28), caption, 13, CARD, room=68)


def _on_the_table(canvas: Canvas, box: Box) -> None:
    canvas.path(rounded(box), None, PAPER_EDGE, 1.3, DASHES)
    canvas.text(centre(box), "On your table", 16, "soft")


def _pile(canvas: Canvas, box: Box, cards: int) -> None:
    x, y = centre(box)
    canvas.box((box[0] + 2, box[1] + 2, box[2], box[3]), CARD, "outline", 1, 4)
    canvas.box(box, palette.CARD_BACK, "outline", 1.1, 4)
    canvas.text((x, y - 10), "Pile", 12, CARD)
    canvas.text((x, y + 8), str(cards), 19, CARD, bold=True)


def _counter(canvas: Canvas, box: Box, number: int) -> None:
    canvas.text((box[0], centre(box)[1]), str(number), 20, bold=True, align="left", room=box[2])


def _docked(canvas: Canvas, box: Box, card: Card, is_crewed: bool) -> None:
    left, top, width, height = box
    art.card(canvas, (left + 7, top + 5, 86, 94), card, is_crewed)
    if card.crew:
        at = left + width - 18, top + height - 13
        canvas.disc(at, 14, CARD, "outline", 1)
        with canvas.at(at, opacity=1 if is_crewed else 0.15):
            art.picture(canvas, "colonist", (0, 0), 23)


def _segment(canvas: Canvas, box: Box, pirates: object, reward: object) -> None:
    x, top = centre(box)[0], box[1]
    art.picture(canvas, "pirates", (x - 16, top + 48), 36)
    canvas.text((x + 20, top + 46), str(pirates), 23, bold=True, room=34)
    art.prestige(canvas, (x, top + 88), 36, reward)


def _sailing_ship(canvas: Canvas, box: Box, colour: str, dock: int) -> None:
    x, y = centre(box)
    art.picture(canvas, "ship", (x, y), box[2], ink_of(colour))
    canvas.text((x + 5, y - 2), str(dock), 12, palette.CARD_INK, bold=True)
