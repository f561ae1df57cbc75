"""A map's polygons as the regions of a board."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.core.words import count
from engine.errors import EditError
from engine.geometry.board import MOST_FEATURES
from engine.geometry.edits.seams import parts_of
from engine.geometry.tiling import joined, mended, polygonal, rounded, seamless
from engine.mapmaking.coasts import Coasts, Piece, redrawn, usual_boldness
from engine.mapmaking.options import Options

_GRID = 0.1
"""Finer detail than this cannot be seen, and would only slow the work down."""
_MANY_VERTICES = 100_000
_CRUMB = 40
"""A smaller bit of a feature, in square pixels, joins what it borders."""
_HAIRLINE_SHARE = 0.05
_SAMPLE, _DEEPEST = 20, 20
_MOST_NEIGHBOURS = MOST_FEATURES // 2
"""Each may become a region and a group."""
_WHY_DROPPED = {
    "join": " too small and lonely for a ring",
    "keep": " too small to see, and too crowded to enlarge or too far out",
    "drop": "",
}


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
    _check_crowding(near)
    overlaps = ~shapely.is_empty(shapely.coverage_invalid_edges(near))
    pulse()
    grid = _GRID * (4 if shapely.get_num_coordinates(near).sum() > _MANY_VERTICES else 1)
    # Rounding, unlike simplifying, leaves two neighbours with the same border.
    coarse = mended(shapely.transform(near, lambda points: np.round(points / grid) * grid))
    # A whole feature may be smaller than the grid.
    coarse = [rough or mended([exact])[0] for rough, exact in zip(coarse, near, strict=True)]
    pulse()
    clean = seamless(_unstacked(coarse, overlaps), options.gap)
    faulty = int((overlaps | (shapely.area(clean) - shapely.area(coarse) > 1)).sum())
    pulse()
    land = shapely.coverage_union_all(clean)
    boldness = usual_boldness(land) if options.boldness is None else options.boldness
    coasts = redrawn(clean, boldness, options.islets, options.islet_width**2, options.islet_reach)
    pulse()
    pieces, crumbs = _within(coasts.pieces, frame, options)
    coasts = coasts._replace(dropped=coasts.dropped + crumbs)
    if not pieces:
        raise EditError("No land is left: all of it is islets. Join them, or keep them.")
    return Lands(pieces, [*_notes(coasts, faulty, boldness, options)], boldness)


def _check_crowding(shapes: Sequence[BaseGeometry]) -> None:
    """Refuse at once what would take minutes, and then be too much for a board."""
    drawn = np.array([shape for shape in shapes if shape], object)
    sample, tree = drawn[:: len(drawn) // _SAMPLE + 1], shapely.STRtree(drawn)
    if len(tree.query(shapely.point_on_surface(sample), "intersects")[0]) > _DEEPEST * len(sample):
        raise EditError(
            f"The map’s features lie on top of each other, more than {_DEEPEST} deep. "
            "Save only those that lie side by side."
        )
    # Islets may be many more, since they are joined or dropped.
    bordering = np.bincount(tree.query(sample, "intersects")[0]) > 1
    if bordering.sum() * len(drawn) > _MOST_NEIGHBOURS * len(sample):
        raise EditError(
            f"The map has {len(drawn):,} features, and a board takes about {_MOST_NEIGHBOURS:,} "
            "that border each other. Crop it, or take a map of larger districts."
        )


def _unstacked(shapes: Sequence[BaseGeometry], overlaps: NDArray[np.bool_]) -> list[BaseGeometry]:
    """Take from each shape the smaller ones that lie on it; of two twins, the first stays."""
    found, tree, done = [*shapes], shapely.STRtree(shapes), set[int]()
    for n in sorted(np.flatnonzero(overlaps).tolist(), key=lambda n: shapes[n].area):
        near = [found[m] for m in sorted(done.intersection(tree.query(shapes[n], "intersects")))]
        # Hairlines are left to `seamless`, which also closes the gaps beside them.
        if above := [s for s in near if s.intersection(shapes[n]).area > s.area * _HAIRLINE_SHARE]:
            found[n] = polygonal(shapes[n].difference(shapely.union_all(above)))
        done.add(n)
    return found


def _within(
    pieces: Sequence[Piece], frame: BaseGeometry, options: Options
) -> tuple[list[Piece], int]:
    """Cut the pieces off at the frame, join crumbs to their neighbours, and simplify.

    Also return how many crumbs were dropped, since they had no neighbour.
    """
    if not (cut := [p._replace(shape=s) for p in pieces for s in parts_of(p.shape & frame)]):
        return [], 0
    shapes = seamless([piece.shape for piece in cut], options.gap)
    cut = [p._replace(shape=s) for p, each in zip(cut, shapes, strict=True) for s in parts_of(each)]
    largest = {p.feature: p.shape for p in sorted(cut, key=lambda piece: piece.shape.area)}
    # A feature's largest piece stays however small it is, since it bears the name.
    named = {id(shape) for shape in largest.values()}
    found = joined(
        [piece.shape for piece in cut],
        lambda shape: 1 if id(shape) in named else shape.area / _CRUMB,
    )
    before = len(found)
    if options.islets != "keep":
        found = [f for f in found if f.shape.area >= _CRUMB or id(f.shape) in named]
    simple = shapely.coverage_simplify([each.shape for each in found], options.simplify)
    shapes = rounded(seamless(mended(simple)))
    pieces = [cut[f.members[0]]._replace(shape=s) for f, s in zip(found, shapes, strict=True) if s]
    if options.islets == "keep":
        pieces = _with_islets(pieces, options.islet_width**2)
    return pieces, before - len(found)


def _with_islets(pieces: list[Piece], islet_area: float) -> list[Piece]:
    """Make each islet a part of its feature's nearest piece."""
    found: list[Piece] = []
    hosts: dict[int, list[int]] = {}
    for piece in sorted(pieces, key=lambda piece: -piece.shape.area):
        own = hosts.setdefault(piece.feature, [])
        if piece.art:
            found.append(piece)
        elif own and piece.shape.area < islet_area:
            host = min(own, key=lambda n: found[n].shape.distance(piece.shape))
            found[host] = found[host]._replace(shape=found[host].shape.union(piece.shape))
        else:
            own.append(len(found))
            found.append(piece)
    return found


def _notes(coasts: Coasts, faulty: int, boldness: float, options: Options) -> Iterator[str]:
    if faulty:
        yield f"Repaired overlaps and gaps along the borders of {count(faulty, 'feature')}."
    if boldness:
        yield "Drew the coasts a little bolder than they are, to make room for pieces."
    if coasts.joined:
        rings = ", or in rings" if any(piece.art for piece in coasts.pieces) else ""
        yield f"Joined {count(coasts.joined, 'islet')} to a coast{rings}."
    if coasts.dropped:
        yield f"Left out {count(coasts.dropped, 'islet')}{_WHY_DROPPED[options.islets]}."
    if coasts.lakes:
        yield f"Filled {count(coasts.lakes, 'small lake')}."
