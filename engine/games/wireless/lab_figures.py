"""What the lab counts in Wireless. Only the automa's side is known."""

from collections.abc import Iterator

from engine.core.game_figures import Entry, Figure
from engine.games.wireless.game import Wireless
from engine.games.wireless.moves import Forgo, Idle, Send, WirelessMove
from engine.games.wireless.position import WirelessPosition

FIGURES = (
    Figure("stations", "Stations at the end"),
    Figure("sendings", "Transmissions and Modulations"),
    Figure("idle_tiles", "Action tiles without effect"),
    Figure("forgone", "Bonuses forgone"),
    Figure("contracts", "Contracts at the end"),
    Figure("patents", "Patents at the end"),
)
_COUNTED = {Send: "sendings", Idle: "idle_tiles", Forgo: "forgone"}


def entries(
    game: Wireless, before: WirelessPosition, move: WirelessMove, after: WirelessPosition
) -> Iterator[Entry]:
    for seat in after.automas:
        if name := _COUNTED.get(type(move)):
            yield seat, name, 1
        if game.to_move(after) is None:
            yield seat, "stations", len(after.stations)
            yield seat, "contracts", after.contracts
            yield seat, "patents", after.patents
