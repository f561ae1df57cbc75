"""The lesson on the tile columns: where their Action Boxes are, and where they end."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from PySide6.QtGui import QPainterPath

from engine.core.chance import Fact
from engine.core.facts import KnownFacts
from engine.games.wireless import facts, teaching
from gui.forms.controls import Button, Control
from gui.game_kit.lesson import Lesson, Progress, Told
from gui.game_kit.schematic import PRINT, panel
from gui.games.wireless import art, palette
from gui.games.wireless.teaching import pictured
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas, around, rounded
from gui.graphics.sprite import BACKDROP, Sprite

_BOARD: Box = (6, 6, 988, 644)
_FLOOR, _STEP, _WIDEST = 608, 49, 150


class ActionBoxes(Lesson):
    """A tool stays in hand: one marks Action Boxes, and the other the top space of a column."""

    title = "Action Boxes"
    _marks_tops = False

    @property
    def _sheet(self) -> KnownFacts:
        return KnownFacts(self.known)

    @property
    def _columns(self) -> range:
        return range(1, (self._sheet.number(facts.COLUMNS) or 0) + 1)

    def facts(self) -> Sequence[Fact]:
        sheet = self._sheet
        spaces = (fact for n in self._columns for fact in teaching.column_facts(sheet, n))
        return [*spaces] or [facts.COLUMNS]

    def progress(self) -> Progress:
        """A column counts as one, since its number of spaces is known only at the end."""
        return Progress(len(self._columns) - len(self._open_columns()), len(self._columns) or 1)

    def hint(self) -> str:
        if not self._columns:
            return "First say how many columns there are, under “Its board”."
        return (
            "Space 1 is the first that a column fills. Mark the Action Boxes of every column, "
            "and then where each column ends."
        )

    def question(self) -> str:
        if not self._open_columns():
            return ""
        if self._marks_tops:
            return "Click the last space of each column."
        return "Click each space whose tile reaches an Action Box. Then take “Last space”."

    def controls(self) -> Sequence[Control]:
        take, tops = partial(setattr, self, "_marks_tops"), self._marks_tops
        tools = [
            Button("Action Box", partial(take, False), "A", not tops, icon=pictured.icon("patent")),
            Button("Last space", partial(take, True), "L", tops, icon=_draw_top),
        ]
        return tools if self._columns else ()

    def click(self, place: str) -> Told:
        column, number = self._spaces()[place]
        tell = teaching.with_top if self._marks_tops else teaching.with_box_toggled
        return tell(self._sheet, column, number)

    def places(self) -> Mapping[str, QPainterPath]:
        return {place: rounded(self._box(*at)) for place, at in self._spaces().items()}

    def describe(self, place: str) -> str:
        column, number = self._spaces()[place]
        return f"Column {column}, space {number}"

    def sprites(self) -> Iterator[Sprite]:
        sheet = self._sheet
        yield boxed(BACKDROP, _BOARD, panel)
        for column in self._columns:
            left, _, width, _ = self._box(column, 1)
            yield boxed(PRINT, (left, _FLOOR + 2, width, 34), _draw_name, column)
            top = teaching.height(sheet, column)
            for number in teaching.SPACES:
                is_box = sheet.value(facts.space(column, number)) == facts.ACTION_BOX
                exists = None if top is None else number <= top
                yield boxed(PRINT, self._box(column, number), _draw_space, number, is_box, exists)

    def _open_columns(self) -> list[int]:
        sheet = self._sheet
        return [column for column in self._columns if teaching.height(sheet, column) is None]

    def _spaces(self) -> dict[str, tuple[int, int]]:
        return {facts.space(c, n).key: (c, n) for c in self._columns for n in teaching.SPACES}

    def _box(self, column: int, number: int) -> Box:
        columns = len(self._columns)
        wide = min(_WIDEST, (_BOARD[2] - 24) / columns)
        left = centre(_BOARD)[0] + wide * (column - 1 - columns / 2)
        return left + 6, _FLOOR - _STEP * number, wide - 12, _STEP - 5


def _draw_top(canvas: Canvas) -> None:
    canvas.box((-13, -8, 26, 24), None, "soft", 2, 3)
    canvas.line([(-18, -15), (18, -15)], "ink", 4)


def _draw_name(canvas: Canvas, box: Box, column: int) -> None:
    canvas.text(centre(box), f"Column {column}", 17, bold=True, room=box[2] + 8)


def _draw_space(canvas: Canvas, box: Box, number: int, is_box: bool, exists: bool | None) -> None:
    x, y = centre(box)
    with canvas.at((0, 0), opacity=0.18 if exists is False else 1):
        pictured.well(canvas, box, bool(exists))
        canvas.text((box[0] + 14, y), str(number), 15, "soft")
    if is_box:
        canvas.box(around((x + 6, y), 18), None, palette.BRASS, 3, 4)
        art.piece(canvas, "patent", (x + 6, y), 28)
