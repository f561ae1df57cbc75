"""What can be wrong with any board, whatever its game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import shapely
from shapely.geometry.base import BaseGeometry

from engine.geometry.atlas import Atlas, atlas_of
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Point
from engine.geometry.names import Names
from engine.geometry.outlines import region_shape

# Rounded coordinates leave overlaps far smaller than this, in square board units.
_OVERLAP = 0.01
# A heap of shapes has quadratically many problems, and nobody reads them all.
MOST_OF_A_KIND = 100
_FARTHEST = 1_000_000


@dataclass(frozen=True)
class Problem:
    """An error, which stops a board from being played, or a warning."""

    text: str
    features: tuple[str, ...] = ()
    is_error: bool = True
    at: Point | None = None
    """The exact point, for features that are much larger than the problem."""
    cell: tuple[str, int, int] | None = None
    """The title of a component table, and a row and a column of it."""


def structural_problems(board: Board, blueprint: Blueprint | None = None) -> list[Problem]:
    """Return the faults of ids, references, polygons and size that rule out an atlas."""
    names = Names(board, blueprint)
    problems = [*_duplicates(board), *_dangling(board, names), *_invalid_polygons(board, names)]
    if max(board.width, board.height) > _FARTHEST:
        problems.append(Problem(f"The board is more than {_FARTHEST:,} units across."))
    return problems


def board_problems(board: Board, blueprint: Blueprint | None = None) -> list[Problem]:
    if problems := structural_problems(board, blueprint):
        return problems
    atlas, names = atlas_of(board), Names(board, blueprint)
    doubled = _doubled_links(board, names, blueprint or Blueprint())
    lost = [*_off_the_board(atlas, names), *_lost_drawings(board, names)]
    return [*doubled, *_overlaps(atlas, names), *lost]


def overlaps(shapes: Sequence[BaseGeometry]) -> Iterator[tuple[int, int, BaseGeometry]]:
    """Yield the indices of each two valid shapes that overlap, and what they have in common."""
    tree = shapely.STRtree(shapes)
    for a, shape in enumerate(shapes):
        for b in sorted(tree.query(shape, predicate="intersects")):
            if a < b and not shape.touches(shapes[b]):
                common = shape.intersection(shapes[b])
                if common.area > _OVERLAP:
                    yield a, int(b), common


def point_on(shape: BaseGeometry) -> Point:
    point = shape.representative_point()
    # A collapsed outline has no inside.
    x, y, _, _ = (shape if point.is_empty else point).bounds
    return x, y


def _duplicates(board: Board) -> Iterator[Problem]:
    kinds = (board.regions, board.nodes, board.spots, board.links)
    features = Counter(feature.id for kind in kinds for feature in kind)
    for ids in (features, Counter(group.id for group in board.groups)):
        for feature, count in ids.items():
            if count > 1:
                yield Problem(f"The id {feature} is used {count} times.", (feature,))


def _dangling(board: Board, names: Names) -> Iterator[Problem]:
    nodes = {node.id for node in board.nodes}
    places = nodes | {region.id for region in board.regions}
    groups = {group.id for group in board.groups}
    references = [
        *((link.id, end, places) for link in board.links for end in link.ends),
        *((spot.id, spot.node, nodes) for spot in board.spots),
        *((region.id, region.group, groups) for region in board.regions if region.group),
    ]
    # Only a file written by hand has these, and its author needs the id to find the line.
    for feature, reference, known in references:
        if reference not in known:
            subject = names.say("{}", feature)
            yield Problem(f"{subject} refers to {reference}, which does not exist.", (feature,))


def _invalid_polygons(board: Board, names: Names) -> Iterator[Problem]:
    for region in board.regions:
        shape = region_shape(region)
        if not shape.is_valid:
            cause, _, where = shapely.is_valid_reason(shape).removesuffix("]").partition("[")
            x, y = map(float, where.split()[:2] or (0, 0))
            text = f"The outline of {names.of(region.id)} is invalid: {cause.lower()}."
            yield Problem(text, (region.id,), at=(x, y))


def _doubled_links(board: Board, names: Names, blueprint: Blueprint) -> Iterator[Problem]:
    seen: dict[tuple[str, ...], str] = {}
    for link in board.links:
        ends = link.ends if blueprint.kind(link.kind).is_directed else (*sorted(link.ends),)
        if ends[0] == ends[1]:
            yield Problem(names.say("{} joins {} to itself.", link.id, link.ends[0]), (link.id,))
        elif (first := seen.setdefault(ends, link.id)) != link.id:
            pair = first, link.id
            yield Problem(names.say("{} and {} join the same two places.", *pair), pair)


def _overlaps(atlas: Atlas, names: Names) -> Iterator[Problem]:
    ids = sorted(atlas.regions)
    for a, b, common in islice(overlaps([atlas.shape(region) for region in ids]), MOST_OF_A_KIND):
        pair = ids[a], ids[b]
        yield Problem(names.say("{} and {} overlap.", *pair), pair, at=point_on(common))


def _off_the_board(atlas: Atlas, names: Names) -> Iterator[Problem]:
    for feature in [*atlas.regions, *atlas.nodes, *atlas.spots]:
        left, top, right, bottom = atlas.shape(feature).bounds
        if min(left, top) < 0 or right > atlas.board.width or bottom > atlas.board.height:
            is_lost = max(-left, -top, right, bottom) > _FARTHEST
            yield Problem(names.say("{} reaches outside the board.", feature), (feature,), is_lost)


def _lost_drawings(board: Board, names: Names) -> Iterator[Problem]:
    """Yield a problem for each anchor, path or piece of art that is too far away to be drawn."""

    def is_lost(*points: Point | None) -> bool:
        return any(abs(length) > _FARTHEST for point in points for length in point or ())

    # Only a file written by hand has these, so the text names their keys.
    far = f"lies more than {_FARTHEST:,} units away."
    for group in board.groups:
        if is_lost(group.anchor):
            yield Problem(f"The anchor of the group {group.id} {far}")
    for region in board.regions:
        art = (point for rings in region.art for ring in rings for point in ring)
        if is_lost(region.anchor, *art):
            yield Problem(f"The anchor or the art of {names.of(region.id)} {far}", (region.id,))
    for link in board.links:
        if is_lost(*link.path):
            yield Problem(f"The path of {names.of(link.id)} {far}", (link.id,))
