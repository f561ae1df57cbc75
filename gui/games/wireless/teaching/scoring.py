"""The lesson on scoring: how each part scores, and what its pieces or spaces are worth."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtGui import QPainterPath

from engine.core.chance import Fact
from engine.core.facts import KnownFacts
from engine.games.wireless import score_facts
from engine.games.wireless.terms import Holding
from gui.game_kit.fact_lesson import answer_name, choices_of
from gui.game_kit.lesson import Told
from gui.game_kit.schematic import PRINT, panel
from gui.games.wireless.score_board import draw_part_icon
from gui.games.wireless.teaching import pictured
from gui.games.wireless.teaching.pictured import COLOUR, PicturedLesson
from gui.graphics.boxes import boxed, centre, inset
from gui.graphics.canvas import Box, Canvas, rounded
from gui.graphics.sprite import BACKDROP, Sprite

_TOP, _LINE, _GAP = 18, 47, 4
_WAY_LEFT, _VALUES_LEFT, _RIGHT = 214, 526, 986
_SPACE_WIDTH, _WIDEST = 46, 153
_WAY_KEYS = {"each": "E", "kind": "K", "space": "S", "track": "T", "own": "R", "nothing": "N"}
_PART_OF_WAY = {score_facts.way(part).key: part for part in score_facts.PARTS}


class _Cell(NamedTuple):
    part: Holding
    fact: Fact
    box: Box


class ScoringLesson(PicturedLesson):
    def __init__(self) -> None:
        hint = (
            "Open your rulebook at the final scoring. Where no way fits, choose “I reckon it at "
            "the end”, and the app asks you for that part."
        )
        super().__init__(
            "Scoring", hint, lambda known: score_facts.printed_facts(KnownFacts(known))
        )

    def keys(self, fact: Fact) -> Sequence[str]:
        """A way has one key in every part, so that typing ahead is safe."""
        if fact.key in _PART_OF_WAY:
            return [_WAY_KEYS[choice.value] for choice in choices_of(fact)]
        return super().keys(fact)

    def answer(self, fact: Fact, value: str) -> Told:
        """The values of a way go with it."""
        part = _PART_OF_WAY.get(fact.key)
        if part is None or value == fact.value_in(self.known):
            return super().answer(fact, value)
        stale = {key: "" for key in self.known if score_facts.is_about(key, part)}
        return stale | {fact.key: value}

    def open(self, keys: Collection[str] = ()) -> None:
        super().open(keys)
        self._fit()

    def follow(self, told: Mapping[str, str]) -> None:
        super().follow(told)
        self._fit()

    def places(self) -> Mapping[str, QPainterPath]:
        return {cell.fact.key: rounded(cell.box) for cell in self._cells()}

    def sprites(self) -> Iterator[Sprite]:
        yield boxed(BACKDROP, inset(self.bounds, 6), panel)
        for part, fact, box in self._cells():
            told = answer_name(fact, self.known)
            if fact is score_facts.way(part):
                yield boxed(PRINT, (18, box[1], _WAY_LEFT - 24, box[3]), _draw_name, part)
                yield boxed(PRINT, box, _draw_way, told)
            else:
                yield boxed(PRINT, box, _draw_value, _heading(fact), told)

    def _fit(self) -> None:
        """Make room for the values, which may take several lines."""
        self.bounds = 0, 0, 1000, max(cell.box[1] for cell in self._cells()) + _LINE + _TOP

    def _cells(self) -> Iterator[_Cell]:
        sheet, top = self.sheet, _TOP
        for part in score_facts.PARTS:
            way = _WAY_LEFT, top, _VALUES_LEFT - _WAY_LEFT - 10, _LINE - _GAP
            yield _Cell(part, score_facts.way(part), way)
            lines = [*_in_lines(score_facts.values(sheet, part))]
            for index, line in enumerate(lines):
                is_by_space = line[0].column.isdecimal()
                width = _SPACE_WIDTH if is_by_space else (_RIGHT - _VALUES_LEFT) / len(line)
                width = min(width, _WIDEST)
                for place, fact in enumerate(line):
                    left = _VALUES_LEFT + width * place
                    yield _Cell(part, fact, (left, top + _LINE * index, width - _GAP, _LINE - _GAP))
            top += _LINE * max(1, len(lines))


def _in_lines(values: list[Fact]) -> Iterator[list[Fact]]:
    """Yield the values line by line. Each track begins a line of its own."""
    for track, group in groupby(values, lambda fact: fact.column.isdecimal() and fact.row):
        row = [*group]
        across = (_RIGHT - _VALUES_LEFT) // _SPACE_WIDTH if track else 4
        yield from (row[start : start + across] for start in range(0, len(row), across))


def _heading(fact: Fact) -> str:
    return fact.row if fact.table == score_facts.BY_KIND else fact.column


def _draw_name(canvas: Canvas, box: Box, part: Holding) -> None:
    left, y = box[0], centre(box)[1]
    draw_part_icon(canvas, part, (left + 18, y), 32, COLOUR)
    name = score_facts.PARTS[part].name
    canvas.text((left + 42, y), name, 16, bold=True, align="left", room=box[2] - 42)


def _draw_way(canvas: Canvas, box: Box, told: str) -> None:
    pictured.well(canvas, box, bool(told))
    canvas.text(centre(box), told or "?", 15, "ink" if told else "soft", room=box[2] - 12)


def _draw_value(canvas: Canvas, box: Box, heading: str, told: str) -> None:
    left, top, width, height = box
    pictured.well(canvas, box, bool(told))
    canvas.text((left + width / 2, top + 11), heading, 13, "soft", room=width - 4)
    pictured.value(canvas, (left, top + 18, width, height - 20), told, 19)
