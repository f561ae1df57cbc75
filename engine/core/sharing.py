"""Which of the app's moves share a card, and so one confirmation."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.history import Turn
from engine.core.speech import Event, Instruction

# What fits the panel of a small screen. One action may run longer, since it is never split idly.
MOST_STEPS = 12
MOST_STEPS_OF_ONE_ACTION = 20


class Share(NamedTuple):
    """What matters of a move for its place on a card."""

    turn: Turn
    steps: int
    is_on_board: bool
    leaves_chores: bool

    @classmethod
    def of(cls, turn: Turn, told: Sequence[Instruction], events: Sequence[Event]) -> "Share":
        is_on_board = any(instruction.is_on_board for instruction in told)
        return cls(turn, len(told), is_on_board, any(event.hands for event in events))


def may_follow(card: Sequence[Share], turn: Turn) -> bool:
    """Return whether a move at this turn could join the card, before the move is known."""
    last = card[-1]
    # The chores at the end of a phase may clear the very places that the next one fills.
    if last.leaves_chores and (last.turn.round, last.turn.phase) != (turn.round, turn.phase):
        return False
    return sum(share.steps for share in card) < _room(card, turn)


def joins(card: Sequence[Share], move: Share) -> bool:
    """Return whether a move goes on the card: one action on the board, and any steps off it."""
    if not may_follow(card, move.turn):
        return False
    if sum(share.steps for share in card) + move.steps > _room(card, move.turn):
        return False
    first = next((n for n, share in enumerate(card) if share.is_on_board), len(card))
    return not move.is_on_board or all(share.turn == move.turn for share in card[first:])


def _room(card: Sequence[Share], turn: Turn) -> int:
    return MOST_STEPS_OF_ONE_ACTION if card[-1].turn == turn else MOST_STEPS
