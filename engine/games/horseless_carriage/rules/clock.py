"""The clock that ends the game."""

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.terms import CLOCK_MARK


def tick(position: CarriagePosition, clocks: int, why: str) -> Outcome[CarriagePosition]:
    clock = max(0, position.clock - clocks)
    if clock == position.clock:
        return Outcome(position)
    text = f"Move the clock down to {clock}: {why}."
    if clock == 0:
        text += " The game ends after the next Sell phase."
    return Outcome(position.but(clock=clock), (Event(text=text, hands=True, marks=(CLOCK_MARK,)),))
