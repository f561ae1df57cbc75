"""A map's polygons as the regions of a board."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.core.words import count
from engine.errors import EditError
from engine.geometry.edits.seams import parts_of
from engine.geometry.tiling import joined, mended, polygonal, rounded, seamless
from engine.mapmaking.coasts import Coasts, Piece, redrawn, usual_boldness
from engine.mapmaking.options import Options

_GRID = 0.1
"""Finer detail than this cannot be seen, and would only slow the work down."""
_MANY_VERTICES = 100_000
_CRUMB = 40
"""A smaller bit of a feature, in square pixels, joins what it borders."""


class Lands(NamedTuple):
    pieces: list[Piece]
    notes: list[str]
    boldness: float


def lands_of(
    shapes: Sequence[BaseGeometry],
    frame: BaseGeometry,
    options: Options,
    pulse: Callable[[], object],
) -> Lands:
    """Return seamless pieces within the frame. All is in pixels."""
    near = [*map(polygonal, shapes)]
    overlaps = ~shapely.is_empty(shapely.coverage_invalid_edges(near))
    pulse()
    grid = _GRID * (4 if shapely.get_num_coordinates(near).sum() > _MANY_VERTICES else 1)
    # Rounding, unlike simplifying, leaves two neighbours with the same border.
    coarse = mended(shapely.transform(near, lambda points: np.round(points / grid) * grid))
    # A whole feature may be smaller than the grid.
    coarse = [rough or mended([exact])[0] for rough, exact in zip(coarse, near, strict=True)]
    pulse()
    clean = seamless(coarse, options.gap)
    faulty = int((overlaps | (shapely.area(clean) - shapely.area(coarse) > 1)).sum())
    pulse()
    land = shapely.coverage_union_all(clean)
    boldness = usual_boldness(land) if options.boldness is None else options.boldness
    coasts = redrawn(clean, boldness, options.islets, options.islet_width**2)
    pulse()
    if not (pieces := _within(coasts.pieces, frame, options)):
        raise EditError("No land is left: all of it is islets. Join them, or keep them.")
    return Lands(pieces, [*_notes(coasts, faulty, boldness, options)], boldness)


def _within(pieces: Sequence[Piece], frame: BaseGeometry, options: Options) -> list[Piece]:
    """Cut the pieces off at the frame, join crumbs to their neighbours, and simplify."""
    if not (cut := [p._replace(shape=s) for p in pieces for s in parts_of(p.shape & frame)]):
        return []
    shapes = seamless([piece.shape for piece in cut], options.gap)
    cut = [p._replace(shape=s) for p, each in zip(cut, shapes, strict=True) for s in parts_of(each)]
    largest = {p.feature: p.shape for p in sorted(cut, key=lambda piece: piece.shape.area)}
    # A feature's largest piece stays however small it is, since it bears the name.
    named = {id(shape) for shape in largest.values()}
    found = joined(
        [piece.shape for piece in cut],
        lambda shape: 1 if id(shape) in named else shape.area / _CRUMB,
    )
    if options.islets != "keep":
        found = [f for f in found if f.shape.area >= _CRUMB or id(f.shape) in named]
    simple = shapely.coverage_simplify([each.shape for each in found], options.simplify)
    shapes = rounded(seamless(mended(simple)))
    pieces = [cut[f.members[0]]._replace(shape=s) for f, s in zip(found, shapes, strict=True) if s]
    return _with_islets(pieces, options.islet_width**2) if options.islets == "keep" else pieces


def _with_islets(pieces: list[Piece], islet_area: float) -> list[Piece]:
    """Make each islet a part of its feature's nearest piece."""
    found: list[Piece] = []
    for piece in sorted(pieces, key=lambda piece: -piece.shape.area):
        own = [n for n, other in enumerate(found) if other.feature == piece.feature]
        if own and piece.shape.area < islet_area:
            host = min(own, key=lambda n: found[n].shape.distance(piece.shape))
            found[host] = found[host]._replace(shape=found[host].shape.union(piece.shape))
        else:
            found.append(piece)
    return found


def _notes(coasts: Coasts, faulty: int, boldness: float, options: Options) -> Iterator[str]:
    if faulty:
        yield f"Repaired overlaps and gaps along the borders of {count(faulty, 'feature')}."
    if boldness:
        yield "Drew the coasts a little bolder than they are, to make room for pieces."
    if coasts.joined:
        yield f"Joined {count(coasts.joined, 'islet')} to a coast, or in rings."
    if coasts.dropped:
        why = " too small and lonely for a ring" if options.islets == "join" else ""
        yield f"Left out {count(coasts.dropped, 'islet')}{why}."
    if coasts.lakes:
        yield f"Filled {count(coasts.lakes, 'small lake')}."
