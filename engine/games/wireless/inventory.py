"""What should be where, for checking the real table."""

from collections.abc import Iterable, Iterator

from engine.core.inventory import Counter, Inventory, Item, Kind, Pile, Place, Stop
from engine.core.speech import Piece
from engine.core.words import count, listed
from engine.games.wireless import terms
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.sheet import Sheet

_ACTION_TILE = Kind("action", "Action tile")


def inventory(sheet: Sheet, position: WirelessPosition) -> Inventory:
    stations = [
        f"Stations on the map: {_numbers(position.stations)}",
        f"Installation tiles on the map: {_numbers(position.laid)}",
        f"{count(position.stations_left, 'station')} on its board",
    ]
    columns = (
        f"Column {column}: {', '.join(tile.kind.title() for tile in tiles)}"
        for column, tiles in sorted(position.columns.items())
        if tiles
    )
    tiles = Stop.of("Its Technologies and Tycoons", _columns(position), columns)
    return Inventory.of(
        [
            Stop.of("Its stations", _stations(position), stations),
            Stop.by_kind("Its Signals on the map", _sent(sheet, position)),
            Stop.by_place("The Signals on its board", _signals(sheet, position)),
            tiles.noting(count(position.patents, "Patent")),
            Stop.by_place("The rest of its pieces", _holdings(position)),
            Stop.by_place("Its stacks", _stacks(position))._replace(is_drawn_from=True),
        ]
    )


def _stations(position: WirelessPosition) -> Iterator[Pile]:
    station = Kind("station", "station", owner=position.automa)
    for location in position.stations:
        yield Pile(station, _location(location))
    yield Pile(station, Place(terms.STATIONS_MARK, "its board"), position.stations_left)
    for location in position.laid:
        yield Pile(_tile(location), _location(location))


def _sent(sheet: Sheet, position: WirelessPosition) -> Iterator[Pile]:
    signal = _kind(position, "signal")
    for location, sent in sorted(position.sent.items()):
        for reach in range(sent):
            name = sheet.target_name(location, reach)
            yield Pile(signal, Place(terms.arrow_mark(location), name, id=reach))


def _signals(sheet: Sheet, position: WirelessPosition) -> Iterator[Item]:
    ready = Place(terms.READY_MARK, "its Ready area", "in")
    yield Pile(_kind(position, "signal"), ready, position.ready)
    for track in sheet.tracks(position):
        # Its value is the Signals that are gone, since the app may not know how many it began with.
        taken, left = position.taken.get(track, 0), sheet.signals_on(position, track)
        full = "all its Signals"
        words = f"all but {count(taken, 'Signal')}" if taken else full
        yield Counter(
            ("track", track),
            f"Progress track {track}",
            taken,
            terms.track_mark(track),
            words if left is None else count(left, "Signal"),
            words_for_zero=full,
        )


def _columns(position: WirelessPosition) -> Iterator[Pile]:
    for column, tiles in sorted(position.columns.items()):
        mark = terms.column_mark(column)
        for space, tile in enumerate(tiles, 1):
            kind = Kind(tile.kind, f"{tile.kind.title()} tile", piece=Piece(kind=tile.kind))
            yield Pile(kind, Place(mark, f"column {column}, space {space}", "in", id=space))
            box = Place(mark, f"the Action Box of column {column}")
            yield Pile(_kind(position, "patent"), box, int(tile.patent))


def _holdings(position: WirelessPosition) -> Iterator[Item]:
    credit, area = _kind(position, "credit"), Place(terms.CREDIT_AREA_MARK, "the Credit area", "in")
    yield Pile(credit, Place(terms.CREDITS_MARK, "its board"), position.credits)
    yield Pile(credit, area, terms.CREDITS - position.credits)
    nations = Place(terms.NATIONS_MARK, "its Nations column", "in")
    yield Pile(_kind(position, "flag"), nations, position.flags)
    contracts = Place(terms.CONTRACTS_MARK, "its Contracts column", "in")
    yield Pile(_kind(position, "contract"), contracts, position.contracts)
    link = position.link
    yield Counter("link", "its Permanent Links marker", link, terms.LINKS_MARK, f"space {link}")


def _stacks(position: WirelessPosition) -> Iterator[Pile]:
    for group in terms.GROUPS:
        tiles = sum(position.stacks.get(group, {}).values())
        yield Pile(_ACTION_TILE, Place(terms.stack_mark(group), f"stack {group}", "in"), tiles)
    for location in sorted(position.face_down):
        yield Pile(_tile(location), Place(terms.TILES_MARK, "its face-down stack", "in"))


def _kind(position: WirelessPosition, kind: str) -> Kind:
    seat = position.automa
    return Kind(kind, kind.title(), owner=seat, piece=Piece(kind=kind, colour=seat))


def _tile(location: int) -> Kind:
    name = f"Installation tile {location}"
    return Kind(("tile", location), name, family="Installation tiles", is_unique=True)


def _location(location: int) -> Place:
    return Place(terms.location_mark(location), f"Location {location}")


def _numbers(locations: Iterable[int]) -> str:
    return listed(map(str, sorted(locations))) or "none"
