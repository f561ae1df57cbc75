"""The facts about a position that the sentences of Why rest on."""

from collections import Counter

from engine.core.sentences import say
from engine.core.words import capital, count, with_article
from engine.games.bus.city import City
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.buildings import open_spots
from engine.games.bus.rules.choosing import coming_buses
from engine.games.bus.rules.ending import is_last_round
from engine.games.bus.rules.passengers import supply, surplus
from engine.games.bus.rules.vroom import expected_rides
from engine.games.bus.terms import Building, after


class Survey:
    """The table as the seat to move finds it."""

    def __init__(self, city: City, position: BusPosition) -> None:
        self.city, self.position, self.seat = city, position, position.turn
        self.who, self.company = capital(self.seat), position.companies[self.seat]
        self.line = self.company.line
        self.destination = position.clock if position.phase == "vroom" else after(position.clock)
        """Before the Clock step, it assumes that time will run."""
        self.is_last_round = is_last_round(city, position)
        self.open_junctions = Counter(city.spots[spot].node for spot in open_spots(city, position))

    def say(self, sentence: str, **values: object) -> str:
        """Return the sentence with its blanks filled from the values, or else from the survey."""
        return capital(say(sentence, values, self))

    def rivals_at(self, junction: str) -> list[str]:
        rivals = (seat for seat in self.position.colours if seat != self.seat)
        return [seat for seat in rivals if junction in self.position.line(seat)]

    def surplus(self, junction: str, kind: Building) -> int:
        return surplus(self.city, self.position, junction, kind)

    def when(self, kind: Building) -> str:
        """Return when the clock will show a type, if time runs."""
        is_setup = self.position.round == 0
        if kind == self.destination:
            return "the first round" if is_setup else "this round"
        if kind == after(self.destination):
            return "the second round" if is_setup else "next round"
        return "the third round" if is_setup else "the round after next"

    def rides(self, kind: Building, *more: str) -> Counter[str]:
        """Return each seat's rides as things stand, with more markers on Vroom for these seats."""
        position = self.position
        if position.phase == "choosing":
            for seat in position.on("bus"):
                position = position.with_company(seat, buses=coming_buses(position, seat))
        position = position.but(slots={"vroom": (*position.on("vroom"), *more)})
        rides = Counter[str]()
        for seat, buildings in expected_rides(self.city, position, kind):
            rides[seat] += len(buildings)
        return rides

    def attractions(self, junction: str) -> list[str]:
        """Return what a junction would add to the seat's line, the soonest of use first."""
        if junction in self.line:
            return []
        now, then = self.destination, after(self.destination)
        is_riding = self.position.round == 0 or self.seat in self.position.on("vroom")
        kinds = [now] * is_riding + [then, after(then)] * (not self.is_last_round)
        found, has_passengers = [], False
        for kind in kinds:
            if (number := self.surplus(junction, kind)) < 0:
                found.append(f"{_some(-number, f'empty {kind}')} for {self.when(kind)}")
            elif number and not has_passengers:
                found.append(f"{_some(number, 'passenger')} for {self.when(kind)}")
                has_passengers = True
        if junction in self.city.stations and supply(self.city, self.position):
            found.append("a train station")
        if self.open_junctions[junction]:
            found.append("an open building spot")
        return found


def _some(number: int, noun: str) -> str:
    return with_article(noun) if number == 1 else count(number, noun)
