"""Where everything lies. The market is centred on the origin, and is all that turns."""

import math
from collections.abc import Iterator
from functools import cache

from engine.games.horseless_carriage.box import Box as Components
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.terms import (
    BANDS,
    CLOCK_MARK,
    DEPARTMENTS,
    DIMENSIONS,
    MARKET_SIDE,
    NUMERALS,
    SEAT_COUNTS,
    Dimension,
    Track,
    Window,
    band_mark,
    dealership_mark,
    factory_mark,
    gantt_mark,
    quadrant_mark,
    slot_mark,
    step_mark,
    track_mark,
    wealth_mark,
    window_mark,
)
from gui.game_kit.entry import Click
from gui.graphics.boxes import centre, holds
from gui.graphics.canvas import Box, Point, around, spanning
from gui.graphics.turning import Turning

CELL = 76
MARKET = around((0, 0), 358)
MAP = around((0, 0), 360)
TRACKS: Box = (366, -328, 330, 656)
"""The panels are drawn for one pixel to the unit."""
FOCUS: Box = (TRACKS[0], TRACKS[1] + 462, TRACKS[2], 58)
GANTT: Box = (TRACKS[0], TRACKS[1] + 523, TRACKS[2], 98)
CLOCK: Box = (TRACKS[0], TRACKS[1] + 624, TRACKS[2], 32)
FACTORIES: Box = (704, *TRACKS[1:])
MINIMUMS: Box = (*FACTORIES[:3], 22)
BOUNDS: Box = (-366, -366, 1408, 732)
HEAD = 21
"""The height of a track's or a factory's heading."""
LIMITS = 17
"""The height of the line between a factory's heading and its dealerships."""
_PIN_RADIUS = 9
_PIN_REACH = CELL / 3
_TRACK_PITCH = 77
_SPEC_WIDTH = 34


def place_mark(seat: str, track: Track, step: int) -> str:
    """Return the mark of the place where a seat's marker would stand on a step."""
    return f"place:{seat}:{track}:{step}"


def pin_mark(window: Window) -> str:
    """Return the mark of a window's centre. Windows overlap, so it is their centres that glow."""
    return f"pin:{window_mark(window)}"


def spec_mark(seat: str, name: str, dimension: Dimension) -> str:
    return f"spec:{seat}:{name}:{dimension}"


def marketing_mark(seat: str, name: str) -> str:
    return f"marketing:{seat}:{name}"


def department_mark(seat: str, kind: str) -> str:
    return f"department:{seat}:{kind}"


def spec_column(dimension: Dimension, top: float, height: float) -> Box:
    """Return a cell of the column in which all the factories show a dimension."""
    after = len(DIMENSIONS) - DIMENSIONS.index(dimension)
    return FACTORIES[0] + FACTORIES[2] - 4 - after * _SPEC_WIDTH, top, _SPEC_WIDTH, height


def quadrant_at(click: Click) -> int | None:
    return next((quadrant for quadrant in NUMERALS if quadrant_mark(quadrant) in click.marks), None)


def slot_at(click: Click) -> int | None:
    return next(
        (slot for slot in range(1, SEAT_COUNTS.stop) if slot_mark(slot) in click.marks), None
    )


