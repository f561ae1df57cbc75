"""The lessons whose answers are single colours and numbers: the dice, and the Voyages."""

from collections.abc import Iterator, Mapping

from engine.core.facts import YES
from engine.core.words import capital
from engine.games.harbor import facts, terms
from gui.game_kit.fact_lesson import answer_name
from gui.game_kit.schematic import DASHES, PAPER_EDGE, PRINT, WELL
from gui.games.harbor import art, palette
from gui.games.harbor.palette import ink_of, ink_on
from gui.games.harbor.teaching.base import HarborLesson, board, caption, cells
from gui.graphics.boxes import boxed, centre, inset
from gui.graphics.canvas import Box, Canvas, around, rounded
from gui.graphics.sprite import Sprite

_DICE: Box = (10, 10, 750, 640)
_GOVERNOR: Box = (772, 10, 218, 640)
_ROUNDS: Box = (10, 10, 980, 290)
_SEGMENTS: Box = (10, 312, 980, 338)
_ROUNDS_ACROSS = 10


class DiceLesson(HarborLesson):
    def __init__(self) -> None:
        hint = (
            "Take the automa’s tracks in their order, each with the dice of its colour. The "
            "rulebook’s set-up says how many are rolled. Each answer has a key."
        )
        super().__init__("Dice", hint, "dice", "governor")
        self._cell = cells((20, 100, 730, 530), 1 + len(terms.SEAT_COUNTS), 4, (146, 130))

    def boxes(self) -> Mapping[str, Box]:
        boxes = {fact.key: (792, 250 + 96 * n, 178, 90) for n, fact in enumerate(facts.GOVERNOR)}
        found: dict[str, Box] = {**boxes}
        for row, track in enumerate(terms.TRACKS):
            found[facts.colour(track, ()).key] = inset(self._cell(0, row), 6)
            for column, seats in enumerate(terms.SEAT_COUNTS, 1):
                fact = facts.dice(track, self.sheet.colours, seats)
                found[fact.key] = inset(self._cell(column, row), 6)
        return found

    def components(self) -> Iterator[Sprite]:
        sheet, boxes = self.sheet, self.boxes()
        yield from (board(_DICE, "The dice"), board(_GOVERNOR, "The automa’s Governor"))
        for column, text in enumerate(["Track", *(f"{n} players" for n in terms.SEAT_COUNTS)]):
            yield caption((centre(self._cell(column, 0))[0], 88), text, 130, 18)
        for track, colour in enumerate(sheet.colours, 1):
            yield boxed(PRINT, boxes[facts.colour(track, ()).key], _colour, colour)
            for seats in terms.SEAT_COUNTS:
                fact = facts.dice(track, sheet.colours, seats)
                yield boxed(PRINT, boxes[fact.key], _dice, colour, sheet.number(fact))
        yield boxed(PRINT, (782, 210, 198, 236), _governor_card)
        for fact in facts.GOVERNOR:
            yield boxed(PRINT + 1, boxes[fact.key], _colour, sheet.value(fact))


class VoyagesLesson(HarborLesson):
    def __init__(self) -> None:
        hint = "Look up the rounds in your rulebook. Then read the three segments from the left."
        super().__init__("Voyages", hint, "voyages")

    def boxes(self) -> Mapping[str, Box]:
        rounds = self.sheet.number(facts.ROUNDS) or 1
        down = -(-rounds // _ROUNDS_ACROSS)
        cell = cells((170, 50, 808, 236), min(rounds, _ROUNDS_ACROSS), down, (100, 118))
        boxes: dict[str, Box] = {facts.ROUNDS.key: (26, 113, 130, 110)}
        for index in range(rounds):
            boxes[facts.voyage_in(index + 1).key] = cell(*divmod(index, _ROUNDS_ACROSS)[::-1])
        for segment in terms.SEGMENTS:
            for column, fact in enumerate((facts.pirates(segment), facts.reward(segment))):
                boxes[fact.key] = (320 * segment - 280 + 144 * column, 410, 136, 200)
        return boxes

    def components(self) -> Iterator[Sprite]:
        sheet, boxes = self.sheet, self.boxes()
        yield from (board(_ROUNDS, "The rounds"), board(_SEGMENTS, "Voyage", palette.WATER))
        rounds = sheet.value(facts.ROUNDS) or ""
        yield boxed(PRINT, boxes[facts.ROUNDS.key], _figure, "Rounds", "", rounds)
        for number in range(1, int(rounds or 1) + 1):
            fact = facts.voyage_in(number)
            picture = "ship" * (sheet.value(fact) == YES)
            answer = answer_name(fact, self.known)
            yield boxed(PRINT, boxes[fact.key], _figure, f"Round {number}", picture, answer)
        for segment in terms.SEGMENTS:
            yield caption((320 * segment - 140, 384), f"Segment {segment}", 200, 20)
            shown = {"pirates": facts.pirates(segment), "prestige": facts.reward(segment)}
            for picture, fact in shown.items():
                value = capital(sheet.value(fact) or "")
                yield boxed(PRINT, boxes[fact.key], _figure, fact.column, picture, value)


def well(canvas: Canvas, box: Box, is_known: bool) -> None:
    canvas.path(rounded(box, 9), WELL, PAPER_EDGE, 1.4, () if is_known else DASHES)


def _colour(canvas: Canvas, box: Box, colour: str | None) -> None:
    if colour:
        canvas.box(box, ink_of(colour), "outline", 1.4, 9)
        canvas.text(centre(box), capital(colour), 24, ink_on(colour), bold=True, room=box[2] - 12)
    else:
        well(canvas, box, False)
        canvas.text(centre(box), "?", 28, "soft")


def _dice(canvas: Canvas, box: Box, colour: str | None, number: int | None) -> None:
    x, y = centre(box)
    well(canvas, box, number is not None)
    if number is None:
        canvas.text((x, y), "?", 28, "soft")
        return
    canvas.text((x, y - 22), str(number), 32, bold=True)
    pitch = min(30, (box[2] - 10) / max(number, 1))
    for index in range(number):
        at = x + pitch * (index - (number - 1) / 2), y + 24
        canvas.box(around(at, pitch * 0.42), ink_of(colour), "outline", 1.2, pitch / 6)


def _governor_card(canvas: Canvas, box: Box) -> None:
    canvas.box(box, palette.CARD, "outline", 1.4, 12)
    canvas.text((centre(box)[0], box[1] + 21), "Governor", 20, palette.CARD_INK)


def _figure(canvas: Canvas, box: Box, title: str, picture: str, value: str) -> None:
    (x, y), (_, top, width, height) = centre(box), box
    well(canvas, box, bool(value))
    canvas.text((x, top + 17), title, 16, "soft", room=width - 8)
    if picture:
        art.picture(canvas, picture, (x, y - height * 0.02), min(width, height) * 0.52)
    at = (x, top + height * 0.85) if picture else (x, y + 10)
    size, ink = max(16, height * (0.15 if picture else 0.24)), "ink" if value else "soft"
    canvas.text(at, value or "?", size, ink, bold=bool(value), room=width - 10)
