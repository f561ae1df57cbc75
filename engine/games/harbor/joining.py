"""What follows from the rules when a player enters a game that is under way."""

from engine.games.harbor import corrections
from engine.games.harbor.position import HarborPosition


def past_setup(position: HarborPosition) -> HarborPosition:
    """Go on to rolling the dice, if the game has not begun."""
    return corrections.set_phase(position, "roll") if position.phase == "setup" else position
