"""Rotating, scaling and flipping some features. A vertex moves in every region that has it."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from engine.errors import EditError
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Feature, Group, Link, Node, Point, Region, Spot
from engine.geometry.checks import overlaps
from engine.geometry.edits.features import put
from engine.geometry.edits.motion import Shift, shifted
from engine.geometry.edits.networks import redrawn
from engine.geometry.edits.refilling import refill
from engine.geometry.edits.seams import displaced, sew, valid_shapes
from engine.geometry.names import Names
from engine.geometry.outlines import outline, vertices
from engine.geometry.survey import MARKER_RADIUS, Survey

Bounds = tuple[float, float, float, float]
"""A box's left, top, right and bottom."""
_DIGITS = 8
_HAIR = 1e-4


class Linear(NamedTuple):
    """A change of shape, as the places that a step right and a step down lead to."""

    right: Point
    down: Point

    def about(self, centre: Point, to: Point | None = None) -> Shift:
        """Return the change that keeps the centre in place, or else moves it `to` a point."""
        ((a, b), (c, d)), (x, y), (to_x, to_y) = self, centre, to or centre
        return lambda p: (
            round(to_x + a * (p[0] - x) + c * (p[1] - y), _DIGITS),
            round(to_y + b * (p[0] - x) + d * (p[1] - y), _DIGITS),
        )


LEFT_FOR_RIGHT = Linear((-1, 0), (0, 1))
TOP_FOR_BOTTOM = Linear((1, 0), (0, -1))


def rotation(degrees: float) -> Linear:
    """Return a clockwise turn. A quarter turn is exact."""
    cos, sin = (round(part(math.radians(degrees)), 15) for part in (math.cos, math.sin))
    return Linear((cos, sin), (-sin, cos))


def scaling(across: float, down: float) -> Linear:
    if min(across, down) <= 0:
        raise EditError("A scale must be more than 0%.")
    return Linear((across, 0), (0, down))


def transform(board: Board, blueprint: Blueprint, ids: Collection[str], change: Linear) -> Board:
    """Change the shape of some features, about the middle of the box around them."""
    places = places_of(board, ids)
    left, top, right, bottom = bounds_of(places)
    move = change.about(((left + right) / 2, (top + bottom) / 2))
    return carry(board, blueprint, {place.id: move for place in places})


def places_of(board: Board, ids: Collection[str]) -> list[Region | Node | Spot]:
    """Return what a selection moves. A link stands for its nodes, and a node brings its spots."""
    ends = {end for link in board.links if link.id in ids for end in link.ends}
    nodes = {node.id: node for node in board.nodes if node.id in ids or node.id in ends}
    places: list[Region | Node | Spot] = [*nodes.values()]
    places += [spot for spot in board.spots if spot.id in ids and spot.node not in nodes]
    places += [region for region in board.regions if region.id in ids]
    if not places:
        raise EditError("Select some places first. A link between regions only follows them.")
    return places


def bounds_of(places: Iterable[Region | Node | Spot]) -> Bounds:
    shapes = [outline(p) if isinstance(p, Region) else shapely.Point(p.x, p.y) for p in places]
    left, top, right, bottom = shapely.total_bounds(shapes).tolist()
    return left, top, right, bottom


def carry(board: Board, blueprint: Blueprint, moves: Mapping[str, Shift]) -> Board:
    """Move each of some places in its own way, with all that hangs on it, or refuse."""
    moves = {**{s.id: moves[s.node] for s in board.spots if s.node in moves}, **moves}
    features, names = board.features(), Names(board, blueprint)
    moved = [shifted(feature, moves[name]) for name, feature in features.items() if name in moves]
    _check_on_the_board(board, moved, names)
    after = put(board, [feature for feature in moved if not isinstance(feature, Region)])
    _check_apart(board, after, moves.keys(), names)
    if regions := [feature for feature in moved if isinstance(feature, Region)]:
        after = _with_regions(after, regions, moves, blueprint.filler, names)
    followers: list[Feature | Group] = []
    for link in board.links:
        first, second = map(moves.get, link.ends)
        if first or second:
            is_whole = first and first is second
            followers.append(shifted(link, first) if first and is_whole else redrawn(after, link))
    for group in board.groups:
        ways = {moves.get(region.id) for region in board.regions if region.group == group.id}
        if group.anchor and any(ways):
            way = ways.pop() if len(ways) == 1 else None
            followers.append(group.but(anchor=way and way(group.anchor)))
    return put(after, followers)


