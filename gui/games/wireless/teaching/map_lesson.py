"""What the lessons on the map share: the map, and a tray of icons to click onto it."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from PySide6.QtGui import QPainterPath

from engine.core.chance import Choice, Fact
from engine.errors import IllegalMoveError
from engine.games.wireless import facts, terms
from engine.games.wireless.game import Wireless
from engine.games.wireless.sheet import as_bonus
from gui.forms.controls import Button, Control, Tile
from gui.game_kit.fact_lesson import choices_of
from gui.game_kit.lesson import Told
from gui.game_kit.schematic import PRINT, panel
from gui.games.wireless import art, map_pieces, palette
from gui.games.wireless.layout import WIDTH, Layout
from gui.games.wireless.scenery import scenery
from gui.games.wireless.teaching import pictured
from gui.games.wireless.teaching.pictured import PicturedLesson
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import (
    Box,
    Canvas,
    Point,
    circle,
    rounded,
)
from gui.graphics.sprite import BACKDROP, Sprite

BONUSES = (*terms.BONUSES, facts.NO_BONUS)
_TRAY_HEIGHT = 132


def tool_place(value: str) -> str:
    return f"tool:{value}"


class MapLesson(PicturedLesson):
    """The panel answers at the cursor. An icon from the tray stays in hand, to be clicked on."""

    def __init__(self, title: str, hint: str, game: Wireless, layout: Layout) -> None:
        super().__init__(title, hint, lambda known: [fact for fact, _ in self._placed(known)])
        self.game, self.layout = game, layout
        self.tool: str | None = None
        self._tray: Box = (0, layout.box[3] + 14, WIDTH, _TRAY_HEIGHT)
        self.bounds = (-8, -8, WIDTH + 16, self._tray[1] + _TRAY_HEIGHT + 18)

    @abstractmethod
    def _placed(self, known: Mapping[str, str]) -> list[tuple[Fact, str]]:
        """Return each fact with its place."""

    def _tools(self) -> Sequence[str]:
        return BONUSES

    def _points(self) -> dict[str, Point]:
        return {terms.location_mark(n): at for n, at in self.layout.locations.items()}

    def place_of(self, fact: Fact) -> str:
        return next(place for other, place in self._placed(self.known) if other.key == fact.key)

    def question(self) -> str:
        if self.tool:
            return f"In hand: {_tool_name(self.tool)}. Click each place that shows it."
        return super().question()

    def controls(self) -> Sequence[Control]:
        if self.tool:
            return [Button("Put it down", lambda: setattr(self, "tool", None))]
        return super().controls()

    def answers(self, fact: Fact) -> Iterator[Control]:
        for each in super().answers(fact):
            if isinstance(each, Button) and each.icon:
                label, action, key = each.label, each.action, each.key
                yield Tile(label, action, key, each.checked, icon=each.icon, lines=2, across=3)
            else:
                yield each

    def picture(self, fact: Fact, choice: Choice) -> Callable[[Canvas], None] | None:
        return _draw_no_bonus if choice.value == facts.NO_BONUS else super().picture(fact, choice)

    def back(self) -> bool:
        had_tool, self.tool = self.tool is not None, None
        return had_tool

    def follow(self, told: Mapping[str, str]) -> None:
        super().follow(told)
        if self.tool and not self.targets():
            self.tool = None

    def click(self, place: str) -> Told:
        if tool := next((tool for tool in self._tools() if tool_place(tool) == place), None):
            self.tool = None if tool == self.tool else tool
            return None
        if not self.tool:
            return super().click(place)
        if fact := self._takers().get(place):
            return self.answer(fact, self.tool)
        raise IllegalMoveError("That goes on a small disc. Put it down to click a Location.")

    def targets(self) -> Collection[str]:
        return [place for place, fact in self._takers().items() if not fact.value_in(self.known)]

    def chosen(self) -> Collection[str]:
        return [tool_place(self.tool)] if self.tool else super().chosen()

    def describe(self, place: str) -> str:
        names = {tool_place(tool): _tool_name(tool) for tool in self._tools()}
        return names.get(place) or super().describe(place)

    def places(self) -> Mapping[str, QPainterPath]:
        discs = {p: circle(at, self.layout.radius(at) + 4) for p, at in self._points().items()}
        return discs | {tool_place(t): rounded(box) for t, box in self._tool_boxes().items()}

    def sprites(self) -> Iterator[Sprite]:
        yield scenery(self.layout)
        yield from map_pieces.printed(self.layout, self.game.read_sheet(self.known))
        yield boxed(BACKDROP, self._tray, _draw_tray)
        for tool, box in self._tool_boxes().items():
            yield boxed(PRINT, box, _draw_tool, tool)

    def _takers(self) -> dict[str, Fact]:
        """Return the fact that the tool would answer at each place."""
        placed = self._placed(self.known) if self.tool else []
        return {
            p: fact for fact, p in placed if any(c.value == self.tool for c in choices_of(fact))
        }

    def _tool_boxes(self) -> dict[str, Box]:
        tools = self._tools()
        wide = min(120, (WIDTH - 16) / len(tools))
        left, top = (WIDTH - wide * len(tools)) / 2 + 3, self._tray[1] + 36
        return {tool: (left + wide * n, top, wide - 6, 86) for n, tool in enumerate(tools)}


def _tool_name(tool: str) -> str:
    if tool.isdecimal():
        return f"Track {tool}"
    return "No bonus" if tool == facts.NO_BONUS else tool.title()


def _draw_no_bonus(canvas: Canvas) -> None:
    canvas.disc((0, 0), 16, palette.LAND, palette.SHORE, 1.5)


def _draw_tray(canvas: Canvas, box: Box) -> None:
    panel(canvas, box)
    text = "Take one, and it stays in hand until you put it down"
    canvas.text((centre(box)[0], box[1] + 19), text, 15, "soft", italic=True)


def _draw_tool(canvas: Canvas, box: Box, tool: str) -> None:
    pictured.well(canvas, box, True)
    x, top = centre(box)[0], box[1]
    if bonus := as_bonus(tool):
        art.piece(canvas, bonus, (x, top + 28), 38)
    else:
        canvas.disc((x, top + 28), 18, palette.LAND, palette.SHORE, 1.5)
        canvas.text((x, top + 28), f"T{tool}" if tool.isdecimal() else "", 16, bold=True)
    words = _tool_name(tool).split() if bonus else [_tool_name(tool)]
    for line, word in enumerate(words):
        canvas.text((x, top + 68 + 16 * line - 8 * (len(words) - 1)), word, 14, room=box[2] - 4)
