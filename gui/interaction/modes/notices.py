"""What the panel says of the game as a whole, beside a mode's own words."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core import amending
from engine.core.session import Session


class Chores(NamedTuple):
    title: str = ""
    lines: Sequence[str] = ()


def chores(session: Session) -> Chores:
    """Return what has happened by itself since the player last acted."""
    lines, needs_hands = [], False
    for step in session.latest_steps:
        if step.origin == "forced":
            lines.append(f"The only legal move: {step.text}.")
        lines += [event.text for event in step.events]
        needs_hands |= step.origin == "forced" or any(event.hands for event in step.events)
    return Chores("First, on the table" if needs_hands else "Meanwhile", lines)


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
