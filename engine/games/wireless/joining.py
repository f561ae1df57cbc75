"""What follows from the rules when a player enters a game that is under way."""

from engine.games.wireless import corrections
from engine.games.wireless.position import WirelessPosition


def past_setup(position: WirelessPosition) -> WirelessPosition:
    """Go on to the player's turn, if the game has not begun."""
    if position.phase == "setup":
        return corrections.set_turn(position, position.player)
    return position
