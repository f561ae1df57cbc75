"""The colour of each area and sea, on a board that need not be playable."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import shapely

from engine.geometry.board import Board, Region
from engine.geometry.outlines import outline, vertices
from gui.common.theme import Ink
from gui.games.indonesia import palette

_NEAR = 1 / 70
"""Provinces within this share of the board's length should differ."""


def tints(board: Board) -> dict[str, Ink]:
    """Return a tint for each region, so that neighbours differ and all the tints are used."""
    land = [region for region in board.regions if region.kind != "sea"]
    seas = [region for region in board.regions if region.kind == "sea"]
    provinces = [area.group or "" for area in land]
    near = _near(land, _NEAR * max(board.width, board.height))
    shades = _share_out(
        palette.PROVINCES, provinces, ((provinces[a], provinces[b]) for a, b in near)
    )
    corners = [set(vertices(sea)) for sea in seas]
    touching = (
        (seas[a].id, seas[b].id) for a, b in _near(seas, 0) if not corners[a].isdisjoint(corners[b])
    )
    waters = _share_out(palette.SEAS, (sea.id for sea in seas), touching)
    return waters | {area.id: shades[area.group or ""] for area in land}


def _near(regions: Sequence[Region], reach: float) -> list[list[int]]:
    """Return the pairs of indices whose hulls are within reach. A hull is never invalid."""
    if not regions:
        return []
    hulls = shapely.convex_hull([outline(region) for region in regions])
    pairs: list[list[int]] = shapely.STRtree(hulls).query(hulls, "dwithin", reach).T.tolist()
    return pairs


def _share_out(
    inks: Sequence[Ink], names: Iterable[str], pairs: Iterable[tuple[str, str]]
) -> dict[str, Ink]:
    """Give each name the ink that its neighbours have least, the most crowded name first."""
    neighbours: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for a, b in pairs:
        if a != b:
            neighbours[a][b] += 1
    given: dict[str, Ink] = {}
    used = Counter[Ink]()
    for name in sorted(set(names), key=lambda name: (-len(neighbours[name]), name)):
        clashes = Counter[Ink | None]()
        for other, contacts in neighbours[name].items():
            clashes[given.get(other)] += contacts
        given[name] = min(inks, key=lambda ink: (clashes[ink], used[ink]))
        used[given[name]] += 1
    return given
