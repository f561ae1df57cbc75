"""What follows from the rules when a player enters a game that is under way."""

from engine.games.bus import corrections
from engine.games.bus.position import BusPosition
from engine.games.bus.terms import SETUP_PHASES


def past_setup(position: BusPosition) -> BusPosition:
    """Go on to choosing actions, if the game has not begun."""
    if position.phase in SETUP_PHASES:
        return corrections.set_phase(position, "choosing")
    return position


def with_first_turn(position: BusPosition) -> BusPosition:
    """Give the move to the start bus, if no action has been chosen in this round."""
    if position.phase == "choosing" and not any(position.slots.values()):
        return position.but(turn=position.start)
    return position
