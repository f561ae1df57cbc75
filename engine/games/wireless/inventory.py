"""What should be where, for checking the real table."""

from collections.abc import Iterable

from engine.core.words import count, listed
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules.scoring import holdings
from engine.games.wireless.sheet import Sheet
from engine.games.wireless.terms import GROUPS


def inventory(sheet: Sheet, position: WirelessPosition) -> dict[str, list[str]]:
    held = holdings(position)
    signals = [
        f"Signals from Location {location}: on "
        + listed(sheet.target_name(location, reach) for reach in range(sent))
        for location, sent in sorted(position.sent.items())
        if sent
    ]
    tracks = [
        f"Progress track {track}: {count(left, 'Signal')}"
        for track in sorted(position.taken)
        if (left := sheet.signals_on(position, track)) is not None
    ]
    columns = [
        f"Column {column}: {listed(tile.kind.title() for tile in tiles)}"
        for column, tiles in sorted(position.columns.items())
    ]
    return {
        "The map": [
            f"The automa’s stations: {_numbers(position.stations)}",
            f"Installation tiles: {_numbers(position.laid)}",
            *signals,
        ],
        "The automa’s board": [
            f"{count(position.stations_left, 'station')} and {count(position.credits, 'Credit')}",
            f"Ready area: {count(position.ready, 'Signal')}",
            *tracks,
            listed([held["flags"], held["contracts"], held["patents"]]),
            *columns,
        ],
        "Elsewhere": [
            held["links"],
            held["credits"],
            f"Installation tiles face down: {_numbers(position.face_down)}",
            "Action tiles: "
            + listed(f"{sum(position.stacks.get(g, {}).values())} in {g}" for g in GROUPS),
        ],
    }


def _numbers(locations: Iterable[int]) -> str:
    return listed(map(str, locations)) or "none"
