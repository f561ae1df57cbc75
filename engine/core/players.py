"""Whoever fills a seat: a function from what that seat may know to a move and its reasons."""

from collections.abc import Callable
from random import Random
from typing import Any

from engine.core.game import AnyGame
from engine.core.levels import Level
from engine.core.position import Move
from engine.core.rule_sheet import Trace
from engine.errors import IllegalMoveError

Player = Callable[[AnyGame, Any, Trace], Move]
"""Takes its chance from the trace and leaves its reasons there, so a seed repeats its move."""


def move_of(player: Player, game: AnyGame, position: Any, trace: Trace) -> Move:
    """Return a player's move for the seat whose turn it is. It may not be refereed yet.

    Where a variant finds no legal move, the published clauses make it.
    """
    seen = game.seen_by_seat_to_move(position)
    try:
        move = player(game, seen, trace)
        if _follows_a_variant(trace):
            game.play(position, move)
    except IllegalMoveError as error:
        if not _follows_a_variant(trace):
            raise
        trace.settings, trace.set_aside = trace.settings.but(variant=None), error
        # The rolls stay in Why, since the player may have made them.
        trace.reasons[:] = [line for line in trace.reasons if line.kind in ("roll", "draw")]
        move = game.decide(seen, trace)
    return move


def _follows_a_variant(trace: Trace) -> bool:
    variant = trace.settings.variant
    return bool(variant and variant.changes) and trace.outlook is not None


def published_automa(game: AnyGame, position: Any, trace: Trace) -> Move:
    """Return the move of the game's rule sheet, which makes the table's own draws too."""
    if not game.is_tables_move(position):
        trace.settings = game.rules_of(position, _seat(game, position))
    move: Move = game.decide(position, trace)
    return move


def automa_at_its_level(game: AnyGame, position: Any, trace: Trace) -> Move:
    """Return the app's move: the table's own, or that of the level which the seat has."""
    level = None if game.is_tables_move(position) else game.level(position, _seat(game, position))
    return at_level(level or "published")(game, position, trace)


def at_level(level: Level) -> Player:
    """Return a player of this level. All but the published automa can fill a human's seat too."""
    if level == "published":
        return published_automa

    def search(game: AnyGame, position: Any, trace: Trace) -> Move:
        move: Move = game.opponents.move(position, level, trace)
        return move

    return search


def random_stand_in(game: AnyGame, position: Any, trace: Trace) -> Move:
    move: Move = game.stand_in(position, _random(trace))
    return move


def competent_stand_in(game: AnyGame, position: Any, trace: Trace) -> Move:
    move: Move = game.competent_stand_in(position, _random(trace))
    return move


def _seat(game: AnyGame, position: Any) -> str:
    return str(game.to_move(position))


def _random(trace: Trace) -> Random:
    return Random(trace.chance.pick("stand-in", range(2**32)))
