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
from gui.games.indonesia.room import Room, Size, centred
from gui.table.canvas import Box, Point, around, spanning
from gui.table.turning import Turning

# Sizes, in the chart's `unit`.
TOKEN_RADIUS = 9
SHIP = (26.0, 26.0)
DEED = (27.0, 33.0)
NAME_HEIGHT = 7.4
SEA_NAME_HEIGHT = 6.5
LINE_SPACING = 1.12
_SLACK = 6
"""How far out at sea a click still hits an island."""
_TIGHTEST = 6.6
"""The room that a token needs around it, if it may overhang its area a little."""
_LETTER_WIDTH = 0.62
_USUAL_BERTHS = 2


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
        self._room = self._printed_room()
        self.berths: dict[str, list[Point]] = {sea: [] for sea in isles.seas}
        """Where each line in a sea lies, the best place first."""
        self.sea_names: dict[str, Label] = {}
        self._lay_out_seas()
        self.deeds: dict[str, Point] = {}
        self._rooms = {era: self._lay_out_deeds(era) for era in ERAS}
        self.tags = lru_cache(maxsize=32)(self._tags)

    def turned(self, shape: BaseGeometry) -> BaseGeometry:
        (a, d), (b, e) = self.turning.point((1, 0)), self.turning.point((0, 1))
        return affine_transform(shape, [a, b, d, e, 0, 0])

    def box(self, at: Point, size: Size) -> Box:
        return centred(at, self._scaled(size))

    def pin(self, province: str, towards: Point) -> Point:
        """The point just inside a province that is nearest to something beside it."""
        shape = self.provinces[province]
        inside = shape.buffer(-2 * self.unit, 1) or shape
        x, y = shapely.shortest_line(inside, shapely.Point(towards)).coords[0]
        return x, y

    def places_at(self, point: Point) -> list[str]:
        """A small island is hit from a little way out at sea, too."""
        region = self.isles.atlas.region_at(self.turning.back(point))
        if region in self.isles.land:
            return [region]
        found = [region] if region in self.isles.water else []
        shapes = [self.shapes[area] for area in self.isles.areas]
        gaps = shapely.distance(shapes, shapely.Point(point))
        if len(gaps) and gaps.min() <= _SLACK * self.unit:
            area = self.isles.areas[gaps.argmin()]
            found.insert(0 if self.token_at(point, [area]) else len(found), area)
        return found

    def token_at(self, point: Point, places: Iterable[str]) -> str | None:
        """The nearest of these places whose token would cover the point."""
        gaps = ((math.dist(point, self.points[place]), place) for place in places)
        gap, nearest = min(gaps, default=(math.inf, None))
        return nearest if gap <= TOKEN_RADIUS * self.unit else None

    def _unit(self) -> float:
        """Tokens fit all but the smallest areas."""
        rooms = sorted(
            self.shapes[area].boundary.distance(shapely.Point(self.points[area]))
            for area in self.isles.areas
        )
        longest = max(self.bounds[2:])
        fitting = rooms[len(rooms) // 5] / _TIGHTEST if rooms else 0
        return float(min(max(fitting, longest / 1500), longest / 450))

    def _scaled(self, size: Size) -> Size:
        return size[0] * self.unit, size[1] * self.unit

    def _printed_room(self) -> Room:
        room = Room(self.bounds, 3 * self.unit)
        for area in self.isles.areas:
            room.take(around(self.points[area], (TOKEN_RADIUS + 1) * self.unit), 12)
        for link in self.isles.atlas.links:
            middle = self.turned(self.isles.atlas.shape(link)).centroid
            room.take(around((middle.x, middle.y), 4 * self.unit), 4)
        for group in self.isles.atlas.board.groups:
            if group.id in self.provinces:
                self.names[group.id] = self._province_label(room, group)
        room.cover(self.land, 1.5)
        return room

    def _province_label(self, room: Room, province: Group) -> Label:
        """Close to its anchor, but from under the tokens. On land it takes two lines."""
        shape = self.provinces[province.id]
        home = shape.representative_point()
        if province.anchor:
            home = shapely.Point(self.turning.point(province.anchor))
        is_ashore = shape.contains(home)
        lines = _lines(province.name, 10 if is_ashore or self.turning.quarters % 2 else 24)
        size = self._scaled(_text_size(lines, NAME_HEIGHT))
        near = shape if is_ashore else home.buffer(12 * self.unit, 2)
        return Label(room.find((home.x, home.y), size, 14, near), lines, size)

    def _lay_out_seas(self) -> None:
        waters = {
            sea: self.shapes[sea].simplify(self.unit).buffer(-7 * self.unit, 1) or self.shapes[sea]
            for sea in self.berths
        }
        self._add_berths(self._room, waters, _USUAL_BERTHS)
        # Only a crowd of ships covers the name of its sea, or lies under anything else.
        crowded = self._room.copy()
        lines = sum(deed.kind == "shipping" for deed in self.isles.deeds.values())
        self._add_berths(crowded, waters, lines + 1 - _USUAL_BERTHS)
        for sea, water in waters.items():
            if words := _lines(self.isles.atlas.regions[sea].name, 10):
                size = self._scaled(_text_size(words, SEA_NAME_HEIGHT))
                at = self._room.find(self.points[sea], size, 3, water)
                self.sea_names[sea] = Label(at, words, size)
        for berths in self.berths.values():
            for rank, berth in enumerate(berths[_USUAL_BERTHS:], 1):
                self._room.take(self.box(berth, SHIP), 4 / rank**2)

    def _add_berths(self, room: Room, waters: dict[str, BaseGeometry], number: int) -> None:
        for _ in range(number):
            for sea, berths in self.berths.items():
                berths.append(room.find(self.points[sea], self._scaled(SHIP), 14, waters[sea]))

    def _lay_out_deeds(self, era: Era) -> Room:
        room = self._room.copy()
        for deed in self.isles.deeds.values():
            if deed.era == era and deed.province in self.names:
                home = self.pin(deed.province, self.names[deed.province].at)
                near = self.provinces[deed.province].simplify(self.unit).buffer(19 * self.unit, 2)
                self.deeds[deed.id] = room.find(home, self._scaled(DEED), 14, near)
        return room

    def _tags(self, era: Era, cities: tuple[str, ...], size: Size) -> dict[str, Point]:
        """Where each city's tag has room: not beside another city, whose it would seem to be."""
        room, found = self._rooms[era].copy(), {}
        suburbs = {city: around(self.points[city], 26 * self.unit) for city in cities}
        for box in suburbs.values():
            room.take(box, 5)
        for city, box in suburbs.items():
            room.take(box, -5)
            found[city] = room.find(self.points[city], self._scaled(size), 20)
            room.take(box, 5)
        return found


def _lines(name: str, letters: int) -> tuple[str, ...]:
    return (*wrap(name, letters, break_long_words=False),)


def _text_size(lines: tuple[str, ...], height: float) -> Size:
    letters = max(map(len, lines), default=1)
    return letters * height * _LETTER_WIDTH + 2, max(1, len(lines)) * height * LINE_SPACING
