"""What the panel says of the game as a whole, beside a mode's own words."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core import amending
from engine.core.card import forced_event
from engine.core.history import Step
from engine.core.reasons import Reason
from engine.core.session import Session
from engine.core.speech import Event

# Fewer pieces than these are no chore to speak of.
_BIG_CHORE = 4


class Chores(NamedTuple):
    title: str = ""
    events: Sequence[Event] = ()

    @property
    def lines(self) -> list[str]:
        return [f"{event.text}\n{event.detail}".strip() for event in self.events]

    @property
    def biggest(self) -> int | None:
        """The place of the chore that deserves a headline."""
        pieces = [event.pieces if event.hands else 0 for event in self.events]
        return pieces.index(max(pieces)) if max(pieces, default=0) >= _BIG_CHORE else None


def chores_of(events: Sequence[Event], title: str) -> Chores:
    return Chores(title if any(event.hands for event in events) else "Meanwhile", events)


def latest_events(session: Session) -> list[Event]:
    """Return what has happened by itself since the player last acted."""
    return [event for step in session.latest_steps for event in _events(step)]


def since_last_turn(session: Session, with_latest: bool = False) -> list[Reason]:
    """Return the app's moves since a human's last, with every chore that is no longer listed."""
    listed = set() if with_latest else {step.number for step in session.latest_steps}
    lines = []
    for step in session.steps_since_last_turn:
        if step.origin in ("automa", "overruled"):
            lines.append(Reason(kind="note", text=step.text, marks=step.marks))
        if step.number not in listed:
            chores = (event for event in _events(step) if event.hands)
            lines += [Reason(kind="note", text=f"• {e.text}", marks=e.marks) for e in chores]
    return lines


def _events(step: Step) -> Sequence[Event]:
    # An amendment makes moves again whose chores are long done. *Make the table match* follows.
    if step.move and step.later == ():
        return ()
    return (
        (forced_event(step.text, step.marks), *step.events)
        if step.origin == "forced"
        else step.events
    )


def uncounted_card(session: Session) -> str:
    """Warn whoever compares or corrects the table that the card's pieces are not on it yet."""
    if not any(told.piece for plan in session.pending.plans for told in plan.instructions):
        return ""
    return (
        "The automa’s card is not counted yet. If you have carried it out, leave with Escape "
        "and press Done first."
    )


def later_moves(session: Session) -> str:
    """Say what waits to be made again after an amendment."""
    moves = amending.later_moves(session)
    if not moves:
        return ""
    if len(moves) == 1:
        return f"One later move waits for its turn: {moves[0].text}."
    return f"{len(moves)} later moves wait for their turn. The first: {moves[0].text}."


def trouble(session: Session) -> str:
    if cause := session.pending.trouble:
        return f"The automa cannot decide. {cause} Move for it, or correct the table."
    return ""


def clash(session: Session) -> str:
    cause = amending.clash(session)
    return f"{cause} Another move takes its place." if cause else ""


def oddities(session: Session, opened: object) -> str:
    """Say what is odd, but only on opening and after a correction: the player may well mean it."""
    if session.position is opened or any(s.kind == "correction" for s in session.latest_steps):
        found = session.game.oddities(session.position)
        return "\n".join(["This is odd, but you can play on:", *found]) if found else ""
    return ""
