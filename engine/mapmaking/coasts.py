"""Real coasts, redrawn for a board: bolder, with open straits, and with the islets in rings.

Lengths are in pixels of a laptop that shows the whole board.
"""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import Literal, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.geometry.edits.seams import parts_of
from engine.geometry.room import is_thin
from engine.geometry.tiling import polygonal, room_in

Islets = Literal["join", "drop", "keep"]
_STRAIT = 2.5
"""The least water between two islands."""
_BAY = 0.9
"""A bolder coast closes inlets up to twice as wide as this."""
_LEAST_ROOM = 4.4
_WANTED_LAND = 46_000
_BOLDEST = 4
_RING_REACH, _RING_MARGIN, _RING_ROOM = 20, 3.5, 7.5
_LEAST_IN_A_RING = 9
_SPECK = 1.7
"""How much a kept islet grows if it is too thin, and the water that it then needs around it."""
_WEAR = 0.5
"""What simplifying may take off a coast."""


class Piece(NamedTuple):
    feature: int
    shape: BaseGeometry
    art: BaseGeometry | None = None
    """The islets, if the shape is a ring around them."""


class Coasts(NamedTuple):
    pieces: list[Piece]
    joined: int
    dropped: int
    lakes: int
    """How many islets were joined or dropped, and how many lakes filled."""


def usual_boldness(land: BaseGeometry) -> float:
    """Return how far to move the coasts out to sea: further, the less land there is."""
    lack = (_WANTED_LAND - land.area) / max(land.simplify(2).length, 1)
    return round(min(max(lack, 0), _BOLDEST) * 2) / 2


def redrawn(
    shapes: Sequence[BaseGeometry], boldness: float, islets: Islets, islet_area: float, reach: float
) -> Coasts:
    """Return a piece for each feature on each island. The shapes are seamless."""
    bits = [Piece(n, part) for n, shape in enumerate(shapes) for part in parts_of(shape)]
    tree = shapely.STRtree([bit.shape for bit in bits])
    raw = parts_of(shapely.coverage_union_all(tree.geometries))
    members = [[bits[n] for n in sorted(tree.query(land, "covers"))] for land in raw]
    large = [n for n, land in enumerate(raw) if land.area >= islet_area]
    lakes = sum(shapely.Polygon(h).area < islet_area for n in large for h in raw[n].interiors)
    islands = _islands(raw, large, boldness, islets == "join", islet_area)
    land = shapely.union_all([*islands.values()])
    shapely.prepare(land)
    pieces = [piece for n, island in islands.items() for piece in _shared(island, members[n])]
    small = [n for n in range(len(raw)) if n not in islands]
    loose = [
        Piece(max(members[n], key=lambda bit: bit.shape.area).feature, raw[n])
        for n in small
        if not land.intersects(raw[n])
    ]
    kept, untouched = list[Piece](), 0
    if islets == "keep":
        is_far = _are_far(loose, pieces, reach)
        near = [islet for islet, far in zip(loose, is_far, strict=True) if not far]
        kept, untouched = [*_visible(near, land)], len(near)
        loose = [*compress(loose, is_far)]
        land = shapely.union_all([land, *(islet.shape for islet in kept)])
    rings = [*_rings(loose, land, {piece.feature for piece in pieces})] if islets != "drop" else []
    ringed = shapely.union_all([ring.shape for ring in rings])
    dropped = sum(not ringed.intersects(islet.shape) for islet in loose)
    joined = len(small) - untouched - dropped
    return Coasts([*pieces, *kept, *rings], joined, dropped + untouched - len(kept), lakes)


def _are_far(islets: Sequence[Piece], pieces: Sequence[Piece], reach: float) -> list[bool]:
    """Return for each islet whether its feature has larger land, and none of that within reach."""
    own: dict[int, list[BaseGeometry]] = {}
    for piece in pieces:
        own.setdefault(piece.feature, []).append(piece.shape)
    return [
        islet.feature in own and shapely.distance(own[islet.feature], islet.shape).min() > reach
        for islet in islets
    ]


def _islands(
    raw: Sequence[BaseGeometry], large: Sequence[int], boldness: float, joins: bool, lake: float
) -> dict[int, BaseGeometry]:
    """Return the new outline of each large island that has room for a piece."""
    tree, found = shapely.STRtree(raw), dict[int, BaseGeometry]()
    is_large = set(large)
    for n in large:
        shape = raw[n]
        if boldness:
            near = [*tree.query(shape, "dwithin", 2 * boldness + _STRAIT + _BAY)]
            own = [raw[m] for m in near if joins and m not in is_large and raw[m].dwithin(shape, 2)]
            grown = shapely.union_all([shape, *own]).simplify(0.2).buffer(boldness + _BAY, 4)
            # An island gives way to the real land of a smaller one, and to all of a larger one.
            later = [raw[m].simplify(0.2) for m in near if m > n and m in is_large]
            kept_off = shapely.union_all(later).buffer(_STRAIT + boldness / 2, 4).difference(shape)
            earlier = shapely.union_all([found[m] for m in near if m in found]).buffer(_STRAIT, 4)
            shape = grown.buffer(-_BAY, 4).difference(kept_off).difference(earlier)
            shape = _with_open_bays(shape, raw[n], lake).buffer(-0.6, 3).buffer(0.6, 3)
        for part in parts_of(shape)[:1]:
            holes = [hole for hole in part.interiors if shapely.Polygon(hole).area >= lake]
            if room_in(island := shapely.Polygon(part.exterior, holes)) >= _LEAST_ROOM:
                found[n] = island
    return found


