"""The common look of games whose real components we have never seen."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from pydantic import JsonValue

from engine.core.box_game import PRACTICE_NOTICE, B, BoxGame
from engine.core.position import Seat
from engine.core.speech import Instruction
from gui.common.theme import Ink
from gui.game_kit.game_view import Drawing
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas, rounded
from gui.graphics.sprite import BACKDROP, Sprite

_G = TypeVar("_G", bound=BoxGame[Any, Any, Any, Any])

PAPER = ("#f6eedb", "#30353c")
PAPER_EDGE = ("#c8b892", "#59616c")
WELL = ("#e9dec3", "#262a30")
DASHES = (3.0, 3.0)
NOT_KNOWN = "not known yet"
PRINT = BACKDROP + 10
"""The layer of what the sheet tells. It lies under the glow, as a printed board does."""
_PRACTICE = ("#a5321f", "#ff9d8a")


class SchematicDrawing(Drawing[_G, B]):
    def bare_board(self) -> Iterable[Sprite]:
        human, automa = self.game.colours[:2]
        seats = [Seat(colour=human), Seat(colour=automa, automa=True)]
        return self.pieces(self.game.start(seats, {}))

    def planned(self, placed: Sequence[JsonValue], instruction: Instruction | None) -> Any:
        """Return the move to start from: the player's draft, or the automa's, to overrule."""
        drafts = placed or ([instruction.part] if instruction else [])
        return self.game.read_move(drafts[-1]) if drafts else None

    def heading(self, position: B, box: Box) -> Sprite:
        """Return the game's title, and a warning that goes into every picture of a practice set."""
        title = self.game.given_title(position)
        return boxed(BACKDROP + 1, box, _heading, title, self.game.board.practice)


def panel(canvas: Canvas, box: Box, fill: Ink = PAPER) -> None:
    left, top, width, height = box
    canvas.box((left, top + 2, width, height), "#22000000", radius=12)
    canvas.box(box, fill, PAPER_EDGE, 1.2, 12)


def unknown(canvas: Canvas, box: Box, text: str = "Not known yet") -> None:
    """Draw room for something that lies only on the real table."""
    x, y = centre(box)
    canvas.path(rounded(box), None, PAPER_EDGE, 1.3, DASHES)
    canvas.text((x, y - 10), text, 16, "soft", room=box[2] - 8)
    canvas.text((x, y + 11), "Asked for when needed", 14, "soft", italic=True, room=box[2] - 8)


def _heading(canvas: Canvas, box: Box, title: str, is_practice: bool) -> None:
    left, _, width, _ = box
    y, room = centre(box)[1], width / 2 - 8
    canvas.text((left, y), title, 23, bold=True, align="left", room=room)
    if is_practice:
        at = left + width, y
        canvas.text(at, PRACTICE_NOTICE, 19, _PRACTICE, bold=True, align="right", room=room)
