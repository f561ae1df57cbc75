"""What cannot be true of a position, or of the answers about its components."""

from collections.abc import Iterator

from engine.games.wireless import facts
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.sheet import Sheet
from engine.games.wireless.terms import (
    BOARD_STATIONS,
    MOST_TRACKS,
    PROGRESS_SIGNALS,
    SIDES,
)


def unknown_ids(position: WirelessPosition) -> Iterator[str]:
    if position.turn not in position.colours:
        yield f"the seat {position.turn!r}"


def oddities(sheet: Sheet, position: WirelessPosition) -> Iterator[str]:
    yield from sheet_oddities(sheet)
    for tile in position.laid:
        if tile in position.face_down:
            yield f"Installation tile {tile} is both on the map and in its stack."
        if tile not in position.stations:
            yield f"Installation tile {tile} is on the map without a station."
    stations, owned = len(position.stations) + position.stations_left, BOARD_STATIONS + len(SIDES)
    if stations > owned:
        yield f"The automa has {stations} stations on the map and on its board, but owns {owned}."
    in_play = position.ready + sum(position.sent.values())
    released = sheet.settings.ready_signals + sum(position.taken.values())
    if in_play != released:
        yield f"Its Ready area and the map hold {in_play} of its Signals, instead of {released}."
    limits = (
        (position.flags, facts.NATIONS_SPACES, "It has more Flags than its Nations column holds."),
        (position.contracts, facts.CONTRACTS_SPACES, "Its Contracts overflow their column."),
        (position.link, facts.LAST_LINK, "It is past the end of the Permanent Links track."),
        (max(position.columns, default=0), facts.COLUMNS, "It has tiles beyond its last column."),
    )
    for number, fact, text in limits:
        if number > (sheet.number(fact) or number):
            yield text


def sheet_oddities(sheet: Sheet) -> Iterator[str]:
    tracks = range(1, (sheet.number(facts.TRACKS) or MOST_TRACKS) + 1)
    starts = [sheet.number(facts.signals(track)) for track in tracks]
    total = sum(start or 0 for start in starts)
    if total > PROGRESS_SIGNALS or (None not in starts and total != PROGRESS_SIGNALS):
        yield f"The Progress tracks start with {total} Signals, instead of {PROGRESS_SIGNALS}."
