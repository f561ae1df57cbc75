"""A board as the editor draws it, for a picture. It need not be playable."""

from PySide6.QtCore import QRectF

from engine.games import game_type
from engine.geometry.board import Board
from engine.geometry.survey import Survey
from gui.editor.drawing import Drawing
from gui.graphics.sprite import Sprite


def still_sprites(board: Board, pixel: float | None) -> list[Sprite]:
    """Return the sprites in board units. `pixel` sizes the labels; None leaves them out."""
    drawing, survey = Drawing(game_type(board.game).blueprint), Survey(board)
    drawing.follow(survey)
    if pixel is None:
        return drawing.sprites()
    drawing.name_groups(survey)
    box = (0, 0, board.width, board.height)
    names = Sprite(9, box, lambda canvas: drawing.write_labels(canvas, QRectF(*box), pixel))
    return [*drawing.sprites(), names]
