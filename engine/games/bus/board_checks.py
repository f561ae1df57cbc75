"""What Bus needs of a board."""

from collections.abc import Iterator

from pydantic import ValidationError

from engine.core.words import complaint, count
from engine.games.bus.city import BLUEPRINT, City
from engine.games.bus.terms import FIRST_BUILDINGS, SEAT_COUNTS
from engine.geometry.board import Board
from engine.geometry.checks import Problem
from engine.geometry.names import Names


def city_problems(board: Board) -> Iterator[Problem]:
    try:
        city = City(board)
    except ValidationError as error:
        yield Problem(f"The component sheet is malformed at {complaint(error)}")
        return
    names = Names(board, BLUEPRINT)
    for link in board.links:
        if not all(end in city.exits for end in link.ends):
            yield Problem(names.say("{} does not join two junctions.", link.id), (link.id,))
        elif not link.name:
            yield Problem(names.say("{} has no name.", link.id), (link.id,), is_error=False)
    if not board.links:
        yield Problem("The city has no street.")
    if city.spots:
        yield from _setup_problems(city)
    else:
        yield Problem("The city has no building spot.")
    if not city.stations:
        yield Problem("The city has no train station.")
    if not city.roundabouts:
        text = "The city has no roundabout, so it starts without passengers."
        yield Problem(text, is_error=False)
    for group in sorted(city.atlas.connected_groups(city.junctions), key=len)[:-1]:
        yield Problem(f"No street leads from the rest of the city to {names.some(group)}.", group)


def _setup_problems(city: City) -> Iterator[Problem]:
    """Check the room for the first buildings, which go on into the next zone when one is full."""
    too_many = [seats for seats in SEAT_COUNTS if seats * FIRST_BUILDINGS > len(city.spots)]
    if too_many:
        seats = f"{too_many[0]} or more" if len(too_many) > 1 else too_many[0]
        yield Problem(
            f"The city has {count(len(city.spots), 'building spot')}, too few for setup with "
            f"{seats} seats, which build {FIRST_BUILDINGS} each.",
            (*city.spots,),
            is_error=False,
        )
