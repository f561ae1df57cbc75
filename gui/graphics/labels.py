"""Placing the names on a map so that none covers another, at any zoom."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPixmap

from gui.common.theme import Ink, Theme
from gui.graphics.canvas import Box, Canvas, Point, spanning, text_width

Rows = tuple[str, ...]
_LEADING = 1.08
_SMALLEST_PIXELS = 6
_CELL_PIXELS = 64
_LONGEST_TEXT = 60
# In lines of text. A name tries the nearest places first.
_STEPS: list[Point] = sorted(
    product((0, -1.2, 1.2, -2.6, 2.6, -4.2, 4.2), (0, -0.7, 0.7, -1.4, 1.4, -2.2, 2.2, -3, 3)),
    key=lambda step: math.hypot(step[0] * 0.7, step[1]),
)
_STEPS_ALONG: list[Point] = [(x, y) for y in (0, -1.3, 1.3) for x in (0, -0.5, 0.5, -1, 1)]
_SHRINKING = (1, 0.86, 0.72)


class Lettering(NamedTuple):
    ink: Ink = "ink"
    halo: Ink | None = None
    bold: bool = False
    italic: bool = False


class Label(NamedTuple):
    """A name that wants a place. Lengths are in board units."""

    forms: tuple[Rows, ...]
    """The ways to write it, the best first."""
    at: Point
    lettering: Lettering = Lettering()
    room: float = math.inf
    """The width of what it names."""
    size: float = 0
    """With a size it is part of the map, and shrinks to fit its room. Without, it is as large
    as the interface's text at any zoom, and appears once it has room."""
    angle: float = 0


class Area(NamedTuple):
    """A box that may be turned about its middle."""

    at: Point
    width: float
    height: float
    angle: float = 0

    @property
    def bounds(self) -> Box:
        width, height = self._span(0), self._span(90)
        return self.at[0] - width / 2, self.at[1] - height / 2, width, height

    def meets(self, other: "Area") -> bool:
        """Two boxes are apart if a side of either separates them."""
        dx, dy = other.at[0] - self.at[0], other.at[1] - self.at[1]
        for angle in {self.angle, self.angle + 90, other.angle, other.angle + 90}:
            gap = abs(dx * math.cos(math.radians(angle)) + dy * math.sin(math.radians(angle)))
            if 2 * gap >= self._span(angle) + other._span(angle):
                return False
        return True

    def _span(self, angle: float) -> float:
        turn = math.radians(angle - self.angle)
        return self.width * abs(math.cos(turn)) + self.height * abs(math.sin(turn))


class Placed(NamedTuple):
    label: Label
    rows: Rows
    size: float
    area: Area
    bounds: Box
    """The box around all that is drawn, with any line back to what it names."""


