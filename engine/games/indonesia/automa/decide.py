"""Which part of the rule sheet applies."""

from engine.core.mind import Mind
from engine.errors import IllegalMoveError
from engine.games.indonesia.automa import (
    acquisitions,
    auction,
    cities,
    growth,
    mergers,
    operations,
    research,
    siap_faji,
    turn_order,
)
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.moves import IndonesiaMove


def decide(view: Outlook, mind: Mind) -> IndonesiaMove:
    move = _move(view, mind)
    for what in sorted(view.cut_off):
        text = f"There are too many {what} to compare them all, so its search stopped at its limit"
        mind.note(text, ruling=True, clause="cut off")
    return move


def _move(view: Outlook, mind: Mind) -> IndonesiaMove:
    match view.position.phase:
        case "cities":
            return cities.place_city(view, mind)
        case "bids":
            return turn_order.bid(view, mind)
        case "mergers":
            return mergers.announce(view, mind)
        case "auction":
            return auction.call(view, mind)
        case "removal":
            return siap_faji.remove(view, mind)
        case "acquisitions":
            return acquisitions.acquire(view, mind)
        case "research":
            return research.research(view, mind)
        case "operations":
            return operations.operate(view, mind)
        case "growth":
            return growth.grow(view, mind)
        case "over":
            raise IllegalMoveError("The game is over.")
