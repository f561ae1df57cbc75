"""What follows from the rules when a player enters a game that is under way."""

from engine.games.indonesia import corrections
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import Company, IndonesiaPosition


def past_setup(isles: Archipelago, position: IndonesiaPosition) -> IndonesiaPosition:
    """Go on to the first bids, if the game has not begun."""
    if position.phase == "cities" and not position.cities:
        return corrections.set_phase(isles, position, "bids")
    return position


def with_first_turn(isles: Archipelago, position: IndonesiaPosition) -> IndonesiaPosition:
    """Give the move to the first seat in turn order, if the phase has only just begun."""
    if position.phase == "cities":
        return corrections.set_phase(isles, position, "cities")
    if position.done or position.bids:
        return position
    return position.but(turn=position.order[0])


def without_company(
    isles: Archipelago, position: IndonesiaPosition, company: Company
) -> IndonesiaPosition:
    """Take a company back. Its deeds of this era return to the offer, once that is laid out."""
    for deed in company.deeds:
        on_offer = isles.deeds[deed].era == position.era and position.phase != "cities"
        position = corrections.set_deed(isles, position, deed, on_offer=on_offer)
    return position
