"""Beside the map: the clock, the action board and what each seat has."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF

from engine.core.words import capital, count
from engine.games.bus.city import City
from engine.games.bus.position import BusPosition, Company
from engine.games.bus.rules.choosing import slot_worth
from engine.games.bus.rules.passengers import supply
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
from gui.table.canvas import Box, Canvas, Point, around, polar, polyline
from gui.table.sprite import BACKDROP, PIECES, Sprite

WIDTH, HEIGHT = 256, 850
SLOT_RADIUS = 14
_PAD = 8
_CLOCK_HEIGHT, _SEAT_HEIGHT = 176, 53
_UNITS = {"line": "street", "passengers": "passenger", "buildings": "building"}


class SideBoard:
    def __init__(self, city: City, left: float, top: float) -> None:
        self._city = city
        self.bounds: Box = (left, top, WIDTH, HEIGHT)
        self._clock = (left + 88, top + _CLOCK_HEIGHT / 2)
        self._rows: dict[Action, Box] = {}
        y = top + _CLOCK_HEIGHT
        for action in ACTIONS:
            height = 62 if SLOT_COUNTS[action] > 1 else 38
            self._rows[action] = (left + _PAD, y, WIDTH - 2 * _PAD, height)
            y += height + 4
        self._seats_top = y + 8

    def slot_point(self, action: Action, slot: int) -> Point:
        """Slots lie in the order in which they resolve, as on the real board."""
        left, top, width, height = self._rows[action]
        if SLOT_COUNTS[action] == 1:
            return left + width - 24, top + height / 2
        slot = min(slot, SLOT_COUNTS[action] - 1)
        place = SLOT_COUNTS[action] - 1 - slot if action in RESOLVED_BACKWARDS else slot
        return left + 24 + place * (width - 48) / (SLOT_COUNTS[action] - 1), top + height - 21

    def boxes(self, position: BusPosition) -> dict[str, Box]:
        """The area of each mark."""
        return {
            CLOCK_MARK: around(self._clock, 80),
            **{action_mark(action): box for action, box in self._rows.items()},
            **{stones_mark(seat): self._seat_box(n) for n, seat in enumerate(position.colours)},
        }

    def marks_at(self, position: BusPosition, point: Point) -> list[str]:
        boxes = self.boxes(position).items()
        return [mark for mark, box in boxes if QRectF(*box).contains(QPointF(*point))]

    def backdrop(self) -> Iterator[Sprite]:
        yield Sprite(BACKDROP, self.bounds, self._draw_board)

    def sprites(self, position: BusPosition) -> Iterator[Sprite]:
        state = (position.clock, position.stones, supply(self._city, position))
        yield Sprite(PIECES, (*self.bounds[:3], _CLOCK_HEIGHT), self._draw_clock, state)
        for action, box in self._rows.items():
            resolving = position.slot if position.phase == action else None
            markers = (action, position.on(action), resolving, _next_worth(position, action))
            yield Sprite(PIECES, box, self._draw_markers, markers)
        for number, seat in enumerate(position.colours):
            box, company = self._seat_box(number), position.companies[seat]
            has_passed = company.has_passed and position.phase == "choosing"
            shown = company.but(line=(), has_passed=has_passed)
            holdings = (box, seat, shown, seat == position.start)
            yield Sprite(PIECES, box, _draw_seat, holdings)

    def _seat_box(self, number: int) -> Box:
        top = self._seats_top + number * _SEAT_HEIGHT
        return self.bounds[0] + _PAD, top, WIDTH - 2 * _PAD, _SEAT_HEIGHT - 3

    def _draw_board(self, canvas: Canvas) -> None:
        canvas.box(self.bounds, "window", radius=16)
        canvas.disc(self._clock, 76, "card", "soft", 3)
        for hour in range(12):
            canvas.line([polar(self._clock, reach, 30 * hour) for reach in (68, 73)], "soft", 1.5)
        for number, kind in enumerate(BUILDINGS):
            canvas.art(f"pieces/bus/{kind}", polar(self._clock, 50, 120 * number), 38)
        for action, box in self._rows.items():
            canvas.box(box, "card", "line")
            title = box[0] + 10, box[1] + (14 if SLOT_COUNTS[action] > 1 else box[3] / 2)
            canvas.text(title, PHASE_NAMES[action], 15, bold=True, align="left", room=140)
            for slot in range(SLOT_COUNTS[action]):
                at = self.slot_point(action, slot)
                canvas.disc(at, SLOT_RADIUS, "window", "line", 1.5)
                if SLOT_COUNTS[action] > 1:
                    canvas.text(at, SLOT_LETTERS[slot], 13, "soft")

    def _draw_clock(self, canvas: Canvas, clock: Building, stones: int, passengers: int) -> None:
        angle = 120 * BUILDINGS.index(clock)
        canvas.disc(polar(self._clock, 50, angle), 21, None, "accent", 4)
        with canvas.at(self._clock, angle=angle):
            canvas.path(polyline([(0, -29), (7, 0), (0, 12), (-7, 0)], closed=True), "ink")
        canvas.disc(self._clock, 3, "card")
        x, y = self._clock[0] + 122, self._clock[1]
        for dy, art, number, name in (
            (-46, "stone", stones, "time stones"),
            (34, "passenger", passengers, "in supply"),
        ):
            canvas.art(f"pieces/bus/{art}", (x - 15, y + dy), 30)
            canvas.text((x + 18, y + dy), str(number), 22, bold=True, room=32)
            canvas.text((x, y + dy + 26), name, 12.5, "soft", room=78)

    def _draw_markers(
        self,
        canvas: Canvas,
        action: Action,
        seats: tuple[str, ...],
        resolving: int | None,
        worth: str,
    ) -> None:
        left, top, width, _ = self._rows[action]
        canvas.text((left + width - 8, top + 14), worth, 12, "soft", align="right", room=88)
        for slot, seat in enumerate(seats):
            at = self.slot_point(action, slot)
            canvas.disc(
                at, SLOT_RADIUS, "card", *(("accent", 4) if slot == resolving else ("line", 1.5))
            )
            canvas.emblem(at, 10.5, seat)


def _next_worth(position: BusPosition, action: Action) -> str:
    slot = len(position.on(action))
    if position.phase != "choosing" or action not in _UNITS or slot >= SLOT_COUNTS[action]:
        return ""
    return count(slot_worth(position, action, slot, position.bus_maximum), _UNITS[action])


def _draw_seat(canvas: Canvas, box: Box, seat: str, company: Company, has_start: bool) -> None:
    left, top, width, _ = box
    canvas.box(box, "card", "line")
    canvas.disc((left + 25, top + 25), 19, seat, "outline", 1.2)
    score_ink = "outline" if seat == "yellow" else "#ffffff"
    canvas.text((left + 25, top + 25), str(company.score), 21, score_ink, bold=True, room=30)
    canvas.text((left + 52, top + 14), capital(seat), 14, bold=True, align="left", room=56)
    notes = ["start bus"] * has_start + ["passed"] * company.has_passed
    canvas.text((left + 112, top + 14), ", ".join(notes), 11.5, "accent", align="left", room=76)
    for bus in range(min(company.buses, MOST_BUSES)):
        canvas.art("pieces/bus/bus", (left + 64 + 26 * bus, top + 35), 25, seat)
    canvas.emblem((left + width - 38, top + 14), 6.5, seat)
    canvas.text((left + width - 8, top + 14), str(company.markers), 14, align="right", room=20)
    if company.stones:
        canvas.art("pieces/bus/stone", (left + width - 38, top + 36), 18)
        canvas.text((left + width - 8, top + 36), str(company.stones), 14, align="right", room=20)
