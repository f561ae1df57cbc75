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
TRACKS: Box = (366, -358, 440, 480)
FOCUS: Box = (366, 122, 440, 74)
GANTT: Box = (366, 200, 440, 92)
CLOCK: Box = (366, 296, 176, 62)
LEGEND: Box = (546, 296, 260, 62)
_FACTORIES: Box = (-358, 366, 1164, 336)
BOUNDS: Box = (-366, -366, 1180, 1076)
MARKER_RADIUS = 8.5
_PIN_RADIUS = 9
_PIN_REACH = CELL / 3
_TRACK_PITCH = 80
_FACTORY_HEAD = 64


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
        self._on_market = {
            **self.niches,
            **{quadrant_mark(q): self.cells(*market.quadrant(q)) for q in NUMERALS},
            **{band_mark(band): around(self._price_point(band), 23) for band in range(BANDS)},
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
        """Return a window's area, with any overhang cut short to leave the tracks in sight."""
        left, bottom = max(window.x, -0.62), max(window.y, -0.62)
        right = min(window.x + window.width, MARKET_SIDE + 0.62)
        top = min(window.y + window.height, MARKET_SIDE + 0.62)
        return self.cells(left, bottom, right - left, top - bottom)

    def _price_point(self, band: int) -> Point:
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
        slot, lane = (FOCUS[2] - 12) / len(seats), 62 / len(seats)
        width = (_FACTORIES[2] + 6) / len(seats)
        for n, seat in enumerate(seats):
            boxes[slot_mark(n + 1)] = (FOCUS[0] + 8 + n * slot, FOCUS[1] + 27, slot - 4, 41)
            boxes[gantt_mark(seat)] = (GANTT[0] + 8, GANTT[1] + 26 + n * lane, GANTT[2] - 16, lane)
            boxes.update(self._factory(seat, _FACTORIES[0] + n * width, width - 6))
        return boxes

    def _track(self, seats: tuple[str, ...], track: Track, top: float) -> Iterator[tuple[str, Box]]:
        left, _, width, _ = TRACKS
        yield track_mark(track), (left, top, width, _TRACK_PITCH - 4)
        steps = self._box.scale(track).top + 1
        pitch = (width - 6) / max(steps, self._box.sheet.research.top + 1)
        for step in range(track == "capacity", steps):
            x = left + 4.5 + step * pitch
            yield step_mark(track, step), (x, top + 27, pitch - 3, 46)
            # The step's number has the first of six places.
            for n, seat in enumerate(seats, 1 if len(seats) > 3 else 3):
                at = x + (pitch - 3) * (n % 3 + 0.5) / 3, top + 39 + 22 * (n // 3)
                yield place_mark(seat, track, step), around(at, MARKER_RADIUS + 3)

    def _factory(self, seat: str, left: float, width: float) -> Iterator[tuple[str, Box]]:
        _, top, _, height = _FACTORIES
        yield factory_mark(seat), (left, top, width, height)
        yield wealth_mark(seat), (left + width - 84, top + 3, 80, 28)
        half = (width - 14) / 2
        for n, kind in enumerate(DEPARTMENTS):
            yield department_mark(seat, kind), (left + 5 + n * (half + 4), top + 36, half, 24)
        names = self._box.sheet.dealerships[seat]
        pitch, chip = (height - _FACTORY_HEAD) / len(names), (width - 16) / len(DIMENSIONS)
        for n, name in enumerate(names):
            y = top + _FACTORY_HEAD + n * pitch
            yield dealership_mark(seat, name), (left + 5, y, width - 10, pitch - 4)
            yield marketing_mark(seat, name), (left + width - 79, y + 3, 70, 23)
            for i, dimension in enumerate(DIMENSIONS):
                yield spec_mark(seat, name, dimension), (left + 9 + i * chip, y + 29, chip - 2, 25)
