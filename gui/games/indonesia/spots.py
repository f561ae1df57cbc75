"""Where the names, ships, deeds, tags and flags lie on a chart, clear of one another."""

import math
from functools import cache, cached_property, lru_cache
from textwrap import wrap
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.games.indonesia.terms import ERAS, Era
from engine.geometry.board import Group
from gui.games.indonesia.chart import TOKEN_RADIUS, Chart
from gui.games.indonesia.lettering import SMALLEST
from gui.games.indonesia.placer import Placer, Size, centred
from gui.games.indonesia.tokens import FLAG_RADIUS, SHIP, deed_size
from gui.graphics.canvas import Box, Point, around, polar, text_width

LINE_SPACING = 1.04
_CELL = 3.5
_USUAL_LINES = 2
"""How many shipping lines a sea has room for. Further ones may cover a deed or a tag."""
_NEW_SHIPS = 2
_SHIP_COST = 130
"""Above a token's, since a ship on another hides it for certain, and an area may stay empty."""
_CRAMPED = 2500
_FOREIGN_LAND, _HOME = 45, 5
_MOST_FOREIGN = 0.3
"""The share of a name that may lie on other provinces."""
_NAME_COST, _OFFSHORE = 60, 22
_DEED_REACH = 46
_MOST_NAME_CHOICES = 400
_FLAG_SIDES = (45, 315, 135, 225, 0, 90, 270, 180)


class Label(NamedTuple):
    at: Point
    lines: tuple[str, ...]
    size: Size


def crosses_land(chart: Chart, province: BaseGeometry, name_at: Point, tolerance: float) -> bool:
    """Tell whether other land lies between a province and its name."""
    leader = shapely.shortest_line(province, shapely.Point(name_at))
    return leader.length > tolerance and (leader & chart.land).length > tolerance


