"""Making a drawn map playable. A game that can do so has a `proposal` module with `propose`."""

from shapely.errors import GEOSException

from engine.errors import EditError
from engine.games import game_type, optional_module
from engine.geometry.board import Board
from engine.geometry.proposal import Proposal


def can_propose(game_id: str) -> bool:
    return optional_module(game_id, "proposal") is not None


def make_playable(board: Board, seed: int) -> Proposal:
    """Return the board with what it lacks. The same board and seed give the same proposal."""
    if not (module := optional_module(board.game, "proposal")):
        raise EditError(f"Nothing can be proposed for a board of {game_type(board.game).title}.")
    try:
        proposal: Proposal = module.propose(board, seed)
    except GEOSException as error:
        raise EditError(f"The outlines are too tangled ({error}). Try another seed.") from error
    return proposal