def wrappings(text: str) -> tuple[Rows, ...]:
    """Return a name in one row and, if it has several words, in its narrowest two."""
    words = (text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…").split()
    splits = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    return (" ".join(words),), *sorted(splits, key=_width)[:1]


class Placer:
    """Gives each label the nearest free place, first come, first served."""

    def __init__(self, frame: Box, pixel: float, text_pixels: float) -> None:
        """`pixel` is the size of one in board units."""
        self.placed: dict[str, Placed] = {}
        self._frame, self._pixel, self._size = frame, pixel, text_pixels * pixel
        self._cells: defaultdict[tuple[int, int], dict[str, tuple[Area, Box]]] = defaultdict(dict)

    def place(self, key: str, label: Label, insists: bool = False) -> None:
        """Place a label if it can be. One that `insists` needs no room, and stays legible."""
        self.remove(key)
        for rows, size, area in self._places(label, insists):
            if self._is_free(area):
                left, top, width, height = area.bounds
                bounds = spanning([(left, top), (left + width, top + height), label.at], size / 2)
                self.placed[key] = Placed(label, rows, size, area, bounds)
                self.keep_clear(key, area)
                return

    def keep_clear(self, key: str, area: Area) -> None:
        box = area.bounds
        for cell in self._cells_under(box):
            self._cells[cell][key] = area, box

    def remove(self, key: str) -> None:
        if old := self.placed.pop(key, None):
            for cell in self._cells_under(old.area.bounds):
                del self._cells[cell][key]

    def _places(self, label: Label, insists: bool) -> Iterator[tuple[Rows, float, Area]]:
        forms = [*self._forms(label, insists)]
        cos, sin = math.cos(math.radians(label.angle)), math.sin(math.radians(label.angle))
        for along, aside in (_STEPS_ALONG if label.size else _STEPS) if forms else ():
            for rows, size in forms:
                # Lettering on the map is set close, as a printed street plan's is.
                gap = 0 if label.size else 0.3 * size
                width = _width(rows) * size + gap
                height = (len(rows) * _LEADING - 0.25) * size + gap
                x = label.at[0] + (along * cos - aside * sin) * size
                y = label.at[1] + (along * sin + aside * cos) * size
                area = Area((x, y), width, height, label.angle)
                yield rows, size, area if label.size else self._within_frame(label, area)

    def _forms(self, label: Label, insists: bool) -> Iterator[tuple[Rows, float]]:
        if not label.size:
            fitting = [rows for rows in label.forms if _width(rows) * self._size <= label.room]
            yield from ((rows, self._size) for rows in fitting or label.forms[::-1] * insists)
            return
        for share, rows in product(_SHRINKING, label.forms):
            size = share * min(label.size, label.room / max(_width(rows), 0.1))
            if insists:
                yield rows, max(size, share * self._size)
            elif size >= _SMALLEST_PIXELS * self._pixel:
                yield rows, size

    def _within_frame(self, label: Label, area: Area) -> Area:
        """Return the area pushed onto the board, unless what it names lies off it."""
        (left, top, width, height), (x, y) = self._frame, area.at
        if not (0 <= label.at[0] - left <= width and 0 <= label.at[1] - top <= height):
            return area
        x = min(max(x, left + area.width / 2), left + width - area.width / 2)
        y = min(max(y, top + area.height / 2), top + height - area.height / 2)
        return Area((x, y), area.width, area.height)

    def _is_free(self, area: Area) -> bool:
        left, top, width, height = box = area.bounds
        for cell in self._cells_under(box):
            for other, (x, y, across, down) in self._cells[cell].values():
                if -width < left - x < across and -height < top - y < down and area.meets(other):
                    return False
        return True

    def _cells_under(self, box: Box) -> Iterable[tuple[int, int]]:
        # Lettering that is part of the map would cover thousands of cells when zoomed in.
        side = max(_CELL_PIXELS * self._pixel, _CELL_PIXELS)
        left, top, width, height = box
        return product(
            range(int(left // side), int((left + width) // side) + 1),
            range(int(top // side), int((top + height) // side) + 1),
        )


def write(canvas: Canvas, placed: Placed) -> None:
    _draw_leader(canvas, placed)
    with canvas.at(placed.area.at, angle=placed.area.angle):
        _write_rows(canvas, placed.rows, placed.size, placed.label.lettering)


def stamp(canvas: Canvas, placed: Placed, pixel: float) -> None:
    """Do as `write` does on a screen, from a kept picture: a halo takes long to draw."""
    painter, size = canvas.painter, round(placed.size / pixel, 1)
    if size > _CELL_PIXELS / 2:
        write(canvas, placed)
        return
    _draw_leader(canvas, placed)
    look = placed.label.lettering, round(placed.area.angle, 1), canvas.theme
    picture = _picture(placed.rows, size, *look, painter.device().devicePixelRatioF())
    half = picture.deviceIndependentSize() / 2
    middle = painter.transform().map(QPointF(*placed.area.at))
    painter.setWorldMatrixEnabled(False)
    painter.drawPixmap((middle - QPointF(half.width(), half.height())).toPoint(), picture)
    painter.setWorldMatrixEnabled(True)


def _draw_leader(canvas: Canvas, placed: Placed) -> None:
    """Tie a name that has moved away to what it names."""
    label, size = placed.label, placed.size
    if label.size or label.at == placed.area.at:
        return
    (x, y), (left, top, width, height) = label.at, placed.area.bounds
    start = min(max(x, left), left + width), min(max(y, top), top + height)
    if math.dist(start, label.at) > size / 4:
        canvas.line([start, label.at], label.lettering.ink, size / 13)
        canvas.disc(label.at, size / 7, label.lettering.ink)


def _write_rows(canvas: Canvas, rows: Rows, size: float, lettering: Lettering) -> None:
    ink, halo, bold, italic = lettering
    for number, row in enumerate(rows):
        y = (number - (len(rows) - 1) / 2) * size * _LEADING
        room = _width(rows) * size
        canvas.text((0, y), row, size, ink, bold=bold, italic=italic, room=room, halo=halo)


@lru_cache(maxsize=512)
def _picture(
    rows: Rows, size: float, lettering: Lettering, angle: float, theme: Theme, ratio: float
) -> QPixmap:
    area = Area((0, 0), (_width(rows) + 0.6) * size, (len(rows) * _LEADING + 0.6) * size, angle)
    width, height = (2 * math.ceil(side / 2) for side in area.bounds[2:])
    picture = QPixmap(round(width * ratio), round(height * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        canvas = Canvas(painter, theme)
        with canvas.at((width / 2, height / 2), angle=angle):
            _write_rows(canvas, rows, size, lettering)
    return picture


@lru_cache(maxsize=4096)
def _width(rows: Rows) -> float:
    """Return the width of the rows at size 1."""
    return max(text_width(row, 1) for row in rows)
