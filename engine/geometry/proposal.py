"""What a game proposes to make a drawn map playable."""

from typing import NamedTuple

from engine.geometry.board import Board


class Proposal(NamedTuple):
    board: Board
    notes: tuple[str, ...]
    """Whole sentences that say what was added or changed."""
