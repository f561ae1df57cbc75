"""The Clock step."""

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital, count
from engine.games.bus.city import City
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.passengers import occupied_spots
from engine.games.bus.terms import CLOCK_MARK, after


def run_time(position: BusPosition) -> Outcome[BusPosition]:
    clock = after(position.clock)
    event = Event(text=f"Turn the clock hand to {clock}.", hands=True, marks=(CLOCK_MARK,))
    return Outcome(position.but(clock=clock), (event,))


def stop_time(position: BusPosition, seat: str) -> Outcome[BusPosition]:
    stones = max(0, position.stones - 1)
    position = position.but(stones=stones)
    position = position.with_company(seat, stones=position.companies[seat].stones + 1)
    if stones == 0:
        event = Event(text=f"{capital(seat)} has taken the last time stone: the game ends at once.")
        return Outcome(position.but(phase="over"), (event,))
    return Outcome(position, (Event(text=f"The clock stays on {position.clock}."),))


def settle(city: City, position: BusPosition) -> Outcome[BusPosition]:
    position = position.but(new_spots=())
    inside = [
        spot for j in sorted(position.passengers) for spot in occupied_spots(city, position, j)
    ]
    entering = f"then fill {count(len(inside), position.clock)} from those at the same junction"
    text = f"Take all passengers out of the buildings; {entering if inside else 'none goes in'}."
    return Outcome(position, (Event(text=text, hands=True, marks=(*inside,)),))
