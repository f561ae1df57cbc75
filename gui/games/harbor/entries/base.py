"""What all of Harbor's entries share."""

from engine.games.harbor.automa.overruling import Overruling
from engine.games.harbor.moves import HarborMove
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.terms import mark
from gui.game_kit.entry import Click
from gui.game_kit.guided_entry import GuidedEntry
from gui.games.harbor.drawing import HarborDrawing


class HarborEntry(GuidedEntry[HarborPosition]):
    drawing: HarborDrawing

    def __init__(
        self, drawing: HarborDrawing, position: HarborPosition, planned: HarborMove | None
    ) -> None:
        """`planned` is the player's draft of the move, or else the automa's own."""
        super().__init__(drawing, position)
        self.planned = planned
        self.sheet = drawing.game.sheet(position)
        self.seat = drawing.game.to_move(position) or position.automa
        self.begin()

    @property
    def overruling(self) -> Overruling:
        return Overruling(self.sheet, self.drawing.game.automa_rules(self.position), self.position)


def numbered(click: Click, kind: str, numbers: range) -> int | None:
    return next((number for number in numbers if mark(kind, number) in click.marks), None)
