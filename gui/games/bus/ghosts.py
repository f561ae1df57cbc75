"""What is about to happen on the map: streets, passengers and rides, and the Clock's chore."""

from collections.abc import Iterable, Iterator

from engine.games.bus.position import BusPosition
from engine.games.bus.rules.lines import lines_of
from engine.games.bus.rules.passengers import passengers_outside
from gui.game_kit.game_view import GHOST_OPACITY
from gui.games.bus import map_pieces
from gui.games.bus.layout import ROAD_WIDTH, Layout, Stretch
from gui.games.bus.lines import INSET, draw_marker
from gui.games.bus.street_names import label_of, labels_of
from gui.graphics.canvas import Canvas, Point, around, polyline, spanning
from gui.graphics.pointers import arrow
from gui.graphics.sprite import GHOST, Sprite

_RIDE_ARROW, _STEP_ARROW = 44, 28
_NUMBER_GAP = 24


def street(layout: Layout, position: BusPosition, street: str, seat: str) -> Iterator[Sprite]:
    """Yield a stick, and above it the name that the instruction speaks of."""
    stretch, label = layout.stretches[street], labels_of(layout, lines_of(position))[street]
    draw = _draw_stick if label.side else _draw_band
    yield Sprite(GHOST, spanning(stretch, ROAD_WIDTH), draw, (seat, stretch))
    if label.side or label.rows[1:]:
        yield Sprite(GHOST + 2.4, spanning(label.corners, 4), _draw_plate, ((*label.corners,),))
    yield label.sprite(GHOST + 2.5, "outline", None)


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


def settling(layout: Layout, position: BusPosition, spots: Iterable[str]) -> Iterator[Sprite]:
    """Yield an arrow into each building of the clock's type, and out of each other."""
    for spot in spots:
        inside, outside = layout.points[spot], layout.points[layout.city.spots[spot].node]
        is_entered = position.buildings.get(spot) == position.clock
        start, end = (outside, inside) if is_entered else (inside, outside)
        yield arrow(start, end, _STEP_ARROW, "accent")


def _draw_stick(canvas: Canvas, seat: str, stretch: Stretch) -> None:
    """Draw a stick that is not faint, since it would take on the colour of the line beneath."""
    draw_marker(canvas, seat, stretch.at(2 * INSET), stretch.at(stretch.length - 2 * INSET))


def _draw_plate(canvas: Canvas, corners: tuple[Point, ...]) -> None:
    canvas.path(polyline(corners, closed=True), "white", "white", 4)


def _draw_band(canvas: Canvas, seat: str, stretch: Stretch) -> None:
    """Fill an empty road with the seat's colour, so that the name can stay where it is."""
    ends = [stretch.at(2), stretch.at(stretch.length - 2)]
    canvas.line(ends, seat, ROAD_WIDTH + 3)
    with canvas.at((0, 0), opacity=0.62):
        canvas.line(ends, "white", ROAD_WIDTH - 3)


def _draw_passenger(canvas: Canvas, at: Point) -> None:
    canvas.disc(at, 13, "white", "target", 2.5)
    with canvas.at(at, opacity=GHOST_OPACITY):
        canvas.art("pieces/bus/passenger", (0, 0), 21)
