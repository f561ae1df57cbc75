"""Fix and Fix all: which problems have a repair, and making the repairs in a safe order."""

from collections.abc import Callable, Collection
from typing import NamedTuple

import shapely
from shapely.errors import GEOSException

from engine.errors import EditError
from engine.geometry import check_list
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Dismissal
from engine.geometry.checks import Problem
from engine.geometry.outlines import outline
from engine.geometry.repairs import networks, regions, structure

_Repair = Callable[[Board, Problem, Blueprint], Board]


def _of_features(repair: Callable[[Board, Collection[str]], Board]) -> _Repair:
    return lambda board, problem, _: repair(board, problem.features)


def _forget_fact(board: Board, problem: Problem, _: Blueprint) -> Board:
    return board.but(facts={k: v for k, v in board.facts.items() if k != problem.path[-1]})


# In the order of repair: each relies on those above it.
_REPAIRS: dict[str, _Repair] = {
    check_list.DOUBLED_IDS.id: _of_features(structure.with_own_ids),
    check_list.DANGLING.id: _of_features(structure.with_references),
    check_list.INVALID_OUTLINES.id: _of_features(structure.with_valid_outlines),
    check_list.DOUBLED_LINKS.id: networks.remove_link,
    check_list.STRAY_LINKS.id: networks.remove_link,
    check_list.OVERLAPS.id: regions.remove_overlap,
    check_list.SLIVERS.id: regions.remove_slivers,
    check_list.GAPS.id: regions.close_gaps,
    check_list.NEAR_REGIONS.id: regions.join_near_regions,
    check_list.TOO_SMALL.id: regions.join_small_region,
    check_list.UNGROUPED.id: regions.join_group,
    check_list.NEAR_NODES.id: networks.merge_nodes,
    check_list.NODES_ON_LINKS.id: networks.join_node_to_link,
    check_list.CROSSED_LINKS.id: networks.join_crossed_links,
    check_list.UNFIT_FACTS.id: _forget_fact,
}
_DEBRIS = (check_list.OVERLAPS, check_list.SLIVERS, check_list.GAPS)
"""What a repair of regions can itself leave behind."""
_MOST_ROUNDS = 30


class Fixed(NamedTuple):
    board: Board
    fixed: list[Problem]
    failed: list[tuple[Problem, str]]
    """The problems that were to be fixed and are still there, each with the reason."""
    left: list[Problem]
    """All that the new board has."""


def lost_islets(before: Board, after: Board, filler: str) -> int:
    """Return how many separate bits of land a repair has removed, or given to the filler."""
    old, new = (
        shapely.get_parts([outline(r) for r in board.regions if r.kind != filler])
        for board in (before, after)
    )
    old = old[shapely.area(old) > 0]
    kept = shapely.STRtree(new).query(shapely.point_on_surface(shapely.make_valid(old)), "within")
    return len(old) - len({*kept[0]})


def has_fix(problem: Problem) -> bool:
    return problem.check.id in _REPAIRS


def fix(
    board: Board,
    blueprint: Blueprint,
    find: Callable[[Board], list[Problem]],
    is_wanted: Callable[[Problem], bool] = lambda _: True,
) -> Fixed:
    """Repair the wanted ones of the problems that `find` gives, and whatever that leaves behind.

    The board is checked again after each round, since one repair can settle or move another.
    """
    found = find(board)
    old = {problem.key for problem in found}
    tried: dict[Dismissal, Problem] = {}
    reasons: dict[Dismissal, str] = {}
    touched: set[str] = set()

    def is_due(problem: Problem) -> bool:
        is_debris = problem.check in _DEBRIS and problem.key not in old
        is_ours = is_debris and not touched.isdisjoint(problem.features)
        return has_fix(problem) and (is_wanted(problem) or is_ours)

    for _ in range(_MOST_ROUNDS):
        before = board
        doubled = any(problem.check == check_list.DOUBLED_IDS for problem in found)
        for problem in sorted(filter(is_due, found), key=lambda p: [*_REPAIRS].index(p.check.id)):
            if is_wanted(problem):
                tried.setdefault(problem.key, problem)
            try:
                if doubled and problem.check != check_list.DOUBLED_IDS:
                    raise EditError("First fix the ids that are used twice.")
                board = _repaired(board, problem, blueprint)
            except EditError as error:
                reasons[problem.key] = str(error)
        if board == before:
            break
        had = before.features()
        touched |= {key for key, feature in board.features().items() if had.get(key) is not feature}
        found = find(board)
    left = {problem.key for problem in found}
    return Fixed(
        board,
        [problem for key, problem in tried.items() if key in old and key not in left],
        [(p, reasons.get(p.key, "It has no safe repair.")) for p in found if p.key in tried],
        found,
    )


def _repaired(board: Board, problem: Problem, blueprint: Blueprint) -> Board:
    features = board.features()
    is_gone = not all(feature in features for feature in problem.features)
    if is_gone and problem.check != check_list.DOUBLED_IDS:
        return board
    try:
        return _REPAIRS[problem.check.id](board, problem, blueprint)
    except GEOSException as error:
        raise EditError("The outlines there are too tangled. Reshape them by hand.") from error
