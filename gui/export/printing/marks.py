"""What is printed for the hands: cut marks, alignment marks, rulers and the foot of a sheet."""

from collections.abc import Iterable

from engine.core.box_game import PRACTICE_NOTICE
from gui.export.printing.plan import INCH, Plan
from gui.export.printing.tiling import FOOT, RIM
from gui.game_kit.printout import Size
from gui.graphics.canvas import Box, Canvas, Point, text_width
from gui.graphics.paragraph import paragraph

HAIR = 0.15
SMALL = 2.4
"""The size of the smallest print, about seven points."""
BLACK = "#000000"
RULER = 50
_RULER_ROOM = 84


def cut_marks(canvas: Canvas, around: Box, xs: Iterable[float], ys: Iterable[float]) -> None:
    """Draw both ends of each upright and each level cut, just outside a box."""
    left, top, width, height = around
    near, far = 0.8, RIM - 0.2
    for x in xs:
        canvas.line([(x, top - near), (x, top - far)], BLACK, HAIR)
        canvas.line([(x, top + height + near), (x, top + height + far)], BLACK, HAIR)
    for y in ys:
        canvas.line([(left - near, y), (left - far, y)], BLACK, HAIR)
        canvas.line([(left + width + near, y), (left + width + far, y)], BLACK, HAIR)


def alignment_mark(canvas: Canvas, at: Point) -> None:
    """A cut halves it, and the sheet beneath makes it whole. It stays, so it is faint."""
    with canvas.at(at, opacity=0.55):
        canvas.disc((0, 0), 1.3, None, BLACK, HAIR)
        canvas.line([(-2.4, 0), (2.4, 0)], BLACK, HAIR)
        canvas.line([(0, -2.4), (0, 2.4)], BLACK, HAIR)


def ruler(canvas: Canvas, at: Point, length: int, height: float) -> None:
    """Draw a bar of centimetres, with a tick beneath it at each inch."""
    x, y = at
    canvas.box((x, y, length, height), None, BLACK, HAIR, 0)
    for start in range(0, length, 20):
        canvas.box((x + start, y, 10, height), BLACK, radius=0)
    for inch in range(round(length / INCH) + 1):
        tick = x + inch * INCH
        canvas.line([(tick, y + height), (tick, y + 1.8 * height)], BLACK, HAIR)


def foot(canvas: Canvas, plan: Plan, sheet: Size, name: str, page: int) -> None:
    """Name a sheet and its board, beside a ruler that shows whether the printer has shrunk it."""
    left, right = plan.options.margin + RIM, sheet[0] - plan.options.margin - RIM
    top = sheet[1] - plan.options.margin - FOOT + 0.6
    if name:
        canvas.text((left, top + 3.2), name, 5.5, bold=True, align="left")
        left += text_width(name, 5.5, bold=True) + 3
    room = right - _RULER_ROOM - left
    paragraph(canvas, (left, top, room, 3.2), plan.title, SMALL, bold=True)
    number = f"Page {page} of {plan.pages}"
    if plan.board.practice:
        canvas.text(
            (left, top + 4.7), f"{number}. {PRACTICE_NOTICE}", SMALL, align="left", room=room
        )
    else:
        canvas.text((left, top + 4.7), number, SMALL, "soft", align="left")
    ruler(canvas, (right - 2 * INCH, top + 2.2), RULER, 1.3)
    for line, text in enumerate(("At 100%: bar 5 cm,", "ticks 1 inch apart")):
        at = right - 2 * INCH - 2, top + 1.6 + 3.1 * line
        canvas.text(at, text, SMALL, "soft", align="right", room=_RULER_ROOM - 2 * INCH - 4)
