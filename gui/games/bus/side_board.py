"""The board beside the map: the clock, the action board and what each seat has."""

import math
from collections.abc import Iterator

from engine.core.words import capital
from engine.games.bus.city import City
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.passengers import supply
from engine.games.bus.sums import slot_offer
from engine.games.bus.terms import (
    ACTIONS,
    BUILDINGS,
    CLOCK_MARK,
    MOST_BUSES,
    PHASE_NAMES,
    RESOLVED_BACKWARDS,
    SLOT_COUNTS,
    SLOT_LETTERS,
    Action,
    Building,
    action_mark,
    stones_mark,
)
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas, Point, around, polar, polyline
from gui.graphics.sprite import BACKDROP, PIECES, Sprite

WIDTH, HEIGHT = 264, 664
SLOT_RADIUS = 13
_PAD = 6
_CLOCK_HEIGHT, _SEAT_HEIGHT = 124, 43
_CLOCK_RADIUS, _DIAL = 57, 34
_STOCKS = {"stone": "time stones", "passenger": "in supply"}


class SideBoard:
    def __init__(self, city: City, left: float, top: float) -> None:
        self._city = city
        self.bounds: Box = (left, top, WIDTH, HEIGHT)
        self._clock = (left + 76, top + _CLOCK_HEIGHT / 2)
        self._stocks: dict[str, Box] = {
            kind: (left + 202, top + 18 + 56 * row, 36, 16) for row, kind in enumerate(_STOCKS)
        }
        """The places where the numbers of time stones and of passengers are written."""
        self._rows: dict[Action, Box] = {}
        y = top + _CLOCK_HEIGHT
        for action in ACTIONS:
            height = 52 if SLOT_COUNTS[action] > 1 else 31
            self._rows[action] = (left + _PAD, y, WIDTH - 2 * _PAD, height)
            y += height + 3
        self._seats_top = y + 2

    def slot_point(self, action: Action, slot: int) -> Point:
        """Slots lie in the order in which they resolve, as on the real board."""
        left, top, width, height = self._rows[action]
        if SLOT_COUNTS[action] == 1:
            return left + width - 24, top + height / 2
        slot = min(slot, SLOT_COUNTS[action] - 1)
        place = SLOT_COUNTS[action] - 1 - slot if action in RESOLVED_BACKWARDS else slot
        return left + 24 + place * (width - 48) / (SLOT_COUNTS[action] - 1), top + height - 17

    def boxes(self, position: BusPosition) -> dict[str, Box]:
        """Return the area of each mark."""
        return {
            CLOCK_MARK: around(self._clock, _CLOCK_RADIUS + 2),
            **{action_mark(action): box for action, box in self._rows.items()},
            **{stones_mark(seat): self._seat_box(n) for n, seat in enumerate(position.colours)},
        }

    def slot_at(self, action: Action, point: Point) -> int:
        """Return the action's slot that is nearest to a point."""
        slots = range(SLOT_COUNTS[action])
        return min(slots, key=lambda slot: math.dist(point, self.slot_point(action, slot)))

    def backdrop(self) -> Sprite:
        return Sprite(BACKDROP, self.bounds, self._draw_board)

    def sprites(self, position: BusPosition) -> Iterator[Sprite]:
        """Yield many small sprites, since text is slow to paint and a move changes little of it."""
        yield Sprite(
            PIECES, around(self._clock, _CLOCK_RADIUS), _draw_hand, (self._clock, position.clock)
        )
        yield boxed(PIECES, self._stocks["stone"], _draw_stock, position.stones)
        yield boxed(PIECES, self._stocks["passenger"], _draw_stock, supply(self._city, position))
        for action, (left, top, width, _) in self._rows.items():
            if worth := slot_offer(self._city, position, action):
                yield boxed(PIECES, (left + width - 118, top + 7, 110, 8), _draw_worth, worth)
            for slot, seat in enumerate(position.on(action)):
                box = around(self.slot_point(action, slot), SLOT_RADIUS)
                is_resolving = position.phase == action and position.slot == slot
                yield boxed(PIECES, box, _draw_marker, seat, is_resolving)
        for number, seat in enumerate(position.colours):
            yield from _seat_sprites(self._seat_box(number), position, seat)

    def _seat_box(self, number: int) -> Box:
        top = self._seats_top + number * _SEAT_HEIGHT
        return self.bounds[0] + _PAD, top, WIDTH - 2 * _PAD, _SEAT_HEIGHT - 3

    def _draw_board(self, canvas: Canvas) -> None:
        canvas.box(self.bounds, "window", radius=10)
        canvas.disc(self._clock, _CLOCK_RADIUS, "card", "soft", 2.5)
        for hour in range(12):
            tick = [polar(self._clock, _CLOCK_RADIUS - inward, 30 * hour) for inward in (2, 6)]
            canvas.line(tick, "soft", 1.5)
        for number, kind in enumerate(BUILDINGS):
            canvas.art(f"pieces/bus/{kind}", polar(self._clock, _DIAL, 120 * number), 30)
        for piece, name in _STOCKS.items():
            x, y = centre(self._stocks[piece])
            canvas.art(f"pieces/bus/{piece}", (x - 33, y), 26)
            canvas.text((x - 18, y + 23), name, 12, "soft", room=100)
        for action, box in self._rows.items():
            canvas.box(box, "card", "line")
            title = box[0] + 10, box[1] + (11 if SLOT_COUNTS[action] > 1 else box[3] / 2)
            canvas.text(title, PHASE_NAMES[action], 13, bold=True, align="left", room=140)
            for slot in range(SLOT_COUNTS[action]):
                at = self.slot_point(action, slot)
                canvas.disc(at, SLOT_RADIUS, "window", "line", 1.5)
                if SLOT_COUNTS[action] > 1:
                    canvas.text(at, SLOT_LETTERS[slot], 13, "soft")


