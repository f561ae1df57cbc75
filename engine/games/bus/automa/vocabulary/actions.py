"""Words about an action on the action board."""

from engine.core.rule_sheet import Criterion, Measure, which_is
from engine.core.rule_sheet.vocabulary import Word
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.rules.choosing import next_slot_worth
from engine.games.bus.terms import ACTION_NAMES, BY_BUS_MAXIMUM, SLOT_COUNTS, Action


def _markers_of(it: Outlook, action: Action, seats: list[str]) -> int:
    return sum(seat in seats for seat in it.position.on(action))


def pieces(it: Outlook, action: Action) -> int:
    """Return the streets, passengers or buildings that the action's next slot is sure to give."""
    return next_slot_worth(it.position, action) if action in BY_BUS_MAXIMUM else 0


ACTION_WORDS: list[Word[[Outlook, Action]]] = [
    *which_is(ACTION_NAMES),
    Criterion(
        "one-slot",
        "the action has only one slot",
        "the action has several slots",
        lambda it, action: SLOT_COUNTS[action] == 1,
    ),
    Measure("markers", "number of markers there", lambda it, action: len(it.position.on(action))),
    Measure(
        "own-markers",
        "number of its own markers there",
        lambda it, action: _markers_of(it, action, [it.seat]),
        range(3),
    ),
    Measure(
        "human-markers",
        "number of humans’ markers there",
        lambda it, action: _markers_of(it, action, it.humans),
        range(3),
    ),
    Measure(
        "automa-markers",
        "number of automas’ markers there",
        lambda it, action: _markers_of(it, action, it.automas),
    ),
    Measure(
        "pieces",
        "number of streets, passengers or buildings that the next slot is sure to give",
        pieces,
        range(6),
    ),
]