def _with_open_bays(island: BaseGeometry, raw: BaseGeometry, lake: float) -> BaseGeometry:
    """Cut a channel to each bay whose mouth the bolder coast has closed."""
    solid = shapely.Polygon(shapely.get_exterior_ring(raw))
    for part in parts_of(island)[:1]:
        for bay in map(shapely.Polygon, part.interiors):
            if bay.area >= lake and not solid.contains(bay.representative_point()):
                channel = shapely.shortest_line(bay, part.exterior).buffer(0.7 * _STRAIT, 3)
                island = island.difference(channel)
    return island


def _shared(island: BaseGeometry, bits: Sequence[Piece]) -> Iterator[Piece]:
    """Share an island among its features. New land goes to the nearest."""
    own: dict[int, list[BaseGeometry]] = {}
    for bit in bits:
        own.setdefault(bit.feature, []).append(bit.shape)
    features = sorted(own)
    if len(features) == 1:
        yield Piece(features[0], island)
        return
    shapes = [shapely.union_all(own[feature]) for feature in features]
    shapely.prepare(island)
    new = polygonal(island.difference(shapely.union_all(shapes)))
    nearest = _nearest_parts(new, shapes) if new.area else [new] * len(shapes)
    for feature, shape, more in zip(features, shapes, nearest, strict=True):
        old = shape if island.contains_properly(shape) else polygonal(shape.intersection(island))
        whole = old.union(more)
        yield from (Piece(feature, part) for part in parts_of(whole))


def _nearest_parts(new: BaseGeometry, shapes: Sequence[BaseGeometry]) -> list[BaseGeometry]:
    shapely.prepare(new)
    points, owners = shapely.get_coordinates(shapely.segmentize(shapes, 1.5), return_index=True)
    is_near = shapely.dwithin(new, shapely.points(points), 0.5)
    # One point to a square is enough, and the diagram needs them well apart.
    _, first = np.unique(np.floor(points[is_near] / 0.7), axis=0, return_index=True)
    points, owners = points[is_near][first], owners[is_near][first]
    if len(points) < 2:
        return [new, *[shapely.Polygon()] * (len(shapes) - 1)]
    # Points on a grid lie on common circles, which the diagram cannot always tell apart.
    points += np.random.default_rng(0).uniform(-1e-3, 1e-3, points.shape)
    diagram = shapely.voronoi_polygons(shapely.MultiPoint(points), extend_to=new, ordered=True)
    cells = shapely.make_valid(shapely.get_parts(diagram))
    return [
        polygonal(shapely.union_all(cells[owners == n]).intersection(new))
        for n in range(len(shapes))
    ]


def _visible(islets: Sequence[Piece], land: BaseGeometry) -> Iterator[Piece]:
    """Yield the islets, with those too thin to be seen drawn larger where there is room for it."""
    thin = [is_thin(islet.shape.buffer(-_WEAR, 1) or islet.shape) for islet in islets]
    shapes = [
        islet.shape.simplify(0.2).buffer(_SPECK, 2) if is_speck else islet.shape
        for islet, is_speck in zip(islets, thin, strict=True)
    ]
    tree, drawn = shapely.STRtree(shapes), {n for n, is_speck in enumerate(thin) if not is_speck}
    for n, shape in enumerate(shapes):
        is_crowded = thin[n] and (
            land.dwithin(shape, _SPECK)
            or not drawn.isdisjoint(tree.query(shape, "dwithin", _SPECK))
        )
        if not is_crowded:
            drawn.add(n)
            yield islets[n]._replace(shape=shape)


def _rings(islets: list[Piece], land: BaseGeometry, shown: set[int]) -> Iterator[Piece]:
    """Yield rings around islets that lie together. A feature's only land gets one if it can."""
    tree = shapely.STRtree([islet.shape for islet in islets])
    taken, done = [*parts_of(land.simplify(0.3).buffer(_STRAIT, 3))], set[int]()
    least = min(_LEAST_IN_A_RING, (land.area + sum(i.shape.area for i in islets)) / 500)
    for number, (feature, shape, _) in enumerate(islets):
        if number in done:
            continue
        near = sorted(set(tree.query(shape.centroid, "dwithin", _RING_REACH)) - done | {number})
        near = [n for n in near if islets[n].feature == feature]
        group = shapely.MultiPolygon([*tree.geometries[near]])
        if group.area < least and feature in shown:
            continue
        hull = group.convex_hull
        ring = hull.buffer(max(_RING_MARGIN, _RING_ROOM - room_in(hull)), 5)
        others = shapely.union_all([other for other in taken if other.intersects(ring.envelope)])
        free = parts_of(ring.difference(others).buffer(-3, 4).buffer(3, 4))
        ring = shapely.Polygon(free[0].exterior if free else None)
        if room_in(ring) < _RING_ROOM * 0.75:
            continue
        inside = tree.query(ring, "intersects")
        drawn = shapely.union_all(shapely.buffer(tree.geometries[inside], 0.6, quad_segs=3))
        art = polygonal(drawn.simplify(0.25).intersection(ring.buffer(-1)))
        if art.is_empty or ring.intersects(land):
            continue
        done.update(inside)
        shown.add(feature)
        taken.append(ring.buffer(_STRAIT, 3))
        yield Piece(feature, ring, art)
