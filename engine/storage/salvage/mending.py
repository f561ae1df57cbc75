"""Making a game out of its remains.

A step holds a difference of positions, so the history can be followed from the stored position as
far as the nearest step that is damaged, in either direction.
"""

import json
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from engine.core.history import Step
from engine.core.play import play_of
from engine.core.session import Session
from engine.storage.catalogue import REVIEWS, reviews_from
from engine.storage.salvage.remains import Remains
from engine.storage.saves import session_from_json


class Mended(NamedTuple):
    session: Session
    is_whole: bool
    """Whether it has all of its history."""


def mend(remains: Remains) -> Mended | None:
    """Return the game at its stored position, with all the history that can be trusted."""
    if not (remains.fixed_part and remains.moving_part):
        return None
    cursor = json.loads(remains.moving_part).get("cursor")
    if not isinstance(cursor, int) or not (session := _longest_history(remains, cursor)):
        return None
    kept = [*session.steps, *_joined(session)]
    numbers = sorted(step.number for step in kept)
    has_no_gap = numbers == [*range(1, len(kept) + 1)]
    has_all = has_no_gap and session.cursor == cursor and len(kept) >= len(remains.places)
    is_whole = has_all and not remains.is_outdated
    # New steps are numbered by counting the old ones, so these must leave no gap.
    places = {number: place for place, number in enumerate(numbers, 1)}
    kept = [_renumbered(step, places) for step in kept]
    length = len(session.steps)
    session = replace(session, steps=kept[:length], abandoned=kept[length:])
    # A review points to steps by their places, which hold only in a whole history.
    if is_whole:
        session.reviews = reviews_from(remains.reviews).get(REVIEWS, {})
    return Mended(session, is_whole)


def _renumbered(step: Step, places: Mapping[int, int]) -> Step:
    later = step.later and tuple(
        each.but(number=places[each.number]) for each in step.later if each.number in places
    )
    return step.but(number=places[step.number], parent=places.get(step.parent, 0), later=later)


def _longest_history(remains: Remains, cursor: int) -> Session | None:
    steps = remains.lists["steps"]
    abandoned = [text for _, text in sorted(remains.lists["abandoned"].items())]
    first = end = cursor
    while first - 1 in steps:
        first -= 1
    while end in steps:
        end += 1

    def opened(first: int, end: int, others: int = 0) -> Session | None:
        line = [steps[number] for number in range(first, end)]
        return _open(remains, cursor - first, line, abandoned[:others])

    if session := opened(first, end, len(abandoned)):
        return session
    if not opened(cursor, cursor):
        return None
    # Some step is JSON and yet is wrong. Only opening the game can tell which.
    first += bisect_left(range(first, cursor), True, key=lambda n: bool(opened(n, cursor)))
    end = cursor + bisect_left(range(cursor, end), True, key=lambda n: not opened(first, n + 1))
    others = bisect_left(range(len(abandoned)), True, key=lambda n: not opened(first, end, n + 1))
    return opened(first, end, others)


def _open(
    remains: Remains, cursor: int, steps: Sequence[str], abandoned: Sequence[str]
) -> Session | None:
    data = json.loads(remains.fixed_part) | json.loads(remains.moving_part)
    data |= {"id": remains.id, "cursor": cursor}
    data |= {"steps": [*map(json.loads, steps)], "abandoned": [*map(json.loads, abandoned)]}
    try:
        session = session_from_json(data, "The autosave")
        # Its rows in the list and in the play log need this.
        play_of(session, 0)
    # However one game's damage shows, it must not keep the others from being salvaged.
    except Exception:
        return None
    pairs = pairwise(session.steps)
    return session if all(a.number == b.parent < b.number for a, b in pairs) else None


def _joined(session: Session) -> list[Step]:
    """Return the abandoned steps that still branch off from the history, each once."""
    known = {step.number for step in session.steps}
    known |= {step.parent for step in session.steps[:1]}
    abandoned = {step.number: step for step in session.abandoned if step.number not in known}
    for number in sorted(abandoned):
        if abandoned[number].parent in known:
            known.add(number)
    return [step for number, step in abandoned.items() if number in known]
