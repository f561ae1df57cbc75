"""What a move gains or prevents, in one sentence that can be checked on the table.

It names the seat, so it serves for any legal move of an automa or a human.
"""

from engine.games.bus.city import City
from engine.games.bus.moves import (
    AddPassenger,
    AdvanceTime,
    Build,
    BusMove,
    Choose,
    LayStreet,
    Pass,
    Ride,
    StopTime,
)
from engine.games.bus.opponents import marker_purpose, piece_purpose
from engine.games.bus.opponents.survey import Survey
from engine.games.bus.position import BusPosition


def purpose(city: City, position: BusPosition, move: BusMove) -> str:
    it = Survey(city, position)
    match move:
        case Choose():
            return marker_purpose.of_marker(it, move)
        case Pass():
            return marker_purpose.of_passing(it)
        case StopTime() | AdvanceTime():
            return marker_purpose.of_time(it, stops=isinstance(move, StopTime))
        case LayStreet():
            return piece_purpose.of_street(it, move)
        case AddPassenger():
            return piece_purpose.of_passenger(it, move)
        case Build():
            return piece_purpose.of_building(it, move)
        case Ride():
            return piece_purpose.of_ride(it, move)
