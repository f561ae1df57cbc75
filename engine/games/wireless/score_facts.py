"""What the owner can tell about scoring. We have no base rules, so no way of scoring is assumed.

The keys are stored, so they never change.
"""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple, get_args

from engine.core.chance import Fact
from engine.core.facts import KnownFacts, named
from engine.core.words import count
from engine.games.wireless import facts, terms
from engine.games.wireless.terms import Holding

Method = Literal["each", "kind", "space", "track", "own", "nothing"]
"""So much a piece; so much a piece of each kind; by how far it has come, on all tracks alike or on
each of its own; by the player's reckoning at the end; or not at all."""

POINTS = range(-99, 200)
NO_LEVEL = "start"
BY_KIND = "Points by kind"
_MOST_TILES = 15


class Part(NamedTuple):
    name: str
    piece: str = ""
    """One of what is counted. Without it, only the player can judge the part."""
    pieces: str = ""
    by_space: str = "By the space reached"
    by_kind: str = ""


_BY_NUMBER = "By how many it has"
PARTS: dict[Holding, Part] = {
    "objectives": Part("Objectives"),
    "stations": Part(
        "Stations", "station on the map", "stations on the map", _BY_NUMBER, "By their kind"
    ),
    "signals": Part("Signals on the map", "Signal on the map", "Signals on the map", _BY_NUMBER),
    "progress": Part(
        "Progress tracks",
        "Signal gone from a track",
        "Signals gone from a track",
        "By the space reached, on all tracks alike",
    ),
    "flags": Part("Flags", "Flag", "Flags"),
    "contracts": Part("Contracts", "completed Contract", "completed Contracts"),
    "technologies": Part(
        "Technologies", "Technology", "Technologies", _BY_NUMBER, "Plain and Super differ"
    ),
    "tycoons": Part("Tycoons", "Tycoon", "Tycoons", _BY_NUMBER, "By their level"),
    "patents": Part("Patents", "Patent", "Patents", _BY_NUMBER),
    "credits": Part("Credits", "Credit in the Credit area", "Credits in the Credit area"),
    "links": Part("Permanent Links", "Permanent Links space"),
    "other": Part("Anything else"),
}

_KINDS: dict[Holding, dict[str, str]] = {
    "stations": {side: f"{side.title()} station" for side in terms.SIDES},
    "technologies": {"plain": "plain Technology", "super": "Super Technology"},
    "tycoons": {
        NO_LEVEL: "starting Tycoon",
        **{str(n): f"Tycoon of level {n}" for n in range(1, terms.MOST_LEVELS + 1)},
    },
}


@cache
def way(part: Holding) -> Fact:
    about = PARTS[part]
    labels: dict[Method, str] = {
        "each": about.piece and f"The same for each {about.piece}",
        "kind": about.by_kind,
        "space": about.piece and about.by_space,
        "track": "By the space reached, each track its own" * (part == "progress"),
        "own": "I reckon it at the end",
        "nothing": "It scores nothing",
    }
    text = f"How does your rulebook score {about.name}?"
    if part == "other":
        text = "Does the automa score for anything else?"
    choices = named(*((value, label) for value, label in labels.items() if label))
    return Fact(f"score.{part}", text, choices, "Scoring", about.name, "Way of scoring")


@cache
def each(part: Holding) -> Fact:
    about = PARTS[part]
    text = f"How many points is each {about.piece} worth?"
    return Fact(f"score.{part}.each", text, POINTS, "Scoring", about.name, "Points for each")


@cache
def of_kind(part: Holding, kind: str) -> Fact:
    name = _KINDS[part][kind]
    text, row = f"How many points is each {name} worth?", name[0].upper() + name[1:]
    return Fact(f"score.{part}.kind.{kind}", text, POINTS, BY_KIND, row, "Points")


@cache
def at_space(part: Holding, reached: int, track: int | None = None) -> Fact:
    """Return the fact of what the part is worth in all, once it has come so far."""
    about = PARTS[part]
    key, row, state = f"score.{part}", about.name, count(reached, about.piece, about.pieces)
    if part == "links":
        state = f"reaching Permanent Links space {reached}"
    if track:
        key, row = f"{key}.track.{track}", f"Progress track {track}"
        state = f"{count(reached, 'Signal')} gone from Progress track {track}"
    text = f"How many points in all does it score for {state}?"
    return Fact(f"{key}.at.{reached}", text, POINTS, "Points by space", row, f"At {reached}")


def way_of(sheet: KnownFacts, part: Holding) -> Method | None:
    told = sheet.value(way(part))
    return next((known for known in get_args(Method) if known == told), None)


def points_of(sheet: KnownFacts, fact: Fact) -> int | None:
    value = sheet.value(fact)
    return int(value) if value else None


def values(sheet: KnownFacts, part: Holding) -> list[Fact]:
    """Return the points that the part's way of scoring needs."""
    match way_of(sheet, part):
        case "each":
            return [each(part)]
        case "kind":
            levels = sheet.number(facts.LEVELS) or terms.MOST_LEVELS
            kinds = (k for k in _KINDS[part] if not k.isdecimal() or int(k) <= levels)
            return [of_kind(part, kind) for kind in kinds]
        case "space":
            return [at_space(part, reached) for reached in spaces(sheet, part)]
        case "track":
            lengths = _track_lengths(sheet).items()
            return [at_space(part, n, track) for track, most in lengths for n in range(most + 1)]
    return []


def is_about(key: str, part: Holding) -> bool:
    return key.split(".")[:2] == ["score", part]


def is_possible(key: str, value: str) -> bool:
    """Return whether a record's word on scoring is one that the app could have asked for."""
    match key.split("."):
        case ["score", part] if part in PARTS:
            return way(part).value_in({key: value}) is not None
        case ["score", part, "each" | "kind" | "at" | "track", *_] if part in PARTS:
            return value in map(str, POINTS)
    return False


def printed_facts(sheet: KnownFacts) -> Iterator[Fact]:
    for part in PARTS:
        yield way(part)
        yield from values(sheet, part)


def _track_lengths(sheet: KnownFacts) -> dict[int, int]:
    tracks = range(1, (sheet.number(facts.TRACKS) or terms.MOST_TRACKS) + 1)
    starts = {track: sheet.number(facts.signals(track)) for track in tracks}
    return {track: terms.PROGRESS_SIGNALS if n is None else n for track, n in starts.items()}


def spaces(sheet: KnownFacts, part: Holding) -> range:
    """Return how far the part can come, as far as the sheet tells."""

    def most(fact: Fact) -> int:
        return sheet.number(fact) or terms.MOST_SPACES

    stations = terms.BOARD_STATIONS + len(terms.SIDES)
    first, last = {
        "stations": (len(terms.SIDES), stations),
        "signals": (0, stations * len(terms.REACHES)),
        "progress": (0, max(_track_lengths(sheet).values())),
        "flags": (0, min(most(facts.NATIONS_SPACES), most(facts.FLAGS))),
        "contracts": (0, most(facts.CONTRACTS_SPACES)),
        "credits": (0, terms.CREDITS),
        "technologies": (0, _MOST_TILES),
        "links": (terms.FIRST_LINK, sheet.number(facts.LAST_LINK) or terms.MOST_LINKS),
    }.get(part, (1, _MOST_TILES))
    return range(first, last + 1)
