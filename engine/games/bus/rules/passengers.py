"""Passengers: their arrival, and who is inside a building."""

from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.bus.city import City
from engine.games.bus.moves import AddPassenger
from engine.games.bus.position import BusPosition
from engine.games.bus.terms import Building


def supply(city: City, position: BusPosition) -> int:
    return max(0, city.sheet.passengers - sum(position.passengers.values()))


def buildings_at(
    city: City, position: BusPosition, junction: str, kind: Building | None = None
) -> list[str]:
    built = position.buildings
    return [s for s in city.spots_at[junction] if s in built and kind in (None, built[s])]


def surplus(city: City, position: BusPosition, junction: str, clock: Building) -> int:
    """Return the passengers who wait with the clock on a type; below zero, the vacant buildings."""
    room = len(buildings_at(city, position, junction, clock))
    return position.passengers.get(junction, 0) - room


def occupied_spots(city: City, position: BusPosition, junction: str) -> list[str]:
    """Return the buildings that hold a passenger on the table now."""
    spots = buildings_at(city, position, junction, position.clock)
    settled = [spot for spot in spots if spot not in position.new_spots]
    return settled[: position.passengers.get(junction, 0)]


def vacant_spots(city: City, position: BusPosition, junction: str) -> list[str]:
    """Return the buildings of the clock's type that hold no passenger now."""
    occupied = occupied_spots(city, position, junction)
    return [s for s in buildings_at(city, position, junction, position.clock) if s not in occupied]


def passengers_outside(city: City, position: BusPosition, junction: str) -> int:
    """Return how many passengers stand on the junction itself, in no building."""
    return position.passengers.get(junction, 0) - len(occupied_spots(city, position, junction))


def add_passenger(city: City, position: BusPosition, move: AddPassenger) -> BusPosition:
    if move.station not in city.stations:
        name = capital(city.junction_name(move.station))
        raise IllegalMoveError(f"Passengers arrive only at a train station. {name} is not one.")
    return position.with_passengers(move.station, 1)
