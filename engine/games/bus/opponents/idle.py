"""The markers that can do nothing. They are legal, but no level plays one while it has a choice."""

from engine.games.bus.city import City
from engine.games.bus.moves import Choose
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.choosing import coming_bus_maximum, pieces_chosen, slot_worth
from engine.games.bus.rules.ending import is_last_round
from engine.games.bus.rules.lines import legal_streets
from engine.games.bus.rules.passengers import supply
from engine.games.bus.terms import MOST_BUSES


def is_idle(city: City, position: BusPosition, move: Choose) -> bool:
    """Return whether the marker is sure to do nothing, whatever is chosen after it."""
    action, slot = move.action, len(position.on(move.action))
    may_rise = not position.on("bus") and position.bus_maximum < MOST_BUSES
    is_worthless = not slot_worth(position, action, slot, coming_bus_maximum(position) + may_rise)
    match action:
        case "line":
            streets = slot_worth(position, action, slot, position.bus_maximum)
            return not (streets and legal_streets(city, position, move.seat))
        case "bus":
            return position.companies[move.seat].buses >= MOST_BUSES
        case "passengers":
            return is_worthless or supply(city, position) <= pieces_chosen(position, action)
        case "buildings":
            return is_worthless
        case "start":
            return is_last_round(city, position) or position.companies[move.seat].markers <= 1
        case _:
            return False
