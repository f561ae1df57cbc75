"""Upgrading every position of an older saved game.

A history stores the differences between positions. So each position is rebuilt as it was written,
upgraded and given today's defaults, and the differences are taken anew.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError

from engine.core.diff import difference, patched
from engine.core.game import AnyGame, Json
from engine.core.history import Step
from engine.errors import MalformedError


class History(NamedTuple):
    position: Json
    """The one at the cursor."""
    cursor: int
    steps: Sequence[Step]
    abandoned: Sequence[Step]


class _Versions(NamedTuple):
    forms: list[Json]
    """A position as written, after each upgrade, and as today's model writes it."""
    round: int


def upgraded_history(game: AnyGame, history: History, written_in: int) -> History:
    """Return the same history with today's positions. `written_in` is the format of its file."""
    upgrades = [up for number, up in sorted(game.position_upgrades.items()) if number > written_in]

    def versions(written: Json, before: Sequence[Json] = ()) -> _Versions:
        found = [written]
        for index, upgrade in enumerate(upgrades, 1):
            found.append(upgrade(found[-1], before[index] if before else None))
        try:
            position = game.position_type.model_validate(found[-1])
        except ValidationError:
            # `Game.read_position` refuses it later, with the cause.
            return _Versions([*found, found[-1]], 0)
        return _Versions([*found, position.model_dump(mode="json")], game.round(position))

    start = history.position
    for step in reversed(history.steps[: history.cursor]):
        start = patched(start, step.changes, backwards=True)
    after = {0: versions(start)}

    def rewritten(step: Step, parent: int) -> Step:
        before, number = after[step.number] = after[parent]
        if not step.changes:
            return step.but(round=number)
        now = after[step.number] = versions(patched(before[0], step.changes), before)
        return step.but(round=number, changes=(*difference(before[-1], now.forms[-1]),))

    numbers = [0, *(step.number for step in history.steps)]
    steps = [*map(rewritten, history.steps, numbers)]
    abandoned = {step.number: step for step in history.abandoned}
    for number, step in sorted(abandoned.items()):
        # A damaged side line is refused if it is ever taken up, and need not cost the game.
        with suppress(KeyError, MalformedError):
            abandoned[number] = rewritten(step, step.parent)
    position = after[numbers[history.cursor]].forms[-1]
    return History(position, history.cursor, steps, [*abandoned.values()])
