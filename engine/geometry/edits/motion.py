"""Moving features and vertices. A vertex moves in every region that has it."""

from collections.abc import Callable, Collection, Iterable

import shapely

from engine.errors import EditError
from engine.geometry.board import Board, Feature, Link, Node, Point, Region, Spot
from engine.geometry.checks import overlaps
from engine.geometry.edits.features import put
from engine.geometry.edits.networks import redrawn
from engine.geometry.edits.seams import TOLERANCE, mapped, sew
from engine.geometry.names import Names
from engine.geometry.survey import Survey, outline, stirred, vertices

Shift = Callable[[Point], Point]


def shift(origin: Point, target: Point) -> Shift:
    """The origin itself lands exactly on the target, so that a snapped vertex is shared."""
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    return lambda p: target if p == origin else (round(p[0] + dx, 8), round(p[1] + dy, 8))


def shifted(feature: Feature, move: Shift) -> Feature:
    match feature:
        case Region():
            return feature.but(
                polygons=mapped(feature.polygons, move),
                art=mapped(feature.art, move),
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
        nodes = {node.id for node in board.nodes}
        ids = {
            *features,
            *(e for k in board.links if k.id in features for e in k.ends if e in nodes),
        }
        ids |= {spot.id for spot in board.spots if spot.node in ids}
        ids -= {link.id for link in board.links}
        ids |= {link.id for link in board.links if ids.issuperset(link.ends)}
        self._whole = [feature for feature in survey.features.values() if feature.id in ids]
        self._links = [k for k in board.links if k.id not in ids and not ids.isdisjoint(k.ends)]
        regions = [feature for feature in self._whole if isinstance(feature, Region)]
        self._points = {*points, *(point for region in regions for point in vertices(region))}
        around = survey.regions_around(shapely.MultiPoint(list(self._points)))
        self._bent = [r for r in around if r.id not in ids and self._points & {*vertices(r)}]
        self._valid = {region.id for region in self._bent if outline(region).is_valid}
        self.touched = ids | {region.id for region in self._bent}
        self.touched |= {link.id for link in board.links if self.touched.intersection(link.ends)}
        """Every feature that may look different afterwards."""

    def preview(self, origin: Point, target: Point) -> Board:
        move = shift(origin, target)
        points = {point: move(point) for point in self._points}
        bent = [r.but(polygons=mapped(r.polygons, lambda p: points.get(p, p))) for r in self._bent]
        if not all(outline(region).is_valid for region in bent if region.id in self._valid):
            raise EditError("That would make an outline cross itself.")
        return put(self._survey.board, [*bent, *(shifted(f, move) for f in self._whole)])

    def finish(self, origin: Point, target: Point) -> Board:
        """The board after the move, sewn to whatever the moved vertices have landed on."""
        old, board = self._survey, self.preview(origin, target)
        moved = [
            (a, b) for a, b in zip(old.board.regions, board.regions, strict=True) if a is not b
        ]
        if swept := [point for pair in moved for point in stirred(*pair)]:
            near = {r.id for r in old.regions_near(shapely.MultiPoint(swept).envelope, TOLERANCE)}
            if near - self.touched:
                board = sew(board, [region for _, region in moved if outline(region).is_valid])
            near |= self.touched
            if (pair := self._overlap(board, near)) and not self._overlap(old.board, near):
                raise EditError(Names(board).say("That would make {} overlap {}.", *pair))
        return put(board, [redrawn(board, link) for link in self._links])

    def _overlap(self, board: Board, near: Collection[str]) -> tuple[str, str] | None:
        regions = [r for r in board.regions if r.id in near and outline(r).is_valid]
        pairs = ((regions[a].id, regions[b].id) for a, b, _ in overlaps([*map(outline, regions)]))
        return next((pair for pair in pairs if self.touched.intersection(pair)), None)
