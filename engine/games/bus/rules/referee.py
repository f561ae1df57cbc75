"""Which moves are legal, and making one."""

from engine.core.game import Outcome
from engine.core.words import capital
from engine.errors import IllegalMoveError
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
from engine.games.bus.position import BusPosition
from engine.games.bus.rules import buildings, choosing, clock, flow, lines, passengers, vroom
from engine.games.bus.rules.turns import check_turn
from engine.games.bus.terms import BUILDINGS


def legal_moves(city: City, position: BusPosition) -> list[BusMove]:
    seat = position.turn
    match position.phase:
        case "first-buildings" | "buildings":
            spots = buildings.open_spots(city, position)
            return [Build(seat=seat, spot=spot, type=kind) for spot in spots for kind in BUILDINGS]
        case "first-streets" | "second-streets" | "line":
            return [*lines.legal_streets(city, position, seat)]
        case "choosing":
            markers = [Choose(seat=seat, action=a) for a in choosing.free_actions(position)]
            return [*markers, Pass(seat=seat)] if choosing.may_pass(position, seat) else [*markers]
        case "passengers":
            return [AddPassenger(seat=seat, station=station) for station in city.stations]
        case "clock":
            return [AdvanceTime(seat=seat), StopTime(seat=seat)]
        case "vroom":
            return [*vroom.legal_rides(city, position, seat)]
        case _:
            return []


def play(city: City, position: BusPosition, move: BusMove) -> Outcome[BusPosition]:
    _check_ids(city, position, move)
    check_turn(city, position, move)
    position, events = _make(city, position, move)
    if position.phase == "choosing":
        position = position.but(turn=position.clockwise_from(move.seat)[1])
    else:
        position = position.but(left=max(0, position.left - 1))
    after, following = flow.advance(city, position)
    if isinstance(move, Ride) and (after.phase, after.turn) != (position.phase, position.turn):
        events += (vroom.scoring_chore(position, move.seat),)
    return Outcome(after, events + following)


def _make(city: City, position: BusPosition, move: BusMove) -> Outcome[BusPosition]:
    match move:
        case Build():
            return Outcome(buildings.build(city, position, move))
        case LayStreet():
            return Outcome(lines.lay_street(city, position, move))
        case Choose():
            return Outcome(choosing.choose(position, move))
        case Pass():
            return Outcome(choosing.pass_round(position, move.seat))
        case AddPassenger():
            return Outcome(passengers.add_passenger(city, position, move))
        case StopTime():
            return clock.with_settling(
                city, position, clock.stop_time(position.but(left=0), move.seat)
            )
        case AdvanceTime():
            return clock.with_settling(city, position, clock.run_time(position.but(left=0)))
        case Ride():
            return Outcome(vroom.ride(city, position, move))


def _check_ids(city: City, position: BusPosition, move: BusMove) -> None:
    if move.seat not in position.companies:
        raise IllegalMoveError(f"{capital(move.seat)} is not in this game.")
    junctions: list[str] = []
    match move:
        case Build() if move.spot not in city.spots:
            raise IllegalMoveError(f"This board has no spot {move.spot!r}.")
        case AddPassenger():
            junctions = [move.station]
        case LayStreet() | Ride():
            junctions = [move.start, move.to]
    for junction in junctions:
        if junction not in city.exits:
            raise IllegalMoveError(f"This board has no junction {junction!r}.")