def _seat_sprites(box: Box, position: BusPosition, seat: str) -> Iterator[Sprite]:
    (left, top, width, _), company = box, position.companies[seat]
    has_passed = company.has_passed and position.phase == "choosing"
    notes = ["start bus"] * (seat == position.start) + ["passed"] * has_passed
    yield boxed(PIECES, box, _draw_seat, seat, company.buses, company.stones)
    yield boxed(PIECES + 1, around((left + 22, top + 20), 15), _draw_score, seat, company.score)
    yield boxed(PIECES + 1, (left + 100, top + 7, 104, 8), _draw_notes, ", ".join(notes))
    yield boxed(PIECES + 1, (left + width - 28, top + 7, 20, 8), _draw_count, company.markers)


def _draw_hand(canvas: Canvas, clock: Point, shown: Building) -> None:
    angle = 120 * BUILDINGS.index(shown)
    canvas.disc(polar(clock, _DIAL, angle), 17, None, "accent", 3.5)
    with canvas.at(clock, angle=angle):
        canvas.path(polyline([(0, -17), (5, 0), (0, 8), (-5, 0)], closed=True), "ink")
    canvas.disc(clock, 2, "card")


def _draw_stock(canvas: Canvas, box: Box, number: int) -> None:
    canvas.text(centre(box), str(number), 20, bold=True, room=box[2])


def _draw_worth(canvas: Canvas, box: Box, worth: str) -> None:
    canvas.text((box[0] + box[2], centre(box)[1]), worth, 12, align="right", room=box[2])


def _draw_marker(canvas: Canvas, box: Box, seat: str, is_resolving: bool) -> None:
    edge, width = ("accent", 3.5) if is_resolving else ("line", 1.5)
    canvas.disc(centre(box), SLOT_RADIUS, "card", edge, width)
    canvas.emblem(centre(box), 10, seat)


def _draw_seat(canvas: Canvas, box: Box, seat: str, buses: int, stones: int) -> None:
    left, top, width, _ = box
    canvas.box(box, "card", "line")
    canvas.disc((left + 22, top + 20), 17, seat, "outline", 1.2)
    canvas.text((left + 46, top + 11), capital(seat), 13, bold=True, align="left", room=52)
    for bus in range(min(buses, MOST_BUSES)):
        canvas.art("pieces/bus/bus", (left + 58 + 26 * bus, top + 29), 24, seat)
    canvas.emblem((left + width - 36, top + 11), 6, seat)
    if stones:
        canvas.art("pieces/bus/stone", (left + width - 36, top + 29), 16)
        _draw_count(canvas, (left + width - 28, top + 25, 20, 8), stones)


def _draw_score(canvas: Canvas, box: Box, seat: str, score: int) -> None:
    ink = "outline" if seat == "yellow" else "#ffffff"
    canvas.text(centre(box), str(score), 19, ink, bold=True, room=box[2])


def _draw_notes(canvas: Canvas, box: Box, notes: str) -> None:
    canvas.text((box[0], centre(box)[1]), notes, 12, "accent", align="left", room=box[2])


def _draw_count(canvas: Canvas, box: Box, number: int) -> None:
    canvas.text((box[0] + box[2], centre(box)[1]), str(number), 13, align="right", room=box[2])
