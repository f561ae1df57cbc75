"""The position as the automa to move sees it: the terms that its rule sheet uses."""

import math
from collections.abc import Iterable, Sequence

from engine.core.rule_sheet import Options
from engine.games.bus.automa.reach import EXHAUSTIVE_LENGTH, Route, shortest_routes
from engine.games.bus.city import City
from engine.games.bus.moves import LayStreet
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.lines import Lines, extended, lines_of
from engine.games.bus.rules.passengers import buildings_at, surplus
from engine.games.bus.settings import BusSettings
from engine.games.bus.terms import Building, after


class Outlook:
    def __init__(self, city: City, settings: BusSettings, position: BusPosition) -> None:
        self.city = city
        self.settings = settings
        self.position = position
        self.seat = position.turn
        self.line = position.line(self.seat)
        self.automas = settings.published_automas(position)
        self.humans = [seat for seat in position.colours if seat not in self.automas]
        """All that play for their own win, the higher levels too."""
        self.other_automas = [seat for seat in self.automas if seat != self.seat]
        clock = position.clock
        self.destination: Building = clock if position.phase == "vroom" else after(clock)
        """Before the Clock step, it assumes that time will run."""
        self.next_destination = after(self.destination)
        self._lines = lines_of(position)

    def reaching(self, junction: str, seats: Iterable[str]) -> list[str]:
        return [seat for seat in seats if junction in self.position.line(seat)]

    def human_reaches(self, junction: str) -> bool:
        return bool(self.reaching(junction, self.humans))

    def automa_lines_at(self, junction: str) -> int:
        return len(self.reaching(junction, self.automas))

    def other_automa_reaches(self, junction: str) -> bool:
        return bool(self.reaching(junction, self.other_automas))

    def routes(self, seat: str, exhaustive: int = 0) -> dict[str, Route]:
        return shortest_routes(self.city, self._lines, seat, max(exhaustive, EXHAUSTIVE_LENGTH))

    def lines_after(self, move: LayStreet) -> Lines:
        return tuple({**dict(self._lines), self.seat: extended(self.line, move)}.items())

    def streets_from(self, seat: str, junction: str) -> float:
        if junction in self.position.line(seat):
            return 0
        route = self.routes(seat).get(junction)
        return len(route) if route else math.inf

    def streets_from_humans(self, junction: str) -> float:
        return min((self.streets_from(seat, junction) for seat in self.humans), default=math.inf)

    def has_free_passenger(self, junction: str) -> bool:
        return surplus(self.city, self.position, junction, self.destination) > 0

    def has_empty_destination(self, junction: str) -> bool:
        return surplus(self.city, self.position, junction, self.destination) < 0

    def free_passengers(self, junction: str) -> int:
        return max(0, surplus(self.city, self.position, junction, self.destination))

    def empty_destinations(self, junction: str) -> int:
        return max(0, -surplus(self.city, self.position, junction, self.destination))

    def buildings(self, junction: str, kind: Building | None = None) -> int:
        return len(buildings_at(self.city, self.position, junction, kind))

    def junction_options(self, junctions: Sequence[str]) -> Options[str]:
        return Options(junctions, self.city.junction_name)

    def spot_options(self, spots: Sequence[str]) -> Options[str]:
        return Options(spots, self.city.spot_name)

    def street_options(self, moves: Sequence[LayStreet]) -> Options[LayStreet]:
        def street(move: LayStreet) -> str:
            return self.city.exits[move.start][move.to]

        return Options(moves, lambda m: self.city.street_name(street(m)), lambda m: [street(m)])
