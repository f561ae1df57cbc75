"""The boards' colours, each for the light and the dark theme."""

from engine.games.horseless_carriage.terms import CarType
from gui.common.theme import Ink

BOARD = ("#f6eedb", "#2b3037")
FRAME = ("#b9a780", "#4d5560")
SPACE = ("#fffcf3", "#3a414a")
BANDS = (
    ("#fbf6e6", "#363c44"),
    ("#e9e8c9", "#35474a"),
    ("#cfdfc6", "#335654"),
    ("#b2d0c4", "#33665f"),
)
GRID = ("#40705f3c", "#38ffffff")
QUADRANT = ("#7a6a48", "#aab2ba")
NUMERAL = ("#26705f3c", "#22ffffff")
OUT_OF_REACH = ("#70453d30", "#a0101215")
VEIL = ("#b8f6eedb", "#c02b3037")
BRASS = "#e9c567"
PAPER = "#fffaf0"
PRINT = "#26231f"
TYPES: dict[CarType, str] = {"car": "#b68be0", "truck": "#f3c53d", "sports": "#5fb0f2"}


def ink_on(colour: str) -> Ink:
    """Return an ink that can be read on a seat's or a track's colour, in either theme."""
    return PRINT if colour == "yellow" else ("#ffffff", PRINT)
