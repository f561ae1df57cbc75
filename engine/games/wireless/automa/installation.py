"""Where a station goes. `reward` says what it brings in."""

from engine.core.chance import Choice
from engine.core.rule_sheet import Decision, Draw, Rule, Trace
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.moves import Install
from engine.games.wireless.rules.actions import next_side
from engine.games.wireless.terms import STATIONS_MARK, Side

INSTALLATION = Decision("installation", "Installation", source="Installation")
_LOWEST_STATION = Rule(
    INSTALLATION,
    "lowest-station",
    "It takes the lowest station left on its board, which is Modulated or Unmodulated.",
    says="Its lowest station is {side:cap}",
)
_TOP_TILE = Draw(
    INSTALLATION,
    "tile",
    "It reveals the top Installation tile of that kind. Tile and station go on the Location with "
    "the tile’s number.",
    says="Top {side:cap} Installation tile",
)


def install(trace: Trace, outlook: Outlook) -> Install:
    side = next_side(outlook.sheet, outlook.position)
    assert side, "the lowest station has been asked for"
    _LOWEST_STATION.note(trace, [STATIONS_MARK], side=side)
    move = reveal_tile(trace, outlook, side)
    trace.sum_up(
        "It drew Installation, and tile {tile} was on top for its next station, {side:cap,a} one.",
        tile=move.location,
        side=side,
    )
    return move


def reveal_tile(trace: Trace, outlook: Outlook, side: Side) -> Install:
    tiles = [Choice(value=str(n), label=f"tile {n}") for n in outlook.position.face_down_of(side)]
    (tile,) = _TOP_TILE.draw(trace, tiles, side=side)
    return Install(seat=outlook.seat, location=int(tile))