class Spots:
    def __init__(self, chart: Chart) -> None:
        self.chart, self._isles = chart, chart.isles
        self._placer = self._placer_with_tokens()
        groups = [g for g in chart.isles.atlas.board.groups if g.id in chart.provinces]
        # A small province has the least choice, so it has the first.
        groups.sort(key=lambda group: chart.provinces[group.id].area)
        self.ships: dict[str, list[Point]] = {sea: [] for sea in chart.isles.seas}
        """The points at which each sea shows the ships of a line, the best first."""
        waters = {sea: self._open_water(sea) for sea in self.ships}
        # A name can lie anywhere near its province, but a ship only in its sea.
        cramped = {s: w for s, w in waters.items() if w.area < _CRAMPED * chart.label_unit**2}
        self._add_ships(self._placer, cramped, _USUAL_LINES)
        self.names = {group.id: self._name(group) for group in groups}
        self._lay_out_seas(waters)
        self.deeds: dict[str, Box] = {}
        self._era_placers = {era: self._lay_out_deeds(era) for era in ERAS}
        self.tags = lru_cache(maxsize=32)(self._tags)
        self.name_choices = cache(self._name_choices)
        self._sides = cache(self._flag_sides)

    def box(self, at: Point, size: Size) -> Box:
        """Return the box of something that bears text, given its size on the printed map."""
        return centred(at, self._scaled(size))

    def flag(self, areas: tuple[str, ...], cities: tuple[str, ...]) -> Point:
        """Return the point beside one of these areas' tokens at which a flag hides the least."""
        stones = [self.chart.points[city] for city in cities]
        gap = 12 * self.chart.unit + FLAG_RADIUS * self.chart.label_unit
        sides = [at for _, _, at in sorted(side for area in areas for side in self._sides(area))]
        return next((at for at in sides if all(math.dist(at, s) > gap for s in stones)), sides[0])

    def _scaled(self, size: Size) -> Size:
        return size[0] * self.chart.label_unit, size[1] * self.chart.label_unit

    def _placer_with_tokens(self) -> Placer:
        chart = self.chart
        placer = Placer(chart.bounds, _CELL * chart.label_unit)
        for area in self._isles.areas:
            placer.take(around(chart.points[area], (TOKEN_RADIUS + 1) * chart.unit), 44)
        for link in self._isles.atlas.links:
            middle = chart.placed(self._isles.atlas.shape(link)).centroid
            placer.take(around((middle.x, middle.y), 4 * chart.unit), 4)
        placer.cover(chart.land, 2.5)
        return placer

    def _name(self, province: Group) -> Label:
        """Place a name on its own land if it fits between the tokens, and else off its coast."""
        chart, shape = self.chart, self.chart.provinces[province.id]
        inside = max(shapely.get_parts(shape), key=lambda part: part.area).representative_point()
        home = chart.point(province.anchor) if province.anchor else (inside.x, inside.y)
        lines = (
            *wrap(province.name, 9 if len(province.name) < 19 else 13, break_long_words=False),
        )
        widest = max((text_width(line, SMALLEST) for line in lines), default=0)
        size = self._scaled((widest + 4, max(1, len(lines)) * SMALLEST * LINE_SPACING + 2))
        at = self._placer.copy().find(home, size, _NAME_COST, at_home=(shape, _HOME))
        if self._seems_foreign(shape, at, size):
            near, placer = self._with_waters(shape), self._placer.plus(self._bare_placer)
            at = placer.find(home, size, _NAME_COST, near, (shape, _FOREIGN_LAND + _HOME), pull=2)
        self._placer.take(centred(at, size), _NAME_COST)
        return Label(at, lines, size)

    def _seems_foreign(self, province: BaseGeometry, at: Point, size: Size) -> bool:
        """Tell whether something lies on or beyond other land, and so seems to belong there."""
        left, top, width, height = centred(at, size)
        under = shapely.clip_by_rect(self.chart.land, left, top, left + width, top + height)
        foreign = under.area - shapely.clip_by_rect(province, *under.bounds).area if under else 0
        is_on_it = foreign > _MOST_FOREIGN * width * height
        return is_on_it or crosses_land(self.chart, province, at, _CELL)

    def _with_waters(self, province: BaseGeometry, reach: float = _OFFSHORE) -> BaseGeometry:
        """Return a province with the water off its own coast."""
        chart = self.chart
        around_it = province.buffer(reach * chart.label_unit, 2).difference(chart.land)
        waters = [water for water in shapely.get_parts(around_it) if water.dwithin(province, 0.1)]
        return shapely.union_all([province, *waters])

    @cached_property
    def _bare_placer(self) -> Placer:
        placer = Placer(self.chart.bounds, _CELL * self.chart.label_unit)
        placer.cover(self.chart.land, _FOREIGN_LAND)
        return placer

    def _name_choices(self, province: str) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Return the other points at which a name is plainly its province's, and their costs."""
        shape, label = self.chart.provinces[province], self.names[province]
        near, at_home = self._with_waters(shape), (shape, _FOREIGN_LAND)
        points, costs = self._bare_placer.choices(label.at, label.size, near, at_home)
        best = costs.argsort(kind="stable")[:_MOST_NAME_CHOICES]
        return points[best], costs[best]

    def _open_water(self, sea: str) -> BaseGeometry:
        """Return where the middle of a ship may lie."""
        shape = self.chart.shapes[sea]
        return shape.simplify(self.chart.unit).buffer(-7 * self.chart.unit, 1) or shape

    def _lay_out_seas(self, waters: dict[str, BaseGeometry]) -> None:
        self._add_ships(self._placer, waters, _USUAL_LINES)
        lines = sum(deed.kind == "shipping" for deed in self._isles.deeds.values())
        self._add_ships(self._placer.copy(), waters, lines + _NEW_SHIPS)
        for spots in self.ships.values():
            for rank, spot in enumerate(spots[_USUAL_LINES:], 1):
                self._placer.take(self.box(spot, SHIP), 4 / rank**2)

    def _add_ships(self, placer: Placer, waters: dict[str, BaseGeometry], number: int) -> None:
        """Bring each sea up to this number of spots."""
        for rank in range(number):
            for sea, water in waters.items():
                if len(spots := self.ships[sea]) == rank:
                    home = self.chart.points[sea]
                    spots.append(placer.find(home, self._scaled(SHIP), _SHIP_COST, water))

    def _lay_out_deeds(self, era: Era) -> Placer:
        chart, placer = self.chart, self._placer.copy()
        for deed in self._isles.deeds.values():
            if deed.era == era and deed.province in self.names:
                home = chart.pin(deed.province, self.names[deed.province].at)
                shape, size = chart.provinces[deed.province], self._scaled(deed_size(deed))
                near = shape.simplify(chart.unit).buffer(_DEED_REACH * chart.label_unit, 2)
                at = placer.copy().find(home, size, 44, near)
                if self._seems_foreign(shape, at, size):
                    waters, at_home = (
                        self._with_waters(shape, _DEED_REACH),
                        (shape, _FOREIGN_LAND + _HOME),
                    )
                    at = placer.plus(self._bare_placer).find(
                        home, size, 44, waters, at_home, pull=2
                    )
                self.deeds[deed.id] = centred(at, size)
                placer.take(centred(at, size), 44)
        return placer

    def _tags(self, era: Era, cities: tuple[str, ...], size: Size) -> dict[str, Point]:
        """Place each city's tag, away from any other city to which it would seem to belong."""
        placer, found, points = self._era_placers[era].copy(), {}, self.chart.points
        surroundings = {city: around(points[city], 26 * self.chart.unit) for city in cities}
        for box in surroundings.values():
            placer.take(box, 5)
        for city, box in surroundings.items():
            placer.take(box, -5)
            found[city] = placer.find(points[city], self._scaled(size), 60, pull=1.8)
            placer.take(box, 5)
        return found

    def _flag_sides(self, area: str) -> list[tuple[int, int, Point]]:
        """Return the points round a token, each with what it would hide and its rank as a side."""
        chart, radius = self.chart, FLAG_RADIUS * self.chart.label_unit
        reach = 10 * chart.unit + radius * 0.6
        sides = (polar(chart.points[area], reach, degrees) for degrees in _FLAG_SIDES)
        return [
            (round(self._placer.cost(around(at, radius)) / 8), rank, at)
            for rank, at in enumerate(sides)
        ]
