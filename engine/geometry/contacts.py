"""Telling how an edit has changed which regions border each other."""

import shapely

from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Region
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
    near = [r.id for r in Survey(after).regions_near(shapely.MultiPoint(moved).envelope, 1e-6)]
    near = [region for region in near if region in had]
    changed = {new.id for _, new in pairs}
    old, new = (_contacts(board, near, changed) for board in (before, after))
    lost = (names.say("{} no longer borders {}.", *pair) for pair in sorted(old - new))
    gained = (names.say("{} now borders {}.", *pair) for pair in sorted(new - old))
    return " ".join([*lost, *gained])


def _contacts(board: Board, near: list[str], changed: set[str]) -> set[tuple[str, str]]:
    regions: list[Region] = [region for region in board.regions if region.id in near]
    edges = [outline(region).boundary for region in regions]
    return {
        (other.id, one.id)
        for n, one in enumerate(regions)
        for m, other in enumerate(regions[:n])
        if {one.id, other.id} & changed
        and edges[n].intersection(edges[m]).length > board.min_border
    }
