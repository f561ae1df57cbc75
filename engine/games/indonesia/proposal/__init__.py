"""Making a drawn archipelago playable, in the proportions of the printed board."""

from random import Random

from engine.errors import EditError
from engine.games.indonesia.proposal.areas import with_areas
from engine.games.indonesia.proposal.components import with_components
from engine.games.indonesia.proposal.crossings import with_crossings
from engine.games.indonesia.proposal.provinces import with_provinces
from engine.games.indonesia.proposal.seas import with_seas
from engine.geometry.board import Board
from engine.geometry.checks import structural_problems
from engine.geometry.proposal import Proposal


def propose(board: Board, seed: int) -> Proposal:
    """Add whatever the board lacks. What the player has made already stays."""
    if broken := structural_problems(board):
        raise EditError(f"First mend this. {broken[0].text}")
    if not any(region.kind == "land" for region in board.regions):
        raise EditError("First draw some land, or import a map.")
    notes: list[str] = []
    for step in (with_areas, with_provinces, with_seas, with_crossings, with_components):
        board, said = step(board, Random(f"{seed} {step.__name__}"))
        notes += said
    return Proposal(board, (*notes,) or ("The board lacks nothing.",))
