"""What can be wrong with any board, whatever its game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

import shapely
from shapely.geometry.base import BaseGeometry

from engine.geometry import check_list
from engine.geometry.atlas import Atlas, atlas_of
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Dismissal, Feature, Link, Point, Region
from engine.geometry.check_list import Check
from engine.geometry.names import Names
from engine.geometry.outlines import outline

# Rounded coordinates leave overlaps far smaller than this, in square board units.
_OVERLAP = 0.01
# A heap of shapes has quadratically many problems, and nobody reads them all.
MOST_OF_A_KIND = 100
FARTHEST = 1_000_000
_OUTSIDE = "{} reaches outside the board."


@dataclass(frozen=True)
class Problem:
    """An error, which stops a board from being played, or a warning."""

    text: str
    features: tuple[str, ...] = ()
    is_error: bool = True
    at: Point | None = None
    """The exact point, for features that are much larger than the problem."""
    cell: tuple[str, int, int] | None = None
    """The title of a component table, and a row and a column of it. Only components have one."""
    check: Check = check_list.OTHER
    path: tuple[str | int, ...] = ()
    """Where in the board a component is kept, from "sheet" or "facts" on. It gives the `cell`."""
    subject: tuple[str, ...] = ()
    """What tells it from its check's other problems, if its features or its path do not."""
    shape: BaseGeometry | None = field(default=None, compare=False)
    """The faulty part of the map, for a repair."""

    @property
    def key(self) -> Dismissal:
        """What stays the same while other things are edited, moved or renamed."""
        about = self.subject or sorted(self.features) or map(str, self.path)
        return Dismissal(check=self.check.id, about=(*about,))


def structural_problems(board: Board, blueprint: Blueprint | None = None) -> list[Problem]:
    """Return the faults of ids, references, polygons and size that rule out an atlas."""
    names = Names(board, blueprint)
    return [
        *_duplicates(board),
        *_dangling(board, names),
        *_invalid_polygons(board, names),
        *_outsize(board, names),
    ]


def layout_problems(board: Board, blueprint: Blueprint | None = None) -> list[Problem]:
    """Return what is doubled, overlapping or outside, on a board with no structural problems."""
    atlas, names = atlas_of(board), Names(board, blueprint)
    doubled = _doubled_links(board, names, blueprint or Blueprint())
    return [*doubled, *_overlaps(atlas, names), *_off_the_board(atlas, names)]


def board_problems(board: Board, blueprint: Blueprint | None = None) -> list[Problem]:
    """Return enough to tell whether the geometry can be played on. `inspection` finds all."""
    return structural_problems(board, blueprint) or layout_problems(board, blueprint)


def is_lost(feature: Feature) -> bool:
    """Return whether a region, a node or a spot lies too far away to be drawn."""
    if isinstance(feature, Link):
        return False
    lengths = outline(feature).bounds if isinstance(feature, Region) else (feature.x, feature.y)
    return max(map(abs, lengths)) > FARTHEST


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
                text = f"The id {feature} is used {count} times."
                yield Problem(text, (feature,), check=check_list.DOUBLED_IDS)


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
            text = f"{names.say('{}', feature)} refers to {reference}, which does not exist."
            yield Problem(text, (feature,), check=check_list.DANGLING)


def _invalid_polygons(board: Board, names: Names) -> Iterator[Problem]:
    for region in board.regions:
        shape = outline(region)
        if not shape.is_valid:
            cause, _, where = shapely.is_valid_reason(shape).removesuffix("]").partition("[")
            x, y = map(float, where.split()[:2] or (0, 0))
            text = f"The outline of {names.of(region.id)} is invalid: {cause.lower()}."
            yield Problem(text, (region.id,), at=(x, y), check=check_list.INVALID_OUTLINES)


def _doubled_links(board: Board, names: Names, blueprint: Blueprint) -> Iterator[Problem]:
    seen: dict[tuple[str, ...], str] = {}
    for link in board.links:
        ends = link.ends if blueprint.kind(link.kind).is_directed else (*sorted(link.ends),)
        if ends[0] == ends[1]:
            text = names.say("{} joins {} to itself.", link.id, link.ends[0])
            yield Problem(text, (link.id,), check=check_list.DOUBLED_LINKS)
        elif (first := seen.setdefault(ends, link.id)) != link.id:
            text = names.say("{} and {} join the same two places.", first, link.id)
            yield Problem(text, (first, link.id), check=check_list.DOUBLED_LINKS)


def _overlaps(atlas: Atlas, names: Names) -> Iterator[Problem]:
    ids = sorted(atlas.regions)
    for a, b, common in islice(overlaps([atlas.shape(region) for region in ids]), MOST_OF_A_KIND):
        pair = ids[a], ids[b]
        text = names.say("{} and {} overlap.", *pair)
        yield Problem(text, pair, at=point_on(common), check=check_list.OVERLAPS)


def _off_the_board(atlas: Atlas, names: Names) -> Iterator[Problem]:
    for feature in [*atlas.regions, *atlas.nodes, *atlas.spots]:
        left, top, right, bottom = atlas.shape(feature).bounds
        if min(left, top) < 0 or right > atlas.board.width or bottom > atlas.board.height:
            text = names.say(_OUTSIDE, feature)
            yield Problem(text, (feature,), is_error=False, check=check_list.OFF_THE_BOARD)


def _outsize(board: Board, names: Names) -> Iterator[Problem]:
    """Yield a problem for everything that is too far away to be drawn."""

    def are_lost(*points: Point | None) -> bool:
        return any(abs(length) > FARTHEST for point in points for length in point or ())

    def problem(text: str, *features: str) -> Problem:
        return Problem(text, features, check=check_list.OUTSIZE)

    if max(board.width, board.height) > FARTHEST:
        yield problem(f"The board is more than {FARTHEST:,} units across.")
    for feature in filter(is_lost, board.features().values()):
        yield problem(names.say(_OUTSIDE, feature.id), feature.id)
    # Only a file written by hand has these, so the text names their keys.
    far = f"lies more than {FARTHEST:,} units away."
    for group in board.groups:
        if are_lost(group.anchor):
            yield problem(f"The anchor of the group {group.id} {far}")
    for region in board.regions:
        art = (point for rings in region.art for ring in rings for point in ring)
        if are_lost(region.anchor, *art):
            yield problem(f"The anchor or the art of {names.of(region.id)} {far}", region.id)
    for link in board.links:
        if are_lost(*link.path):
            yield problem(f"The path of {names.of(link.id)} {far}", link.id)
