"""A game's own figures. Its `lab_figures` module has the `FIGURES`, and their `entries`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from types import ModuleType
from typing import Any

from engine.core.game import AnyGame
from engine.core.game_figures import Entry
from engine.games import optional_module
from engine.lab.selfplay import Turn


def entries(game: AnyGame, turn: Turn) -> Iterable[Entry]:
    module = _module(game.id)
    return module.entries(game, turn.before, turn.move, turn.after) if module else ()


def game_figures(
    game: AnyGame, sums: Counter[tuple[str, str]], seats: dict[str, int]
) -> dict[str, dict[str, Any]]:
    """`sums` are by side and name, and `seats` says how many seats of each side they cover."""
    module = _module(game.id)
    figures: Sequence[Any] = module.FIGURES if module else ()
    found = {}
    for figure in figures:
        found[figure.id] = row = {"title": figure.title}
        for side, number in seats.items():
            divisor = sums[side, figure.per] if figure.per else number
            amount = sums[side, figure.counts or figure.id]
            is_known = divisor and any(sums[side, each.counts or each.id] for each in figures)
            row[side] = round(amount / divisor, 2) if is_known else None
    return found


@cache
def _module(game_id: str) -> ModuleType | None:
    return optional_module(game_id, "lab_figures")
