"""Rotating, scaling and flipping a whole board, with its frame and its photo."""

import math

import shapely

from engine.errors import EditError
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Photo, Point
from engine.geometry.edits.features import put
from engine.geometry.edits.motion import shifted
from engine.geometry.edits.refilling import refill
from engine.geometry.edits.seams import check_uncrossed, parts_of
from engine.geometry.edits.transforming import Linear
from engine.geometry.outlines import outline
from engine.geometry.survey import Survey

SHORTEST_SIDE, LONGEST_SIDE = 100, 20_000


def transform_board(board: Board, blueprint: Blueprint, change: Linear) -> Board:
    """Return the board in a new frame, which just holds the old one.

    A slanted board leaves the new frame's corners empty, and any filler spreads into them.
    """
    xs, ys = zip(*map(change.about((0, 0)), _corners(board)), strict=True)
    move = change.about((0, 0), to=(-min(xs), -min(ys)))
    corners = [*map(move, _corners(board))]
    width, height = (float(max(along)) for along in zip(*corners, strict=True))
    _check_size(board, width, height)
    growth = math.sqrt(shapely.Polygon(corners).area / board.width / board.height)
    after = put(
        board.but(width=width, height=height, min_border=round(board.min_border * growth, 8)),
        [
            *(shifted(feature, move) for feature in board.features().values()),
            *(group.but(anchor=move(group.anchor)) for group in board.groups if group.anchor),
        ],
    )
    check_uncrossed(Survey(board), after.regions)
    if board.photo:
        after = after.but(photo=_turned(board.photo, corners, _corners(after)))
    return _filled_out(after, blueprint.filler, shapely.Polygon(corners).area)


def _filled_out(board: Board, filler: str, old_area: float) -> Board:
    """Spread the filler into the frame's corners, if the regions filled the old frame."""
    frame, shapes = shapely.box(0, 0, board.width, board.height), [*map(outline, board.regions)]
    fillers = {region.id for region in board.regions if region.kind == filler}
    was_full = abs(sum(shape.area for shape in shapes) - old_area) < 1
    if fillers and was_full and frame.area > old_area + 1 and all(shapely.is_valid(shapes)):
        empty = parts_of(frame.difference(shapely.union_all(shapes)))
        return refill(board, fillers, shapely.MultiPolygon(empty))
    return board


def _corners(board: Board) -> list[Point]:
    return [(0, 0), (board.width, 0), (board.width, board.height), (0, board.height)]


def _check_size(board: Board, width: float, height: float) -> None:
    """Refuse a size beyond the limits, unless the board is at least no further beyond them."""
    old = board.width, board.height
    if min(width, height) < min(SHORTEST_SIDE, *old) or max(width, height) > max(
        LONGEST_SIDE, *old
    ):
        raise EditError(
            f"The board would be {width:,.0f} by {height:,.0f}. "
            f"Each side must be from {SHORTEST_SIDE} to {LONGEST_SIDE:,}."
        )


def _turned(photo: Photo, moved: list[Point], frame: list[Point]) -> Photo:
    """Return the photo with each of its corners on the one that the board's has moved to."""
    order = [n for corner in frame for n, at in enumerate(moved) if math.dist(corner, at) < 1e-6]
    if len(order) != len(frame):
        raise EditError("The photo can follow only quarter turns. Remove it to turn the board so.")
    return photo.but(corners=tuple(photo.corners[n] for n in order))
