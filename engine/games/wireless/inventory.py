"""What should be where, for checking the real table."""

from collections.abc import Iterable, Iterator

from engine.core.inventory import Counter, Inventory, Item, Kind, Pile, Place, Stop
from engine.core.speech import Piece
from engine.core.words import count, listed
from engine.games.wireless import terms
from engine.games.wireless.in_the_box import lays_tiles
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.sheet import Sheet

_ACTION_TILE = Kind("action", "Action tile")


def inventory(sheet: Sheet, position: WirelessPosition) -> Inventory:
    stops = [
        _stations(sheet, position),
        Stop.by_kind("Its Signals on the map", _sent(sheet, position)),
    ]
    rest = [*_on_shared_boards(position)]
    if position.way == "box":
        stops.append(Stop.by_place("The automa’s pile", _set_aside(position)))
    elif position.is_guide:
        rest.append(_credits_left(position))
    else:
        columns = (
            f"Column {column}: {', '.join(tile.kind.title() for tile in tiles)}"
            for column, tiles in sorted(position.columns.items())
            if tiles
        )
        tiles = Stop.of("Its Technologies and Tycoons", _columns(position), columns)
        stops.append(Stop.by_place("The Signals on its board", _signals(sheet, position)))
        stops.append(tiles.noting(count(position.patents, "Patent")))
        rest = [_credits_left(position), *_holdings(position), *rest]
    stacks = Stop.by_place("Its stacks", _stacks(position))._replace(is_drawn_from=True)
    return Inventory.of([*stops, Stop.by_place("The rest of its pieces", rest), stacks])


def _stations(sheet: Sheet, position: WirelessPosition) -> Stop:
    station = Kind("station", "station", owner=position.automa)
    piles = [Pile(station, _location(location)) for location in position.stations]
    summary = [f"Stations on the map: {_numbers(position.stations)}"]
    if lays_tiles(sheet, position):
        piles += [Pile(_tile(location), _location(location)) for location in position.laid]
        summary.append(f"Installation tiles on the map: {_numbers(position.laid)}")
    if position.way != "box":
        piles.append(Pile(station, Place(terms.STATIONS_MARK, "its board"), position.stations_left))
        summary.append(f"{count(position.stations_left, 'station')} on its board")
    return Stop.of("Its stations", piles, summary)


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


def _set_aside(position: WirelessPosition) -> Iterator[Pile]:
    aside = Place("", "the automa’s pile", id="aside")
    yield Pile(Kind("contract", "Contract"), aside, position.contracts)
    for tile in position.tiles:
        if not tile.is_starting:
            yield Pile(Kind(tile.kind, f"{tile.kind.title()} tile"), aside)


def _credits_left(position: WirelessPosition) -> Pile:
    return Pile(_kind(position, "credit"), Place(terms.CREDITS_MARK, "its board"), position.credits)


def _holdings(position: WirelessPosition) -> Iterator[Item]:
    nations = Place(terms.NATIONS_MARK, "its Nations column", "in")
    yield Pile(_kind(position, "flag"), nations, position.flags)
    contracts = Place(terms.CONTRACTS_MARK, "its Contracts column", "in")
    yield Pile(_kind(position, "contract"), contracts, position.contracts)


def _on_shared_boards(position: WirelessPosition) -> Iterator[Item]:
    area = Place(terms.CREDIT_AREA_MARK, "the Credit area", "in")
    yield Pile(_kind(position, "credit"), area, terms.CREDITS - position.credits)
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
