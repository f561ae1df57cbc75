"""An entry that says what to click, and shows what a click would put there."""

from collections.abc import Iterable
from typing import ClassVar

from engine.core.game import P
from engine.core.position import Move
from engine.core.speech import Instruction, Piece
from gui.forms.controls import Button
from gui.game_kit.entry import Click, Entry, Pieces
from gui.game_kit.game_view import AnyDrawing
from gui.graphics.sprite import Sprite


class GuidedEntry(Entry[P]):
    HINT: ClassVar[str] = ""
    drawing: AnyDrawing

    def __init__(self, drawing: AnyDrawing, position: P) -> None:
        super().__init__(position)
        self.drawing = drawing

    def begin(self) -> None:
        """Set up the half-made choice. A game's base entry calls it once its own fields are set."""

    def hint(self) -> str:
        return self.HINT

    def piece_for(self, target: str) -> Piece | None:
        """Return what a click on this target would put there."""
        return None

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        if not (hover and (target := hover.among(self.targets()))):
            return ()
        return self.ghost_on(target, self.piece_for(target))

    def draft(self, move: Move) -> Pieces:
        """Keep a move whose fields the player is still filling in."""
        return Pieces([self.drawing.game.write_move(move)])

    def ghost_on(self, target: str, piece: Piece | None) -> Iterable[Sprite]:
        ghost = Instruction(text="", piece=piece, target=target)
        return self.drawing.ghost(self.position, ghost)


def move_button(label: str, move: Move, key: str = "") -> Button:
    return Button(label, lambda: move, key)
