"""The Tracks panel: research, capacity, focus, Gantt charts and the clock."""

from collections.abc import Iterator
from functools import cache, lru_cache

from engine.core.words import capital
from engine.games.horseless_carriage.box import Box as Components
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.expectations import incoming
from engine.games.horseless_carriage.rules.status import is_last_year, slot_holders
from engine.games.horseless_carriage.terms import (
    COLOURS,
    DIMENSIONS,
    LAST_YEAR,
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
    HEAD,
    TRACKS,
    Layout,
    place_mark,
)
from gui.graphics.boxes import centre, inset
from gui.graphics.canvas import Box, Canvas, Point, around, polyline
from gui.graphics.sprite import BACKDROP, GLOW, PIECES, Sprite

_PLACES = ("horizontal", "vertical", "stack, top", "stack, middle", "stack, bottom")
_PRINTED = GLOW - 10
_Steps = tuple[tuple[int, Box, bool], ...]
"""Each step of a track, its space, and whether that shows a clock."""


class SideBoard:
    def __init__(self, box: Components, layout: Layout) -> None:
        self._box, self._layout = box, layout
        self._track = cache(lambda *shown: [*self._track_sprites(*shown)])

    def backdrop(self) -> Sprite:
        return Sprite(BACKDROP, TRACKS, self._print)

    def sprites(self, position: CarriagePosition) -> Iterator[Sprite]:
        boxes = self._layout.boxes(position)
        for row, track in enumerate(position.all_tracks):
            least = None
            if track != "capacity" and position.phase != "tracks":
                least = position.minimum(track)
            yield from self._track(row, track, least)
            for seat in position.colours if least is not None or track == "capacity" else ():
                yield _marker(boxes[self.marker_place(position, seat, track)], seat)
        if position.phase != "tracks" and not is_last_year(position):
            news = {position.outgoing: "leaves next", incoming(position): "would enter"}
            for dimension, text in news.items():
                left, top, _, _ = boxes[track_mark(dimension)]
                area = left + 198, top + 2, 80, HEAD - 4
                yield Sprite(_PRINTED + 3, area, _tag, (area, text))
        yield from self._focus(position, boxes)
        for seat, company in position.companies.items():
            lane = boxes[gantt_mark(seat)]
            yield Sprite(PIECES, inset(lane, -5), self._gantt, (lane, seat, company.gantt))
        yield Sprite(PIECES, CLOCK, _clock, (position.clock, _year(position)))

    def marker_place(self, position: CarriagePosition, seat: str, track: Track) -> str:
        """A marker that a correction has put off its track is shown at the end."""
        step = min(position.step(seat, track), self._box.scale(track).top)
        return place_mark(seat, track, max(step, int(track == "capacity")))

    def gantt_point(self, position: CarriagePosition, seat: str) -> Point:
        lane = self._layout.boxes(position)[gantt_mark(seat)]
        return self._gantt_x(position.companies[seat].gantt), centre(lane)[1]

    def _row(self, row: int) -> tuple[Box, _Steps]:
        """Return where a row and its spaces lie, whichever track is in it."""
        tracks: tuple[Track, ...] = (*DIMENSIONS, "capacity")
        track, boxes = tracks[row], self._layout.beside(COLOURS)
        scale = self._box.scale(track)
        steps = range(track == "capacity", scale.top + 1)
        spaces = ((step, boxes[step_mark(track, step)], step in scale.clocks) for step in steps)
        return boxes[track_mark(track)], (*spaces,)

    def _track_sprites(self, row: int, track: Track, least: int | None) -> Iterator[Sprite]:
        """Yield a track. Capacity has no minimum, nor has any track until their order is drawn."""
        area, steps = self._row(row)
        yield Sprite(_PRINTED, area, _spaces, (area, steps))
        head = (*area[:3], HEAD)
        colour = "brown" if track == "capacity" else self._box.colour(track)
        is_active = track == "capacity" or (least is not None and row < 2)
        yield Sprite(_PRINTED + 1, head, _heading, (head, track, colour, is_active))
        if least is not None:
            ink = palette.ink_on(colour) if is_active else "ink"
            yield Sprite(_PRINTED + 2, head, _status, (head, ink, _PLACES[row], least))
            for step, (left, top, width, height), _ in steps:
                if step == least:
                    gap = left + width - 6, top - 3, 14, height + 5
                    yield Sprite(_PRINTED + 3, gap, _indicator, (gap,))

    def _focus(self, position: CarriagePosition, boxes: dict[str, Box]) -> Iterator[Sprite]:
        holders = slot_holders(position)
        for slot, last_year in enumerate(position.focus, 1):
            area = boxes[slot_mark(slot)]
            yield Sprite(_PRINTED, area, _slot, (area, slot))
            if position.phase == "focus":
                at = area[0] + area[2] - 9, area[1] + area[3] - 9
                yield Sprite(_PRINTED + 1, around(at, 9), _last_year, (at, last_year))
            if slot in holders:
                yield _marker(around(centre(area), 14), holders[slot])

    def _gantt_x(self, charts: int) -> float:
        top = self._box.sheet.gantt.top
        return GANTT[0] + 16 + (GANTT[2] - 56) * min(charts, top) / max(top, 1)

    def _gantt(self, canvas: Canvas, lane: Box, seat: str, charts: int) -> None:
        x, y = self._gantt_x(charts), centre(lane)[1]
        canvas.line([(self._gantt_x(0), y), (x, y)], seat, 4)
        canvas.emblem((x, y), min(8, lane[3] / 2.4), seat)
        canvas.text((x + 12, y), str(charts), 14, bold=True, align="left")

    def _print(self, canvas: Canvas) -> None:
        for area in (FOCUS, GANTT, CLOCK):
            canvas.box(inset(area, 0.5), palette.BOARD, palette.FRAME, 1)
        x, y = FOCUS[0], FOCUS[1] + 11
        canvas.text((x + 8, y), "← Engineering", 12, "soft", align="left")
        canvas.text((x + FOCUS[2] / 2, y), "Focus", 14, bold=True)
        canvas.text((x + FOCUS[2] - 8, y), "Sales →", 12, "soft", align="right")
        canvas.text((x + 8, GANTT[1] + 11), "Gantt charts", 14, bold=True, align="left")
        scale = self._box.sheet.gantt
        for charts in range(scale.top + 1):
            x = self._gantt_x(charts)
            ink = palette.GRID if charts % 5 else palette.FRAME
            canvas.line([(x, GANTT[1] + HEAD + 1), (x, GANTT[1] + GANTT[3] - 4)], ink, 1)
            if charts in scale.clocks:
                art.icon(canvas, "clock", (x, GANTT[1] + 12), 16, "soft")


