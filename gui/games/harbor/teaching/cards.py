"""The lessons on Ships, Buildings and Persons."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count

from engine.core.chance import Choice, Fact
from engine.core.facts import NO, YES
from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.harbor import facts, teaching, terms
from engine.games.harbor.sheet import card_from
from engine.games.harbor.terms import CardKind
from gui.forms.controls import Button, Control
from gui.game_kit.fact_lesson import swatch
from gui.game_kit.lesson import Told
from gui.game_kit.schematic import PRINT, WELL
from gui.games.harbor import art, palette
from gui.games.harbor.layout import CARD_SIZE
from gui.games.harbor.palette import ink_of, ink_on
from gui.games.harbor.teaching.base import HarborLesson, Stamp, board, caption, cells
from gui.games.harbor.teaching.numbers import well
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas
from gui.graphics.sprite import Sprite

_CARDS: Box = (10, 8, 980, 300)
_COUNT: Box = (840, 14, 140, 26)
_TOP, _HEIGHT = 318, 334
# The tray has the usual numbers. The panel has every one.
_STRENGTHS, _CREWS, _PRESTIGE = range(9), range(5), range(9)
_TRAYS: dict[CardKind, tuple[tuple[str, float, float], ...]] = {
    "ship": (
        ("Colour and size", 10, 280),
        ("Strength, and what a Colonist adds", 298, 512),
        ("Prestige", 818, 172),
    ),
    "building": (("Without an endgame bonus", 10, 486), ("With an endgame bonus", 504, 486)),
    "person": (("Colour and Prestige", 10, 980),),
}
_CLICKS: dict[CardKind, str] = {
    "ship": "A Ship takes one click in each of the three trays.",
    "building": "A Building takes one click in a tray, on its colour and its Prestige.",
    "person": "A Person takes one click in the tray, on its colour and its Prestige.",
}


class _CardLesson(HarborLesson):
    def __init__(self, title: str, hint: str, topic: str, kind: CardKind) -> None:
        rest = "The buttons here have any colour or number that the tray lacks."
        super().__init__(title, f"{hint} {_CLICKS[kind]} {rest}", topic)
        self.kind = kind

    def cards(self) -> dict[str, list[Fact]]:
        """Return the facts of each pictured card."""
        found: dict[str, list[Fact]] = {}
        for fact in self.reachable():
            if (place := self.place_of(fact)) != fact.key:
                found.setdefault(place, []).append(fact)
        return found

    def takes_stamp(self, place: str) -> bool:
        return place in self.cards()

    def picture(self, fact: Fact, choice: Choice) -> Callable[[Canvas], None] | None:
        return swatch(ink_of(choice.value)) if choice.value in terms.CARD_COLOURS else None

    def boxes(self) -> Mapping[str, Box]:
        cards, (wide, high) = self.cards(), CARD_SIZE

        def scale(rows: int) -> float:
            return min(2, 258 / rows / high, 960 / max(1, -(-len(cards) // rows)) / wide)

        rows = next(rows for rows in count(1) if scale(rows) >= scale(rows + 1))
        across = max(1, -(-len(cards) // rows))
        cell = cells((20, 44, 960, 258), across, rows, (wide * scale(rows), high * scale(rows)))
        return {place: cell(*divmod(n, across)[::-1]) for n, place in enumerate(cards)}

    def components(self) -> Iterator[Sprite]:
        boxes = self.boxes()
        yield board(_CARDS, self.title)
        for title, left, width in _TRAYS[self.kind]:
            yield board((left, _TOP, width, _HEIGHT), title)
        for place, row in self.cards().items():
            values = {f.key.removeprefix(f"{place}."): self.sheet.value(f) or "" for f in row}
            if all(values.values()):
                yield boxed(PRINT, boxes[place], art.card, card_from(self.kind, values))
            else:
                lines = [f"{f.column}: {value}" for f in row if (value := self.sheet.value(f))]
                yield boxed(PRINT, boxes[place], _unfinished, (*lines,))

    def tray(self) -> Iterator[Stamp]:
        areas = [(x + 8, _TOP + 38, width - 16, _HEIGHT - 46) for _, x, width in _TRAYS[self.kind]]
        if self.kind == "ship":
            yield from self._ship_trays(*areas)
            return
        bonuses = [{"bonus": NO}, {"bonus": YES}] if self.kind == "building" else [{}]
        colours = self._colours()
        for area, bonus in zip(areas, bonuses, strict=True):
            cell = cells(area, len(_PRESTIGE), len(colours), (84, 58))
            for row, colour in enumerate(colours):
                for points in _PRESTIGE:
                    name = f"{capital(colour)}, {points} Prestige"
                    fields = {"colour": colour, "prestige": str(points), **bonus}
                    yield Stamp(name, fields, cell(points, row), _coloured, (colour, str(points)))

    def _ship_trays(self, first: Box, second: Box, third: Box) -> Iterator[Stamp]:
        colours, sizes = self._colours(), self.sheet.number(facts.SHIP_SIZES) or terms.MOST_SIZES
        cell = cells(first, sizes, len(colours), (88, 58))
        for row, colour in enumerate(colours):
            for column, size in enumerate(map(str, range(1, sizes + 1))):
                name, fields = f"{capital(colour)}, size {size}", {"colour": colour, "size": size}
                yield Stamp(name, fields, cell(column, row), _coloured, (colour, size))
        cell = cells(second, len(_STRENGTHS), len(_CREWS), (58, 58))
        for crew in _CREWS:
            for strength in _STRENGTHS:
                more = f"+{crew} with a Colonist" if crew else "no Strength space"
                fields = {"strength": str(strength), "crew": str(crew)}
                text = f"{strength}+{crew}" if crew else str(strength)
                name = f"Strength {strength}, {more}"
                yield Stamp(name, fields, cell(strength, crew), _plain, (text,))
        cell = cells(third, 3, len(_CREWS), (58, 58))
        for points in range(3 * len(_CREWS)):
            box = cell(*divmod(points, 3)[::-1])
            yield Stamp(f"{points} Prestige", {"prestige": str(points)}, box, _prestige, (points,))

    def _colours(self) -> list[str]:
        """Return the colours that the sheet has met so far."""
        sheet = self.sheet
        on_cards = (sheet.value(row[0]) for row in self.cards().values())
        met = [*sheet.colours, *sheet.governor, "colourless", *on_cards]
        return [*dict.fromkeys(filter(None, met))]


class StartingShipsLesson(_CardLesson):
    def __init__(self) -> None:
        hint = "These are the Ship cards in the automa’s docks at the start."
        super().__init__("Starting Ships", hint, "starting-ship", "ship")

    def boxes(self) -> Mapping[str, Box]:
        return {**super().boxes(), facts.STARTING_SHIPS.key: _COUNT}

    def components(self) -> Iterator[Sprite]:
        yield from super().components()
        number = self.sheet.value(facts.STARTING_SHIPS) or "?"
        yield caption(centre(_COUNT), f"Cards: {number}", _COUNT[2], 17)

    def without_cursor(self, stamp: Stamp) -> Told:
        raise IllegalMoveError("First click the Ship that you want to change.")


class CatalogueLesson(_CardLesson):
    def __init__(self, kind: CardKind) -> None:
        hint = f"Enter each different {capital(kind)} once, in any order."
        super().__init__(f"{capital(kind)}s", hint, kind, kind)

    def reachable(self) -> Sequence[Fact]:
        """A blank card always follows the list, for one that was overlooked."""
        every = [*self.facts(), *teaching.blank_card(self.sheet, self.kind)]
        return [*{fact.key: fact for fact in every}.values()]

    def question(self) -> str:
        if (fact := self.fact) and not teaching.forgotten(self.place_of(fact), self.known):
            return f"What colour is the next {capital(self.kind)}?"
        return super().question()

    def without_cursor(self, stamp: Stamp) -> Told:
        if not (blank := teaching.blank_card(self.sheet, self.kind)):
            raise IllegalMoveError("The sheet has no room for another card.")
        return self.stamped(self.place_of(blank[0]), stamp)

    def controls(self) -> Sequence[Control]:
        if (fact := self.fact) is None:
            return ()
        controls, closing = [*self.answers(fact)], teaching.all_listed(self.kind)
        if held := teaching.forgotten(self.place_of(fact), self.known):
            controls.append(Button("Remove this card", partial(dict, held), "Delete"))
        elif not self.sheet.value(closing):
            controls.append(Button("There are no more", partial(self.answer, closing, YES), "X"))
        return controls


def _unfinished(canvas: Canvas, box: Box, lines: tuple[str, ...]) -> None:
    (x, y), size = centre(box), min(15, box[3] / 6)
    well(canvas, box, False)
    if not lines:
        canvas.text((x, y), "?", 26, "soft")
    for number, line in enumerate(lines):
        at = x, y + 1.3 * size * (number - (len(lines) - 1) / 2)
        canvas.text(at, line, size, room=box[2] - 6)


def _coloured(canvas: Canvas, box: Box, colour: str, number: str) -> None:
    (x, y), height = centre(box), box[3]
    canvas.box(box, ink_of(colour), "outline", 1, 7)
    canvas.text((x, y - height * 0.16), number, height * 0.44, ink_on(colour), bold=True)
    name = "none" if colour == "colourless" else colour
    canvas.text(
        (x, y + height * 0.27), name, min(13, height * 0.3), ink_on(colour), room=box[2] - 4
    )


def _plain(canvas: Canvas, box: Box, text: str) -> None:
    canvas.box(box, WELL, palette.PLANK_EDGE, 1.2, 7)
    canvas.text(centre(box), text, 18, bold=True, room=box[2] - 6)


def _prestige(canvas: Canvas, box: Box, points: int) -> None:
    art.prestige(canvas, centre(box), min(box[2:]), points)
