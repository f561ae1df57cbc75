"""Mirroring the player's turn of Wireless, or making the automa's move for it."""

from typing import TYPE_CHECKING

from engine.games.wireless.moves import WirelessMove
from engine.games.wireless.position import WirelessPosition
from gui.games.wireless.entries.actions import Acting
from gui.games.wireless.entries.base import WirelessEntry
from gui.games.wireless.entries.follow_ups import Discarding, Gaining, Rewarding
from gui.games.wireless.entries.player import PlayerTurn, Scoring

if TYPE_CHECKING:
    from gui.games.wireless.view import WirelessView

_BY_STEP: dict[str, type[WirelessEntry]] = {
    "station": Acting,
    "reward": Rewarding,
    "discard": Discarding,
    "gain": Gaining,
}


def entry_for(
    view: "WirelessView", position: WirelessPosition, planned: WirelessMove | None
) -> WirelessEntry:
    if position.phase == "scoring":
        return Scoring(view, position, planned)
    if position.turn == position.player:
        return PlayerTurn(view, position, planned)
    due = position.next_due
    return (_BY_STEP[due.step] if due else Acting)(view, position, planned)
