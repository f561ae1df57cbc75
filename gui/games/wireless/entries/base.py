"""What all of Wireless's entries share."""

from typing import TYPE_CHECKING

from engine.games.wireless.moves import WirelessMove
from engine.games.wireless.position import WirelessPosition
from gui.table.guided_entry import GuidedEntry

if TYPE_CHECKING:
    from gui.games.wireless.view import WirelessView


class WirelessEntry(GuidedEntry[WirelessPosition]):
    def __init__(
        self, view: "WirelessView", position: WirelessPosition, planned: WirelessMove | None
    ) -> None:
        """`planned` is the player's draft of the move, or else the automa's own."""
        super().__init__(view, position)
        self.sheet, self.seat, self.planned = view.game.sheet(position), position.turn, planned
        self.begin()
