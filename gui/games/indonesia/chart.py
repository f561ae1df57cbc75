"""The map in the scene, whatever its shape and turn, and the scale of its pieces.

The board is scaled so that a unit of the scene is one pixel in a window of 1366×768.
"""

import math
from collections.abc import Iterable
from itertools import combinations

import shapely
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from engine.games.indonesia.archipelago import Archipelago
from gui.graphics.canvas import Point, spanning
from gui.graphics.turning import Turning

TOKEN_RADIUS = 9
"""In the chart's `unit`, as are the next two."""
_COAST_REACH = 6
"""How far out at sea a click still hits an island."""
_TOKEN_ROOM = 6.6
"""The room that a token needs around it, if it may overhang its area a little."""
_INSIDE = 2
"""How far within its area the middle of a token stays."""
_CROWDED = 0.7
"""The share of their width at which two tokens hide too much of each other."""
_NUDGES = 4
_MANY_AREAS = 140
_ROOM_ABOVE_LEDGER = (1020, 465)
_ROOM_BESIDE_LEDGER = (590, 680)
_WIDEST_MARGIN = 70
_LARGEST_LABELS = 1.25


class Chart:
    def __init__(self, isles: Archipelago, turning: Turning, scale: float = 0) -> None:
        """A `scale` is for paper, which has no window to fit and no margins beside the map."""
        self.isles, self.turning = isles, turning
        atlas, board = isles.atlas, isles.atlas.board
        width, height = map(abs, turning.point((board.width, board.height)))
        above, beside = (
            min(across / width, down / height)
            for across, down in (_ROOM_ABOVE_LEDGER, _ROOM_BESIDE_LEDGER)
        )
        self.is_tall, self._scale = beside > above and not scale, scale or max(above, beside)
        self.frame = spanning(map(self.point, [(0, 0), (board.width, board.height)]))
        """The board's edge."""
        left, top, width, height = self.frame
        margin = min(_WIDEST_MARGIN, (_ROOM_BESIDE_LEDGER[0] - width) / 2) if self.is_tall else 0
        self.bounds = left - margin, top, width + 2 * margin, height
        """A tall map comes out small, so its labels may lie in margins beside it."""
        self.shapes = {place: self.placed(atlas.shape(place)) for place in isles.eastness}
        self.points = {place: self.point(atlas.point(place)) for place in isles.eastness}
        self.unit = self._unit()
        """The scale of what stands on an area: about 1 on the printed map."""
        self._spread_tokens()
        self.label_unit = min(max(1, self.unit / 1.1), _LARGEST_LABELS)
        """The scale of what bears text. However small the areas are, it stays legible."""
        self.provinces = {
            province: shapely.union_all([self.shapes[area] for area in areas])
            for province, areas in isles.provinces.items()
            if areas
        }
        self.land = shapely.union_all([self.shapes[area] for area in isles.areas])
        self.sea_borders = {
            frozenset((sea, place)): shapely.line_merge(self.placed(atlas.border(sea, place)))
            for sea in isles.seas
            for place in atlas.neighbours(sea)
            if place in isles.land or sea < place
        }
        """The coasts, and the lines between seas. A mere link has an empty one."""

    def point(self, point: Point) -> Point:
        """Return where a point of the board lies in the scene."""
        return self.turning.point((point[0] * self._scale, point[1] * self._scale))

    def placed(self, shape: BaseGeometry) -> BaseGeometry:
        """Return a shape of the board as it lies in the scene."""
        (a, d), (b, e) = self.point((1, 0)), self.point((0, 1))
        return affine_transform(shape, [a, b, d, e, 0, 0])

    def pin(self, province: str, towards: Point) -> Point:
        """Return the point just inside a province that is nearest to something beside it."""
        shape = self.provinces[province]
        inside = shape.buffer(-2 * self.unit, 1) or shape
        x, y = shapely.shortest_line(inside, shapely.Point(towards)).coords[0]
        return x, y

    def places_at(self, point: Point) -> list[str]:
        """Return the area or sea at a point. A small island is also hit from a little way out."""
        x, y = self.turning.back(point)
        region = self.isles.atlas.region_at((x / self._scale, y / self._scale))
        if region in self.isles.land:
            return [region]
        found = [region] if region in self.isles.water else []
        shapes = [self.shapes[area] for area in self.isles.areas]
        gaps = shapely.distance(shapes, shapely.Point(point))
        if len(gaps) and gaps.min() <= _COAST_REACH * self.unit:
            area = self.isles.areas[gaps.argmin()]
            found.insert(0 if self.token_at(point, [area]) else len(found), area)
        return found

    def token_at(self, point: Point, places: Iterable[str]) -> str | None:
        """Return the nearest of these places whose token would cover the point."""
        gaps = ((math.dist(point, self.points[place]), place) for place in places)
        gap, nearest = min(gaps, default=(math.inf, None))
        return nearest if gap <= TOKEN_RADIUS * self.unit else None

    def _spread_tokens(self) -> None:
        """Move apart the tokens of tiny neighbours, as far as each stays on its own area."""
        gap, points = 2 * (TOKEN_RADIUS + 1) * self.unit, self.points
        pairs = combinations(self.isles.areas, 2)
        close = [(a, b) for a, b in pairs if 0 < math.dist(points[a], points[b]) < _CROWDED * gap]
        rooms = {a: self.shapes[a].buffer(-_INSIDE * self.unit, 1) for pair in close for a in pair}
        for _ in range(_NUDGES):
            for area, other in (*close, *((b, a) for a, b in close)):
                (x, y), (other_x, other_y) = points[area], points[other]
                distance = math.dist(points[area], points[other])
                if rooms[area] and 0 < distance < gap - 0.5:
                    push = (gap / distance - 1) / 2
                    wanted = shapely.Point(x + (x - other_x) * push, y + (y - other_y) * push)
                    x, y = shapely.shortest_line(rooms[area], wanted).coords[0]
                    points[area] = x, y

    def _unit(self) -> float:
        """Return the scale at which a token fits all but the smallest areas."""
        rooms = sorted(
            self.shapes[area].boundary.distance(shapely.Point(self.points[area]))
            for area in self.isles.areas
        )
        fitting = rooms[len(rooms) // 5] / _TOKEN_ROOM if rooms else 0
        # Where many areas lie together, large tokens would leave the names no room.
        return float(max(min(fitting, 1.7, math.sqrt(_MANY_AREAS / max(len(rooms), 1))), 0.68))
