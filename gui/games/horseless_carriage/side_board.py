"""The tracks beside the market: research, capacity, focus, Gantt charts and the clock."""

from collections.abc import Iterator

from engine.core.words import capital
from engine.games.horseless_carriage.box import Box as Components
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.terms import (
    CLOCK_MARK,
    LAST_YEAR,
    CarType,
    Track,
    gantt_mark,
    slot_mark,
    step_mark,
    track_mark,
)
from gui.games.horseless_carriage import art, palette
from gui.games.horseless_carriage.layout import (
    CLOCK,
    FOCUS,
    GANTT,
    LEGEND,
    MARKER_RADIUS,
    Layout,
    centre,
    inset,
    place_mark,
)
from gui.table.canvas import Box, Canvas, Point, around, polyline
from gui.table.sprite import BACKDROP, GLOW, PIECES, Sprite

_PLACES = ("horizontal", "vertical", "stack, top", "stack, middle", "stack, bottom")
_SHORT_NAMES: dict[CarType, str] = {"car": "Standard", "truck": "Truck", "sports": "Sports"}
_PRINTED = GLOW - 10


class SideBoard:
    def __init__(self, box: Components, layout: Layout) -> None:
        self._box, self._layout = box, layout

    def backdrop(self) -> Sprite:
        return Sprite(BACKDROP, (FOCUS[0] - 2, FOCUS[1] - 2, FOCUS[2] + 4, 240), self._print)

    def sprites(self, position: CarriagePosition) -> Iterator[Sprite]:
        boxes = self._layout.boxes(position)
        tracks: tuple[Track, ...] = (*position.tracks, "capacity")
        for track in tracks:
            yield self._track(position, track)
            for seat in position.colours:
                at = centre(boxes[self.marker_place(position, seat, track)])
                yield Sprite(PIECES, around(at, 13), Canvas.emblem, (at, MARKER_RADIUS, seat))
        claimed = {slot: seat for seat, slot in position.claims.items()}
        for slot, seat in enumerate(position.focus, 1):
            area, is_open = boxes[slot_mark(slot)], position.phase == "focus"
            yield Sprite(_PRINTED, area, _slot, (area, slot, seat if is_open else ""))
            if holder := claimed.get(slot) if is_open else seat:
                at = centre(area)
                yield Sprite(PIECES, around(at, 18), Canvas.emblem, (at, 13, holder))
            lane, charts = boxes[gantt_mark(seat)], position.companies[seat].gantt
            yield Sprite(PIECES, inset(lane, -5), self._gantt, (lane, seat, charts))
        yield Sprite(PIECES, boxes[CLOCK_MARK], _clock, (position.clock, position.year))

    def marker_place(self, position: CarriagePosition, seat: str, track: Track) -> str:
        """A marker that a correction has put off its track is shown at the end."""
        step = min(position.step(seat, track), self._box.scale(track).top)
        return place_mark(seat, track, max(step, int(track == "capacity")))

    def gantt_x(self, charts: int) -> float:
        top = self._box.sheet.gantt.top
        return GANTT[0] + 18 + (GANTT[2] - 56) * min(charts, top) / max(top, 1)

    def _track(self, position: CarriagePosition, track: Track) -> Sprite:
        boxes, scale = self._layout.boxes(position), self._box.scale(track)
        steps = tuple(
            (step, boxes[step_mark(track, step)], step in scale.clocks)
            for step in range(track == "capacity", scale.top + 1)
        )
        area = boxes[track_mark(track)]
        if track == "capacity":
            return Sprite(_PRINTED, area, _track, (area, track, "brown", steps, "", None, False))
        place, least = position.tracks.index(track), position.minimum(track)
        colour = self._box.sheet.dimensions[track].colour
        shown = (area, track, colour, steps, _PLACES[place], least, track == position.outgoing)
        return Sprite(_PRINTED, area, _track, shown)

    def _gantt(self, canvas: Canvas, lane: Box, seat: str, charts: int) -> None:
        x, y = self.gantt_x(charts), centre(lane)[1]
        canvas.line([(self.gantt_x(0), y), (x, y)], seat, 4)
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
            x = self.gantt_x(charts)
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
            text = _SHORT_NAMES[kind] + (f" +${bonus}" if bonus else "")
            canvas.text((x, y + 28), text, 15, "soft", room=width - 6)


def _track(
    canvas: Canvas,
    area: Box,
    track: Track,
    colour: str,
    steps: tuple[tuple[int, Box, bool], ...],
    place: str,
    least: int | None,
    is_outgoing: bool,
) -> None:
    left, top, width, _ = area
    is_stacked = place.startswith("stack")
    canvas.box(inset(area, 0.5), palette.BOARD, palette.FRAME, 1, 8)
    with canvas.at((0, 0), opacity=0.22 if is_stacked else 1):
        canvas.box((left, top, width, 25), colour, radius=8)
    ink, y = "ink" if is_stacked else palette.ink_on(colour), top + 12.5
    art.icon(canvas, track, (left + 16, y), 19, colour if is_stacked else ink)
    title = "Assembly capacity" if track == "capacity" else capital(track)
    canvas.text((left + 32, y), title, 18, ink, bold=True, align="left")
    canvas.text((left + 144, y), place, 16, ink, align="left")
    if is_outgoing:
        canvas.box((left + 234, top + 3, 104, 19), palette.PRINT, radius=9)
        canvas.text((left + 286, y), "◀ leaves next", 14, palette.PAPER, room=94)
    if least is not None:
        canvas.text((left + width - 8, y), f"minimum {least}", 16, ink, align="right", room=90)
    for step, space, has_clock in steps:
        canvas.box(space, palette.SPACE, palette.GRID, 1, 5)
        at = space[0] + 10, space[1] + 11
        if has_clock:
            canvas.disc(at, 9.5, palette.BRASS, palette.PRINT, 1)
        canvas.text(at, str(step), 15, palette.PRINT if has_clock else "soft", bold=True)
        if step == least:
            _indicator(canvas, (space[0] + space[2] + 1.5, space[1]), space[3])


def _indicator(canvas: Canvas, at: Point, height: float) -> None:
    x, y = at
    canvas.line([(x, y), (x, y + height)], "ink", 3)
    canvas.path(polyline([(x - 6, y - 2), (x + 6, y - 2), (x, y + 7)], closed=True), "ink")


def _slot(canvas: Canvas, area: Box, slot: int, last_year: str) -> None:
    left, top, width, height = area
    canvas.box(inset(area, 0.5), palette.SPACE, palette.GRID, 1, 5)
    canvas.text((left + 11, top + 12), str(slot), 16, "soft", bold=True)
    if last_year:
        with canvas.at((left + width - 11, top + height - 11), opacity=0.55):
            canvas.emblem((0, 0), 6, last_year)


def _clock(canvas: Canvas, clock: int, year: int) -> None:
    x, y = CLOCK[0], centre(CLOCK)[1]
    canvas.disc((x + 30, y), 22, palette.BRASS)
    art.icon(canvas, "clock", (x + 30, y), 48, palette.PRINT)
    canvas.text((x + 62, y - 11), f"Clock {clock}", 22, bold=True, align="left", room=108)
    canvas.text((x + 62, y + 14), f"Year {year} of {LAST_YEAR}", 17, "soft", align="left", room=108)
