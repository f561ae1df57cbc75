"""Changing a position by hand, whatever the rules say."""

from engine.errors import IllegalMoveError
from engine.games.wireless.position import (
    BonusDue,
    DiscardDue,
    RewardDue,
    Tile,
    WirelessPosition,
    toggled,
)
from engine.games.wireless.terms import REACHES, Phase, TileKind


def toggle_station(position: WirelessPosition, location: int) -> WirelessPosition:
    is_new = location not in position.stations
    return position.but(stations=toggled(position.stations, location, is_new))


def toggle_mark(position: WirelessPosition, location: int) -> WirelessPosition:
    return position.but(marked=toggled(position.marked, location, location not in position.marked))


def move_station(position: WirelessPosition, start: int, end: int) -> WirelessPosition:
    """Swap the two Installation tiles, as if the other had been revealed."""
    if end != start and end in position.stations:
        raise IllegalMoveError(f"Location {end} has a station of the automa’s already.")
    swap = {start: end, end: start}

    def swapped(locations: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(swap.get(location, location) for location in locations))

    due = (
        step.but(location=end)
        if isinstance(step, RewardDue | DiscardDue | BonusDue) and step.location == start
        else step
        for step in position.due
    )
    return position.but(
        stations=swapped(position.stations),
        laid=swapped(position.laid),
        face_down=swapped(position.face_down),
        sent={swap.get(location, location): sent for location, sent in position.sent.items()},
        unpaid=(*(v.but(location=swap.get(v.location, v.location)) for v in position.unpaid),),
        due=(*due,),
    )


def cycle_tile(position: WirelessPosition, location: int) -> WirelessPosition:
    """Move a tile from its stack to the map, to the discards, and back to its stack."""
    was_face_down, was_laid = location in position.face_down, location in position.laid
    return position.but(
        face_down=toggled(position.face_down, location, not (was_face_down or was_laid)),
        laid=toggled(position.laid, location, was_face_down),
    )


def cycle_signals(position: WirelessPosition, location: int) -> WirelessPosition:
    """Put one more Signal from the Ready area along the arrow, or take them all back."""
    before = position.sent.get(location, 0)
    after = (before + 1) % (len(REACHES) + 1)
    ready = max(0, position.ready + before - after)
    return position.but(sent={**position.sent, location: after}, ready=ready)


def add_tile(position: WirelessPosition, column: int, kind: TileKind) -> WirelessPosition:
    return _with_column(position, column, *position.columns.get(column, ()), Tile(kind=kind))


def move_tile(position: WirelessPosition, start: int, end: int | None) -> WirelessPosition:
    """Move a column's top tile to another column, or off the board."""
    tiles = position.columns.get(start, ())
    position = _with_column(position, start, *tiles[:-1])
    if end is None:
        return position
    return _with_column(position, end, *position.columns.get(end, ()), *tiles[-1:])


def toggle_patent(position: WirelessPosition, column: int) -> WirelessPosition:
    if not (tiles := position.columns.get(column)):
        raise IllegalMoveError(f"Column {column} has no tile to reach an Action Box with.")
    return _with_column(position, column, *tiles[:-1], tiles[-1].but(patent=not tiles[-1].patent))


def set_phase(position: WirelessPosition, phase: Phase) -> WirelessPosition:
    """Go to another phase, dropping whatever the automa had still to do in this one."""
    return position.but(phase=phase, due=(), round=max(position.round, int(phase != "setup")))


def set_turn(position: WirelessPosition, seat: str) -> WirelessPosition:
    """Begin a seat's turn, dropping whatever the automa had still to do."""
    return position.but(turn=seat, due=(), phase="play", round=max(1, position.round))


def _with_column(position: WirelessPosition, column: int, *tiles: Tile) -> WirelessPosition:
    columns = {**position.columns, column: tiles}
    return position.but(columns={number: held for number, held in columns.items() if held})
