"""What a guided game shows in place of the table: the automa's rules, always in sight."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from engine.games.harbor import guide
from engine.games.harbor.guide import Point
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet
from gui.game_kit.schematic import PAPER, PRINT, WELL, panel
from gui.games.harbor import art, palette
from gui.graphics.boxes import boxed
from gui.graphics.canvas import Box, Canvas, around
from gui.graphics.sprite import Sprite

_DRAFT: Box = (10, 42, 980, 318)
_ICONS: Box = (10, 368, 980, 276)
_VOYAGE: Box = (10, 652, 610, 220)
_SCORING: Box = (628, 652, 362, 220)
_LETTER_WIDTH = 0.55
"""A generous share of the type's size, for breaking lines."""
_SMALLEST_TYPE = 11
_TOO_LONG = "See Help ▸ The automa’s rules."
_Rows = list[tuple[list[str], list[str]]]


def player_aid(sheet: Sheet, settings: HarborSettings) -> Iterator[Sprite]:
    icons = guide.icons(sheet, settings)
    pictures = (*icons,)
    title = "What the automa’s icons give"
    yield boxed(PRINT, _ICONS, _rules, title, (*icons.values(),), 15, pictures)
    yield boxed(PRINT, _DRAFT, _rules, "Each of its dice", (*guide.draft(sheet, settings),), 17)
    yield boxed(
        PRINT,
        _VOYAGE,
        _rules,
        "Each of its Ships in a Voyage",
        (*guide.voyage(sheet, settings),),
        14,
    )
    yield boxed(PRINT, _SCORING, _rules, "Its score", (*guide.scoring(sheet, settings),), 13)


def fitted(points: Sequence[Point], width: float, height: float, size: int) -> tuple[_Rows, int]:
    """Return the lines and their size. A variant's may need smaller type, or not fit at all."""
    points = [*points]
    for longest in [*sorted(points, key=lambda point: -len(point.detail)), None]:
        for smaller in range(size, _SMALLEST_TYPE - 1, -1):
            letters = int(width / (smaller * _LETTER_WIDTH))
            rows = [(wrap(point.text, letters), wrap(point.detail, letters)) for point in points]
            if _lines(rows) * smaller * 1.2 <= height:
                return rows, smaller
        if longest and longest.detail:
            points[points.index(longest)] = longest._replace(detail=_TOO_LONG)
    return rows, smaller


def _lines(rows: _Rows) -> int:
    return sum(len(text) + len(detail) for text, detail in rows)


def _rules(
    canvas: Canvas,
    box: Box,
    title: str,
    points: Sequence[Point],
    size: int,
    icons: Sequence[str] = (),
) -> None:
    left, top, width, height = box
    panel(canvas, box, PAPER)
    canvas.text((left + 14, top + 17), title, 16, bold=True, align="left", room=width - 28)
    indent = 64 if icons else 30
    room = width - indent - 18
    rows, size = fitted(points, room, height - 40, size)
    pitch = size * 1.2
    gap, y = (height - 40 - _lines(rows) * pitch) / len(rows), top + 34.0
    for number, (text, detail) in enumerate(rows):
        high = (len(text) + len(detail)) * pitch + gap
        canvas.box((left + 8, y + 1.5, width - 16, high - 3), WELL, radius=8)
        middle = left + 4 + indent / 2, y + high / 2
        if icons:
            art.picture(canvas, icons[number], middle, min(27, high + 2))
        else:
            canvas.box(around(middle, 3.5), palette.ROPE, radius=3.5)
        for n, line in enumerate([*text, *detail]):
            at = left + indent, y + gap / 2 + pitch * (n + 0.5)
            canvas.text(at, line, size, "ink" if n < len(text) else "soft", align="left", room=room)
        y += high
