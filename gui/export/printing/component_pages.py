"""A sheet of cards and tracks."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from engine.core.box_game import PRACTICE_NOTICE
from gui.export.printing.marks import HAIR, cut_marks, foot
from gui.export.printing.packing import Block
from gui.export.printing.plan import Plan
from gui.export.printing.tiling import RIM
from gui.graphics.canvas import Canvas


def draw_components(canvas: Canvas, plan: Plan, blocks: Sequence[Block], page: int) -> None:
    for block in blocks:
        part, (width, height) = block.part, block.part.size
        if len(part.faces) > 1:
            title = f"{part.title} ({len(part.faces)})"
            canvas.text((block.left, block.top - RIM - 2), title, 2.8, "soft", align="left")
        for number, face in enumerate(block.faces):
            with canvas.at(block.cell(number)[:2]):
                canvas.painter.setClipRect(QRectF(0, 0, width, height))
                face(canvas)
                # The first cuts take the marks of the others with them.
                canvas.box((0, 0, width, height), None, "line", HAIR, 0)
                # Once it is cut out, nothing else says so.
                if plan.board.practice:
                    at = width / 2, height - 1.2
                    canvas.text(at, PRACTICE_NOTICE, 1.8, "warning", room=width - 3, halo="card")
        cut_marks(
            canvas,
            (block.left, block.top, block.columns * width, block.rows * height),
            (block.left + column * width for column in range(block.columns + 1)),
            (block.top + row * height for row in range(block.rows + 1)),
        )
    foot(canvas, plan, plan.options.sheet, "", page)
