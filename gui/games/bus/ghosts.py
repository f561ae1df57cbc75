"""What is about to happen on the map: streets, passengers and rides, and the Clock's chore."""

from collections.abc import Iterator, Sequence

from engine.games.bus.position import BusPosition
from engine.games.bus.rules.lines import lines_of
from engine.games.bus.rules.passengers import passengers_outside
from gui.game_kit.game_view import GHOST_OPACITY
from gui.games.bus import map_pieces
from gui.games.bus.layout import Layout
from gui.games.bus.lines import INSET, draw_marker
from gui.games.bus.street_names import label_of, labels_of
from gui.games.bus.stretch import ROAD_WIDTH, Stretch
from gui.graphics.canvas import Canvas, Point, around, spanning
from gui.graphics.pointers import arrow
from gui.graphics.sprite import GHOST, Sprite

_RIDE_ARROW, _STEP_ARROW = 44, 42
_STEP_OVERSHOOT = 13
_NUMBER_GAP = 24


def street(layout: Layout, position: BusPosition, street: str, seat: str) -> Iterator[Sprite]:
    """Yield a stick. It fills an empty road and bears its name; a used road's name is beside it."""
    stretch, label = layout.stretches[street], labels_of(layout, lines_of(position))[street]
    draw = _draw_stick if label.side else _draw_band
    yield Sprite(GHOST, spanning(stretch, ROAD_WIDTH), draw, (seat, stretch))
    if not label.side:
        yield label.sprite(GHOST + 2.5, "outline" if seat == "yellow" else "#ffffff", seat)


def street_number_point(layout: Layout, position: BusPosition, street: str) -> Point:
    """Return a place beside a street that is clear of its name."""
    stretch, label = layout.stretches[street], labels_of(layout, lines_of(position))[street]
    side = -label.side or label_of(layout, street, lines=1).side
    return stretch.at(stretch.length / 2, _NUMBER_GAP * side)


def arrival(layout: Layout, position: BusPosition, station: str) -> Sprite:
    """Return a new passenger, who joins a row beneath the station."""
    x, y = layout.points[station]
    place = passengers_outside(layout.city, position, station) % 5
    at = x + 23 * (0, 1, -1, 2, -2)[place], y + 48
    return Sprite(GHOST, around(at, 18), _draw_passenger, (at,))


def ride(layout: Layout, start: str, to: Point) -> Iterator[Sprite]:
    at = to[0] + 12, to[1] + 11
    yield Sprite(GHOST, around(at, 18), _draw_passenger, (at,))
    if start in layout.points:
        yield arrow(map_pieces.queue_point(layout, start), to, _RIDE_ARROW)


def ride_number_point(layout: Layout, start: str, to: Point) -> Point:
    """Return a place beyond the building, clear of the arrow's head."""
    way = Stretch(layout.points[start], to)
    return way.at(way.length + _NUMBER_GAP + 8)


def settling(layout: Layout, position: BusPosition, spots: Sequence[str]) -> Iterator[Sprite]:
    """Yield an arrow for each passenger: out of a building, into one, or from one to the next."""
    entered = [spot for spot in spots if position.buildings.get(spot) == position.clock]
    left = [spot for spot in spots if spot not in entered]
    starts = left or [layout.city.spots[spot].node for spot in entered]
    ends = entered or [layout.city.spots[spot].node for spot in left]
    for start, end in zip(starts, ends, strict=False):
        # An arrow stops short of its ends, which would leave little of so short a way.
        way = Stretch(layout.points[start], layout.points[end])
        tail, tip = way.at(-_STEP_OVERSHOOT), way.at(way.length + _STEP_OVERSHOOT / 2)
        yield arrow(tail, tip, _STEP_ARROW, "outline")


def _draw_stick(canvas: Canvas, seat: str, stretch: Stretch) -> None:
    """Draw a stick that is not faint, since it would take on the colour of the line beneath."""
    draw_marker(canvas, seat, stretch.at(2 * INSET), stretch.at(stretch.length - 2 * INSET))


def _draw_band(canvas: Canvas, seat: str, stretch: Stretch) -> None:
    """Fill an empty road with the seat's full colour: a paler one could be anybody's."""
    ends = [stretch.at(2), stretch.at(stretch.length - 2)]
    canvas.line(ends, "white", ROAD_WIDTH + 4)
    canvas.line(ends, seat, ROAD_WIDTH)


def _draw_passenger(canvas: Canvas, at: Point) -> None:
    canvas.disc(at, 13, "white", "target", 2.5)
    with canvas.at(at, opacity=GHOST_OPACITY):
        canvas.art("pieces/bus/passenger", (0, 0), 21)
