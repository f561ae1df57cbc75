"""Making a drawn archipelago playable, in the proportions of the printed board."""

from collections.abc import Iterator
from random import Random

from engine.core.words import count, some_of
from engine.errors import EditError
from engine.games.indonesia.proposal.areas import with_areas
from engine.games.indonesia.proposal.components import is_complete, with_components
from engine.games.indonesia.proposal.crossings import with_canals, with_crossings
from engine.games.indonesia.proposal.provinces import with_provinces
from engine.games.indonesia.proposal.seas import with_seas
from engine.games.indonesia.proposal.tidying import check_drawing, without_overlaps, without_scraps
from engine.geometry.board import Board
from engine.geometry.checks import structural_problems
from engine.geometry.proposal import Proposal

_FEW_AREAS = 20


def propose(board: Board, seed: int) -> Proposal:
    """Add whatever the board lacks. What the player has made already stays."""

    def random(step: str) -> Random:
        return Random(f"{seed} with_{step}")

    if broken := structural_problems(board):
        raise EditError(f"First mend this. {broken[0].text}")
    if not _ids(board, "land"):
        raise EditError("First draw some land, or import a map.")
    # With seas and the deeds of every era, the map is as its author wants it.
    is_settled = is_complete(board) and bool(_ids(board, "sea"))
    drawn = board
    board, overlaps = without_overlaps(board)
    notes = [*overlaps]
    if not is_settled:
        check_drawing(board)
        board, enlarged = with_areas(board, random("areas"))
        board, lakes = with_seas(board, random("seas"))
        board, scraps = without_scraps(board)
        notes += [*_changes(drawn, board), *enlarged, *lakes, *scraps]
    board, provinces = with_provinces(board, random("provinces"), is_settled)
    notes += provinces
    for step in () if is_settled else (with_crossings, with_canals):
        board, said = step(board)
        notes += said
    board, components = with_components(board, random("components"))
    notes += components
    if not is_settled and (areas := len(_ids(board, "land"))) < _FEW_AREAS:
        notes.append(f"With only {count(areas, 'area')}, games will be short and cramped.")
    return Proposal(board, (*notes,) or ("The board lacks nothing.",))


def _ids(board: Board, kind: str) -> set[str]:
    return {region.id for region in board.regions if region.kind == kind}


def _changes(before: Board, after: Board) -> Iterator[str]:
    if (areas := _ids(after, "land")) != (pieces := _ids(before, "land")):
        yield f"Made {count(len(areas), 'area')} of {count(len(pieces), 'piece')} of land."
    if (seas := _ids(after, "sea")) != _ids(before, "sea"):
        yield f"Divided the water into {count(len(seas), 'sea')}."
    gone = {region.group for region in before.regions} - {region.group for region in after.regions}
    if lost := [group.name for group in before.groups if group.id in gone]:
        yield f"Gave up {some_of(lost)}, as too small for a piece."
