"""Gathering the areas into about as many provinces as the printed board has for so many."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

import numpy as np
import shapely

from engine.core.words import count, some_of
from engine.games.indonesia.proposal import printed
from engine.geometry.atlas import Atlas
from engine.geometry.board import Board, Group
from engine.geometry.edits.features import Ids, is_named_by_components, put
from engine.geometry.outlines import region_shape
from engine.geometry.proposal import Proposal
from engine.geometry.tiling import centres

_FEWEST = 8
"""A province holds one city, so fewer would leave seats without one from the start."""
_MOST_AREAS = 12
"""The printed board's largest has 9. A real province is worth keeping whole a little longer."""
_SIDES = {"North": (0, -1), "South": (0, 1), "East": (1, 0), "West": (-1, 0), "Central": (0, 0)}
_FIRST_HALVES = ("Am", "Bel", "Cor", "Dun", "El", "Far", "Gal", "Hal", "Is", "Kes", "Lor", "Mar")
_SECOND_HALVES = ("ana", "bay", "dor", "eva", "ira", "mere", "ona", "tara", "una", "vale")


@dataclass
class _Province:
    group: Group | None
    name: str
    areas: list[str]


def with_provinces(board: Board, random: Random, is_settled: bool) -> Proposal:
    """The provinces of a settled board stay as they are, and only stray areas get one."""
    atlas, groups = Atlas(board), {group.id: group for group in board.groups}
    found: dict[str, _Province] = {}
    for area in (region for region in board.regions if region.kind == "land"):
        group = groups.get(area.group or "")
        fresh = _Province(group, group.name if group else area.name, [])
        found.setdefault(area.group or area.id, fresh).areas.append(area.id)
    provinces, areas = [*found.values()], sum(len(each.areas) for each in found.values())
    wanted = max(round(areas * printed.PROVINCES / printed.AREAS), min(_FEWEST, areas))
    joins = _join(atlas, provinces, wanted, is_settled)
    parted = [] if is_settled else _part(atlas, provinces, wanted, random)
    if not (joins or parted) and all(province.group for province in provinces):
        return Proposal(board, ())
    taken, ids = {province.name for province in provinces}, Ids(board)
    names = [n for n in map("".join, product(_FIRST_HALVES, _SECOND_HALVES)) if n not in taken]
    random.shuffle(names)
    # Hundreds of islands use these up.
    names[:0] = [f"Province {n}" for n in range(len(provinces), len(names), -1)]
    notes = [f"Gathered the areas into {count(len(provinces), 'province')}."]
    if lost := [name for name in joins if name]:
        notes.append(f"Joined {some_of(lost)} to a neighbour, as there were too many provinces.")
    if parted:
        notes.append(f"Divided {some_of(parted)}, as too large for one province.")
    if unnamed := sum(not province.name for province in provinces):
        notes.append(f"Made up {count(unnamed, 'name')} for provinces.")
    for province in provinces:
        name = province.name or names.pop()
        group = Group(id=province.group.id if province.group else ids.new("province"), name=name)
        group = province.group if province.group and province.group.name == name else group
        board = put(board, [group, *(atlas.regions[a].but(group=group.id) for a in province.areas)])
    emptied = {r.group for r in atlas.board.regions} - {r.group for r in board.regions}
    kept = tuple(group for group in board.groups if group.id not in emptied)
    return Proposal(ids.stamp(board.but(groups=kept)), (*notes,))


def _join(atlas: Atlas, provinces: list[_Province], wanted: int, is_settled: bool) -> list[str]:
    """Join the smallest provinces to their nearest, and return the names that are lost."""
    lost, is_crowded = [], len(provinces) > 1.2 * wanted and not is_settled
    named = {g.id for g in atlas.board.groups if is_named_by_components(atlas.board, g.id)}
    while len(provinces) > wanted:
        spare = [p for p in provinces if is_crowded and p.group and p.group.id not in named]
        if not (loose := [p for p in provinces if not p.group] or spare):
            break
        small = min(loose, key=lambda province: (len(province.areas), _land(atlas, province)))
        provinces.remove(small)
        host = min(provinces, key=lambda other: _apart(atlas, small, other))
        # The name of more land is the better known.
        is_free = host.group and small.group and host.group.id not in named
        if is_free and _land(atlas, small) > _land(atlas, host):
            provinces[provinces.index(host)], host, small = small, small, host
        host.areas += small.areas
        lost.append(small.name if small.group and host.name else "")
        host.name = host.name or small.name
    return lost


