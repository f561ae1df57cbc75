"""Replacing regions by other pieces of the same ground, all at once."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from engine.geometry.board import Board, Region
from engine.geometry.edits.features import Ids, delete, put
from engine.geometry.edits.networks import reattached
from engine.geometry.edits.seams import reshaped
from engine.geometry.outlines import outline
from engine.geometry.tiling import borders, rounded, seamless


class Cut(NamedTuple):
    shape: BaseGeometry
    sources: tuple[Region, ...]
    """The regions that it was made of. It takes after the first."""


def recut(board: Board, cuts: Iterable[Cut], shortest_border: float = 0) -> Board:
    """Put the cuts in their sources' place. A source's largest cut keeps its id and its name.

    A border that is shorter than `shortest_border` shrinks to a corner.
    """
    cuts = sorted(cuts, key=lambda cut: -cut.shape.area)
    gone = {source.id for cut in cuts for source in cut.sources}
    cuts += [Cut(outline(region), (region,)) for region in board.regions if region.id not in gone]
    shapes = rounded(seamless([cut.shape for cut in cuts]))
    kinds = [cut.sources[0].kind for cut in cuts]
    ids, regions, heirs = Ids(board), dict[str, Region](), dict[str, list[Region]]()
    for cut, shape in zip(cuts, _cornered(shapes, kinds, shortest_border), strict=True):
        if shape.is_empty:
            continue
        first = cut.sources[0]
        if first.id in regions:
            first = first.but(id=ids.new(first.kind), name="")
        # Islets are drawn only for an area that is nothing else.
        art = first.art if all(source.art for source in cut.sources) else ()
        regions[first.id] = region = reshaped(first.but(art=art), shape)
        for source in cut.sources:
            heirs.setdefault(source.id, []).append(region)
    links = {frozenset(k.ends): k for k in reattached(board, heirs) if k.ends[0] != k.ends[1]}
    result = put(board.but(links=(*links.values(),)), regions.values())
    return ids.stamp(delete(result, [r.id for r in board.regions if r.id not in regions]))


def _cornered(
    shapes: list[BaseGeometry], kinds: Sequence[str], shortest: float
) -> list[BaseGeometry]:
    """Shrink each short border to a point, since nobody could tell it from a corner."""
    tree = shapely.STRtree(shapes)
    for a, b in [(a, b) for a, b, n in borders(shapes).edges(data=True) if n["length"] < shortest]:
        border = shapes[a].boundary.intersection(shapes[b].boundary)
        if not border or border.envelope.length > 4 * shortest:
            continue
        near = [n for n in tree.query(border, "dwithin", shortest) if shapes[n].intersects(border)]
        strangers = [n for n in near if kinds[n] != kinds[a]]
        # A line across a strait stays, or the two shores would meet.
        if kinds[a] == kinds[b] and len(strangers) > 1:
            continue
        points = {(x, y) for x, y in shapely.get_coordinates(border).tolist()}
        whole = shapely.union_all([shapes[n] for n in near]).area
        for target in sorted(points):
            moved = [_gathered(shapes[n], points, target) for n in near]
            is_sound = shapely.is_valid(moved).all() and shapely.coverage_is_valid(moved)
            if is_sound and abs(sum(shapely.area(moved)) - whole) < 1e-6:
                for n, shape in zip(near, moved, strict=True):
                    shapes[n] = shape
                break
    return shapes


def _gathered(
    shape: BaseGeometry, points: set[tuple[float, float]], target: tuple[float, float]
) -> BaseGeometry:
    coordinates = shapely.get_coordinates(shape)
    coordinates[[(x, y) in points for x, y in coordinates.tolist()]] = target
    return shapely.transform(shape, lambda _: coordinates)
