"""Making a drawn map playable. A game that can do so has a `proposal` module with `propose`."""

from engine.core.words import count
from engine.errors import EditError
from engine.games import game_type, optional_module
from engine.geometry.board import Board
from engine.geometry.check_list import SLIVERS, TOO_SMALL
from engine.geometry.proposal import Proposal
from engine.storage.boards import fixed


def can_propose(game_id: str) -> bool:
    return optional_module(game_id, "proposal") is not None


def make_playable(board: Board, seed: int) -> Proposal:
    """Return the board with what it lacks. The same board and seed give the same proposal."""
    if not (module := optional_module(board.game, "proposal")):
        raise EditError(f"Nothing can be proposed for a board of {game_type(board.game).title}.")
    proposal: Proposal = module.propose(board, seed)
    if proposal.board == board:
        return proposal
    # Real coasts leave the odd scrap, which is not worth the player's time.
    tidy = fixed(proposal.board, lambda problem: problem.check in (SLIVERS, TOO_SMALL))
    scraps = count(len(tidy.fixed), "scrap")
    note = (f"Gave {scraps} of land, too small for a piece, to a neighbour.",) * bool(tidy.fixed)
    return Proposal(tidy.board, proposal.notes + note)