class Layout:
    def __init__(self, box: Components, turning: Turning) -> None:
        self._box, self._turning, market = box, turning, box.market
        self.niches = {n.id: self.cells(n.x, n.y, 1, 1) for n in market.niches.values()}
        self.windows = {window: self._window(window) for window in market.covers}
        self.pins = {w: self.point(w.x + w.width / 2, w.y + w.height / 2) for w in market.covers}
        self.quadrants = {quadrant_mark(q): self.cells(*market.quadrant(q)) for q in NUMERALS}
        self._on_market = {
            **self.niches,
            **self.quadrants,
            **{band_mark(band): around(self.price_point(band), 23) for band in range(BANDS)},
        }
        self._of_windows = {
            **{window_mark(window): area for window, area in self.windows.items()},
            **{pin_mark(window): around(at, _PIN_RADIUS) for window, at in self.pins.items()},
        }
        self.beside = cache(self._lay_out)

    def point(self, x: float, y: float) -> Point:
        """Return the scene's point for one that is counted in niches from the lower left corner."""
        return self._turning.point(((x - MARKET_SIDE / 2) * CELL, (MARKET_SIDE / 2 - y) * CELL))

    def cells(self, x: float, y: float, width: float, height: float) -> Box:
        return spanning([self.point(x, y), self.point(x + width, y + height)])

    def boxes(self, position: CarriagePosition) -> dict[str, Box]:
        """Return the area of each mark that lies beside the market."""
        return self.beside(position.colours, position.tracks)

    def box_of(self, position: CarriagePosition, mark: str) -> Box | None:
        found = self._on_market.get(mark) or self._of_windows.get(mark)
        return found or self.boxes(position).get(mark)

    def marks_at(self, position: CarriagePosition, point: Point) -> list[str]:
        if holds(MARKET, point):
            near = sorted(self.pins, key=lambda window: math.dist(self.pins[window], point))
            marks = [mark for mark, area in self._on_market.items() if holds(area, point)]
            for window in near:
                if math.dist(self.pins[window], point) < _PIN_REACH:
                    marks += [window_mark(window), pin_mark(window)]
            return marks + [window_mark(w) for w in near if holds(self.windows[w], point)]
        boxes = self.boxes(position)
        marks = [m for m, area in boxes.items() if holds(area, point) and "place:" not in m]
        marks.sort(key=lambda mark: boxes[mark][2] * boxes[mark][3])
        if marks and marks[0].startswith("step:"):
            step = marks[0].removeprefix("step:")
            places = [f"place:{seat}:{step}" for seat in position.colours]
            marks += sorted(places, key=lambda place: math.dist(centre(boxes[place]), point))
        return marks

    def _window(self, window: Window) -> Box:
        """Return a window's area, with any overhang cut short at the market's frame."""
        left, bottom = max(window.x, -0.62), max(window.y, -0.62)
        right = min(window.x + window.width, MARKET_SIDE + 0.62)
        top = min(window.y + window.height, MARKET_SIDE + 0.62)
        return self.cells(left, bottom, right - left, top - bottom)

    def price_point(self, band: int) -> Point:
        """Return where a band's price lies: above it, or in the corner if it is not at the top."""
        columns = [x for x, at in enumerate(self._box.sheet.bands[0]) if at == band]
        if not columns:
            return self.point(-0.34, -0.34)
        return self.point(sum(columns) / len(columns) + 0.5, MARKET_SIDE + 0.35)

    def _lay_out(
        self, seats: tuple[str, ...], tracks: tuple[Dimension, ...] = DIMENSIONS
    ) -> dict[str, Box]:
        """The order of the tracks moves nothing but the tracks."""
        boxes = {CLOCK_MARK: CLOCK}
        rows: tuple[Track, ...] = (*tracks, "capacity")
        for row, track in enumerate(rows):
            boxes.update(self._track(seats, track, TRACKS[1] + row * _TRACK_PITCH))
        slot, lane = (FOCUS[2] - 6) / len(seats), (GANTT[3] - HEAD - 3) / len(seats)
        height = (FACTORIES[3] - MINIMUMS[3]) / len(seats)
        for n, seat in enumerate(seats):
            boxes[slot_mark(n + 1)] = (FOCUS[0] + 4.5 + n * slot, FOCUS[1] + HEAD, slot - 3, 34)
            boxes[gantt_mark(seat)] = (GANTT[0] + 4, GANTT[1] + HEAD + n * lane, GANTT[2] - 8, lane)
            top = FACTORIES[1] + MINIMUMS[3] + n * height + 3
            boxes.update(self._factory(seat, top, height - 3))
        return boxes

    def _track(self, seats: tuple[str, ...], track: Track, top: float) -> Iterator[tuple[str, Box]]:
        left, _, width, _ = TRACKS
        yield track_mark(track), (left, top, width, _TRACK_PITCH - 3)
        steps = self._box.scale(track).top + 1
        pitch = (width - 4) / max(steps, self._box.sheet.research.top + 1)
        rows, height = len(seats) // 2 + 1, _TRACK_PITCH - HEAD - 6
        for step in range(track == "capacity", steps):
            x, y = left + 3 + step * pitch, top + HEAD + 1
            yield step_mark(track, step), (x, y, pitch - 2, height)
            # The places are in two columns, and the step's number has the first.
            for n, seat in enumerate(seats, 1):
                at = x + (pitch - 2) * (n % 2 + 0.5) / 2, y + height * (n // 2 + 0.5) / rows
                yield place_mark(seat, track, step), around(at, 11 if rows < 3 else 9)

    def _factory(self, seat: str, top: float, height: float) -> Iterator[tuple[str, Box]]:
        left, _, width, _ = FACTORIES
        yield factory_mark(seat), (left, top, width, height)
        yield wealth_mark(seat), (left + width - 58, top + 1, 55, HEAD - 2)
        for n, kind in enumerate(DEPARTMENTS):
            yield department_mark(seat, kind), (left + 76 + n * 98, top + 1, 96, HEAD - 2)
        names = self._box.sheet.dealerships[seat]
        pitch = (height - HEAD - LIMITS - 2) / len(names)
        cell = min(pitch - 2, 38)
        for n, name in enumerate(names):
            y = top + HEAD + LIMITS + n * pitch
            yield dealership_mark(seat, name), (left + 3, y, width - 6, pitch - 1)
            y += (pitch - 1 - cell) / 2
            for dimension in DIMENSIONS:
                yield spec_mark(seat, name, dimension), spec_column(dimension, y, cell)
            x = spec_column(DIMENSIONS[0], y, cell)[0] - _SPEC_WIDTH - 2
            yield marketing_mark(seat, name), (x, y, _SPEC_WIDTH, cell)
