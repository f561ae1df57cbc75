"""What Bus needs of a board."""

from collections.abc import Iterator

from pydantic import ValidationError

from engine.core.sheet_problems import malformed_sheet
from engine.core.words import count
from engine.games.bus.city import BLUEPRINT, City
from engine.games.bus.terms import FIRST_BUILDINGS, SEAT_COUNTS
from engine.geometry.board import Board
from engine.geometry.check_list import MISSING, STRAY_LINKS, UNREACHABLE, Check, by_hand
from engine.geometry.checks import Problem
from engine.geometry.names import Names

_UNNAMED = by_hand(Check("unnamed-street", "Streets without a name"), "Select it and type a name")
_ADD_SPOTS = "Click beside a junction with the Building spot tool"
_NO_STREET = MISSING._replace(advice="Click from junction to junction with the Street tool.")
_NO_SPOT = by_hand(MISSING, _ADD_SPOTS)
_NO_STATION = by_hand(MISSING, "Click a junction with the Station tool")
_FEW_SPOTS = by_hand(Check("few-spots", "Too few building spots"), _ADD_SPOTS)
_NO_ROUNDABOUT = by_hand(
    Check("no-roundabout", "No roundabout"), "Click a junction with the Roundabout tool"
)


def city_problems(board: Board) -> Iterator[Problem]:
    try:
        city = City(board)
    except ValidationError as error:
        yield malformed_sheet(error)
        return
    names = Names(board, BLUEPRINT)
    for link in board.links:
        if not all(end in city.exits for end in link.ends):
            text = names.say("{} does not join two junctions.", link.id)
            yield Problem(text, (link.id,), check=STRAY_LINKS)
        elif not link.name:
            text = names.say("{} has no name.", link.id)
            yield Problem(text, (link.id,), is_error=False, check=_UNNAMED)
    if not board.links:
        yield Problem("The city has no street.", check=_NO_STREET)
    if city.spots:
        yield from _setup_problems(city)
    else:
        yield Problem("The city has no building spot.", check=_NO_SPOT)
    if not city.stations:
        yield Problem("The city has no train station.", check=_NO_STATION)
    if not city.roundabouts:
        text = "The city has no roundabout, so it starts without passengers."
        yield Problem(text, is_error=False, check=_NO_ROUNDABOUT)
    for group in sorted(city.atlas.connected_groups(city.junctions), key=len)[:-1]:
        text = f"No street leads from the rest of the city to {names.some(group)}."
        yield Problem(text, group, check=UNREACHABLE)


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
            check=_FEW_SPOTS,
            subject=(str(too_many[0]),),
        )
