"""A lesson with a tray beneath its components. One click there gives several facts at once."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainterPath

from engine.core.chance import Fact
from engine.errors import IllegalMoveError
from engine.games.harbor import teaching
from engine.games.harbor.sheet import Sheet
from gui.common.theme import Ink
from gui.forms.controls import Button, Control
from gui.game_kit.fact_lesson import FactLesson
from gui.game_kit.lesson import Told
from gui.game_kit.schematic import PAPER, PRINT, panel
from gui.graphics.boxes import boxed, grown
from gui.graphics.canvas import Box, Canvas, rounded
from gui.graphics.sprite import BACKDROP, Sprite


class Stamp(NamedTuple):
    """A picture in the tray, with the `fields` that it gives a slot, a space or a card."""

    name: str
    fields: Mapping[str, str]
    box: Box
    draw: Callable[..., None]
    arguments: tuple[Hashable, ...]

    @property
    def place(self) -> str:
        return stamp_place(self.fields)


class HarborLesson(FactLesson):
    """A stamp goes onto the component under the cursor, or else stays in hand for many clicks."""

    in_hand_label = ""
    """The label of the button that keeps a stamp in hand. Without one, none can be kept."""

    def __init__(self, title: str, hint: str, *topics: str) -> None:
        super().__init__(
            title, hint, lambda known: [f for t in topics for f in teaching.topic(t, known)]
        )
        self._is_stamping = False
        self._in_hand: str | None = None

    @property
    def sheet(self) -> Sheet:
        return teaching.sheet_of(self.known)

    @abstractmethod
    def boxes(self) -> Mapping[str, Box]:
        """Return the box of each pictured component."""

    @abstractmethod
    def components(self) -> Iterable[Sprite]: ...

    def tray(self) -> Iterable[Stamp]:
        return ()

    def takes_stamp(self, place: str) -> bool:
        return True

    def stamped(self, place: str, stamp: Stamp) -> Told:
        return teaching.written(place, stamp.fields)

    def without_cursor(self, stamp: Stamp) -> Told:
        """Take a click on the tray while no component is marked."""
        self._is_stamping, self._in_hand = True, stamp.place
        return None

    def place_of(self, fact: Fact) -> str:
        return teaching.component(fact)

    def places(self) -> Mapping[str, QPainterPath]:
        boxes = {**self.boxes(), **{stamp.place: stamp.box for stamp in self.tray()}}
        return {place: rounded(grown(box, 2), 9) for place, box in boxes.items()}

    def sprites(self) -> Iterator[Sprite]:
        yield from self.components()
        yield from (boxed(PRINT, stamp.box, stamp.draw, *stamp.arguments) for stamp in self.tray())

    def open(self, keys: Collection[str] = ()) -> None:
        if not (keys and self._is_stamping):
            self._is_stamping, self._in_hand = False, None
            super().open(keys)

    def follow(self, told: Mapping[str, str]) -> None:
        if not self._is_stamping:
            super().follow(told)

    def back(self) -> bool:
        was_stamping = self._is_stamping
        self.open()
        return was_stamping

    def question(self) -> str:
        if not self._is_stamping:
            return super().question()
        if stamp := self._stamp(self._in_hand):
            return f"In hand: {stamp.name}. Click wherever it is printed."
        return "Pick one from the tray."

    def controls(self) -> Sequence[Control]:
        if not self.in_hand_label:
            return super().controls()
        keep = Button(self.in_hand_label, self._switch_hand, "X", checked=self._is_stamping)
        return [*super().controls(), keep]

    def answer(self, fact: Fact, value: str) -> Told:
        """The details of an icon go with it."""
        is_same = value == self.known.get(fact.key)
        return ({} if is_same else teaching.forgotten(fact.key, self.known)) | {fact.key: value}

    def targets(self) -> Collection[str]:
        gaps = map(self.place_of, self.gaps(self.reachable())) if self._in_hand else ()
        return [*filter(self.takes_stamp, gaps)]

    def chosen(self) -> Collection[str]:
        return [self._in_hand] if self._in_hand else super().chosen()

    def describe(self, place: str) -> str:
        return stamp.name if (stamp := self._stamp(place)) else super().describe(place)

    def click(self, place: str) -> Told:
        if stamp := self._stamp(place):
            if (fact := self.fact) is None:
                return self.without_cursor(stamp)
            if not self.takes_stamp(self.place_of(fact)):
                raise IllegalMoveError(f"First answer this: {fact.text}")
            return self.stamped(self.place_of(fact), stamp)
        if (held := self._stamp(self._in_hand)) and self.takes_stamp(place):
            return self.stamped(place, held)
        self._is_stamping, self._in_hand = False, None
        return super().click(place)

    def _stamp(self, place: str | None) -> Stamp | None:
        return next((stamp for stamp in self.tray() if stamp.place == place), None)

    def _switch_hand(self) -> None:
        if not self.back():
            self._is_stamping = True
            self.point_at(None)


def stamp_place(fields: Mapping[str, str]) -> str:
    return "tray:" + ",".join(f"{name}={value}" for name, value in sorted(fields.items()) if value)


def board(box: Box, title: str, fill: Ink = PAPER) -> Sprite:
    return boxed(BACKDROP, box, _board, title, fill)


def caption(at: tuple[float, float], text: str, room: float, size: float = 15) -> Sprite:
    """Return a few words, centred on a point."""
    return boxed(PRINT, (at[0] - room / 2, at[1] - size, room, 2 * size), _caption, text, size)


def cells(area: Box, columns: int, rows: int, largest: tuple[float, float]) -> Callable[..., Box]:
    """Return what gives the box of a column and a row, in a grid in the middle of the area."""
    left, top, width, height = area
    wide, high = min(largest[0], width / max(columns, 1)), min(largest[1], height / max(rows, 1))
    left, top = left + (width - columns * wide) / 2, top + (height - rows * high) / 2
    return partial(_cell, left, top, wide, high)


def _cell(left: float, top: float, wide: float, high: float, column: float, row: float) -> Box:
    gap = min(3.5, wide / 12, high / 12)
    return left + column * wide + gap, top + row * high + gap, wide - 2 * gap, high - 2 * gap


def _board(canvas: Canvas, box: Box, title: str, fill: Ink) -> None:
    panel(canvas, box, fill)
    canvas.text((box[0] + 14, box[1] + 18), title, 17, bold=True, align="left", room=box[2] - 28)


def _caption(canvas: Canvas, box: Box, text: str, size: float) -> None:
    canvas.text((box[0] + box[2] / 2, box[1] + size), text, size, "soft", room=box[2])
