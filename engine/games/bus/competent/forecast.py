"""The points that a seat can expect from a table: this round's rides, and later rounds'."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice

from engine.games.bus.city import City
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.buildings import empty_spots_by_zone
from engine.games.bus.rules.passengers import supply
from engine.games.bus.terms import BUILDINGS, MARKERS_BEFORE_PASSING, Building, after

_MARKERS_A_ROUND = 2.7
_DISCOUNT = 0.85
"""For each round that a ride lies ahead."""
_SHARED = 0.6
"""What a passenger or a building counts for if another line reaches it too."""
_LUCK = 0.5
"""The passengers, and the buildings, that later rounds are hoped to bring."""
_STATION = 0.8
_EMPTY_SPOT = 0.15
_SHARPNESS = 3

_Counts = Mapping[str, int]


def _rounds_to_come(position: BusPosition, seat: str) -> float:
    """Return the rounds after this one, until the seat or all its rivals are out of markers."""

    def kept(colour: str) -> int:
        owed = MARKERS_BEFORE_PASSING - position.markers_placed(colour)
        is_due = position.phase == "choosing" and owed > 0
        return max(0, position.companies[colour].markers - owed * is_due)

    rivals = max(kept(colour) for colour in position.colours if colour != seat)
    return min(rivals / _MARKERS_A_ROUND, kept(seat) / MARKERS_BEFORE_PASSING)


class Forecast:
    """Values the tables that could follow from one decision of the seat to move."""

    def __init__(self, city: City, position: BusPosition) -> None:
        self._city, self._seat = city, position.turn
        self.rounds = _rounds_to_come(position, self._seat)
        self._weights = [0.0] * len(BUILDINGS)
        for ahead in range(int(self.rounds) + 1):
            self._weights[ahead % len(BUILDINGS)] += min(1, self.rounds - ahead) * _DISCOUNT**ahead
        self._lines = {seat: dict.fromkeys(position.line(seat)) for seat in position.colours}
        del self._lines[self._seat]
        self._shared = {junction for line in self._lines.values() for junction in line}
        self._stations = city.stations if supply(city, position) else []
        soon = islice(empty_spots_by_zone(city, position), 2)
        self._spots = Counter(city.spots[spot].node for zone in soon for spot in zone)

    def points(self, position: BusPosition) -> float:
        """The Clock step may be yet to come. A rival who holds it is as likely to stop as not."""
        rooms: dict[Building, dict[str, int]] = {kind: {} for kind in BUILDINGS}
        for spot, kind in position.buildings.items():
            junction = self._city.spots[spot].node
            rooms[kind][junction] = rooms[kind].get(junction, 0) + 1
        if position.phase == "vroom":
            return self._points(position, rooms, position.clock)
        running = self._points(position, rooms, after(position.clock))
        if not position.on("clock"):
            return running
        stopped = self._points(position, rooms, position.clock)
        if self._seat in position.on("clock"):
            return max(running, stopped - 1) if position.stones > 1 else running
        return (running + stopped) / 2

    def _points(
        self, position: BusPosition, rooms: Mapping[Building, _Counts], clock: Building
    ) -> float:
        company, passengers = position.companies[self._seat], dict(position.passengers)
        line = dict.fromkeys(company.line)
        points: float = company.score - company.stones
        points += self._vroom(position, line, passengers, rooms[clock])
        hoped_waiting = _LUCK + _STATION * any(station in line for station in self._stations)
        hoped_vacant = _LUCK + _EMPTY_SPOT * sum(self._spots.get(j, 0) for j in line)
        for weight in filter(None, self._weights):
            clock = after(clock)
            waiting, vacant, room = hoped_waiting, hoped_vacant, rooms[clock]
            for junction in line:
                if surplus := passengers.get(junction, 0) - room.get(junction, 0):
                    share = _SHARED if junction in self._shared else 1
                    if surplus > 0:
                        waiting += share * surplus
                    else:
                        vacant -= share * surplus
            points += weight * _scarcest(company.buses, waiting, vacant)
        return points

    def _vroom(
        self,
        position: BusPosition,
        own: Mapping[str, None],
        passengers: dict[str, int],
        room: _Counts,
    ) -> int:
        """Move the passengers for the slots still to resolve, and count the seat's own rides.

        Rivals are feared to take first what the seat could use, and the seat does the same.
        """
        current = position.slot if position.phase == "vroom" else None
        scored = 0
        for slot, seat in enumerate(position.on("vroom")):
            if current is not None and slot < current:
                continue
            line, contested = (
                (own, self._shared) if seat == self._seat else (self._lines[seat], own)
            )
            waiting, vacant = list[str](), list[str]()
            for junction in line:
                if surplus := passengers.get(junction, 0) - room.get(junction, 0):
                    queue = waiting if surplus > 0 else vacant
                    place = 0 if junction in contested else len(queue)
                    queue[place:place] = [junction] * abs(surplus)
            buses = position.left if slot == current else position.companies[seat].buses
            for start, to in zip(waiting[:buses], vacant, strict=False):
                passengers[start] -= 1
                passengers[to] = passengers.get(to, 0) + 1
                scored += seat == self._seat
        return scored


def _scarcest(*supplies: float) -> float:
    """Return a smooth minimum, so that more of what is not yet scarce still counts for a little."""
    return float(sum(max(n, _LUCK) ** -_SHARPNESS for n in supplies) ** (-1 / _SHARPNESS))
