"""The tracks beside the market: research, capacity, focus, Gantt charts and the clock."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from engine.core.words import capital
from engine.games.horseless_carriage.box import Box as Components
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.status import is_last_year, slot_holders
from engine.games.horseless_carriage.terms import (
    COLOURS,
    DIMENSIONS,
    LAST_YEAR,
    CarType,
    Track,
    gantt_mark,
    slot_mark,
    step_mark,
    track_mark,
)
from gui.common.theme import Ink
from gui.games.horseless_carriage import art, palette
from gui.games.horseless_carriage.layout import (
    CLOCK,
    FOCUS,
    GANTT,
    LEGEND,
    MARKER_RADIUS,
    Layout,
    place_mark,
)
from gui.graphics.boxes import centre, inset
from gui.graphics.canvas import Box, Canvas, Point, around, polyline
from gui.graphics.sprite import BACKDROP, GLOW, PIECES, Sprite

_PLACES = ("horizontal", "vertical", "stack, top", "stack, middle", "stack, bottom")
SHORT_NAMES: dict[CarType, str] = {"car": "Standard", "truck": "Truck", "sports": "Sports"}
_PRINTED = GLOW - 10
_HEAD_HEIGHT = 25
_Steps = tuple[tuple[int, Box, bool], ...]
"""Each step of a track, its space, and whether that shows a clock."""


class _TrackStatus(NamedTuple):
    minimum: int
    is_outgoing: bool


class SideBoard:
    def __init__(self, box: Components, layout: Layout) -> None:
        self._box, self._layout = box, layout
        self._track = cache(lambda *shown: [*self._track_sprites(*shown)])

    def backdrop(self) -> Sprite:
        return Sprite(BACKDROP, (FOCUS[0] - 2, FOCUS[1] - 2, FOCUS[2] + 4, 240), self._print)

    def sprites(self, position: CarriagePosition) -> Iterator[Sprite]:
        boxes = self._layout.boxes(position)
        for row, track in enumerate(position.all_tracks):
            status = None
            if track != "capacity" and position.phase != "tracks":
                status = _TrackStatus(position.minimum(track), track == position.outgoing)
            yield from self._track(row, track, status)
            for seat in position.colours if status or track == "capacity" else ():
                yield _marker(boxes[self.marker_place(position, seat, track)], MARKER_RADIUS, seat)
        yield from self._focus(position, boxes)
        for seat, company in position.companies.items():
            lane = boxes[gantt_mark(seat)]
            yield Sprite(PIECES, inset(lane, -5), self._gantt, (lane, seat, company.gantt))
        yield Sprite(PIECES, CLOCK, _clock, (position.clock, _year(position)))

    def marker_place(self, position: CarriagePosition, seat: str, track: Track) -> str:
        """A marker that a correction has put off its track is shown at the end."""
        step = min(position.step(seat, track), self._box.scale(track).top)
        return place_mark(seat, track, max(step, int(track == "capacity")))

    def _row(self, row: int) -> tuple[Box, _Steps]:
        """Return where a row and its spaces lie, whichever track is in it."""
        tracks: tuple[Track, ...] = (*DIMENSIONS, "capacity")
        track, boxes = tracks[row], self._layout.beside(COLOURS)
        scale = self._box.scale(track)
        steps = range(track == "capacity", scale.top + 1)
        spaces = ((step, boxes[step_mark(track, step)], step in scale.clocks) for step in steps)
        return boxes[track_mark(track)], (*spaces,)

    def _track_sprites(
        self, row: int, track: Track, status: _TrackStatus | None
    ) -> Iterator[Sprite]:
        """Yield a track. Capacity has no `status`, nor has any track until their order is drawn."""
        area, steps = self._row(row)
        yield Sprite(_PRINTED, area, _spaces, (area, steps))
        head = (*area[:3], _HEAD_HEIGHT)
        colour = "brown" if track == "capacity" else self._box.colour(track)
        is_active = track == "capacity" or (status is not None and row < 2)
        yield Sprite(_PRINTED + 1, head, _heading, (head, track, colour, is_active))
        if status:
            ink = palette.ink_on(colour) if is_active else "ink"
            yield Sprite(_PRINTED + 2, head, _status, (head, ink, _PLACES[row], status))
            for step, (left, top, width, height), _ in steps:
                if step == status.minimum:
                    gap = left + width - 6, top - 3, 15, height + 5
                    yield Sprite(_PRINTED + 3, gap, _indicator, (gap,))

    def _focus(self, position: CarriagePosition, boxes: dict[str, Box]) -> Iterator[Sprite]:
        holders = slot_holders(position)
        for slot, last_year in enumerate(position.focus, 1):
            area = boxes[slot_mark(slot)]
            yield Sprite(_PRINTED, area, _slot, (area, slot))
            if position.phase == "focus":
                at = area[0] + area[2] - 11, area[1] + area[3] - 11
                yield Sprite(_PRINTED + 1, around(at, 9), _last_year, (at, last_year))
            if slot in holders:
                yield _marker(area, 13, holders[slot])

    def _gantt_x(self, charts: int) -> float:
        top = self._box.sheet.gantt.top
        return GANTT[0] + 18 + (GANTT[2] - 56) * min(charts, top) / max(top, 1)

    def _gantt(self, canvas: Canvas, lane: Box, seat: str, charts: int) -> None:
        x, y = self._gantt_x(charts), centre(lane)[1]
        canvas.line([(self._gantt_x(0), y), (x, y)], seat, 4)
        canvas.emblem((x, y), min(8, lane[3] / 2), seat)
        canvas.text((x + 12, y), str(charts), min(17, lane[3] + 2), bold=True, align="left")

    def _print(self, canvas: Canvas) -> None:
        for area in (FOCUS, GANTT, CLOCK, LEGEND):
            canvas.box(inset(area, 0.5), palette.BOARD, palette.FRAME, 1, 8)
        x, y = FOCUS[0], FOCUS[1] + 14
        canvas.text((x + 10, y), "← Engineering", 16, "soft", align="left")
        canvas.text((x + FOCUS[2] / 2, y), "Focus", 18, bold=True)
        canvas.text((x + FOCUS[2] - 10, y), "Sales →", 16, "soft", align="right")
        canvas.text((x + 10, GANTT[1] + 14), "Gantt charts", 18, bold=True, align="left")
        scale = self._box.sheet.gantt
        for charts in range(scale.top + 1):
            x = self._gantt_x(charts)
            ink = palette.GRID if charts % 5 else palette.FRAME
            canvas.line([(x, GANTT[1] + 27), (x, GANTT[1] + 87)], ink, 1)
            if charts in scale.clocks:
                art.icon(canvas, "clock", (x, GANTT[1] + 15), 18, "soft")
        width = LEGEND[2] / len(self._box.types)
        for index, kind in enumerate(self._box.types):
            x, y = LEGEND[0] + (index + 0.5) * width, LEGEND[1] + 22
            art.buyer(canvas, kind, (x - 13, y), 34)
            art.spark(canvas, kind, (x + 19, y), 21)
            bonus = self._box.sheet.bonuses[kind]
            text = SHORT_NAMES[kind] + (f" +${bonus}" if bonus else "")
            canvas.text((x, y + 28), text, 15, "soft", room=width - 6)


@lru_cache(maxsize=256)
def _marker(place: Box, radius: float, seat: str) -> Sprite:
    at = centre(place)
    return Sprite(PIECES, around(at, radius + 5), Canvas.emblem, (at, radius, seat))


def _spaces(canvas: Canvas, area: Box, steps: _Steps) -> None:
    canvas.box(inset(area, 0.5), palette.BOARD, palette.FRAME, 1, 8)
    for step, space, has_clock in steps:
        canvas.box(space, palette.SPACE, palette.GRID, 1, 5)
        at = space[0] + 10, space[1] + 11
        if has_clock:
            canvas.disc(at, 9.5, palette.BRASS, palette.PRINT, 1)
        canvas.text(at, str(step), 15, palette.PRINT if has_clock else "soft", bold=True)


def _heading(canvas: Canvas, area: Box, track: Track, colour: str, is_active: bool) -> None:
    left, y = area[0], centre(area)[1]
    with canvas.at((0, 0), opacity=1 if is_active else 0.22):
        canvas.box(area, colour, radius=8)
    ink = palette.ink_on(colour) if is_active else "ink"
    art.icon(canvas, track, (left + 16, y), 19, ink if is_active else colour)
    title = "Assembly capacity" if track == "capacity" else capital(track)
    canvas.text((left + 32, y), title, 18, ink, bold=True, align="left")


def _status(canvas: Canvas, area: Box, ink: Ink, place: str, status: _TrackStatus) -> None:
    least, is_outgoing = status
    left, top, width, _ = area
    y = centre(area)[1]
    canvas.text((left + 146, y), place, 15, ink, align="left", room=82 if is_outgoing else 180)
    if is_outgoing:
        canvas.box((left + 234, top + 3, 98, 19), palette.PRINT, radius=9)
        canvas.text((left + 283, y), "leaves next", 14, palette.PAPER, room=86)
    canvas.text((left + width - 8, y), f"minimum {least}", 15, ink, align="right", room=90)


def _indicator(canvas: Canvas, area: Box) -> None:
    x, top, bottom = centre(area)[0], area[1] + 1, area[1] + area[3] - 2
    canvas.line([(x, top + 2), (x, bottom)], "ink", 3)
    canvas.path(polyline([(x - 6, top), (x + 6, top), (x, top + 9)], closed=True), "ink")


def _slot(canvas: Canvas, area: Box, slot: int) -> None:
    canvas.box(inset(area, 0.5), palette.SPACE, palette.GRID, 1, 5)
    canvas.text((area[0] + 11, area[1] + 12), str(slot), 16, "soft", bold=True)


def _last_year(canvas: Canvas, at: Point, seat: str) -> None:
    with canvas.at(at, opacity=0.55):
        canvas.emblem((0, 0), 6, seat)


def _year(position: CarriagePosition) -> str:
    if is_last_year(position):
        return f"Year {position.year}, the last"
    return f"Year {position.year} of {LAST_YEAR}"


def _clock(canvas: Canvas, clock: int, year: str) -> None:
    x, y = CLOCK[0], centre(CLOCK)[1]
    canvas.disc((x + 30, y), 22, palette.BRASS)
    art.icon(canvas, "clock", (x + 30, y), 48, palette.PRINT)
    canvas.text((x + 62, y - 11), f"Clock {clock}", 22, bold=True, align="left", room=108)
    canvas.text((x + 62, y + 14), year, 17, "soft", align="left", room=108)
