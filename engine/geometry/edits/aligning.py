"""Lining features up, and spacing them evenly. Regions that touch move as one."""

from collections.abc import Collection, Sequence

import networkx as nx
import shapely

from engine.errors import EditError
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Node, Region, Spot
from engine.geometry.edits.motion import Shift, shift
from engine.geometry.edits.transforming import bounds_of, carry, places_of
from engine.geometry.outlines import outline

ACROSS, DOWN = 0, 1
_Piece = list[Region | Node | Spot]


def align(
    board: Board, blueprint: Blueprint, ids: Collection[str], axis: int, share: float
) -> Board:
    """Line up the left or top edges with a `share` of 0, the middles with ½, or the far edges."""
    pieces = _pieces(board, ids, least=2)
    spans = [_span(piece, axis) for piece in pieces]
    low, high = min(start for start, _ in spans), max(end for _, end in spans)
    line = low + share * (high - low)
    steps = [line - start - share * (end - start) for start, end in spans]
    return _moved(board, blueprint, pieces, axis, steps)


def distribute(board: Board, blueprint: Blueprint, ids: Collection[str], axis: int) -> Board:
    """Make the gaps along an axis equal. The first and the last piece stay where they are."""
    pieces = sorted(_pieces(board, ids, least=3), key=lambda piece: sum(_span(piece, axis)))
    spans = [_span(piece, axis) for piece in pieces]
    at, taken = spans[0][0], sum(end - start for start, end in spans)
    gap, steps = (spans[-1][1] - at - taken) / (len(pieces) - 1), []
    for start, end in spans:
        steps.append(at - start)
        at += end - start + gap
    return _moved(board, blueprint, pieces, axis, steps)


def _pieces(board: Board, ids: Collection[str], least: int) -> list[_Piece]:
    places = places_of(board, ids)
    pieces: list[_Piece] = [[place] for place in places if not isinstance(place, Region)]
    if regions := [place for place in places if isinstance(place, Region)]:
        shapes = [outline(region) for region in regions]
        pairs = shapely.STRtree(shapes).query(shapes, "dwithin", 0).T.tolist()
        touching: nx.Graph[int] = nx.Graph(pairs)
        pieces += [[regions[n] for n in each] for each in nx.connected_components(touching)]
    if len(pieces) < least:
        as_one = " Regions that touch count as one." if len(places) > len(pieces) else ""
        raise EditError(f"Select at least {least} separate things.{as_one}")
    return pieces


def _span(piece: _Piece, axis: int) -> tuple[float, float]:
    bounds = bounds_of(piece)
    return bounds[axis], bounds[axis + 2]


def _moved(
    board: Board, blueprint: Blueprint, pieces: Sequence[_Piece], axis: int, steps: Sequence[float]
) -> Board:
    moves: dict[str, Shift] = {}
    for piece, step in zip(pieces, steps, strict=True):
        if round(step, 6):
            move = shift((0, 0), (step, 0) if axis == ACROSS else (0, step))
            moves |= {place.id: move for place in piece}
    return carry(board, blueprint, moves)
