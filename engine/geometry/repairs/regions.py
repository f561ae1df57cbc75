"""Repairs of regions: overlaps, gaps, slivers, and those that are too small or in no group."""

import shapely

from engine.errors import EditError
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Group, Region
from engine.geometry.checks import Problem
from engine.geometry.edits.crumbs import (
    given_away,
    grown,
    neighbours_of,
    without_crumbs,
    without_part,
)
from engine.geometry.edits.features import Ids, change, is_named_by_components, new_group, put
from engine.geometry.edits.regions import merge
from engine.geometry.edits.seams import parts_of, reshaped, sew, valid_shapes
from engine.geometry.outlines import outline
from engine.geometry.room import HAIRLINE, holds_disc, is_thin
from engine.geometry.survey import Survey

_BRIDGE = 1.5 * HAIRLINE


def remove_overlap(board: Board, problem: Problem, blueprint: Blueprint) -> Board:
    """The filler gives way, or else the larger region, so that neither is swallowed."""
    regions = _regions(board, problem)
    keeper, loser = sorted(regions, key=lambda r: (r.kind == blueprint.filler, outline(r).area))
    kept, lost = outline(keeper), outline(loser)
    if not (common := kept.intersection(lost)).area:
        return board
    rest = lost.difference(kept)
    if all(map(is_thin, parts_of(rest))) and keeper.kind == loser.kind:
        return merge(board, problem.features)
    after = sew(board, [reshaped(loser, rest)], common.envelope)
    return without_crumbs(board, after, [loser.id])


def close_gaps(board: Board, problem: Problem, _: Blueprint) -> Board:
    assert problem.shape
    for hole in shapely.get_parts(problem.shape):
        around = valid_shapes(board, Survey(board).regions_near(hole))
        for gap in parts_of(hole.difference(shapely.union_all(around))):
            if heirs := neighbours_of(board, gap):
                board = grown(board, heirs[0], gap)
    return board


def join_near_regions(board: Board, problem: Problem, _: Blueprint) -> Board:
    """The larger region grows across the hairline between the two."""
    small, large = sorted(_regions(board, problem), key=lambda region: outline(region).area)
    window = outline(small).envelope.buffer(3 * _BRIDGE).envelope
    shapes = outline(small), outline(large).intersection(window)
    reaches = [shape.buffer(_BRIDGE, quad_segs=2) for shape in shapes]
    for zone in parts_of(reaches[0].intersection(reaches[1])):
        # The hull keeps the bridge from bulging out at its ends.
        banks = shapely.GeometryCollection([shape.intersection(zone) for shape in shapes])
        bridge = zone.intersection(banks.convex_hull)
        around = valid_shapes(board, Survey(board).regions_near(bridge))
        for gap in parts_of(bridge.difference(shapely.union_all(around))):
            beside = {region.id: region for region in neighbours_of(board, gap)}
            if small.id in beside and large.id in beside:
                board = grown(board, beside[large.id], gap)
    return board


def remove_slivers(board: Board, problem: Problem, _: Blueprint) -> Board:
    (region,) = _regions(board, problem)
    parts = shapely.get_parts(outline(region))
    if len(slivers := [*filter(is_thin, parts)]) == len(parts):
        _check_spare(board, region)
    board = given_away(board, region.id, slivers)
    rest = board.features().get(region.id)
    if isinstance(rest, Region) and slivers:
        return without_part(board, rest, shapely.MultiPolygon(slivers))
    return board


def join_small_region(board: Board, problem: Problem, blueprint: Blueprint) -> Board:
    """It joins a region of its kind that it touches, is linked to or lies near, in that order."""
    (region,) = _regions(board, problem)
    shape, room = outline(region), blueprint.least_room_on(board)
    if holds_disc(shape, room):
        return board
    _check_spare(board, region)
    beside = neighbours_of(board, shape, region)
    heirs = [other for other in beside if other.kind == region.kind]
    if not heirs and region.kind == blueprint.filler and beside:
        return given_away(board, region.id, parts_of(shape))
    linked = {end for link in board.links if region.id in link.ends for end in link.ends}
    heirs = heirs or sorted(
        (other for other in board.regions if other.kind == region.kind and other is not region),
        key=lambda r: (r.id not in linked, r.group != region.group, shape.distance(outline(r))),
    )
    if not heirs:
        raise EditError("It has no neighbour to join. Enlarge it.")
    # A region with art is drawn only as that art, so the heir's way of being drawn must hold.
    board = put(board, [region.but(art=heirs[0].art and (region.art or region.polygons))])
    return merge(board, [region.id, heirs[0].id], into=heirs[0].id)


def join_group(board: Board, problem: Problem, blueprint: Blueprint) -> Board:
    """It joins its neighbour's group, unless each region is a group of its own name."""
    (region,) = _regions(board, problem)
    names = {group.id: group.name for group in board.groups}
    groups = [group for group, name in names.items() if name == region.name] + [
        other.group
        for other in neighbours_of(board, outline(region), region)
        if other.kind == region.kind and other.group
        if not (region.name and other.name == names.get(other.group))
    ]
    if groups:
        return change(board, [region.id], group=groups[0])
    if not region.name:
        return new_group(board, [region.id], blueprint.group)
    ids = Ids(board)
    group = Group(id=ids.new(blueprint.group), name=region.name)
    return ids.stamp(put(board, [group, region.but(group=group.id)]))


def _regions(board: Board, problem: Problem) -> list[Region]:
    regions = [region for region in board.regions if region.id in problem.features]
    valid_shapes(board, regions)
    return regions


def _check_spare(board: Board, region: Region) -> None:
    """Refuse to do away with the last region of a group that a component needs."""
    is_last = sum(other.group == region.group for other in board.regions) == 1
    if region.group and is_last and is_named_by_components(board, region.group):
        name = next(group.name for group in board.groups if group.id == region.group)
        raise EditError(f"Components name {name}, which would have nothing left. Enlarge it.")
