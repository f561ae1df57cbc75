"""Telling how an edit has changed which regions border each other."""

from itertools import combinations

import shapely

from engine.geometry.atlas import Atlas
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board
from engine.geometry.names import Names
from engine.geometry.outlines import changed_vertices, outline
from engine.geometry.survey import Survey


def changed_contacts(before: Board, after: Board, blueprint: Blueprint) -> str:
    """Return sentences on the borders that reshaped regions have lost and gained, if any."""
    had, names = {region.id: region for region in before.regions}, Names(after, blueprint)
    pairs = [(had[r.id], r) for r in after.regions if r.id in had and had[r.id] is not r]
    if not (moved := [point for old, new in pairs for point in changed_vertices(old, new)]):
        return ""
    # Only a region that reaches the place of the change can have gained or lost a border.
    near = {r.id for r in Survey(after).regions_near(shapely.MultiPoint(moved).envelope, 1e-6)}
    old, new = (_adjacent(board, near & had.keys()) for board in (before, after))
    lost = (names.say("{} no longer borders {}.", *pair) for pair in sorted(old - new))
    gained = (names.say("{} now borders {}.", *pair) for pair in sorted(new - old))
    return " ".join([*lost, *gained])


def _adjacent(board: Board, ids: set[str]) -> set[tuple[str, str]]:
    """Return the pairs of these regions that the rules take for adjacent, in the board's order."""
    regions = [region for region in board.regions if region.id in ids and outline(region).is_valid]
    graph = Atlas(board.but(regions=(*regions,), links=())).graph
    return {(a.id, b.id) for a, b in combinations(regions, 2) if graph.has_edge(a.id, b.id)}
