"""What should be where on the real table."""

from collections.abc import Iterator
from itertools import pairwise

from engine.core.inventory import Counter, Inventory, Item, Kind, Pile, Place, Stop
from engine.core.speech import Piece
from engine.core.words import capital, count
from engine.games.bus.city import City
from engine.games.bus.places import junction_words, spot_words, street_words
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.passengers import occupied_spots, passengers_outside, supply
from engine.games.bus.terms import (
    ACTIONS,
    BUILDINGS,
    CLOCK_MARK,
    PHASE_NAMES,
    Building,
    slot_mark,
    slot_name,
    stones_mark,
)

_PASSENGER = Kind("passenger", "passenger", piece=Piece(kind="passenger"))
_STONE = Kind("stone", "time stone", piece=Piece(kind="stone"))
_START_BUS = Kind("start", "the start bus", is_unique=True)


def inventory(city: City, position: BusPosition) -> Inventory:
    seats = position.colours
    left = f"{supply(city, position)} in the supply"
    lines = (Stop.by_kind(f"{capital(s)}’s line", _line(city, position, s)) for s in seats)
    houses = (Stop.by_kind(f"{capital(k)}s", _buildings(city, position, k)) for k in BUILDINGS)
    actions = [
        f"{PHASE_NAMES[action]}: {', '.join(map(capital, chosen))}"
        for action in ACTIONS
        if (chosen := position.on(action))
    ]
    clock = [
        f"The hand is on {position.clock}, with {count(position.stones, 'time stone')}",
        f"{capital(position.start)} has the start bus",
    ]
    return Inventory.of(
        [
            *lines,
            *houses,
            Stop.by_kind("Passengers", _passengers(city, position)).noting(left),
            Stop.of("Clock and action board", _board(position), [*clock, *actions]),
            Stop.of("Seats", _supplies(position), (_seat_line(position, s) for s in seats)),
        ]
    )


def _line(city: City, position: BusPosition, seat: str) -> Iterator[Pile]:
    piece = Piece(kind="street", colour=seat)
    stick = Kind(("stick", seat), f"{seat} stick", owner=seat, piece=piece)
    for start, to in pairwise(position.line(seat)):
        street = city.exits[start][to]
        name = city.street_name(street)
        if not city.has_own_name(street):
            name = street_words(city, start, to)
        yield Pile(stick, Place(street, name))


def _buildings(city: City, position: BusPosition, building: Building) -> Iterator[Pile]:
    kind = Kind(building, building, piece=Piece(kind=building), family="buildings")
    for spot in city.atlas.west_to_east(s for s, b in position.buildings.items() if b == building):
        yield Pile(kind, Place(spot, spot_words(city, spot), holds_one=True))


def _passengers(city: City, position: BusPosition) -> Iterator[Pile]:
    for junction in city.atlas.west_to_east(position.passengers):
        name = junction_words(city, junction)
        outside = passengers_outside(city, position, junction)
        yield Pile(_PASSENGER, Place(junction, name, "at", near=junction), outside)
        for spot in occupied_spots(city, position, junction):
            inside = f"the {position.buildings[spot]} at {name}"
            yield Pile(_PASSENGER, Place(spot, inside, "in", near=junction))


def _board(position: BusPosition) -> Iterator[Item]:
    yield Counter("clock", "the clock hand", position.clock, CLOCK_MARK)
    yield Pile(_STONE, Place(CLOCK_MARK, "the clock"), position.stones)
    yield Pile(_START_BUS, _with(position.start))
    for action in ACTIONS:
        for slot, seat in enumerate(position.on(action)):
            yield Pile(_marker(seat), Place(slot_mark(action, slot), slot_name(action, slot)))


def _supplies(position: BusPosition) -> Iterator[Item]:
    for seat, company in position.companies.items():
        who, mark = capital(seat), stones_mark(seat)
        disc = Counter(("score", seat), f"{who}’s score disc", company.score, mark, owner=seat)
        yield disc._replace(family="the score discs")
        yield Counter(("buses", seat), f"{who}’s buses in service", company.buses, mark, owner=seat)
        stock = Place(mark, f"{who}’s supply", "in", is_supply=True)
        yield Pile(_marker(seat), stock, company.markers)
        yield Pile(_STONE, _with(seat), company.stones)


def _seat_line(position: BusPosition, seat: str) -> str:
    company = position.companies[seat]
    stones = f", {count(company.stones, 'time stone')}" if company.stones else ""
    return (
        f"{capital(seat)}: {count(company.score, 'point')}, "
        f"{count(company.buses, 'bus', 'buses')}, {count(company.markers, 'marker')}{stones}"
    )


def _marker(seat: str) -> Kind:
    piece = Piece(kind="marker", colour=seat)
    return Kind(("marker", seat), f"{seat} marker", owner=seat, piece=piece, family="markers")


def _with(seat: str) -> Place:
    return Place(stones_mark(seat), capital(seat), "with")
