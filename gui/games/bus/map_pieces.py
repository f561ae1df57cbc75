"""What stands on the map: buildings and passengers."""

from collections.abc import Iterator

from engine.games.bus.position import BusPosition
from engine.games.bus.rules.passengers import occupied_spots, passengers_outside
from gui.games.bus.layout import SPOT_RADIUS, Layout
from gui.graphics.canvas import Canvas, Point, around
from gui.graphics.sprite import PIECES, Sprite

_MOST_IN_A_QUEUE = 3


def pieces(layout: Layout, position: BusPosition) -> Iterator[Sprite]:
    city = layout.city
    inside = set()
    for junction in position.passengers:
        inside.update(occupied_spots(city, position, junction))
        if waiting := passengers_outside(city, position, junction):
            at = queue_point(layout, junction)
            yield Sprite(PIECES + 4, around(at, 34), _queue, (at, waiting))
    for spot, kind in position.buildings.items():
        at = layout.points[spot]
        yield Sprite(PIECES + 3, around(at, 25), _building, (at, kind, spot in inside))


def queue_point(layout: Layout, junction: str) -> Point:
    x, y = layout.points[junction]
    return (x, y + 18) if junction in layout.city.stations else (x, y)


def _building(canvas: Canvas, at: Point, kind: str, is_occupied: bool) -> None:
    canvas.disc((at[0] + 1, at[1] + 2), SPOT_RADIUS + 2, "#38000000")
    canvas.art(f"pieces/bus/{kind}", at, SPOT_RADIUS * 2 + 5)
    if is_occupied:
        badge = at[0] + 12, at[1] + 11
        canvas.disc(badge, 11, "white", "outline", 1.2)
        canvas.art("pieces/bus/passenger", badge, 18)


def _queue(canvas: Canvas, at: Point, number: int) -> None:
    shown = number if number <= _MOST_IN_A_QUEUE else 1
    for place in range(shown):
        canvas.art("pieces/bus/passenger", (at[0] + 15 * (place - (shown - 1) / 2), at[1] - 2), 30)
    if shown < number:
        badge = at[0] + 19, at[1] + 2
        canvas.disc(badge, 13, "white", "outline", 1.2)
        canvas.text(badge, str(number), 15, "outline", bold=True, room=23)
