"""The common look of the tracks and tables that are printed for a real table, in millimetres."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gui.common.theme import Ink
from gui.game_kit.printout import WIDEST_PART, Part
from gui.game_kit.schematic import PAPER, PAPER_EDGE
from gui.graphics.boxes import centre, inset
from gui.graphics.canvas import Box, Canvas, Point
from gui.graphics.paragraph import paragraph

_HEAD = 10
_PAD = 3
NOTE = 2.8
"""The size of explanations, about eight points."""


class Space(NamedTuple):
    label: str
    caption: str = ""
    sign: Callable[[Canvas, Point], object] | None = None
    """What draws a picture in its middle."""


class Heading(NamedTuple):
    title: str
    note: str = ""
    colour: Ink = "accent"
    ink: Ink = "#ffffff"


def panel(heading: Heading, height: float, draw: Callable[[Canvas, Box], object]) -> Part:
    """Return a part as wide as a sheet allows. `draw` fills a box of this height in it."""
    size = WIDEST_PART, _HEAD + height + 2 * _PAD

    def face(canvas: Canvas) -> None:
        canvas.box((0, 0, *size), PAPER, radius=0)
        canvas.box((0, 0, size[0], _HEAD), heading.colour, radius=0)
        title, note = (_PAD + 1.5, _HEAD / 2), (60, 1, size[0] - 60 - _PAD, _HEAD - 2)
        canvas.text(title, heading.title, 5, heading.ink, bold=True, align="left", room=52)
        paragraph(canvas, note, heading.note, NOTE, heading.ink, middle=True)
        draw(canvas, (_PAD, _HEAD + _PAD, size[0] - 2 * _PAD, height))

    return Part(heading.title, size, [face])


def track(heading: Heading, spaces: Sequence[Space], across: int, pitch: float = 22) -> Part:
    """Return a track whose spaces run on from row to row. A row is `pitch` high."""
    rows = -(-len(spaces) // across)

    def draw(canvas: Canvas, box: Box) -> None:
        for space, cell in zip(spaces, cells(box, across, rows), strict=False):
            draw_space(canvas, cell, space)

    return panel(heading, rows * pitch, draw)


def cells(box: Box, across: int, rows: int = 1) -> list[Box]:
    """Return a box's equal parts, row by row, a little apart."""
    left, top, width, height = box[0], box[1], box[2] / across, box[3] / rows
    return [
        inset((left + column * width, top + row * height, width, height), 0.6)
        for row in range(rows)
        for column in range(across)
    ]


def draw_space(canvas: Canvas, box: Box, space: Space) -> None:
    """A space that holds nothing else has its label in the middle."""
    left, top, width, height = box
    canvas.box(box, "card", PAPER_EDGE, 0.3, 2)
    if not (space.caption or space.sign):
        canvas.text(
            centre(box), space.label, min(7, width / 2.6), "soft", bold=True, room=width - 2
        )
        return
    at = left + 2, top + 3.6
    canvas.text(at, space.label, 4.2, "soft", bold=True, align="left", room=width - 4)
    if space.sign:
        space.sign(canvas, centre(box))
    words = left + 1, top + height - 8, width - 2, 7.5
    paragraph(canvas, words, space.caption, NOTE, align="centre", middle=True)


def table(heading: Heading, rows: Sequence[Sequence[str]]) -> Part:
    """Return a table to look things up in. The first cell of each row is its title."""

    def draw(canvas: Canvas, box: Box) -> None:
        left, top, width, _ = box
        for number, (title, *values) in enumerate(rows):
            y = top + 6.5 * number
            if not number % 2:
                canvas.box((left, y, width, 6.5), "card", radius=1)
            canvas.text((left + 2, y + 3.25), title, 3.2, bold=True, align="left", room=62)
            places = cells((left + 66, y, width - 66, 6.5), len(values))
            for value, cell in zip(values, places, strict=True):
                paragraph(canvas, cell, value, 3.2, bold=not number, align="centre", middle=True)

    return panel(heading, 6.5 * len(rows), draw)
