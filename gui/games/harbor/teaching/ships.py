"""The lessons on Ships: those that the automa starts with, and those of the display."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count

from engine.core.chance import Choice, Fact
from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.harbor import facts, teaching, terms
from engine.games.harbor.sheet import card_from
from gui.forms.controls import Button, Control
from gui.game_kit.fact_lesson import swatch
from gui.game_kit.lesson import Told
from gui.game_kit.schematic import PAPER_EDGE, PRINT, WELL
from gui.games.harbor import art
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
# The trays have the usual numbers. The panel has every one.
_STRENGTHS, _CREWS = range(9), range(5)
_TRAYS = (
    ("Colour and size", 10, 280),
    ("Strength, and what a Colonist adds", 298, 512),
    ("Prestige", 818, 172),
)
_CLICKS = (
    "A Ship takes one click in each of the three trays. The buttons here have any colour or "
    "number that the trays lack."
)


class _ShipLesson(HarborLesson):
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
        for title, left, width in _TRAYS:
            yield board((left, _TOP, width, _HEIGHT), title)
        for place, row in self.cards().items():
            values = {f.key.removeprefix(f"{place}."): self.sheet.value(f) or "" for f in row}
            if all(values.values()):
                yield boxed(PRINT, boxes[place], art.card, card_from("ship", values))
            else:
                lines = [f"{f.column}: {value}" for f in row if (value := self.sheet.value(f))]
                yield boxed(PRINT, boxes[place], _unfinished, (*lines,))

    def tray(self) -> Iterator[Stamp]:
        first, second, third = ((x + 8, _TOP + 38, w - 16, _HEIGHT - 46) for _, x, w in _TRAYS)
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


class StartingShipsLesson(_ShipLesson):
    def __init__(self) -> None:
        hint = "These are the Ship cards in the automa’s docks at the start."
        super().__init__("Starting Ships", f"{hint} {_CLICKS}", "starting-ship")

    def boxes(self) -> Mapping[str, Box]:
        return {**super().boxes(), facts.STARTING_SHIPS.key: _COUNT}

    def components(self) -> Iterator[Sprite]:
        yield from super().components()
        number = self.sheet.value(facts.STARTING_SHIPS) or "?"
        yield caption(centre(_COUNT), f"Cards: {number}", _COUNT[2], 17)

    def without_cursor(self, stamp: Stamp) -> Told:
        raise IllegalMoveError("First click the Ship that you want to change.")


class ShipsLesson(_ShipLesson):
    is_optional = True

    def __init__(self) -> None:
        hint = (
            "A game asks what a Ship shows the first time that the automa takes it. Those that "
            "you enter here take one click instead. Enter each different Ship once."
        )
        super().__init__("Ships", f"{hint} {_CLICKS}", "ships")

    def reachable(self) -> Sequence[Fact]:
        """A blank card always follows the list."""
        return [*self.facts(), *teaching.blank_ship(self.sheet)]

    def point_at(self, fact: Fact | None) -> None:
        super().point_at(fact or next(iter(teaching.blank_ship(self.sheet)), None))

    def question(self) -> str:
        return super().question() if self._held() or not self.fact else "Which Ship is next?"

    def without_cursor(self, stamp: Stamp) -> Told:
        raise IllegalMoveError("The sheet has no room for another Ship.")

    def controls(self) -> Sequence[Control]:
        if (fact := self.fact) is None:
            return ()
        remove = Button("Remove this Ship", self._held, "Delete")
        return [*self.answers(fact), *([remove] if self._held() else [])]

    def _held(self) -> dict[str, str]:
        """Return what forgets the marked Ship."""
        return teaching.forgotten(self.place_of(fact), self.known) if (fact := self.fact) else {}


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
    canvas.box(box, WELL, PAPER_EDGE, 1.2, 7)
    canvas.text(centre(box), text, 18, bold=True, room=box[2] - 6)


def _prestige(canvas: Canvas, box: Box, points: int) -> None:
    art.prestige(canvas, centre(box), min(box[2:]), points)
