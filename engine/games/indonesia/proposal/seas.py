"""Dividing the water into seas, smaller ones where there is more coast."""

import math
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.core.words import count
from engine.games.indonesia.proposal import printed
from engine.games.indonesia.proposal.areas import SHORTEST_BORDER
from engine.geometry.board import Board, Region
from engine.geometry.edits.features import Ids
from engine.geometry.edits.recutting import Cut, recut
from engine.geometry.edits.seams import parts_of, polygons_of
from engine.geometry.outlines import outline
from engine.geometry.proposal import Proposal
from engine.geometry.room import pixel_of
from engine.geometry.tiling import (
    Points,
    centres,
    divided,
    joined,
    polygonal,
    room_in,
    samples,
    seamless,
)

_FEWEST = 7
# In a laptop's pixels, and square pixels.
_LEAST_ROOM, _LEAST_AREA, _LEAST_COAST = 11.5, 1800, 10
_OFFSHORE = 18
"""Water this far out counts for about a third of that at the coast."""
_WAVE, _ATTEMPTS = 150, 3


def with_seas(board: Board, random: Random) -> Proposal:
    """Divide the open water, and the seas that are there if they are only one or two."""
    pixel, frame = pixel_of(board.width, board.height), shapely.box(0, 0, board.width, board.height)
    old = [region for region in board.regions if region.kind == "sea"]
    land = shapely.union_all([outline(r) for r in board.regions if r.kind != "sea"])
    waters = parts_of(frame.difference(land))
    # Water that reaches neither the open sea nor the edge is a lake, on which no ship sails.
    open_ = waters[:1]
    outer = (water for water in waters[1:] if water.intersects(frame.boundary))
    open_ += [w for w in outer if _room_for_ships(w, pixel) >= 1 and w.dwithin(land, pixel)]
    if not (water := shapely.MultiPolygon(open_)):
        return Proposal(board, ())
    grounds: list[tuple[BaseGeometry, Region | None]] = [(water, None)]
    if old:
        free = parts_of(water.difference(shapely.union_all([*map(outline, old)])))
        free = [p for p in free if p.area > _LEAST_AREA * pixel**2 and p.dwithin(land, pixel)]
        grounds = [(polygonal(outline(sea) & water), sea) for sea in old if len(old) <= 2]
        grounds.append((shapely.MultiPolygon(free), None))
    areas = sum(region.kind == "land" for region in board.regions)
    wanted = max(_FEWEST, round(areas * printed.SEAS / printed.AREAS))
    ids, cuts = Ids(board), list[Cut]()
    for ground, sea in grounds:
        share = max(1, round(wanted * ground.area / water.area))
        for shape in _seas(ground, land, share, pixel, random) if ground else ():
            source = sea or Region(id=ids.new("sea"), kind="sea", polygons=polygons_of(shape))
            cuts.append(Cut(shape, (source,)))
    if not cuts:
        return Proposal(board, ())
    board = recut(ids.stamp(board), cuts, SHORTEST_BORDER * pixel)
    seas = shapely.STRtree([outline(region) for region in board.regions if region.kind == "sea"])
    lakes = sum(
        lake.area > 20 * pixel**2 and not len(seas.query(lake.representative_point(), "within"))
        for lake in waters
        if lake not in open_
    )
    note = f"Left {count(lakes, 'lake')} without a sea, since no ship could get there."
    return Proposal(board, (note,) if lakes else ())


def _seas(
    water: BaseGeometry, land: BaseGeometry, wanted: int, pixel: float, random: Random
) -> list[BaseGeometry]:
    points, rough = samples(water, 2000), land.simplify(pixel)
    if len(points) < wanted:
        return [*parts_of(water)]
    offshore = shapely.distance(rough, shapely.points(points)) / (_OFFSHORE * pixel)
    weights, shore = np.exp(-offshore) + 0.003, _just_offshore(rough, pixel)

    def coast(sea: BaseGeometry) -> int:
        shapely.prepare(sea)
        return int(shapely.contains_xy(sea, shore).sum())

    def fitness(sea: BaseGeometry) -> float:
        least = _room_for_ships(sea, pixel)
        # Of the seas with room for ships, that with the least coast matters least.
        return least if least < 1 else coast(sea) / _LEAST_COAST

    def attempt() -> list[BaseGeometry]:
        middles = centres(points, math.ceil(1.5 * wanted), random, weights)
        pieces = seamless(divided(water, middles, random, _WAVE * pixel))
        return [each.shape for each in joined(pieces, fitness, wanted)]

    # A sea that washes too much of the coast would make one shipping line enough.
    return min((attempt() for _ in range(_ATTEMPTS)), key=lambda seas: max(map(coast, seas)))


def _room_for_ships(water: BaseGeometry, pixel: float) -> float:
    """Return the room that some water has, where 1 is just enough."""
    room = room_in(water.simplify(pixel / 2)) / (_LEAST_ROOM * pixel)
    return min(room, water.area / (_LEAST_AREA * pixel**2))


def _just_offshore(land: BaseGeometry, pixel: float) -> Points:
    """Return a point in the water for each pixel of coast."""
    rings = shapely.get_rings(shapely.get_parts(land.buffer(pixel, 1)))
    points = [shapely.line_interpolate_point(r, np.arange(0, r.length, pixel)) for r in rings]
    return shapely.get_coordinates(np.concatenate(points))
