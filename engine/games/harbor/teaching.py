"""The facts of a whole box, sorted into the topics in which a player teaches them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import pairwise, takewhile

from engine.core.chance import Fact
from engine.errors import IllegalMoveError
from engine.games.harbor import facts, terms
from engine.games.harbor.listing import printed_facts
from engine.games.harbor.sheet import Sheet

RULEBOOK = "rulebook"
"""The topic of every fact that is on no pictured component."""
_TOPICS = {
    "dice": r"track\.\d+\.(colour|dice)",
    "governor": r"governor\.",
    "tiles": r"tiles$|tile\.",
    "tracks": r"track\.",
    "links": r"link\.",
    "deck": r"deck\.",
    "starting-ship": r"starting-ship",
    "voyages": r"rounds$|round\.|segment\.",
    "ships": r"ship\.",
    # No lesson has it: the first setup with several humans asks.
    "several-humans": r"second-pass$",
    # A real game never reads these cards. They only stock the practice set's displays.
    "practice": r"building\.|person\.",
}
_COMPONENT = re.compile(
    r"(tile\.\d+\.slot|track\.\d+\.space|link\.\d+|deck|starting-ship|ship)\.\d+"
)


def sheet_of(known: Mapping[str, str]) -> Sheet:
    return _sheet((*known.items(),))


def topic(name: str, known: Mapping[str, str]) -> list[Fact]:
    """Return what a whole box needs on a topic. The list grows as the sheet tells of its size."""
    sheet = sheet_of(known)
    if name == "ships":
        rows = (row.values() for row in sheet.card_facts("ship"))
        return [fact for row in rows if any(map(sheet.value, row)) for fact in row]
    return _by_topic(sheet).get(name, [])


def component(fact: Fact) -> str:
    """Return what the keys of one slot, space, link or card begin with, or else the fact's key."""
    return found[0] if (found := _COMPONENT.match(fact.key)) else fact.key


def written(stem: str, fields: Mapping[str, str]) -> dict[str, str]:
    """Return a component's facts by their keys. The field "" is the `stem` itself."""
    return {f"{stem}.{field}" if field else stem: value for field, value in fields.items()}


def forgotten(stem: str, known: Iterable[str]) -> dict[str, str]:
    """Return what forgets a component, or a fact with all its details."""
    return {key: "" for key in known if f"{key}.".startswith(f"{stem}.")}


def blank_ship(sheet: Sheet) -> list[Fact]:
    """Return the facts of the first row that holds no Ship, unless the sheet is full."""
    rows = ([*row.values()] for row in sheet.card_facts("ship"))
    return next((row for row in rows if not any(map(sheet.value, row))), [])


# Linked icons


def with_link(sheet: Sheet, *ends: tuple[int, int]) -> dict[str, str]:
    """Return the facts that add a link between two spaces, each a track and a number."""
    (track, first), (lower, second) = sorted(ends)
    if lower != track + 1:
        raise IllegalMoveError("A linked icon joins two neighbouring tracks.")
    rows = [*sheet.link_facts(track)]
    number = 1 + sum(1 for _ in takewhile(lambda row: sheet.number(row[0]), rows))
    if number >= terms.MOST_SPACES:
        raise IllegalMoveError("The sheet has no room for another link between these tracks.")
    row = facts.link(track, number, sheet.colours)
    told = forgotten(component(row[0]), sheet.known)
    if sheet.value(row[0]) == facts.NO_MORE:
        told[facts.link(track, number + 1, sheet.colours)[0].key] = facts.NO_MORE
    return told | {row[0].key: str(first), row[1].key: str(second)}


def without_link(sheet: Sheet, track: int, number: int) -> dict[str, str]:
    """Return the facts that remove a link. Those after it move up, so that the list has no gap."""
    stems = [component(row[0]) for row in sheet.link_facts(track)][number - 1 :]
    told = {key: "" for stem in stems for key in forgotten(stem, sheet.known)}
    for stem, later in pairwise(stems):
        moved = forgotten(later, sheet.known)
        told |= {stem + key.removeprefix(later): sheet.known[key] for key in moved}
    return told


def no_more_links(sheet: Sheet) -> dict[str, str]:
    """Return the facts that close each list of links. A gap within one is closed up first."""
    told: dict[str, str] = {}
    for track in terms.TRACKS[:-1]:
        while gaps := _link_gaps(now := sheet.with_facts(told), track):
            first = facts.link(track, gaps[0], sheet.colours)[0]
            is_last = gaps[0] == len([*now.link_facts(track)])
            told |= {first.key: facts.NO_MORE} if is_last else without_link(now, track, gaps[0])
    return told


def _link_gaps(sheet: Sheet, track: int) -> list[int]:
    return [n for n, row in enumerate(sheet.link_facts(track), 1) if not sheet.value(row[0])]


@lru_cache(maxsize=2)
def _sheet(known: tuple[tuple[str, str], ...]) -> Sheet:
    return Sheet(dict(known))


@lru_cache(maxsize=2)
def _by_topic(sheet: Sheet) -> dict[str, list[Fact]]:
    topics: dict[str, list[Fact]] = {}
    for fact in printed_facts(sheet):
        topics.setdefault(_topic_of(fact.key), []).append(fact)
    return topics


@cache
def _topic_of(key: str) -> str:
    return next((name for name, start in _TOPICS.items() if re.match(start, key)), RULEBOOK)
