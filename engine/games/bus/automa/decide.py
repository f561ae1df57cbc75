"""Which part of the rule sheet applies."""

from engine.core.mind import Mind
from engine.errors import IllegalMoveError
from engine.games.bus.automa import buildings, choosing, clock, lines, passengers, setup, vroom
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.moves import BusMove
from engine.games.bus.rules.flow import advance


def decide(view: Outlook, mind: Mind) -> BusMove:
    position = view.position
    if position.phase == "over" or advance(view.city, position).position is not position:
        raise IllegalMoveError("It has no legal move in this position.")
    match position.phase:
        case "first-buildings":
            return setup.first_building(view, mind)
        case "first-streets" | "second-streets" | "line" if not view.line:
            return setup.first_street(view, mind)
        case "first-streets" | "second-streets":
            return setup.second_street(view, mind)
        case "line":
            return lines.expand_line(view, mind)
        case "passengers":
            return passengers.place_passenger(view, mind)
        case "buildings":
            return buildings.place_building(view, mind)
        case "clock":
            return clock.decide_time(view, mind)
        case "vroom":
            return vroom.give_ride(view, mind)
        case _:
            return choosing.choose_action(view, mind)
