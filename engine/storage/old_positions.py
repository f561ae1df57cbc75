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
from engine.core.position import Position
from engine.errors import MalformedError
from engine.storage.old_answers import with_choice_ids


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
    position: Position | None = None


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
        return _Versions([*found, position.model_dump(mode="json")], game.round(position), position)

    start = history.position
    for step in reversed(history.steps[: history.cursor]):
        start = patched(start, step.changes, backwards=True)
    after = {0: versions(start)}

    def rewritten(step: Step, parent: int) -> Step:
        before, number, _ = now = after[parent]
        if step.changes:
            now = versions(patched(before[0], step.changes), before)
            step = step.but(changes=(*difference(before[-1], now.forms[-1]),))
        after[step.number], pending = now, step.pending
        if written_in == 1 and now.position and (pending.answers or pending.question):
            pending = with_choice_ids(pending, game.renamed_choices(now.position))
        return step.but(round=number, pending=pending)

    numbers = [0, *(step.number for step in history.steps)]
    steps = [*map(rewritten, history.steps, numbers)]
    abandoned = {step.number: step for step in history.abandoned}
    for number, step in sorted(abandoned.items()):
        # A damaged side line is refused if it is ever taken up, and need not cost the game.
        with suppress(KeyError, MalformedError):
            abandoned[number] = rewritten(step, step.parent)
    position = after[numbers[history.cursor]].forms[-1]
    return History(position, history.cursor, steps, [*abandoned.values()])
