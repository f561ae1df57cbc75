"""*Correct the table* by picking pieces up, and by tools that say what a click does."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import Any, ClassVar, NamedTuple

from engine.core.game import P
from engine.core.speech import Piece
from engine.core.words import capital
from gui.forms.controls import Button
from gui.game_kit.entry import Correction
from gui.game_kit.game_view import AnyDrawing

MOVE, REMOVE = "move", "remove"


class Tool(NamedTuple):
    """How a tool is shown. The code knows it only by its id."""

    label: str
    hint: str
    picture: str = ""
    """The kind of piece on its button."""


class PieceCorrection(Correction[P]):
    TOOLS: ClassVar[Mapping[str, Tool]] = {}
    """The tools by their ids, in the order of their buttons."""

    def __init__(self, drawing: AnyDrawing, position: P) -> None:
        super().__init__(position)
        self.drawing = drawing
        self.tool = MOVE
        self.held = ""
        """The mark of the piece that the player has picked up."""

    def chosen(self) -> Collection[str]:
        return [self.held] if self.held else ()

    def back(self) -> bool:
        was_holding, self.held = bool(self.held), ""
        return was_holding

    def change(self, change: Callable[..., P], *arguments: Any) -> None:
        self.position = change(self.position, *arguments)

    def put(self, field: str, value: object) -> None:
        self.position = self.position.but(**{field: value})

    def take_up(self, tool: str) -> None:
        self.tool, self.held = tool, ""

    def tool_button(self, tool: str, colour: str = "") -> Button:
        label, _, picture = self.TOOLS[tool]
        piece = Piece(kind=picture, colour=colour) if picture else None
        take_up = partial(self.take_up, tool)
        icon = partial(self.drawing.draw_piece, piece=piece) if piece else None
        return Button(label, take_up, checked=tool == self.tool, icon=icon, icon_size=16)


def named_options(values: Iterable[str]) -> list[tuple[str, str]]:
    """Return the options of a `Pick` among seats, colours or the like."""
    return [(value, capital(value)) for value in values]
