"""What a drawing must be before it is divided, and the repairs that are not worth asking about."""

import shapely

from engine.core.words import count
from engine.errors import EditError
from engine.games.indonesia.editing import BLUEPRINT
from engine.games.indonesia.proposal.areas import SHORTEST_BORDER
from engine.geometry.board import Board
from engine.geometry.check_list import GAPS, OVERLAPS, SLIVERS, TOO_SMALL
from engine.geometry.checks import Problem, layout_problems
from engine.geometry.inspection import inspect
from engine.geometry.outlines import outline
from engine.geometry.proposal import Proposal
from engine.geometry.repairs.fixing import fix
from engine.geometry.room import holds_disc, pixel_of

_NARROWEST_BOARD = 200
"""In board units. On a smaller one, the checks would take an area for a hairline."""
_MOST_OUTSIDE = 0.05


def check_drawing(board: Board) -> None:
    """Refuse a drawing of which no sound board could be made."""
    if (across := max(board.width, board.height)) < _NARROWEST_BOARD:
        raise EditError(f"The board is only {across:g} units across. First scale it to 1,000.")
    if board.min_border > SHORTEST_BORDER * pixel_of(board.width, board.height):
        raise EditError(
            f"The board counts only borders longer than {board.min_border:g} units (min_border), "
            "which is too much for its areas. The usual is 0.5."
        )
    land = shapely.union_all([outline(r) for r in board.regions if r.kind == "land"])
    frame, room = shapely.box(0, 0, board.width, board.height), BLUEPRINT.least_room_on(board)
    if land.difference(frame).area > _MOST_OUTSIDE * land.area:
        raise EditError("Much of the land lies outside the board. Move it, or enlarge the board.")
    if not holds_disc(frame.difference(land), 2 * room):
        raise EditError("The land covers nearly the whole board, and leaves no room for a sea.")
    if not holds_disc(land, room):
        raise EditError(
            "No land is wide enough for a piece. Draw it larger, or import it with its islets "
            "joined or with a closer crop."
        )


def without_overlaps(board: Board) -> Proposal:
    result = fix(board, BLUEPRINT, layout_problems, lambda problem: problem.check == OVERLAPS)
    if result.failed:
        problem, reason = result.failed[0]
        raise EditError(f"First mend this. {problem.text} {reason}")
    note = f"Took {count(len(result.fixed), 'overlap')} from the larger region."
    return Proposal(result.board, (note,) if result.fixed else ())


def without_scraps(board: Board) -> Proposal:
    """Real coasts leave the odd scrap. One whose warning was dismissed stays."""

    def find(board: Board) -> list[Problem]:
        return inspect(board, BLUEPRINT, lambda _: []).problems

    result = fix(board, BLUEPRINT, find, lambda p: p.check in (SLIVERS, GAPS, TOO_SMALL))
    note = "Gave the scraps that are too small for a piece to the land or the sea around them."
    return Proposal(result.board, (note,) if result.fixed else ())
