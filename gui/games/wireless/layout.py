"""Where the Locations are drawn: as the player has placed them, and the rest as a schematic."""

import math

from engine.games.wireless.chart import Chart
from engine.games.wireless.sheet import Sheet
from engine.games.wireless.terms import REACHES, TILES, side_of
from engine.geometry.board import Board
from gui.graphics.canvas import Box, Point, polar, spanning
from gui.graphics.turning import Turning

WIDTH = 1000
RADIUS = 27
"""The radius of a numbered Location."""
SMALL_RADIUS = 18
STATION_SIZE = 44

_TITLE = 34
_TALLEST_MAP = 620
_PER_ROW = 4


def station_point(location: Point) -> Point:
    return polar(location, RADIUS + 17, 42)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


class Layout:
    def __init__(self, board: Board, chart: Chart, turning: Turning) -> None:
        self.chart = chart
        self.nodes: dict[str, Point] = {}
        self._turning, self._scale, self._origin = turning, 1.0, (0.0, 0.0)
        bottom = self._place(board, turning) if chart.nodes else 0
        self.schematic_top = bottom
        self.locations = {n: self.nodes[node.id] for n, node in chart.numbered.items()}
        self.has_schematic = len(self.locations) < sum(map(len, TILES.values()))
        self.box: Box = (0, 0, WIDTH, self._lay_out(bottom) if self.has_schematic else bottom)

    def board_point(self, point: Point) -> Point:
        x, y = self._turning.point(point)
        return self._origin[0] + x * self._scale, self._origin[1] + y * self._scale

    def arrow_point(self, location: int, reach: int) -> Point:
        """Return the drawn target of an arrow, or else a stand-in for it beside the Location."""
        if node := self.chart.target(location, reach):
            return self.nodes[node.id]
        x, y = self.locations[location]
        step = 64 + 44 * reach
        if side_of(location) == "modulated":
            is_cramped = location in self.chart.numbered and y + 130 > self.schematic_top
            return x, y - step if is_cramped else y + step
        return x - step if x + 130 > WIDTH else x + step, y

    def signal_points(self, sheet: Sheet, location: int) -> list[Point]:
        """Return where the Signals along a Location's arrow lie, the nearer first."""
        numbers = (sheet.target_number(location, reach) for reach in range(len(REACHES)))
        return [
            self.locations[number] if number else self.arrow_point(location, reach)
            for reach, number in enumerate(numbers)
        ]

    def radius(self, at: Point) -> float:
        """Return the radius of the Location that is drawn at a point."""
        return RADIUS if at in self.locations.values() else SMALL_RADIUS

    def location_at(self, point: Point) -> int | None:
        nearest = min(self.locations, key=lambda n: math.dist(self.locations[n], point))
        at = self.locations[nearest]
        is_on_station = math.dist(station_point(at), point) <= STATION_SIZE / 2
        return nearest if is_on_station or math.dist(at, point) <= RADIUS + 14 else None

    def _place(self, board: Board, turning: Turning) -> float:
        points = {
            node_id: turning.point((node.x, node.y)) for node_id, node in self.chart.nodes.items()
        }
        corners = [turning.point((0, 0)), turning.point((board.width, board.height))]
        left, top, width, height = spanning([*corners, *points.values()])
        # The margin leaves room for the pieces of a Location on the very edge.
        scale = min((WIDTH - 60) / width, _TALLEST_MAP / height)
        indent = (WIDTH - width * scale) / 2
        self._scale, self._origin = scale, (indent - left * scale, _TITLE - top * scale)
        for node_id, node in self.chart.nodes.items():
            self.nodes[node_id] = self.board_point((node.x, node.y))
        return _TITLE + height * scale + 16

    def _lay_out(self, top: float) -> float:
        y = top + _TITLE + 8
        upright, level = ([n for n in tiles if n not in self.locations] for tiles in TILES.values())
        for index, location in enumerate(upright):
            self.locations[location] = 80 + 140 * index, y + 42
        y += 184 * bool(upright)
        for index, location in enumerate(level):
            row, place = divmod(index, _PER_ROW)
            self.locations[location] = 80 + 240 * place + 120 * row, y + 46 + 92 * row
        return y + 92 * math.ceil(len(level) / _PER_ROW) + 8
