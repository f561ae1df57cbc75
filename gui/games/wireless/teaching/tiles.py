"""The lesson on the kinds of tiles, which go by the column that takes them."""

from collections.abc import Collection, Iterator, Mapping

from PySide6.QtGui import QPainterPath

from engine.core.chance import Fact
from engine.core.facts import KnownFacts
from engine.games.wireless import facts, teaching, terms, tile_facts
from gui.game_kit.fact_lesson import choices_of
from gui.game_kit.lesson import Told
from gui.game_kit.schematic import PAPER_EDGE, PRINT, WELL, panel
from gui.games.wireless import art
from gui.games.wireless.marks import COLUMNS
from gui.games.wireless.teaching import pictured
from gui.games.wireless.teaching.pictured import PicturedLesson
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas, rounded
from gui.graphics.sprite import BACKDROP, Sprite

_COLUMNS: Box = (6, 6, 988, 430)
_DISPLAY: Box = (6, 452, 988, 198)
_TILE_HEIGHT = 116


def _listing(known: Mapping[str, str]) -> list[Fact]:
    sheet = KnownFacts(known)
    return [*teaching.supply_facts(sheet).values(), *teaching.tycoon_facts(sheet).values()]


class Tiles(PicturedLesson):
    def __init__(self) -> None:
        hint = (
            "Sort the Technology tiles by the column that takes them, and count each heap. The "
            "app can then draw them. For a Tycoon, click its column."
        )
        super().__init__("Tiles", hint, _listing)

    def targets(self) -> Collection[str]:
        marks = [choice.mark for choice in choices_of(fact)] if (fact := self.fact) else []
        return [mark for mark in marks if mark in self._columns()]

    def click(self, place: str) -> Told:
        """While a Tycoon's column is asked for, all of a column is one place."""
        if (fact := self.fact) and place in self.targets():
            return self.answer(fact, str(COLUMNS[place]))
        return super().click(place)

    def places(self) -> Mapping[str, QPainterPath]:
        boxes = {fact.key: box for fact, box, _ in self._tycoons()}
        if self.targets():
            boxes |= self._columns()
        else:
            boxes |= {fact.key: box for fact, box, _ in self._heaps()}
        return {place: rounded(box) for place, box in boxes.items()}

    def sprites(self) -> Iterator[Sprite]:
        sheet = self.sheet
        yield boxed(BACKDROP, _COLUMNS, panel)
        yield boxed(BACKDROP, _DISPLAY, panel)
        levels = {n: sheet.value(fact) for n, fact in teaching.tycoon_facts(sheet).items()}
        for mark, box in self._columns().items():
            here = (level for level, told in levels.items() if told == str(COLUMNS[mark]))
            yield boxed(PRINT, box, _draw_column, COLUMNS[mark], (*here,))
        for fact, box, kind in self._heaps():
            yield boxed(PRINT + 1, box, _draw_heap, kind, sheet.value(fact))
        for fact, box, level in self._tycoons():
            yield boxed(PRINT, box, _draw_tycoon, level, sheet.value(fact))

    def _columns(self) -> dict[str, Box]:
        columns = teaching.counted(self.sheet, facts.COLUMNS)
        return {terms.column_mark(n): _share(_COLUMNS, n, len(columns)) for n in columns}

    def _heaps(self) -> Iterator[tuple[Fact, Box, str]]:
        columns = self._columns()
        for (kind, column), fact in teaching.supply_facts(self.sheet).items():
            left, top, width, _ = columns[terms.column_mark(column)]
            top += 42 + (_TILE_HEIGHT + 8) * tile_facts.TECHNOLOGIES.index(kind)
            yield fact, (left + 6, top, width - 12, _TILE_HEIGHT), kind

    def _tycoons(self) -> Iterator[tuple[Fact, Box, int]]:
        levels = teaching.tycoon_facts(self.sheet)
        return ((fact, _share(_DISPLAY, n, len(levels)), n) for n, fact in levels.items())


def _share(area: Box, number: int, among: int) -> Box:
    wide = min(190, (area[2] - 20) / among)
    left = centre(area)[0] + wide * (number - 1 - among / 2)
    return left + 5, area[1] + 16, wide - 10, area[3] - 32


def _draw_column(canvas: Canvas, box: Box, column: int, levels: tuple[int, ...]) -> None:
    x, (_, top, width, height) = centre(box)[0], box
    canvas.box(box, WELL, PAPER_EDGE)
    canvas.text((x, top + 21), f"Column {column}", 17, bold=True, room=width - 6)
    if levels:
        art.piece(canvas, "tycoon", (x, top + height - 68), 46)
        text = "Level " + ", ".join(map(str, levels))
        canvas.text((x, top + height - 24), text, 16, room=width - 6)


def _draw_heap(canvas: Canvas, box: Box, kind: str, number: str | None) -> None:
    left, top, width, _ = box
    pictured.well(canvas, box, number is not None)
    with canvas.at((0, 0), opacity=0.25 if number == "0" else 1):
        art.piece(canvas, kind, (left + width / 2, top + 34), 46)
    canvas.text((left + width / 2, top + 70), kind.title(), 14, "soft", room=width - 6)
    pictured.value(canvas, (left, top + 82, width, 28), number and f"× {number}")


def _draw_tycoon(canvas: Canvas, box: Box, level: int, column: str | None) -> None:
    left, top, width, _ = box
    pictured.well(canvas, box, column is not None)
    canvas.text((left + width / 2, top + 22), f"Level {level}", 17, bold=True)
    art.piece(canvas, "tycoon", (left + width / 2, top + 76), 58)
    told = "Differs by tile" if column == tile_facts.VARIES else column and f"Column {column}"
    pictured.value(canvas, (left, top + 118, width, 36), told, 18)
