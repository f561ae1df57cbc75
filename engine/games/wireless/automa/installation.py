"""Where a station goes. `reward` says what it brings in."""

from engine.core.chance import Choice
from engine.core.rule_sheet import Decision, Draw, Options, PreferenceList, Rule, Trace, least
from engine.core.rule_sheet.clause import OURS
from engine.games.wireless.automa import words
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.moves import Install
from engine.games.wireless.rules.actions import next_side
from engine.games.wireless.terms import STATIONS_MARK, Side, location_mark

INSTALLATION = Decision("installation", "Installation", source="Installation")
_LOWEST_STATION = Rule(
    INSTALLATION,
    "lowest-station",
    "It takes the lowest station left on its board, which is Modulated or Unmodulated.",
    says="Its lowest station is {side:cap}",
    fixed="Its stations leave its board from the bottom.",
)
_TOP_TILE = Draw(
    INSTALLATION,
    "tile",
    "It reveals {tiles_revealed:#Installation tile} from the top of that kind’s stack. Tile and "
    "station go on the Location with the tile’s number.",
    says={
        "one": "Top {side:cap} Installation tile",
        "several": "Top {side:cap} Installation tiles (shuffle back those that it leaves)",
    },
)
_PICK = PreferenceList[Outlook, int](
    INSTALLATION,
    "pick",
    "If a house rule has it reveal several, it picks one and the others are shuffled back.",
    least("lowest", "Prefers the lowest number", lambda it, tile: tile),
    vocabulary=words.INSTALLATION_TILE,
    says="Revealed",
    source=OURS,
)


def install(trace: Trace, outlook: Outlook) -> Install:
    side = next_side(outlook.sheet, outlook.position)
    assert side, "the lowest station has been asked for"
    _LOWEST_STATION.note(trace, [STATIONS_MARK], side=side)
    move = reveal_tile(trace, outlook, side)
    trace.sum_up(
        "It drew Installation, and tile {tile} was {how} for its next station, {side:cap,a} one.",
        how="on top" if outlook.settings.tiles_revealed == 1 else "its pick",
        tile=move.location,
        side=side,
    )
    return move


def reveal_tile(trace: Trace, outlook: Outlook, side: Side) -> Install:
    tiles = [Choice(value=str(n), label=f"tile {n}") for n in outlook.position.face_down_of(side)]
    number = min(outlook.settings.tiles_revealed, len(tiles))
    case = "several" if number > 1 else "one"
    drawn = sorted(map(int, _TOP_TILE.draw(trace, tiles, number, case=case, side=side)))
    options = Options(drawn, marks=lambda tile: [location_mark(tile)])
    tile = _PICK.choose(trace, outlook, options) if number > 1 else drawn[0]
    return Install(seat=outlook.seat, location=tile)
