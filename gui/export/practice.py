"""The warning on every picture and print of a practice board's map."""

from engine.core.box_game import PRACTICE_NOTICE
from gui.graphics.canvas import Box, Canvas


def practice_stamp(canvas: Canvas, board: Box) -> None:
    left, top, width, height = board
    size = min(max(width, height) / 60, width / 26)
    at = left + width - size, top + 1.2 * size
    canvas.text(at, PRACTICE_NOTICE, size, "warning", bold=True, align="right", halo="card")
