"""The signs of a review's moments, which its plot and its lists share."""

from PySide6.QtGui import QPixmap

from gui.coach.moments import Kind, Moment
from gui.common.theme import Ink
from gui.graphics.canvas import piece_picture
from gui.graphics.pointers import badge
from gui.graphics.signs import LIFT, PUT

_SIGN_INKS: dict[Kind, Ink] = {"mistake": LIFT, "find": PUT, "luck": ("#8a5a00", "#a87a1e")}


def sign_picture(moment: Moment, pixels: int) -> QPixmap:
    return piece_picture(badge((0, 0), moment.sign, 18, _SIGN_INKS[moment.kind]).paint, pixels)
