"""What can be wrong with any board, whatever its game."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import shapely

from engine.geometry.atlas import Atlas, region_shape
from engine.geometry.board import Board

# Rounded coordinates leave overlaps far smaller than this, in square board units.
_OVERLAP = 0.01


@dataclass(frozen=True)
class Problem:
    """An error stops a board from being played; anything else is a warning."""

    text: str
    features: tuple[str, ...] = ()
    is_error: bool = True


def board_problems(board: Board) -> list[Problem]:
    # The later checks need an atlas, and an atlas needs sound ids and polygons.
    problems = [*_duplicates(board), *_dangling(board), *_invalid_polygons(board)]
    if problems:
        return problems
    atlas = Atlas(board)
    return [*_doubled_links(board), *_overlaps(atlas), *_off_the_board(atlas)]


def _duplicates(board: Board) -> Iterator[Problem]:
    kinds = (board.regions, board.nodes, board.spots, board.links)
    features = Counter(feature.id for kind in kinds for feature in kind)
    for ids in (features, Counter(group.id for group in board.groups)):
        for feature, count in ids.items():
            if count > 1:
                yield Problem(f"The id {feature} is used {count} times.", (feature,))


def _dangling(board: Board) -> Iterator[Problem]:
    nodes = {node.id for node in board.nodes}
    places = nodes | {region.id for region in board.regions}
    groups = {group.id for group in board.groups}
    references = [
        *((link.id, end, places) for link in board.links for end in link.ends),
        *((spot.id, spot.node, nodes) for spot in board.spots),
        *((region.id, region.group, groups) for region in board.regions if region.group),
    ]
    for feature, reference, known in references:
        if reference not in known:
            yield Problem(f"{feature} refers to {reference}, which does not exist.", (feature,))


def _invalid_polygons(board: Board) -> Iterator[Problem]:
    for region in board.regions:
        shape = region_shape(region)
        if not shape.is_valid:
            cause = shapely.is_valid_reason(shape)
            yield Problem(f"The outline of {region.id} is invalid: {cause}.", (region.id,))


def _doubled_links(board: Board) -> Iterator[Problem]:
    seen: dict[frozenset[str], str] = {}
    for link in board.links:
        ends = frozenset(link.ends)
        if len(ends) == 1:
            yield Problem(f"{link.id} joins {link.ends[0]} to itself.", (link.id,))
        elif (first := seen.setdefault(ends, link.id)) != link.id:
            yield Problem(f"{first} and {link.id} join the same two places.", (first, link.id))


def _overlaps(atlas: Atlas) -> Iterator[Problem]:
    for a, b in atlas.touching_regions():
        if atlas.shape(a).intersection(atlas.shape(b)).area > _OVERLAP:
            yield Problem(f"{a} and {b} overlap.", (a, b))


def _off_the_board(atlas: Atlas) -> Iterator[Problem]:
    frame = shapely.box(0, 0, atlas.board.width, atlas.board.height)
    for feature in [*atlas.regions, *atlas.nodes, *atlas.spots]:
        if not frame.covers(atlas.shape(feature)):
            yield Problem(f"{feature} reaches outside the board.", (feature,), is_error=False)
