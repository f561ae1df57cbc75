"""What all of Wireless's entries share."""

from engine.games.wireless.moves import WirelessMove
from engine.games.wireless.position import WirelessPosition
from gui.game_kit.guided_entry import GuidedEntry
from gui.games.wireless.drawing import WirelessDrawing


class WirelessEntry(GuidedEntry[WirelessPosition]):
    def __init__(
        self, drawing: WirelessDrawing, position: WirelessPosition, planned: WirelessMove | None
    ) -> None:
        """`planned` is the player's draft of the move, or else the automa's own."""
        super().__init__(drawing, position)
        self.sheet, self.seat, self.planned = drawing.game.sheet(position), position.turn, planned
        self.begin()
