"""What Why shows of the automa's decision under way."""

from engine.core.chance import Choice
from engine.core.reasons import Reason
from engine.core.session import Session
from gui.game_kit.game_view import AnyView


def automa_reasons(session: Session, view: AnyView) -> list[Reason]:
    pending = session.pending
    found = list(pending.reasons)
    if choices := bowl(session, view):
        found.insert(0, Reason(kind="note", text="This draw", bowl=choices))
    return [*found, *(pending.plans[0].reasons if pending.plans else ())]


def bowl(session: Session, view: AnyView) -> tuple[Choice, ...]:
    """Return what the player is asked to draw from. Cards are shown by their pictures instead."""
    question = session.pending.question
    if question is None or question.kind != "draw":
        return ()
    are_cards = all(view.choice_picture(session.position, each) for each in question.choices)
    return () if are_cards else question.choices
