"""Placing a building."""

from collections.abc import Iterator

from engine.errors import IllegalMoveError
from engine.games.bus.city import City
from engine.games.bus.moves import Build
from engine.games.bus.position import BusPosition


def empty_spots_by_zone(city: City, position: BusPosition) -> Iterator[list[str]]:
    """Return the empty spots of each zone that has any, lowest zone first."""
    built = position.buildings
    return filter(None, ([spot for spot in zone if spot not in built] for zone in city.zones))


def open_spots(city: City, position: BusPosition) -> list[str]:
    return next(empty_spots_by_zone(city, position), [])


def build(city: City, position: BusPosition, move: Build) -> BusPosition:
    if move.spot in position.buildings:
        raise IllegalMoveError("A spot holds one building, and that spot is built on already.")
    spots = open_spots(city, position)
    if move.spot not in spots:
        raise IllegalMoveError(
            "A building goes in the lowest zone that has an empty spot, and "
            f"zone {city.spots[spots[0]].zone} still has one."
        )
    if position.phase == "first-buildings":
        position = position.but(bowl_draws=(*position.bowl_draws, (move.seat, move.type)))
    return position.but(
        buildings={**position.buildings, move.spot: move.type},
        new_spots=(*position.new_spots, move.spot),
    )
