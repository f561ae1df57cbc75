"""The rule sheet, and which of its decisions is due."""

from engine.core.rule_sheet import RuleSheet, Trace
from engine.games.bus.automa import (
    buildings,
    choosing,
    clock,
    first_buildings,
    first_streets,
    lines,
    passengers,
    relevance,
    vroom,
)
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.vocabulary.situations import SITUATIONS
from engine.games.bus.moves import BusMove
from engine.games.bus.rules.flow import check_has_move

RULE_SHEET = RuleSheet(
    credit="A fan design by Alex, in its version of 28 January 2025. The wording is ours.",
    introduction=[
        "Automas follow the base rules and each keeps its own score, but they side with one "
        "another against the humans. They use two dice, a primary and a secondary.",
        "Three to five seats play, usually with three automas, and the start seat is random.",
        "The destination is the building type that the clock shows in this round’s Vroom; until "
        "the Clock step, an automa expects time to run. A passenger is free if no building of that "
        "type will take them in where they stand, and a destination is empty if no passenger "
        "there will fill it.",
        "The rides that a seat has ready are the lowest of three numbers: its buses, the free "
        "passengers on its line, and the empty destinations on its line. A lead counts points "
        "less time stones. The open zone is the lowest that has an empty spot.",
    ],
    readings=[
        "Preferences narrow the options in order, and one that would leave none is passed over. "
        "The app breaks a last tie at random.",
        "A seat reaches what its line touches now. A distance is the number of legal streets that "
        "the seat would have to lay, and the distance to the humans is that of the nearest.",
        "Distances are exact up to four streets, or up to the streets that the automa has to lay "
        "if those are more. A longer one can come out too high when the shortest way needs a "
        "detour, or both ends of the line, to open a taken street.",
        "Next round’s destination is the type after this round’s.",
        "A seat at the level Casual, Strong or Expert counts as a human.",
    ],
    decisions=[
        first_buildings.FIRST_BUILDINGS,
        first_streets.FIRST_STREET,
        first_streets.SECOND_STREET,
        choosing.FIRST_ACTION,
        choosing.LATER_ACTIONS,
        relevance.RELEVANCE,
        lines.LINE_EXPANSION,
        passengers.PASSENGERS,
        buildings.BUILDING,
        clock.CLOCK,
        vroom.VROOM,
    ],
    situations=SITUATIONS,
)


def decide(trace: Trace, outlook: Outlook) -> BusMove:
    trace.outlook = outlook
    position = outlook.position
    check_has_move(outlook.city, position)
    match position.phase:
        case "first-buildings":
            return first_buildings.first_building(trace, outlook)
        case "first-streets" | "second-streets" | "line" if not outlook.line:
            return first_streets.first_street(trace, outlook)
        case "first-streets" | "second-streets":
            return first_streets.second_street(trace, outlook)
        case "line":
            return lines.expand_line(trace, outlook)
        case "passengers":
            return passengers.place_passenger(trace, outlook)
        case "buildings":
            return buildings.place_building(trace, outlook)
        case "clock":
            return clock.decide_time(trace, outlook)
        case "vroom":
            return vroom.give_ride(trace, outlook)
        case _:
            return choosing.choose_action(trace, outlook)
