"""Where everything lies on a turned map, whatever its shape and scale."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from textwrap import wrap
from typing import NamedTuple

import networkx as nx
import shapely
from PySide6.QtGui import QPainterPath
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.terms import ERAS, Era
from engine.geometry.board import Group
from gui.games.indonesia.room import Room, Size, centred
from gui.games.indonesia.sailing import Pilot
from gui.table.canvas import Box, Point, around, spanning
from gui.table.turning import Turning

# Sizes, in the chart's `unit`.
TOKEN_RADIUS = 9
SHIP = (26.0, 26.0)
DEED = (27.0, 33.0)
NAME_HEIGHT = 7.4
SEA_NAME_HEIGHT = 6.5
LINE_SPACING = 1.12
_GATES = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8)
"""Where a voyage may cross a border, as shares of its length."""
_SLACK = 6
_TIGHTEST = 6.6
"""The room that a token needs around it, if it may overhang its area a little."""
_LETTER_WIDTH = 0.62
_USUAL_BERTHS = 2


class Label(NamedTuple):
    at: Point
    lines: tuple[str, ...]
    size: Size


def path_of(shape: BaseGeometry) -> QPainterPath:
    """For a shape that is turned already."""
    return Turning().path(shape)


class Chart:
    def __init__(self, isles: Archipelago, turning: Turning) -> None:
        self.isles, self.turning = isles, turning
        atlas, board = isles.atlas, isles.atlas.board
        self.bounds = spanning(map(turning.point, [(0, 0), (board.width, board.height)]))
        self.shapes = {place: self.turned(atlas.shape(place)) for place in isles.eastness}
        self.points = {place: turning.point(atlas.point(place)) for place in isles.eastness}
        self.unit = self._unit()
        """The scale of the pieces: about 1 on the printed map."""
        self.provinces = {
            province: shapely.union_all([self.shapes[area] for area in areas])
            for province, areas in isles.provinces.items()
            if areas
        }
        self.land = shapely.union_all([self.shapes[area] for area in isles.areas])
        self.names: dict[str, Label] = {}
        self._room = self._printed_room()
        self._pilot = Pilot(self.bounds, 3 * self.unit, self.land)
        self.berths: dict[str, list[Point]] = {sea: [] for sea in isles.seas}
        """Where each line in a sea lies, the best place first."""
        self.sea_names: dict[str, Label] = {}
        self._lay_out_seas()
        self.deeds: dict[str, Point] = {}
        self._rooms = {era: self._lay_out_deeds(era) for era in ERAS}
        self.outline = cache(self._outline)
        self.zone = lru_cache(maxsize=512)(self._zone)
        self.shores = lru_cache(maxsize=512)(self._shores)
        self.pin = lru_cache(maxsize=256)(self._pin)
        self.course = lru_cache(maxsize=2048)(self._course)
        self.tags = lru_cache(maxsize=32)(self._tags)

    def turned(self, shape: BaseGeometry) -> BaseGeometry:
        (a, d), (b, e) = self.turning.point((1, 0)), self.turning.point((0, 1))
        return affine_transform(shape, [a, b, d, e, 0, 0])

    def box(self, at: Point, size: Size) -> Box:
        return centred(at, self._scaled(size))

    def _pin(self, province: str, towards: Point) -> Point:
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
            is_on_token = math.dist(point, self.points[area]) <= TOKEN_RADIUS * self.unit
            found.insert(0 if is_on_token else len(found), area)
        return found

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
                home = self._pin(deed.province, self.names[deed.province].at)
                near = self.provinces[deed.province].simplify(self.unit).buffer(19 * self.unit, 2)
                self.deeds[deed.id] = room.find(home, self._scaled(DEED), 14, near)
        return room

    def _tags(self, era: Era, cities: Iterable[str], size: Size) -> dict[str, Point]:
        """Where each city's demand is shown."""
        room = self._rooms[era].copy()
        return {city: room.find(self.points[city], self._scaled(size), 20) for city in cities}

    def _outline(self, place: str, has_good: bool) -> QPainterPath:
        shape = self.shapes[place]
        if has_good:
            # The token would hide the light on a small area.
            shape |= shapely.Point(self.points[place]).buffer(1.5 * TOKEN_RADIUS * self.unit)
        # Lights are stroked again and again, so they get fewer points than the coast.
        return path_of(shape.simplify(0.5 * self.unit))

    def _zone(self, areas: tuple[str, ...]) -> tuple[QPainterPath, QPainterPath]:
        """The inside of a zone, and a band along its edge."""
        whole = shapely.union_all([self.shapes[area] for area in areas]).simplify(0.3 * self.unit)
        inside = whole.buffer(-0.5 * self.unit, 1)
        return path_of(inside), path_of(inside.difference(whole.buffer(-2.4 * self.unit, 1)))

    def _shores(self, areas: tuple[str, ...]) -> list[str]:
        """The largest area of each part of a zone that water divides."""
        graph: nx.Graph[str] = nx.Graph()
        graph.add_edges_from(p for p in combinations(areas, 2) if p in self.isles.atlas.borders)
        graph.add_nodes_from(areas)
        parts = nx.connected_components(graph)
        return [max(sorted(part), key=lambda area: self.shapes[area].area) for part in parts]

    def _course(self, here: str, there: str, start: Point, end: Point) -> tuple[Point, ...]:
        """A voyage between two points, over the border of the two places that they lie in."""
        border = self.isles.atlas.borders.get((min(here, there), max(here, there)))
        if border is None:
            return start, end
        line = shapely.line_merge(self.turned(border))
        gates = shapely.get_coordinates(
            shapely.line_interpolate_point(line, _GATES, normalized=True)
        )
        x, y = min(gates, key=lambda gate: math.dist(start, gate) + math.dist(gate, end))
        stops = [start, (x, y), end]
        if here in self.isles.land:
            return start, *self._pilot.course(stops[1:])
        if there in self.isles.land:
            return *self._pilot.course(stops[:2]), end
        return (*self._pilot.course(stops),)


def _lines(name: str, letters: int) -> tuple[str, ...]:
    return (*wrap(name, letters, break_long_words=False),)


def _text_size(lines: tuple[str, ...], height: float) -> Size:
    letters = max(map(len, lines), default=1)
    return letters * height * _LETTER_WIDTH + 2, max(1, len(lines)) * height * LINE_SPACING
