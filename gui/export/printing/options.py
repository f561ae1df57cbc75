"""What the player may choose about a print, and within which limits."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from PySide6.QtGui import QPageSize

from engine.errors import MalformedError
from gui.common.paper import PAPERS, usual_paper
from gui.game_kit.printout import Size


class Range(NamedTuple):
    name: str
    low: float
    high: float
    unit: str = " mm"


RANGES = {
    "piece": Range("The piece’s width", 3, 100),
    "scale": Range("The scale", 10, 400, "%"),
    "overlap": Range("The overlap", 0, 30),
    "margin": Range("The margin", 3, 15),
}


@dataclass(frozen=True)
class Options:
    paper: str = field(default_factory=usual_paper)
    poster: bool = False
    piece: float | None = None
    """The measured width of the game's gauge piece."""
    scale: float = 100
    """The map's size, in percent of that which fits the piece."""
    overlap: float = 10
    margin: float = 10
    """The edge of a sheet that stays blank, since printers cannot reach it."""
    only: Literal["board", "components"] | None = None

    def __post_init__(self) -> None:
        for key, (name, low, high, unit) in RANGES.items():
            if (value := getattr(self, key)) is not None and not low <= value <= high:
                raise MalformedError(f"{name} must be {low} to {high}{unit}, not {value:g}.")

    @property
    def sheet(self) -> Size:
        """The paper, upright."""
        size = QPageSize(PAPERS[self.paper]).size(QPageSize.Unit.Millimeter)
        return size.width(), size.height()
