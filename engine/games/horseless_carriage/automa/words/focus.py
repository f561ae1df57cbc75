"""Words for the Set Focus bowl."""

from dataclasses import dataclass

from engine.core.rule_sheet import Measure
from engine.core.rule_sheet.vocabulary import whatever_the_option
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.words.sharing import Words, colours, vocabulary
from engine.games.horseless_carriage.automa.words.situations import SITUATIONS
from engine.games.horseless_carriage.rules.focus import free_slots
from engine.games.horseless_carriage.terms import Dimension


@dataclass(frozen=True)
class Prospects(Outlook):
    """What each kind of focus would bring it."""

    active_gains: dict[Dimension, int]
    """The steps that it would gain on each active track, if any."""
    inactive_gains: dict[Dimension, int]
    higher_bands: int


_PROSPECTS: Words[Prospects, str] = [
    Measure(
        "active-gain",
        "number of steps that it would gain on active tracks",
        lambda it, _: sum(it.active_gains.values()),
    ),
    Measure(
        "inactive-gain",
        "number of steps that it would gain on inactive tracks",
        lambda it, _: sum(it.inactive_gains.values()),
    ),
    Measure("bands", "number of higher price bands that it counts", lambda it, _: it.higher_bands),
    Measure(
        "lowest-slot",
        "number of the lowest free slot",
        lambda it, _: free_slots(it.position)[0],
        range(1, 6),
    ),
    Measure(
        "free-slots",
        "number of free slots",
        lambda it, _: len(free_slots(it.position)),
        range(1, 6),
    ),
]

FOCUS_WORDS = vocabulary(
    "a colour",
    *colours(
        {"engineering": "red (engineering)", "pass": "yellow (passing)", "sales": "green (sales)"}
    ),
    *_PROSPECTS,
    *whatever_the_option(
        SITUATIONS, "year", "gantt", "slot", "cars", "buyers-in-reach", "idle-dealerships"
    ),
)
