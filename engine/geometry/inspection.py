"""Every check that can run on a board, however unsound, and the dismissing of warnings."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from engine.geometry import check_list
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Link
from engine.geometry.checks import Problem, is_lost, layout_problems, overlaps, structural_problems
from engine.geometry.edits.features import Ids, delete, put
from engine.geometry.outlines import outline
from engine.geometry.repairs.structure import with_own_ids, with_references, with_valid_outlines
from engine.geometry.survey import Survey
from engine.geometry.suspicions import suspicions

_SAMPLE = 20
_HEAP = 100


class Report(NamedTuple):
    problems: list[Problem]
    """The errors, and then the warnings that are not dismissed."""
    dismissed: list[Problem]


def inspect(
    board: Board, blueprint: Blueprint, game_problems: Callable[[Board], list[Problem]]
) -> Report:
    """Return all problems. Later checks run on a sound copy, so that no fault hides another."""
    found = structural_problems(board, blueprint)
    sound = _sound_copy(board, found) if found else board
    later = layout_problems(sound, blueprint)
    has_overlaps = any(problem.check == check_list.OVERLAPS for problem in later)
    if not (has_overlaps and _is_heap(sound)):
        sound = _with_overlaps_linked(sound) if has_overlaps else sound
        later += game_problems(sound)
        cut_off = {problem.key for problem in later if problem.check == check_list.UNREACHABLE}
        later += [p for p in suspicions(sound, blueprint) if p.key not in cut_off]
    # What only the copy has is no problem of the board.
    features = board.features().keys()
    found += [_recognised(board, problem) for problem in later if features >= {*problem.features}]
    report, dismissed = Report([], []), set(board.dismissed)
    for problem in sorted(found, key=lambda problem: not problem.is_error):
        is_dismissed = dismissed and not problem.is_error and problem.key in dismissed
        (report.dismissed if is_dismissed else report.problems).append(problem)
    return report


def dismiss(board: Board, problems: Iterable[Problem]) -> Board:
    """Dismiss the warnings among the problems. An error cannot be dismissed."""
    keys = (problem.key for problem in problems if not problem.is_error)
    return board.but(dismissed=(*dict.fromkeys((*board.dismissed, *keys)),))


def bring_back(board: Board, problems: Iterable[Problem]) -> Board:
    keys = {problem.key for problem in problems}
    return board.but(dismissed=tuple(key for key in board.dismissed if key not in keys))


def _recognised(board: Board, problem: Problem) -> Problem:
    """An island that is cut off is still the one that was dismissed, while any area of it lasts."""
    if problem.check == check_list.UNREACHABLE:
        for known in board.dismissed:
            if known.check == problem.check.id and not {*known.about}.isdisjoint(problem.features):
                return replace(problem, subject=known.about)
    return problem


def _sound_copy(board: Board, structural: Collection[Problem]) -> Board:
    faulty = {feature for problem in structural for feature in problem.features}
    board = with_own_ids(board, faulty)
    board = with_references(board, board.features())
    features = board.features().values()
    board = delete(board, [feature.id for feature in features if is_lost(feature)])
    far = {f for p in structural if p.check == check_list.OUTSIZE for f in p.features}
    board = put(board, [r.but(anchor=None, art=()) for r in board.regions if r.id in far])
    board = put(board, [link.but(path=()) for link in board.links if link.id in far])
    return with_valid_outlines(board, board.features())


def _is_heap(board: Board) -> bool:
    """Return whether regions lie on so many others that their adjacency would take minutes."""
    survey, sample = Survey(board), board.regions[:: len(board.regions) // _SAMPLE + 1]
    return median(len(survey.regions_around(outline(region))) for region in sample) > _HEAP


def _with_overlaps_linked(board: Board) -> Board:
    """Regions that overlap may share no border, yet it would mislead to call them unconnected."""
    ids, regions = Ids(board), board.regions
    pairs = ((regions[a].id, regions[b].id) for a, b, _ in overlaps([*map(outline, regions)]))
    return put(board, [Link(id=ids.new("link"), kind="link", ends=pair) for pair in pairs])
