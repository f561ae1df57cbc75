"""Asking what the automa would do, without changing the game."""

from collections.abc import Sequence
from typing import Any

from engine.core.history import Pending
from engine.core.planning import Planner
from engine.core.session import Session
from engine.core.words import capital
from engine.errors import IllegalMoveError


def suggestion(session: Session, dice: Sequence[int] = ()) -> dict[str, Any]:
    """Return the move in record notation, and its reasons. A plan that is waiting stands."""
    game, position, pending = session.game, session.position, session.pending
    if session.is_over:
        raise IllegalMoveError("The game is over.")
    if not game.app_decides(position):
        raise IllegalMoveError(f"{capital(str(game.to_move(position)))}, a human, is to move.")
    if dice:
        pending = Pending(rerolls=pending.rerolls, placed=pending.placed)
    if not pending.plans:
        seed, made = session.seed, session.moves_made
        planner = Planner(game, position, pending, seed, made, faces=(*dice,), is_one_move=True)
        pending = planner.plan()
    if pending.question:
        raise IllegalMoveError(f"The automa needs an answer first: {pending.question.text}")
    if pending.trouble:
        raise IllegalMoveError(f"The automa cannot decide. {pending.trouble}")
    plan = pending.plans[0]
    # The move keeps any note for the other automas, so that playing it equals the automa's turn.
    return {
        "move": game.write_move(game.read_move(plan.move)),
        "reasons": [str(reason) for reason in plan.reasons],
    }
