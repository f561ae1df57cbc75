"""The rule sheet without the app."""

from engine.core.rule_sheet.paper import Paper, by_switch, if_added_to
from engine.core.settings import Settings


def _numbering(settings: Settings) -> str:
    text = (
        "It numbers the actions that are of use from 1, in this order: Line Expansion, Buses, "
        "Passengers, Buildings, Clock, Vroom, Starting Player."
    )
    narrowed = " Only those that these preferences leave get a number."
    return text + narrowed * bool(settings.change("later-action.numbering").order)


PAPER = Paper(
    needs="the game, its rules, two dice that you can tell apart, and a bowl",
    additions={
        "introduction": [
            "In each round, an automa places one marker on each of its turns: see “The first "
            "marker of a round”, and then “Each later marker”. Both pass over the “Actions of no "
            "use”. When an action resolves, follow the section of its name, afresh for each piece. "
            "Buses and Starting Player need no decision."
        ],
        "clock": [
            "Work out the coming Vroom twice, with time running and with time stopped. Each time, "
            "passengers first enter the destinations where they stand."
        ],
    },
    paragraphs={
        ("readings", 0): "Preferences narrow the options in order, and one that would leave none "
        "is passed over.",
        ("readings", 2): "",
        ("readings", 4): "",
    },
    wordings={
        "first-building.spot": by_switch(
            "count_only_empty_spots",
            "The secondary picks one of that half’s “1” spots, counting from the north.",
            "The secondary picks one of that half’s empty “1” spots, counting from the north, "
            "round and round.",
        ),
        "first-action.rounds": "To count the rounds, put each round’s spent markers in a pile.",
        "first-action.before-the-dice": if_added_to(
            "first-action.before-the-dice",
            "Before any roll, it takes the first of these that there is. Only without one does it "
            "go on.",
        ),
        "first-action.next-number": "If that action is of no use, it counts down from that number "
        "to 1, and then up from that number to 6, until one is of use.",
        "later-action.numbering": _numbering,
        "line.range": by_switch(
            "closest_target_first",
            "A target is in range if the streets that it has left get there. If none is, the "
            "closest are.",
            "Only the closest targets are in range, whatever their kind.",
        ),
        "clock.other-modifiers": if_added_to("clock.other-modifiers", "These modify the die too."),
        "clock.total": "The die and all its modifiers make the total. A total of {stop_time_up_to} "
        "or less stops time, and a higher one lets it run.",
        "clock.last-stone": by_switch(
            "last_stone_only_to_win",
            "It may take the last time stone, which ends the game.",
            "It takes the last time stone, which ends the game, only if an automa then wins.",
        ),
    },
    rulings={
        "first-building.spot": by_switch(
            "count_only_empty_spots", "All six spots keep their numbers, built on or not.", ""
        ),
        "first-building.bowl": by_switch(
            "bowl_keeps_buildings",
            "A drawn building stays out of the bowl. If the bowl is empty, it draws from one of "
            "each type.",
            "A drawn building goes back into the bowl. If the bowl is empty, it draws from one of "
            "each type.",
        ),
        "first-street.start": "Each building and passenger counts once. Two or three share the "
        "die’s faces evenly. With more than six, or a roll above their number, pick at random.",
        "clock.last-stone": by_switch(
            "last_stone_only_to_win", "It does so even if it then loses.", ""
        ),
    },
)
