"""The warning on every picture and print of a practice board's map."""

from collections.abc import Sequence

from engine.core.box_game import PRACTICE_NOTICE
from engine.geometry.board import Board
from gui.graphics.canvas import Box, Canvas
from gui.graphics.sprite import GHOST, Sprite


def stamped(board: Board, sprites: Sequence[Sprite], bounds: Box) -> list[Sprite]:
    """Return a map's sprites, with the warning in its corner if the board needs one."""
    return [*sprites, Sprite(GHOST, bounds, _draw, (bounds,))] if board.practice else [*sprites]


def _draw(canvas: Canvas, bounds: Box) -> None:
    left, top, width, height = bounds
    size = min(max(width, height) / 60, width / 26)
    at = left + width - size, top + 1.2 * size
    canvas.text(at, PRACTICE_NOTICE, size, "warning", bold=True, align="right", halo="card")
