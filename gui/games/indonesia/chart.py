"""Where everything lies on a turned map, whatever its shape and scale."""

import math
from collections.abc import Iterable
from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

import shapely
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.terms import ERAS, Era
from engine.geometry.board import Group
from gui.games.indonesia.placer import Placer, Size, centred
from gui.graphics.canvas import Box, Point, around, spanning
from gui.graphics.turning import Turning

# Sizes, in the chart's `unit`.
TOKEN_RADIUS = 9
SHIP = (26.0, 26.0)
DEED = (27.0, 33.0)
NAME_HEIGHT = 7.4
SEA_NAME_HEIGHT = 6.5
LINE_SPACING = 1.12
_COAST_REACH = 6
"""How far out at sea a click still hits an island."""
_TOKEN_ROOM = 6.6
"""The room that a token needs around it, if it may overhang its area a little."""
_LETTER_WIDTH = 0.62
_USUAL_LINES = 2


class Label(NamedTuple):
    at: Point
    lines: tuple[str, ...]
    size: Size


class Chart:
    def __init__(self, isles: Archipelago, turning: Turning) -> None:
        self.isles, self.turning = isles, turning
        atlas, board = isles.atlas, isles.atlas.board
        self.bounds = spanning(map(turning.point, [(0, 0), (board.width, board.height)]))
        self.shapes = {place: self.turned(atlas.shape(place)) for place in isles.eastness}
        self.points = {place: turning.point(atlas.point(place)) for place in isles.eastness}
        self.sizes = {area: self.shapes[area].area for area in isles.areas}
        self.unit = self._unit()
        """The scale of the pieces: about 1 on the printed map."""
        self.provinces = {
            province: shapely.union_all([self.shapes[area] for area in areas])
            for province, areas in isles.provinces.items()
            if areas
        }
        self.land = shapely.union_all([self.shapes[area] for area in isles.areas])
        self.sea_borders = {
            frozenset((sea, place)): shapely.line_merge(self.turned(atlas.border(sea, place)))
            for sea in isles.seas
            for place in atlas.neighbours(sea)
            if place in isles.land or sea < place
        }
        """The coasts, and the lines between seas. A mere link has an empty one."""
        self.names: dict[str, Label] = {}
        self._placer = self._place_printed()
        self.ship_spots: dict[str, list[Point]] = {sea: [] for sea in isles.seas}
        """The points at which each sea shows the ships of a line, the best first."""
        self.sea_names: dict[str, Label] = {}
        self._lay_out_seas()
        self.deeds: dict[str, Point] = {}
        self._era_placers = {era: self._lay_out_deeds(era) for era in ERAS}
        self.tags = lru_cache(maxsize=32)(self._tags)

    def turned(self, shape: BaseGeometry) -> BaseGeometry:
        (a, d), (b, e) = self.turning.point((1, 0)), self.turning.point((0, 1))
        return affine_transform(shape, [a, b, d, e, 0, 0])

    def box(self, at: Point, size: Size) -> Box:
        return centred(at, self._scaled(size))

    def pin(self, province: str, towards: Point) -> Point:
        """Return the point just inside a province that is nearest to something beside it."""
        shape = self.provinces[province]
        inside = shape.buffer(-2 * self.unit, 1) or shape
        x, y = shapely.shortest_line(inside, shapely.Point(towards)).coords[0]
        return x, y

    def places_at(self, point: Point) -> list[str]:
        """Return the area or sea at a point. A small island is also hit from a little way out."""
        region = self.isles.atlas.region_at(self.turning.back(point))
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

    def _unit(self) -> float:
        """Return the scale at which a token fits all but the smallest areas."""
        rooms = sorted(
            self.shapes[area].boundary.distance(shapely.Point(self.points[area]))
            for area in self.isles.areas
        )
        longest = max(self.bounds[2:])
        fitting = rooms[len(rooms) // 5] / _TOKEN_ROOM if rooms else 0
        return float(min(max(fitting, longest / 1500), longest / 450))

    def _scaled(self, size: Size) -> Size:
        return size[0] * self.unit, size[1] * self.unit

    def _place_printed(self) -> Placer:
        placer = Placer(self.bounds, 3 * self.unit)
        for area in self.isles.areas:
            placer.take(around(self.points[area], (TOKEN_RADIUS + 1) * self.unit), 12)
        for link in self.isles.atlas.links:
            middle = self.turned(self.isles.atlas.shape(link)).centroid
            placer.take(around((middle.x, middle.y), 4 * self.unit), 4)
        for group in self.isles.atlas.board.groups:
            if group.id in self.provinces:
                self.names[group.id] = self._province_label(placer, group)
        placer.cover(self.land, 1.5)
        return placer

    def _province_label(self, placer: Placer, province: Group) -> Label:
        """Place a province's name near its anchor, clear of tokens. On land it takes two lines."""
        shape = self.provinces[province.id]
        home = shape.representative_point()
        if province.anchor:
            home = shapely.Point(self.turning.point(province.anchor))
        is_ashore = shape.contains(home)
        lines = _lines(province.name, 10 if is_ashore or self.turning.quarters % 2 else 24)
        size = self._scaled(_text_size(lines, NAME_HEIGHT))
        near = shape if is_ashore else home.buffer(12 * self.unit, 2)
        return Label(placer.find((home.x, home.y), size, 14, near), lines, size)

    def _lay_out_seas(self) -> None:
        waters = {
            sea: self.shapes[sea].simplify(self.unit).buffer(-7 * self.unit, 1) or self.shapes[sea]
            for sea in self.ship_spots
        }
        self._add_ship_spots(self._placer, waters, _USUAL_LINES)
        # Only a crowd of ships covers the name of its sea, or lies under anything else.
        crowded = self._placer.copy()
        lines = sum(deed.kind == "shipping" for deed in self.isles.deeds.values())
        self._add_ship_spots(crowded, waters, lines + 1 - _USUAL_LINES)
        for sea, water in waters.items():
            if words := _lines(self.isles.atlas.regions[sea].name, 10):
                size = self._scaled(_text_size(words, SEA_NAME_HEIGHT))
                at = self._placer.find(self.points[sea], size, 3, water)
                self.sea_names[sea] = Label(at, words, size)
        for spots in self.ship_spots.values():
            for rank, spot in enumerate(spots[_USUAL_LINES:], 1):
                self._placer.take(self.box(spot, SHIP), 4 / rank**2)

    def _add_ship_spots(self, placer: Placer, waters: dict[str, BaseGeometry], number: int) -> None:
        for _ in range(number):
            for sea, spots in self.ship_spots.items():
                spots.append(placer.find(self.points[sea], self._scaled(SHIP), 14, waters[sea]))

    def _lay_out_deeds(self, era: Era) -> Placer:
        placer = self._placer.copy()
        for deed in self.isles.deeds.values():
            if deed.era == era and deed.province in self.names:
                home = self.pin(deed.province, self.names[deed.province].at)
                near = self.provinces[deed.province].simplify(self.unit).buffer(19 * self.unit, 2)
                self.deeds[deed.id] = placer.find(home, self._scaled(DEED), 14, near)
        return placer

    def _tags(self, era: Era, cities: tuple[str, ...], size: Size) -> dict[str, Point]:
        """Place each city's tag, away from any other city to which it would seem to belong."""
        placer, found = self._era_placers[era].copy(), {}
        surroundings = {city: around(self.points[city], 26 * self.unit) for city in cities}
        for box in surroundings.values():
            placer.take(box, 5)
        for city, box in surroundings.items():
            placer.take(box, -5)
            found[city] = placer.find(self.points[city], self._scaled(size), 20)
            placer.take(box, 5)
        return found


def _lines(name: str, letters: int) -> tuple[str, ...]:
    return (*wrap(name, letters, break_long_words=False),)


def _text_size(lines: tuple[str, ...], height: float) -> Size:
    letters = max(map(len, lines), default=1)
    return letters * height * _LETTER_WIDTH + 2, max(1, len(lines)) * height * LINE_SPACING
