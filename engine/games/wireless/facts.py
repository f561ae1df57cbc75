"""Everything printed that the automa needs, as questions for the player."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from engine.core.chance import Choice, Fact
from engine.core.facts import YES, YES_OR_NO, named, numbers
from engine.core.words import ordinal
from engine.games.wireless.terms import (
    BONUSES,
    FIRST_LINK,
    LOCATIONS,
    MOST_COLUMNS,
    MOST_LEVELS,
    MOST_LINKS,
    MOST_SPACES,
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


def _general(key: str, text: str, choices: Sequence[Choice] | range, column: str) -> Fact:
    return Fact(key, text, choices, "The game", "The game", column)


TRACKS = _general(
    "tracks",
    "How many Progress tracks does the automa have?",
    range(1, MOST_TRACKS + 1),
    "Progress tracks",
)
COLUMNS = _general(
    "columns",
    "How many columns of the automa’s board take Technology and Tycoon tiles?",
    range(1, MOST_COLUMNS + 1),
    "Tile columns",
)
NATIONS_SPACES = _general(
    "nations",
    "How many spaces does the automa’s Nations column have?",
    numbers(1, 20),
    "Nations spaces",
)
FLAGS = _general("flags", "How many Flags does the automa own?", numbers(1, 20), "Flags")
CONTRACTS_SPACES = _general(
    "contracts",
    "How many spaces does the automa’s Contracts column have?",
    numbers(1, 20),
    "Contracts spaces",
)
LOWEST_STATION = _general(
    "lowest-station",
    "At set-up, which kind was the lowest of its 7 stations?",
    tuple(Choice(value=side, label=side.title()) for side in SIDES),
    "Lowest station",
)
LEVELS = _general(
    "levels",
    "How many levels does the Tycoon display have?",
    range(1, MOST_LEVELS + 1),
    "Tycoon levels",
)
LAST_LINK = _general(
    "last-link",
    "Which is the last space of the Permanent Links track?",
    numbers(FIRST_LINK, MOST_LINKS),
    "Last Permanent Link",
)


def _of_location(location: int, key: str, text: str, choices: Iterable[Choice], name: str) -> Fact:
    row = f"Location {location}"
    return Fact(f"location.{location}.{key}", text, (*choices,), "Locations", row, name)


@cache
def bonus(location: int) -> Fact:
    text = f"Which bonus does Location {location} show?"
    return _of_location(location, "bonus", text, _BONUSES, "Bonus")


@cache
def track(location: int, tracks: int) -> Fact:
    text = f"Which Progress track has Location {location}’s reward icon? (1 is top or left)"
    return _of_location(location, "track", text, numbers(1, tracks), "Progress track")


@cache
def target(location: int, reach: int, unnumbered: str = "") -> Fact:
    """A Location's number or, where it has none, its bonus: one answer tells all that matters.

    `unnumbered` is the name of the Location that a drawn arrow points to.
    """
    which = REACHES[reach]
    text = f"Which is the {which} Location that tile {location} points to?"
    text += " If it has no number, give its bonus."
    # Numbers first, so that the key 5 never means the fifth bonus.
    choices = (*(Choice(value=str(n)) for n in LOCATIONS if n != location), *_BONUSES)
    if unnumbered:
        text, choices = f"Which bonus does {unnumbered} show?", _BONUSES
    return _of_location(location, which, text, choices, f"{which.title()} target")


@cache
def signals(track: int) -> Fact:
    return Fact(
        f"track.{track}.signals",
        f"How many Signals start on Progress track {track}?",
        numbers(0, PROGRESS_SIGNALS),
        "Progress tracks",
        f"Track {track}",
        "Signals at the start",
    )


@cache
def space(column: int, space: int) -> Fact:
    return Fact(
        f"column.{column}.{space}",
        f"Does the {ordinal(space)} tile in column {column} reach a new Action Box?",
        YES_OR_NO + named((NO_SPACE, "The column has no such space")),
        "Action Boxes",
        f"Column {column}",
        f"Space {space}",
    )


def printed_facts(known: Mapping[str, str]) -> Iterator[Fact]:
    tracks = int(TRACKS.value_in(known) or MOST_TRACKS)
    for location in LOCATIONS:
        yield from (bonus(location), track(location, tracks))
        yield from (target(location, reach) for reach in range(len(REACHES)))
    yield from (TRACKS, COLUMNS, NATIONS_SPACES, FLAGS, CONTRACTS_SPACES)
    yield from (LOWEST_STATION, LEVELS, LAST_LINK)
    yield from (signals(number) for number in range(1, tracks + 1))
    for column in range(1, int(COLUMNS.value_in(known) or MOST_COLUMNS) + 1):
        for number in range(1, MOST_SPACES + 1):
            yield space(column, number)
            if space(column, number).value_in(known) == NO_SPACE:
                break
