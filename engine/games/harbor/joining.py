"""What follows from the rules when a player enters a game that is under way."""

from engine.games.harbor import corrections
from engine.games.harbor.position import HarborPosition


def past_setup(position: HarborPosition, is_guided: bool) -> HarborPosition:
    """Go on to rolling the dice, if the game has not begun."""
    if position.phase != "setup":
        return position
    return corrections.set_phase(position.but(is_guided=is_guided), "roll")
