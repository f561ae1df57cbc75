"""Setting up: the starting position, the tracks' order and the player order."""

from collections.abc import Sequence

from engine.core.position import Seat
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import LayTracks, SetOrder
from engine.games.horseless_carriage.position import (
    CarriagePosition,
    Company,
    Dealership,
    Factory,
    Mainline,
)
from engine.games.horseless_carriage.terms import DIMENSIONS, TABLE


def starting_position(box: Box, seats: Sequence[Seat]) -> CarriagePosition:
    return CarriagePosition(
        seats=(*seats,),
        companies={seat.colour: Company(factory=_first_factory(box, seat)) for seat in seats},
        phase="tracks",
        turn=TABLE,
        focus=tuple(seat.colour for seat in seats),
        clock=box.numbers(len(seats)).clock,
    )


def _first_factory(box: Box, seat: Seat) -> Factory:
    if not seat.automa:
        return Factory()
    settings = box.rules_for(seat)
    # With trucks and sports cars, its first mainline is drawn in its first Build.
    mainlines = () if settings.trucks_and_sports_cars else (Mainline(),)
    name = box.sheet.dealerships[seat.colour][0]
    return Factory(
        mainlines=mainlines,
        dealerships=(Dealership(name=name, mainlines=(0,) if mainlines else ()),),
        research=settings.starting_research,
        planning=settings.starting_planning,
    )


def lay_tracks(position: CarriagePosition, move: LayTracks) -> CarriagePosition:
    if sorted(move.order) != sorted(DIMENSIONS):
        raise IllegalMoveError("Each of the five tracks is laid exactly once.")
    for seat in position.colours:
        position = position.with_company(seat, steps=dict.fromkeys(move.order[:2], 1))
    return position.but(tracks=move.order, obsolescence="horizontal")


def set_order(position: CarriagePosition, move: SetOrder) -> CarriagePosition:
    if sorted(move.order) != sorted(position.colours):
        raise IllegalMoveError("Each seat has exactly one place in the player order.")
    for index, seat in enumerate(move.order):
        position = position.with_company(seat, gantt=len(move.order) - index)
    return position.but(focus=move.order)
