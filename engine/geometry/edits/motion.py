"""Moving features and vertices. A vertex moves in every region that has it."""

from collections.abc import Callable, Collection, Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from engine.errors import EditError
from engine.geometry.board import Board, Feature, Link, Node, Point, Polygon, Region, Spot
from engine.geometry.checks import overlaps
from engine.geometry.edits.features import put
from engine.geometry.edits.networks import redrawn
from engine.geometry.edits.seams import check_uncrossed, displaced, parts_of, sew
from engine.geometry.names import Names
from engine.geometry.outlines import box_around, changed_vertices, outline, vertices
from engine.geometry.survey import Survey

Shift = Callable[[Point], Point]
# Gives a box around a single point an inside.
_MARGIN = 1e-6


def shift(origin: Point, target: Point) -> Shift:
    """Return a translation that puts the origin exactly on the target, as snapping needs."""
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    return lambda p: target if p == origin else (round(p[0] + dx, 8), round(p[1] + dy, 8))


def shifted(feature: Feature, move: Shift) -> Feature:
    match feature:
        case Region():
            return feature.but(
                polygons=_mapped(feature.polygons, move),
                art=_mapped(feature.art, move),
                anchor=feature.anchor and move(feature.anchor),
            )
        case Link():
            return feature.but(path=tuple(map(move, feature.path)))
        case Node() | Spot():
            x, y = move((feature.x, feature.y))
            return feature.but(x=x, y=y)


class Motion:
    """One drag or nudge. What it touches is worked out once, so that each frame is cheap."""

    def __init__(
        self, board: Board, features: Collection[str] = (), points: Iterable[Point] = ()
    ) -> None:
        self._survey = survey = Survey(board)
        ids = _carried_along(board, features)
        self._whole = [feature for feature in survey.features.values() if feature.id in ids]
        self._stretched = [k for k in board.links if k.id not in ids and not ids.isdisjoint(k.ends)]
        regions = [feature for feature in self._whole if isinstance(feature, Region)]
        self._points = {*points, *(point for region in regions for point in vertices(region))}
        self._bent = [
            region
            for region in survey.regions_around(box_around(self._points, _MARGIN))
            if region.id not in ids and not self._points.isdisjoint(vertices(region))
        ]
        self.touched = ids | {region.id for region in self._bent}
        self.touched |= {link.id for link in board.links if self.touched.intersection(link.ends)}
        """Every feature that may look different afterwards."""

    def preview(self, origin: Point, target: Point) -> Board:
        move = shift(origin, target)
        moves = {point: move(point) for point in self._points}
        bent = [displaced(region, moves) for region in self._bent]
        check_uncrossed(self._survey, bent)
        return put(self._survey.board, [*bent, *(shifted(f, move) for f in self._whole)])

    def finish(self, origin: Point, target: Point) -> Board:
        """Return the board after the move, sewn to whatever the moved vertices have landed on."""
        old, board = self._survey, self.preview(origin, target)
        pairs = zip(old.board.regions, board.regions, strict=True)
        moved = [(was, now) for was, now in pairs if was is not now]
        swept = box_around((point for pair in moved for point in changed_vertices(*pair)), _MARGIN)
        near = {region.id for region in old.regions_near(swept)}
        if near - self.touched:
            board = sew(board, [now for _, now in moved if outline(now).is_valid], swept)
        pair = self._overlap(board, near, swept)
        if pair and not self._overlap(old.board, near, swept):
            raise EditError(Names(board).say("That would make {} overlap {}.", *pair))
        return put(board, [redrawn(board, link) for link in self._stretched])

    def _overlap(
        self, board: Board, near: Collection[str], area: BaseGeometry
    ) -> tuple[str, str] | None:
        """Return two regions that overlap within an area, if at least one of them has moved."""
        regions = [r for r in board.regions if r.id in near and outline(r).is_valid]
        parts = [shapely.MultiPolygon(parts_of(outline(r).intersection(area))) for r in regions]
        pairs = ((regions[a].id, regions[b].id) for a, b, _ in overlaps(parts))
        return next((pair for pair in pairs if self.touched.intersection(pair)), None)


def _carried_along(board: Board, features: Collection[str]) -> set[str]:
    """Return all that moves whole: also a link's nodes, a node's spots and the links between."""
    nodes, links = {node.id for node in board.nodes}, {link.id for link in board.links}
    ends = {end for link in board.links if link.id in features for end in link.ends}
    places = (set(features) - links) | (ends & nodes)
    spots = {spot.id for spot in board.spots if spot.node in places}
    return places | spots | {link.id for link in board.links if places.issuperset(link.ends)}


def _mapped(polygons: tuple[Polygon, ...], move: Shift) -> tuple[Polygon, ...]:
    return tuple(tuple(tuple(map(move, ring)) for ring in rings) for rings in polygons)
