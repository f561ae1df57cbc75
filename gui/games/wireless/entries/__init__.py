"""Mirroring the player's turn of Wireless, or making the automa's move for it."""

from engine.games.wireless.moves import WirelessMove
from engine.games.wireless.position import WirelessPosition
from gui.games.wireless.drawing import WirelessDrawing
from gui.games.wireless.entries.actions import Acting
from gui.games.wireless.entries.base import WirelessEntry
from gui.games.wireless.entries.follow_ups import Discarding, Following, Gaining, Rewarding
from gui.games.wireless.entries.player import PlayerTurn
from gui.games.wireless.entries.scoring import Scoring

_BY_STEP: dict[str, type[WirelessEntry]] = {
    "station": Acting,
    "reward": Rewarding,
    "discard": Discarding,
    "gain": Gaining,
    "bonus": Following,
}


def entry_for(
    drawing: WirelessDrawing, position: WirelessPosition, planned: WirelessMove | None
) -> WirelessEntry:
    if position.phase == "scoring":
        return Scoring(drawing, position, planned)
    if position.turn == position.player:
        return PlayerTurn(drawing, position, planned)
    due = position.next_due
    if due and position.is_guide and due.step in ("reward", "gain"):
        return Following(drawing, position, planned)
    return (_BY_STEP[due.step] if due else Acting)(drawing, position, planned)
