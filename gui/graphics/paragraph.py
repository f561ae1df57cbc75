"""Text of any length and script, set within a box."""

from collections.abc import Iterator
from typing import Literal

from gui.common.theme import Ink
from gui.graphics.canvas import Box, Canvas, text_width

LEADING = 1.3
_SHRINKING = (1, 0.9, 0.8, 0.7, 0.6)
_MOST_LETTERS = 4000


def paragraph(
    canvas: Canvas,
    box: Box,
    text: str,
    size: float,
    ink: Ink = "ink",
    *,
    bold: bool = False,
    align: Literal["left", "centre"] = "left",
    middle: bool = False,
) -> float:
    """Write from the box's top, or around its `middle`, and return the height that was used."""
    left, top, width, height = box
    lines, size = fitted(text, size, width, height, bold)
    used = len(lines) * size * LEADING
    x, y = left + width / 2 * (align == "centre"), top + (height - used) / 2 * middle
    for number, line in enumerate(lines):
        at = x, y + (number + 0.5) * size * LEADING
        canvas.text(at, line, size, ink, bold=bold, align=align, room=width)
    return used


def fitted(
    text: str, size: float, width: float, height: float, bold: bool = False
) -> tuple[list[str], float]:
    """Return the lines and their size. Text shrinks before a word is broken or the end is cut."""
    shown = text[:_MOST_LETTERS]
    widest = max((text_width(word, 1, bold) for word in shown.split()), default=0)
    sizes = [size * share for share in _SHRINKING]
    # A script without spaces has to break somewhere, and gains nothing by shrinking.
    for size in [each for each in sizes if widest * each <= width] or sizes:
        lines = [line for part in shown.splitlines() for line in _lines(part, width / size, bold)]
        room = max(1, int(height / (size * LEADING) + 1e-6))
        if len(lines) <= room and shown == text:
            return lines, size
    *kept, last = lines[:room] or [""]
    return [*kept, f"{last[:-1]}…"], size


def _lines(text: str, width: float, bold: bool) -> Iterator[str]:
    """`width` is counted in the text's size."""
    line = ""
    for word in text.split():
        if text_width(longer := f"{line} {word}".lstrip(), 1, bold) <= width:
            line = longer
            continue
        if line:
            yield line
        line = ""
        for letter in word:
            if line and text_width(line + letter, 1, bold) > width:
                yield line
                line = ""
            line += letter
    if line:
        yield line
