"""Dividing the land into areas that each have room for a piece."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from engine.core.words import some_of
from engine.games.indonesia.proposal import printed
from engine.geometry.board import Board, Region
from engine.geometry.edits.recutting import Cut, recut
from engine.geometry.edits.seams import parts_of
from engine.geometry.outlines import outline
from engine.geometry.proposal import Proposal
from engine.geometry.room import pixel_of
from engine.geometry.tiling import (
    borders,
    centres,
    divided,
    joined,
    room_in,
    samples,
    seamless,
)

# In a laptop's pixels, and square pixels.
_LEAST_ROOM = 4.6
_USUAL_AREA, _SMALLEST_AREA, _CRUMB = 470, 230, 60
_LEAST_SHARE = 0.4
"""Of the size of the usual area."""
_AMPLE = 1 / _LEAST_SHARE
SHORTEST_BORDER = 3
_FEW_AREAS = 45
"""Below this number, areas are made smaller than is comfortable."""
_MOST_AREAS = 1.3 * printed.AREAS
_LARGEST_RING = 10
"""A ring with room for so many areas holds a long, thin island, and becomes plain land."""


def with_areas(board: Board, random: Random) -> Proposal:
    land = [region for region in board.regions if region.kind == "land"]
    pixel, shapes = pixel_of(board.width, board.height), seamless([*map(outline, land)])
    total = sum(shape.area for shape in shapes) / pixel**2
    size = max(total / printed.AREAS, min(_USUAL_AREA, max(total / _FEW_AREAS, _SMALLEST_AREA)))
    is_divided = _is_divided(land, shapes, total / size)

    def fitness(shape: BaseGeometry) -> float:
        room = room_in(shape) / (_LEAST_ROOM * pixel)
        return room if is_divided or room < 1 else shape.area / (_LEAST_SHARE * size * pixel**2)

    cuts = [Cut(shape, (region,)) for region, shape in zip(land, shapes, strict=True) if shape]
    if is_divided and all(fitness(cut.shape) >= 1 for cut in cuts):
        return Proposal(board, ())
    cuts = cuts if is_divided else _by_island(cuts, pixel)
    cuts, enlarged = _enlarged(cuts, board, size * pixel**2)
    if not is_divided:
        cuts = _joined(
            cuts, lambda shape: shape.area / (_LEAST_SHARE * size * pixel**2), printed.AREAS
        )
        cuts = [*_divided(cuts, size * pixel**2, random)]
    cuts = _joined(cuts, fitness, math.inf if is_divided else printed.AREAS)
    notes = (f"Enlarged {some_of(enlarged)}, to hold a piece.",) if enlarged else ()
    return Proposal(recut(board, cuts, SHORTEST_BORDER * pixel), notes)


def _is_divided(land: Sequence[Region], shapes: Sequence[BaseGeometry], wanted: float) -> bool:
    """Tell whether the regions are areas already, and not whole provinces or islands."""
    pairs = [pair for pair in borders(shapes).edges if len({land[n].group for n in pair}) == 1]
    inside = {n for pair in pairs for n in pair}
    is_enough = min(wanted / 2, _FEW_AREAS * 2 / 3) <= len(land) <= _MOST_AREAS
    largest = max(shape.area for shape in shapes) / sum(shape.area for shape in shapes)
    return is_enough and len(inside) > len(land) / 2 and largest < 5 / len(land)


def _by_island(cuts: Sequence[Cut], pixel: float) -> list[Cut]:
    """Return a cut for each part of a region. A part without room stays with the nearest."""
    found = []
    for shape, sources in cuts:
        largest, *others = parts_of(shape)
        groups = [[largest]]
        for part in others:
            if part.area > _CRUMB * pixel**2 and room_in(part) >= _LEAST_ROOM * pixel:
                groups.append([part])
            else:
                min(groups, key=lambda group: group[0].distance(part)).append(part)
        found += [Cut(shapely.MultiPolygon(group), sources) for group in groups]
    return found


def _enlarged(cuts: list[Cut], board: Board, size: float) -> tuple[list[Cut], list[str]]:
    """Let a province without room for a piece, such as a capital, take some from its neighbours."""
    names, groups = [], board.groups if len(board.groups) <= 1.5 * printed.PROVINCES else ()
    for group in groups:
        own = [n for n, cut in enumerate(cuts) if cut.sources[0].group == group.id]
        number = max(own, key=lambda n: cuts[n].shape.area, default=None)
        if number is None:
            continue
        shape = cuts[number].shape
        if shape.area >= _LEAST_SHARE * size:
            continue
        land = shapely.union_all([cut.shape for cut in cuts if cut.shape.intersects(shape)])
        if land.area < 4 * size:
            continue
        reach = math.sqrt(0.65 * size / math.pi)
        inland = land.buffer(-reach * 0.7) or land
        middle = shapely.Point(shapely.shortest_line(inland, shape.centroid).coords[0])
        more = shape.union(middle.buffer(reach, 3)).convex_hull.intersection(land)
        grown = parts_of(more)[0]
        cuts = [cut._replace(shape=cut.shape.difference(grown)) for cut in cuts]
        cuts[number] = cuts[number]._replace(shape=grown)
        cuts = [cut for cut in cuts if parts_of(cut.shape)]
        names.append(group.name)
    return cuts, names


def _divided(cuts: Sequence[Cut], size: float, random: Random) -> Iterator[Cut]:
    for cut in cuts:
        main, *islets = parts_of(cut.shape)
        number = round(main.area / size)
        if number < (_LARGEST_RING if cut.sources[0].art else 2):
            yield cut
            continue
        sources = tuple(source.but(art=()) for source in cut.sources)
        middles = centres(samples(main, 60 * number), number, random)
        pieces = [[piece] for piece in divided(main, middles, random, 1.2 * math.sqrt(size))]
        for islet in islets:
            min(pieces, key=lambda piece: piece[0].distance(islet)).extend(parts_of(islet))
        yield from (Cut(shapely.union_all(piece), sources) for piece in pieces)


def _joined(
    cuts: Sequence[Cut], fitness: Callable[[BaseGeometry], float], most: float
) -> list[Cut]:
    shapes = seamless([cut.shape for cut in cuts])
    # Within a region first, then within a province, and last wherever there are too many.
    for kin in (lambda r: r.id, lambda r: r.group, None):
        own = [kin(cut.sources[0]) for cut in cuts] if kin else None
        # Many small islands must not make one huge area of the rest.
        found = joined(shapes, fitness, most if kin else max(most, _MOST_AREAS), own, _AMPLE)
        cuts = [Cut(s, (*(r for n in members for r in cuts[n].sources),)) for members, s in found]
        shapes = [cut.shape for cut in cuts]
    return [*cuts]