@lru_cache(maxsize=256)
def _marker(place: Box, seat: str) -> Sprite:
    return Sprite(PIECES, inset(place, -2), art.marker, (place, seat))


def _spaces(canvas: Canvas, area: Box, steps: _Steps) -> None:
    canvas.box(inset(area, 0.5), palette.BOARD, palette.FRAME, 1)
    for step, space, has_clock in steps:
        canvas.box(space, palette.SPACE, palette.GRID, 1, 4)
        at = space[0] + 10, space[1] + 9
        if has_clock:
            canvas.disc(at, 7.5, palette.BRASS, palette.PRINT, 1)
        canvas.text(at, str(step), 12, palette.PRINT if has_clock else "soft", bold=True)


def _heading(canvas: Canvas, area: Box, track: Track, colour: str, is_active: bool) -> None:
    left, y = area[0], centre(area)[1]
    with canvas.at((0, 0), opacity=1 if is_active else 0.22):
        canvas.box(area, colour)
    ink = palette.ink_on(colour) if is_active else "ink"
    art.icon(canvas, track, (left + 13, y), 16, ink if is_active else colour)
    title = "Assembly capacity" if track == "capacity" else capital(track)
    canvas.text((left + 25, y), title, 14, ink, bold=True, align="left")


def _status(canvas: Canvas, area: Box, ink: Ink, place: str, least: int) -> None:
    left, _, width, _ = area
    y = centre(area)[1]
    canvas.text((left + 111, y), place, 12, ink, align="left")
    canvas.text((left + width - 6, y), f"min {least}", 12, ink, bold=True, align="right")


def _tag(canvas: Canvas, area: Box, text: str) -> None:
    canvas.box(area, palette.PRINT, radius=area[3] / 2)
    canvas.text(centre(area), text, 12, palette.PAPER)


def _indicator(canvas: Canvas, area: Box) -> None:
    x, top, bottom = centre(area)[0], area[1] + 1, area[1] + area[3] - 2
    canvas.line([(x, top + 2), (x, bottom)], "ink", 3)
    canvas.path(polyline([(x - 5, top), (x + 5, top), (x, top + 7)], closed=True), "ink")


def _slot(canvas: Canvas, area: Box, slot: int) -> None:
    canvas.box(inset(area, 0.5), palette.SPACE, palette.GRID, 1, 5)
    canvas.text((area[0] + 9, area[1] + 10), str(slot), 13, "soft", bold=True)


def _last_year(canvas: Canvas, at: Point, seat: str) -> None:
    with canvas.at(at, opacity=0.55):
        canvas.emblem((0, 0), 5, seat)


def _year(position: CarriagePosition) -> str:
    if is_last_year(position):
        return f"Year {position.year}, the last"
    return f"Year {position.year} of {LAST_YEAR}"


def _clock(canvas: Canvas, clock: int, year: str) -> None:
    x, y = CLOCK[0], centre(CLOCK)[1]
    canvas.disc((x + 18, y), 12, palette.BRASS)
    art.icon(canvas, "clock", (x + 18, y), 26, palette.PRINT)
    canvas.text((x + 38, y), f"Clock {clock}", 17, bold=True, align="left")
    canvas.text((x + CLOCK[2] - 8, y), year, 14, "soft", align="right")
