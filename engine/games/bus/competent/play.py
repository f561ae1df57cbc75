"""Choosing each move by the points that it leads to."""

from collections.abc import Iterator
from random import Random

from engine.games.bus.city import City
from engine.games.bus.competent.forecast import Forecast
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
from engine.games.bus.rules import choosing, clock, lines, referee, scoring, vroom
from engine.games.bus.rules.buildings import open_spots
from engine.games.bus.rules.passengers import supply
from engine.games.bus.terms import BUILDINGS, MARKERS_BEFORE_PASSING, MOST_BUSES, Action

_BEAM = 6
"""The part-made turns that are followed further, when the pieces are placed for real."""
_MARKER = 0.6
"""The points that a marker must bring, when there are just enough for the rounds to come."""
_MARKERS_WANTED = 2.7
"""In each round to come."""
_START_BUS = 0.4
_MOST_URGENT: tuple[Action, ...] = (
    "bus",
    "vroom",
    "line",
    "buildings",
    "passengers",
    "clock",
    "start",
)


def competent_move(city: City, position: BusPosition, random: Random) -> BusMove:
    search = _Search(city, position)
    if position.phase == "choosing":
        return search.marker()
    if position.phase == "clock":
        return search.time()
    moves = referee.legal_moves(city, position)
    random.shuffle(moves)
    return search.piece(moves)


class _Search:
    def __init__(self, city: City, position: BusPosition) -> None:
        self.city, self.position, self.seat = city, position, position.turn
        self.forecast = Forecast(city, position)

    def piece(self, moves: list[BusMove]) -> BusMove:
        """Return the first piece of the best way found to place all that are due."""
        position, points = self.position, self.forecast.points
        # The second street of the setup comes before any ride, so the first is judged with it.
        following = position.left - 1 + (position.phase == "first-streets")
        beam = [(move, self._placed(position, move)) for move in moves]
        for _ in range(following if isinstance(moves[0], LayStreet | AddPassenger) else 0):
            beam = sorted(beam, key=lambda entry: -points(entry[1]))[:_BEAM]
            action: Action = "line" if isinstance(moves[0], LayStreet) else "passengers"
            beam = [
                (first, further)
                for first, position in beam
                for further in [*self._one_more(position, action)] or [position]
            ]
        return max(beam, key=lambda entry: points(entry[1]))[0]

    def time(self) -> BusMove:
        stopped = clock.stop_time(self.position, self.seat).position
        if stopped.phase == "over":
            stops = scoring.standings(stopped)[0].seat == self.seat
        else:
            running = clock.run_time(self.position).position
            stop, run = (position.but(phase="vroom", slot=None) for position in (stopped, running))
            stops = self.forecast.points(stop) > self.forecast.points(run)
        return StopTime(seat=self.seat) if stops else AdvanceTime(seat=self.seat)

    def marker(self) -> BusMove:
        """Weigh each action by itself, and with a Vroom marker to cash it in."""
        position, seat = self.position, self.seat
        free = [action for action in _MOST_URGENT if action in choosing.free_actions(position)]
        plans: list[tuple[Action, ...]] = [()] if choosing.may_pass(position, seat) else []
        plans += [(action,) for action in free]
        has_two = position.companies[seat].markers > 1
        if has_two and "vroom" in free and seat not in position.on("vroom"):
            plans += [
                ("bus", "vroom") if action == "bus" else ("vroom", action)
                for action in free
                if action != "vroom"
            ]
        best = max(plans, key=self._worth)
        return Choose(seat=seat, action=best[0]) if best else Pass(seat=seat)

    def _worth(self, plan: tuple[Action, ...]) -> float:
        position, seat, rounds = self.position, self.seat, self.forecast.rounds
        owed = max(0, MARKERS_BEFORE_PASSING - position.markers_placed(seat))
        for action in plan:
            position = choosing.choose(position, Choose(seat=seat, action=action))
        scarcity = rounds * _MARKERS_WANTED / max(1, position.companies[seat].markers)
        cost = max(0, len(plan) - owed) * _MARKER * scarcity**2
        start = _START_BUS * min(1, rounds) * (seat in position.on("start"))
        return self.forecast.points(self._resolved(position)) + start - cost

    def _resolved(self, position: BusPosition) -> BusPosition:
        """Return the position with the new bus in service and the seat's slots used greedily."""
        position = self._carried_out(position, "line")
        for seat in position.on("bus"):
            buses = min(MOST_BUSES, position.companies[seat].buses + 1)
            position = position.with_company(seat, buses=buses)
        return self._carried_out(self._carried_out(position, "passengers"), "buildings")

    def _carried_out(self, position: BusPosition, action: Action) -> BusPosition:
        slots = (slot for slot, seat in enumerate(position.on(action)) if seat == self.seat)
        pieces = sum(
            choosing.slot_worth(position, action, slot, position.bus_maximum) for slot in slots
        )
        for _ in range(pieces):
            position = max(
                self._one_more(position, action), key=self.forecast.points, default=position
            )
        return position

    def _one_more(self, position: BusPosition, action: Action) -> Iterator[BusPosition]:
        """Return the positions after one more piece, without buildings off the seat's own line."""
        city, seat = self.city, self.seat
        moves: list[BusMove] = []
        if action == "line":
            moves += lines.legal_streets(city, position, seat)
        elif action == "passengers" and supply(city, position):
            moves += (AddPassenger(seat=seat, station=station) for station in city.stations)
        elif action == "buildings":
            spots = {city.spots[spot].node: spot for spot in open_spots(city, position)}
            own = (spot for junction, spot in spots.items() if junction in position.line(seat))
            moves += (Build(seat=seat, spot=spot, type=kind) for spot in own for kind in BUILDINGS)
        return (self._placed(position, move) for move in moves)

    def _placed(self, position: BusPosition, move: BusMove) -> BusPosition:
        """Return the position with the piece placed. The turn does not move on."""
        match move:
            case LayStreet():
                line = lines.extended(position.line(self.seat), move)
                return position.with_company(self.seat, line=line)
            case Build():
                return position.but(buildings={**position.buildings, move.spot: move.type})
            case AddPassenger():
                return position.with_passengers(move.station, 1)
            case Ride():
                return vroom.ride(self.city, position, move).but(left=position.left - 1)
            case _:
                return position
