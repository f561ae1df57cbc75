"""What follows from the rules when a player enters a game that is under way."""

from engine.games.horseless_carriage import corrections
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.terms import SETUP_PHASES


def past_setup(position: CarriagePosition) -> CarriagePosition:
    """Go on to the first Research, if the game has not begun."""
    if position.phase in SETUP_PHASES:
        return corrections.set_phase(position, "research")
    return position


def with_first_turn(position: CarriagePosition) -> CarriagePosition:
    """Give the move to the seat in slot 1, if Research or Build has only just begun."""
    if position.phase in ("research", "build") and not position.done:
        return corrections.set_turn(position, position.focus[0])
    return position
