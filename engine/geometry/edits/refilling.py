"""Cutting the filler, such as the seas, anew around regions that have moved."""

from collections import Counter
from collections.abc import Collection, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from engine.geometry.board import Board, Region
from engine.geometry.edits.seams import parts_of, reshaped, sew, valid_shapes
from engine.geometry.outlines import outline, vertices

_HAIR = 1e-6


def refill(
    board: Board, fillers: Collection[str], vacated: BaseGeometry, arrived: Sequence[Region] = ()
) -> Board:
    """Put the `arrived` regions on the board. The fillers give way, and share the vacated room."""
    cover = shapely.union_all([outline(region) for region in arrived])
    swept = shapely.GeometryCollection([vacated, cover])
    near = [r for r in board.regions if r.id in fillers and outline(r).dwithin(swept, _HAIR)]
    shapes = valid_shapes(board, near)
    lines = [*shapely.boundary([*shapes, vacated, *map(outline, arrived)]), *_cuts(near, vacated)]
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.union_all(lines))))
    inside = shapely.point_on_surface(faces)
    is_free = ~shapely.intersects(cover, inside)
    owned = [shapely.intersects(shape, inside) & is_free for shape in shapes]
    shares = [shapely.union_all(faces[is_own]) for is_own in owned]
    for is_own in owned:
        is_free &= ~is_own
    _adopt(shares, [*faces[is_free & shapely.intersects(vacated, inside)]])
    # An island that is laid across a sea would cut pieces off it, which join their neighbours.
    for number, region in enumerate(near):
        parts, most = parts_of(shares[number]), len(region.polygons)
        if len(parts) > most:
            shares[number] = shapely.MultiPolygon(parts[:most])
            shares[number] = shapely.union_all([shares[number], *_adopt(shares, [*parts[most:]])])
    return sew(board, [*arrived, *map(reshaped, near, shares)])


def _cuts(fillers: Sequence[Region], vacated: BaseGeometry) -> list[BaseGeometry]:
    """Return lines that continue the fillers' borders to the middle of each vacated part."""
    owners = Counter(point for region in fillers for point in set(vertices(region)))
    junctions = [shapely.Point(point) for point, number in owners.items() if number > 1]
    return [
        shapely.LineString([junction, part.representative_point()])
        for part in parts_of(vacated)
        for junction in junctions
        if part.dwithin(junction, _HAIR)
    ]


def _adopt(shares: list[BaseGeometry], pieces: list[BaseGeometry]) -> list[BaseGeometry]:
    """Add each piece to the share that it borders most, and return those that border none."""
    while pieces and shares:
        # All choose before any is added, or the first share would spread through the others.
        edges = [shapely.MultiPolygon(parts_of(share)).boundary for share in shares]
        borders = [shapely.length(shapely.intersection(edges, p.boundary)) for p in pieces]
        chosen = [int(lengths.argmax()) if lengths.max() > 0 else None for lengths in borders]
        if chosen.count(None) == len(pieces):
            break
        for number in {n for n in chosen if n is not None}:
            won = [piece for piece, n in zip(pieces, chosen, strict=True) if n == number]
            shares[number] = shapely.union_all([shares[number], *won])
        pieces = [piece for piece, n in zip(pieces, chosen, strict=True) if n is None]
    return pieces
