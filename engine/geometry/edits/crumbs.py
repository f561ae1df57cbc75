"""The scraps that cutting leaves. Each joins a neighbour, so that no piece can land on one."""

from collections.abc import Iterable, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from engine.geometry.board import Board, Point, Region
from engine.geometry.edits.features import delete, put
from engine.geometry.edits.seams import parts_of, reshaped, sew, welded
from engine.geometry.outlines import outline
from engine.geometry.room import holds_disc, pixel_of
from engine.geometry.survey import Survey

CRUMB_WIDTH = 8
"""In a laptop's pixels. No game's `least_room` is more."""
_HEADLAND_WIDTH, _HEADLAND_SHARE = 2 * CRUMB_WIDTH, 1 / 6
_TOUCHING = 1e-6


def is_crumb(board: Board, shape: BaseGeometry, width: float = CRUMB_WIDTH) -> bool:
    return not holds_disc(shape, width * pixel_of(board.width, board.height))


def gathered(
    board: Board, faces: Sequence[shapely.Polygon], keeps_headlands: bool
) -> list[shapely.Polygon]:
    """Return the faces of one cut polygon, with each crumb joined to the face beside it.

    A headland is a small share of the polygon that would only just hold a piece.
    """
    least = 0 if keeps_headlands else _HEADLAND_SHARE * max(face.area for face in faces)
    kept = [
        face
        for face in faces
        if not is_crumb(board, face, _HEADLAND_WIDTH if face.area < least else CRUMB_WIDTH)
    ]
    crumbs = [face for face in faces if face not in kept]
    while kept and crumbs:
        # A crumb may touch only other crumbs, so the one with the longest border goes first.
        length, c, k = max(
            (common_length(crumb, face), c, k)
            for c, crumb in enumerate(crumbs)
            for k, face in enumerate(kept)
        )
        if not length:
            return [*parts_of(shapely.union_all(faces))]
        kept[k] = parts_of(kept[k].union(crumbs.pop(c)))[0]
    return kept


def without_crumbs(before: Board, after: Board, regions: Iterable[str]) -> Board:
    """Give away the crumbs that an edit has cut off these regions. Old islets stay as they are."""
    had = before.features()
    for region_id in regions:
        if not isinstance(region := after.features().get(region_id), Region):
            continue
        old = had.get(region_id)
        islets = parts_of(outline(old)) if isinstance(old, Region) else []
        areas = [islet.area for islet in islets]
        crumbs = [
            part
            for part in parts_of(outline(region))
            if all(abs(part.area - area) > _TOUCHING for area in areas) and is_crumb(after, part)
        ]
        after = given_away(after, region_id, crumbs)
    return after


def given_away(board: Board, region_id: str, parts: Iterable[shapely.Polygon]) -> Board:
    """Give whole polygons of a region to its neighbours. One that touches nothing stays."""
    shares: dict[str, list[shapely.Polygon]] = {}
    for part in parts:
        if heirs := neighbours_of(board, part, _region(board, region_id)):
            shares.setdefault(heirs[0].id, []).append(part)
    for heir, share in shares.items():
        if outline(_region(board, heir)).is_valid:
            patch = shapely.MultiPolygon(share)
            board = without_part(board, _region(board, region_id), patch)
            board = grown(board, _region(board, heir), patch)
    return board


def without_part(board: Board, region: Region, part: BaseGeometry) -> Board:
    """Take whole polygons from a region, which goes with its last."""
    shapely.prepare(part)
    rest = [p for p in parts_of(outline(region)) if not part.intersects(p.representative_point())]
    if not rest:
        return delete(board, [region.id])
    return put(board, [reshaped(region, shapely.MultiPolygon(rest))])


def grown(board: Board, region: Region, patch: BaseGeometry) -> Board:
    """Add an empty patch of the board to a region that it touches."""
    shape = welded(outline(region), _corners(patch))
    patch = welded(patch, _corners(shapely.clip_by_rect(shape, *patch.buffer(1, 1).bounds)))
    whole = shapely.union_all(shapely.make_valid([shape, patch]))
    return sew(board, [reshaped(region, whole).but(art=region.art)], patch.envelope)


def neighbours_of(board: Board, shape: BaseGeometry, owner: Region | None = None) -> list[Region]:
    """Return the regions along a shape: first the owner's kind and group, then by their borders."""
    lengths = [
        (region, common_length(shape, outline(region)))
        for region in Survey(board).regions_around(shape.envelope.buffer(_TOUCHING, 1))
        if not (owner and region.id == owner.id)
    ]

    def rank(found: tuple[Region, float]) -> tuple[bool, bool, float]:
        region, length = found
        like = owner or region
        return region.kind != like.kind, region.group != like.group, -length

    return [region for region, length in sorted(lengths, key=rank) if length]


def common_length(small: BaseGeometry, other: BaseGeometry) -> float:
    """Return how much of a shape's outline runs along another shape, to within rounding."""
    points = [shapely.get_coordinates(ring) for ring in shapely.get_rings(shapely.get_parts(small))]
    shapely.prepare(other)
    length = 0.0
    for ring in points:
        middles = shapely.points((ring[:-1] + ring[1:]) / 2)
        lengths = ((ring[1:] - ring[:-1]) ** 2).sum(axis=1) ** 0.5
        length += float(lengths[shapely.dwithin(other, middles, _TOUCHING)].sum())
    return length if length > 10 * _TOUCHING else 0


def _region(board: Board, region_id: str) -> Region:
    return next(region for region in board.regions if region.id == region_id)


def _corners(shape: BaseGeometry) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(shape).tolist()]