def _land(atlas: Atlas, province: _Province) -> float:
    """Return a province's size, without the water in its rings."""
    regions = (atlas.regions[area] for area in province.areas)
    return sum(region_shape(r.but(polygons=r.art or r.polygons)).area for r in regions)


def _apart(atlas: Atlas, one: _Province, other: _Province) -> tuple[bool, float]:
    """Rank neighbours first, and among them the near and small."""
    touches = any(atlas.graph.has_edge(a, b) for a in one.areas for b in other.areas)
    gap = min(math.dist(atlas.point(a), atlas.point(b)) for a in one.areas for b in other.areas)
    return not touches, gap * (len(other.areas) + 2)


def _part(atlas: Atlas, provinces: list[_Province], wanted: int, random: Random) -> list[str]:
    """Divide the largest provinces, and return their names."""
    parts = [1] * len(provinces)
    while open_ := [n for n, p in enumerate(provinces) if parts[n] < len(p.areas)]:
        largest = max(open_, key=lambda n: len(provinces[n].areas) / parts[n])
        size = len(provinces[largest].areas) / parts[largest]
        if size <= _MOST_AREAS and sum(parts) >= max(0.68 * wanted, _FEWEST):
            break
        parts[largest] += 1
    parted = [(province, n) for province, n in zip(provinces, parts, strict=True) if n > 1]
    for whole, number in parted:
        provinces.remove(whole)
        clusters = _clusters(atlas, whole.areas, number, random)
        names = _part_names(atlas, whole.name, clusters)
        for n, (name, areas) in enumerate(zip(names, clusters, strict=True)):
            provinces.append(_Province(None if n else whole.group, name, areas))
    return [province.name or "an island" for province, _ in parted]


def _clusters(atlas: Atlas, areas: Sequence[str], number: int, random: Random) -> list[list[str]]:
    points = np.array([atlas.point(area) for area in areas])
    middles = centres(points, number, random)
    home = {a: int(np.linalg.norm(middles - atlas.point(a), axis=1).argmin()) for a in areas}
    for n in range(len(middles)):
        # An area that is cut off from its province by others joins one of those.
        pieces = atlas.connected_groups([area for area in areas if home[area] == n])
        for piece in sorted(pieces, key=len)[:-1]:
            around = [home[b] for a in piece for b in atlas.graph[a] if home.get(b, n) != n]
            home |= dict.fromkeys(piece, around[0]) if around else {}
    clusters = ([area for area in areas if home[area] == n] for n in range(len(middles)))

    def rank(cluster: list[str]) -> tuple[bool, int]:
        # The first keeps the province's deeds and cards, which may need a coast.
        return not any(atlas.neighbours(area, "sea") for area in cluster), -len(cluster)

    return sorted(filter(None, clusters), key=rank)


def _part_names(atlas: Atlas, name: str, clusters: Sequence[Sequence[str]]) -> Iterator[str]:
    """Yield names such as "North Luzon", or empty ones where no such words would do."""
    if not name or len(clusters) > len(_SIDES) or name.title().startswith((*_SIDES,)):
        yield from [name, *[""] * (len(clusters) - 1)]
        return
    shapes = [shapely.union_all([*map(atlas.shape, areas)]) for areas in clusters]
    points = shapely.get_coordinates(shapely.centroid(shapes))
    points -= points.mean(axis=0)
    points /= np.linalg.norm(points, axis=1).max() or 1
    sides = [*_SIDES][: 4 if len(clusters) == 2 else None]
    words: dict[int, str] = {}
    for _, n, side in sorted(
        (math.dist(point, _SIDES[side]), n, side)
        for n, point in enumerate(points)
        for side in sides
    ):
        if n not in words and side not in words.values():
            words[n] = side
    yield from (f"{words[n]} {name}" for n in range(len(clusters)))
