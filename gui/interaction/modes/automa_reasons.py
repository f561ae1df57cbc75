"""What Why shows of the automa's decision under way."""

from collections.abc import Sequence
from typing import Any

from engine.core.chance import Choice
from engine.core.game import AnyGame
from engine.core.levels import SEARCH_LEVELS
from engine.core.reasons import Reason
from engine.core.seat_levels import is_search, level_behind
from engine.core.session import Session
from engine.core.words import capital
from gui.game_kit.game_view import AnyView


def automa_reasons(session: Session, view: AnyView) -> list[Reason]:
    pending = session.pending
    found = list(pending.reasons)
    if choices := bowl(session, view):
        found.insert(0, Reason(kind="note", text="This draw", bowl=choices))
    return [*found, *(pending.plans[0].reasons if pending.plans else ())]


def why_title(
    game: AnyGame, position: Any, seat: str, reasons: Sequence[Reason], names_seat: bool = False
) -> str:
    """Return the title of a move's reasons, with the level unless it is the published automa."""
    level = level_behind(game, position, seat, reasons) if is_search(game, position) else None
    words = [seat] if names_seat else []
    if level in SEARCH_LEVELS:
        words.append(level)
    return f"Why ({', '.join(map(capital, words))})" if words else "Why"


def bowl(session: Session, view: AnyView) -> tuple[Choice, ...]:
    """Return what the player is asked to draw from. Cards are shown by their pictures instead."""
    question = session.pending.question
    if question is None or question.kind != "draw":
        return ()
    are_cards = all(view.choice_picture(session.position, each) for each in question.choices)
    return () if are_cards else question.choices
