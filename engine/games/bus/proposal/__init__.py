"""Making any drawn network of streets into a city to play on."""

from random import Random

from engine.errors import EditError
from engine.games.bus.city import BLUEPRINT
from engine.games.bus.proposal.joining import join_loose_parts
from engine.games.bus.proposal.landmarks import add_passengers, add_roundabouts, add_stations
from engine.games.bus.proposal.naming import name_landmarks, name_streets
from engine.games.bus.proposal.network import Network
from engine.games.bus.proposal.park import add_park
from engine.games.bus.proposal.printed import PASSENGERS
from engine.games.bus.proposal.sizing import size_notes, sized
from engine.games.bus.proposal.spots import add_spots
from engine.games.bus.proposal.untangling import untangle
from engine.geometry.board import Board
from engine.geometry.checks import structural_problems
from engine.geometry.names import Names
from engine.geometry.proposal import Proposal


def propose(board: Board, seed: int) -> Proposal:
    _check(board)
    board, notes = sized(board)
    network, random = Network(board), Random(seed)
    # A blank board comes with the box's number, which is thus no choice of the player's.
    if network.sheet.get("passengers") == PASSENGERS and 2 * len(board.spots) < len(board.nodes):
        del network.sheet["passengers"]
    notes += untangle(network)
    if len(network.nodes) < 2:
        raise EditError("Its junctions lie on top of each other. Draw at least two apart.")
    if joined := join_loose_parts(network):
        notes += [*joined, *untangle(network)]
    for step in (add_park, add_roundabouts, add_stations, add_spots, name_streets):
        notes += step(network, random)
    notes += [*name_landmarks(network), *add_passengers(network)]
    board = network.board()
    return Proposal(board, (*notes, *size_notes(board)) if notes else ())


def _check(board: Board) -> None:
    if problems := structural_problems(board, BLUEPRINT):
        raise EditError(f"This must be mended first. {problems[0].text}")
    if len(board.nodes) < 2:
        raise EditError("Draw some streets first: a city needs at least two junctions.")
    junctions = {node.id for node in board.nodes}
    for link in board.links:
        if not junctions.issuperset(link.ends):
            text = Names(board, BLUEPRINT).say("{} does not join two junctions.", link.id)
            raise EditError(f"This must be mended first. {text}")