def _with_regions(
    board: Board, moved: list[Region], moves: Mapping[str, Shift], filler: str, names: Names
) -> Board:
    """Bend the neighbours along. Where the filler cannot bend so far, it is cut anew."""
    old = [region for region in board.regions if region.id in moves]
    corners = {point: moves[region.id](point) for region in old for point in vertices(region)}
    beside = [
        region
        for region in board.regions
        if region.id not in moves and not corners.keys().isdisjoint(vertices(region))
    ]
    valid_shapes(board, [*old, *beside])
    bent = [displaced(region, corners) for region in beside]
    yielding = {r.id for r in board.regions if r.kind == filler and r.id not in moves}
    if not yielding:
        return _settled(board, [*moved, *bent], names)
    # Land that leaves the rim would leave a gap there.
    if abs(_area([*moved, *bent]) - _area([*old, *beside])) < _HAIR:
        with suppress(EditError):
            return _settled(board, [*moved, *bent], names)
    firm = [*moved, *(region for region in bent if region.id not in yielding)]
    dry = board.but(regions=tuple(r for r in board.regions if r.id not in yielding))
    _settled(dry, firm, names)
    left = shapely.union_all([outline(r) for r in (*old, *beside) if r.id not in yielding])
    return refill(board, yielding, left, firm)


def _settled(board: Board, changed: Sequence[Region], names: Names) -> Board:
    """Return the board with the regions sewn in, unless one then crosses itself or another."""
    for region in changed:
        if not outline(region).is_valid:
            text = "That would make the outline of {} cross itself. Select it too, or move less."
            raise EditError(names.say(text, region.id))
    area = shapely.GeometryCollection([outline(region) for region in changed]).envelope
    if fresh := _overlapping(put(board, changed), area) - _overlapping(board, area):
        raise EditError(names.say("That would make {} overlap {}.", *min(fresh)))
    return sew(board, changed)


def _overlapping(board: Board, area: BaseGeometry) -> set[tuple[str, str]]:
    near = [r for r in Survey(board).regions_around(area) if outline(r).is_valid]
    return {(near[a].id, near[b].id) for a, b, _ in overlaps([*map(outline, near)])}


def _area(regions: Iterable[Region]) -> float:
    return math.fsum(outline(region).area for region in regions)


def _check_on_the_board(board: Board, moved: Iterable[Feature], names: Names) -> None:
    """Refuse to move anything off the board. What was off it before may stay so."""

    def is_off(place: Feature) -> bool:
        if isinstance(place, Link):
            return False
        left, top, right, bottom = bounds_of([place])
        return max(-left, -top, right - board.width, bottom - board.height) > _HAIR

    before = board.features()
    for place in moved:
        if is_off(place) and not is_off(before[place.id]):
            raise EditError(names.say("That would take {} off the board.", place.id))


def _check_apart(before: Board, after: Board, moved: Collection[str], names: Names) -> None:
    """Refuse to pile up nodes or spots, of which only one could then be picked."""

    def piled(board: Board) -> set[tuple[str, str]]:
        markers: list[Node | Spot] = [*board.nodes, *board.spots]
        if not markers:
            return set()
        points = [shapely.Point(marker.x, marker.y) for marker in markers]
        pairs = shapely.STRtree(points).query(points, "dwithin", MARKER_RADIUS).T
        return {(markers[a].id, markers[b].id) for a, b in pairs if a < b}

    if fresh := piled(after) - piled(before):
        pair = sorted(min(fresh), key=lambda name: name not in moved)
        raise EditError(names.say("That would put {} on top of {}.", *pair))
