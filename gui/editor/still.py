"""A board as the editor draws it, for a picture. It need not be playable."""

from PySide6.QtCore import QRectF

from engine.geometry.board import Board
from engine.geometry.survey import Survey
from gui.editor.drawing import Drawing
from gui.editor.labelling import Labelling
from gui.game_kit.look import MARKERS
from gui.graphics.labels import write
from gui.graphics.sprite import Sprite


def still_sprites(board: Board, pixel: float | None) -> list[Sprite]:
    """Return the sprites in board units, the lowest first.

    `pixel` sizes the labels; None leaves them out.
    """
    drawing, survey = Drawing(board), Survey(board)
    drawing.follow(survey)
    sprites, frame = drawing.sprites(), drawing.look.frame
    if pixel is None:
        return sprites
    names = Labelling(drawing, survey, QRectF(*frame), pixel).placed.values()
    return [*sprites, *(Sprite(MARKERS + 1, name.bounds, write, (name,)) for name in names)]
