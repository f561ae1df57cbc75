"""The city's places in the scene, and the geometry of a street."""

import math
from collections.abc import Iterator

import shapely
from PySide6.QtGui import QPainterPath, QTransform

from engine.games.bus.city import City
from engine.geometry.outlines import vertices
from gui.games.bus.bridges import bridges_of, bridges_on, clear_part
from gui.games.bus.stretch import ROAD_WIDTH, Stretch
from gui.graphics.canvas import Point, rounded, spanning, text_width
from gui.graphics.turning import Turning

PARK_NAME_SIZE, PARK_NAME_ROOM = 15, 120
LANE = 8.5
"""The width of one line."""
SPOT_RADIUS = 17
JUNCTION_RADII = {"station": 27, "roundabout": 22}


class Layout:
    def __init__(self, city: City, turning: Turning) -> None:
        self.city, self.turning = city, turning
        atlas = city.atlas
        self.points = {
            place: turning.point(atlas.point(place)) for place in [*city.junctions, *city.spots]
        }
        self.stretches = {link.id: self._between(*link.ends) for link in atlas.links.values()}
        """The part of each street that lies between its junctions."""
        self.bridges = bridges_of(self.stretches)
        places = spanning(self.points.values(), margin=SPOT_RADIUS + 8)
        corners = [places[:2], (places[0] + places[2], places[1] + places[3])]
        parks = [turning.point(v) for park in atlas.regions.values() for v in vertices(park)]
        self.bounds = spanning([*corners, *parks])
        self.park_names = [
            (turning.point(atlas.point(park.id)), park.name)
            for park in atlas.regions.values()
            if park.kind == "park"
        ]
        self._lines = shapely.STRtree([atlas.shape(street) for street in self.stretches])

    def radius(self, junction: str) -> float:
        return JUNCTION_RADII.get(self.city.atlas.kind(junction), 14)

    def name_stretch(self, street: str) -> Stretch:
        """Return the part of a street that bears its name."""
        return clear_part(self.stretches[street], bridges_on(street, self.bridges))

    def obstacles_near(self, street: str) -> Iterator[tuple[Stretch, float]]:
        """Yield the spots, roads and park names that a street's name could cover, with radii."""
        stretch = self.stretches[street]
        middle = stretch.at(stretch.length / 2)
        for spot in self.city.spots:
            if math.dist(at := self.points[spot], middle) < stretch.length:
                yield Stretch(at, at), SPOT_RADIUS + 4
        for (x, y), name in self.park_names:
            if name:
                half = min(text_width(name, PARK_NAME_SIZE, bold=True), PARK_NAME_ROOM) / 2
                yield Stretch((x - half, y - 4), (x + half, y - 4)), PARK_NAME_SIZE
        for end in self.city.atlas.links[street].ends:
            for far, other in self.city.exits[end].items():
                if other != street:
                    yield Stretch(self.points[end], self.points[far]), ROAD_WIDTH / 2.5

    def street_outline(self, street: str) -> QPainterPath:
        stretch, half = self.stretches[street], ROAD_WIDTH / 2 + 1
        place = QTransform().translate(*stretch.at(stretch.length / 2))
        bar = rounded((-stretch.length / 2, -half, stretch.length, 2 * half), half)
        return place.rotate(stretch.reading_angle).map(bar)

    def marks_at(self, point: Point) -> list[str]:
        """A spot also stands for its junction, and a junction for the nearest street."""
        marks = []
        spot = min(self.city.spots, key=lambda spot: math.dist(point, self.points[spot]))
        if math.dist(point, self.points[spot]) <= SPOT_RADIUS + 5:
            marks += [spot, self.city.spots[spot].node]
        junction = min(self.city.junctions, key=lambda j: math.dist(point, self.points[j]))
        if math.dist(point, self.points[junction]) <= self.radius(junction) + 10:
            marks.append(junction)
        here = shapely.Point(self.turning.back(point))
        near = self._lines.query_nearest(here, max_distance=ROAD_WIDTH, all_matches=False)
        return [*marks, *(list(self.stretches)[index] for index in near)]

    def _between(self, a: str, b: str) -> Stretch:
        whole = Stretch(self.points[a], self.points[b])
        return Stretch(whole.at(self.radius(a)), whole.at(whole.length - self.radius(b)))
