"""Everything that only the player's box can tell. The keys are stored, so they never change."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from engine.core.chance import Choice, Fact
from engine.core.facts import NO, YES, YES_OR_NO, capitalised, general_fact, named, numbers
from engine.core.words import ordinal
from engine.games.wireless import terms
from engine.games.wireless.terms import (
    BONUSES,
    FIRST_LINK,
    LOCATIONS,
    MOST_COLUMNS,
    MOST_LEVELS,
    MOST_LINKS,
    MOST_TRACKS,
    PROGRESS_SIGNALS,
    REACHES,
    SIDES,
)

NO_BONUS = "no bonus"
ACTION_BOX, NO_SPACE = YES, "no such space"

_BONUSES = (
    *(Choice(value=bonus, label=bonus.title()) for bonus in BONUSES),
    Choice(value=NO_BONUS, label="No bonus"),
)


def _about(mark: str, fact: Fact) -> Fact:
    return replace(fact, marks=(mark,))


TRACKS = general_fact(
    "tracks",
    "Progress tracks",
    "How many Progress tracks does the automa have?",
    range(1, MOST_TRACKS + 1),
)
COLUMNS = general_fact(
    "columns",
    "Tile columns",
    "How many columns of the automa’s board take Technology and Tycoon tiles?",
    range(1, MOST_COLUMNS + 1),
)
NATIONS_SPACES = _about(
    terms.NATIONS_MARK,
    general_fact(
        "nations",
        "Nations spaces",
        "How many spaces does the automa’s Nations column have?",
        numbers(1, 20),
    ),
)
FLAGS = general_fact(
    "flags",
    "Flags in all",
    "How many Flags come in the box in the automa’s colour? Count them all, placed or not.",
    numbers(1, 20),
)
CONTRACTS_SPACES = _about(
    terms.CONTRACTS_MARK,
    general_fact(
        "contracts",
        "Contracts spaces",
        "How many spaces does the automa’s Contracts column have?",
        numbers(1, 20),
    ),
)
LOWEST_STATION = _about(
    terms.STATIONS_MARK,
    general_fact(
        "lowest-station",
        "Lowest station",
        "At setup, which kind is the lowest of the 7 stations on the automa’s board?",
        capitalised(SIDES),
    ),
)
LEVELS = _about(
    terms.DISPLAY_MARK,
    general_fact(
        "levels",
        "Tycoon levels",
        "How many levels does the Tycoon display have?",
        range(1, MOST_LEVELS + 1),
    ),
)
LAST_LINK = _about(
    terms.LINKS_MARK,
    general_fact(
        "last-link",
        "Last Permanent Link",
        "Which is the last space of the Permanent Links track?",
        numbers(FIRST_LINK, MOST_LINKS),
    ),
)
INSTALLATION_BONUS = general_fact(
    "installation-bonus",
    "An Installation gains the bonus",
    "By your rulebook, does an Installation gain the bonus of its Location?",
    named((YES, "Yes"), (NO, "No"), ("unsure", "I cannot tell: rule that it does")),
)
SECOND_BONUS = general_fact(
    "second-bonus",
    "A Location pays again",
    "By your rulebook, does a Location give its bonus again to a side that has already had it?",
    named((YES, "Yes"), (NO, "No"), ("unsure", "I cannot tell: rule that it does")),
)


def column_choices(columns: int) -> list[Choice]:
    """Return the columns as answers, which a click on one gives too."""
    return [Choice(value=str(n), mark=terms.column_mark(n)) for n in range(1, columns + 1)]


def _of_location(location: int, key: str, text: str, choices: Iterable[Choice], name: str) -> Fact:
    row, marks = f"Location {location}", (terms.location_mark(location),)
    return Fact(f"location.{location}.{key}", text, (*choices,), "Locations", row, name, marks)


@cache
def bonus(location: int) -> Fact:
    text = f"Which bonus does Location {location} show?"
    return _of_location(location, "bonus", text, _BONUSES, "Bonus")


@cache
def track(location: int, tracks: int) -> Fact:
    text = f"Which Progress track has Location {location}’s reward icon? (1 is top or left)"
    choices = (Choice(value=str(n), mark=terms.track_mark(n)) for n in range(1, tracks + 1))
    return _of_location(location, "track", text, choices, "Progress track")


@cache
def target(location: int, reach: int, unnumbered: str = "") -> Fact:
    """Return the fact of an arrow's target: a Location's number or, if it has none, its bonus.

    `unnumbered` is the name of the Location that a drawn arrow points to.
    """
    which = REACHES[reach]
    text = f"Which is the {which} Location that Installation tile {location} points to?"
    text += " If it has no number, give its bonus."
    # Numbers first, so that the key 5 never means the fifth bonus.
    others = (Choice(value=str(n), mark=terms.location_mark(n)) for n in LOCATIONS if n != location)
    choices = (*others, *_BONUSES)
    if unnumbered:
        text, choices = f"Which bonus does {unnumbered} show?", _BONUSES
    return _of_location(location, which, text, choices, f"{which.title()} target")


@cache
def signals(track: int) -> Fact:
    return Fact(
        f"track.{track}.signals",
        f"How many Signals start on the automa’s Progress track {track}?",
        numbers(0, PROGRESS_SIGNALS),
        "Progress tracks",
        f"Track {track}",
        "Signals at the start",
        (terms.track_mark(track),),
    )


@cache
def space(column: int, space: int) -> Fact:
    return Fact(
        f"column.{column}.{space}",
        f"Does the automa’s {ordinal(space)} tile in column {column} reach a new Action Box?",
        YES_OR_NO + named((NO_SPACE, "The column has no such space")),
        "Action Boxes",
        f"Column {column}",
        f"Space {space}",
        (terms.column_mark(column),),
    )
