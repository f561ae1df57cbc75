"""What stands on the map: lines, buildings and passengers, and the street names that they move."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from engine.games.bus.position import BusPosition
from engine.games.bus.rules.lines import Line, lines_of
from engine.games.bus.rules.passengers import occupied_spots
from gui.games.bus import palette
from gui.games.bus.streets import ROAD_WIDTH, SPOT_RADIUS, CityPlan, Stretch
from gui.table.canvas import Canvas, Point, around, polyline, spanning
from gui.table.game_view import GHOST_OPACITY
from gui.table.sprite import GHOST, PIECES, Sprite

LANE = 8.5
_NAME_SIZE = 11.5
_MOST_IN_A_QUEUE = 3


def city_sprites(plan: CityPlan, position: BusPosition) -> Iterator[Sprite]:
    city = plan.city
    yield from _line_sprites(plan, lines_of(position))
    inside = set()
    for junction, number in position.passengers.items():
        housed = occupied_spots(city, position, junction)
        inside.update(housed)
        if number > len(housed):
            at = plan.points[junction]
            at = (at[0], at[1] + 18) if junction in city.stations else at
            yield Sprite(PIECES + 4, around(at, 34), _queue, (at, number - len(housed)))
    for spot, kind in position.buildings.items():
        at = plan.points[spot]
        yield Sprite(PIECES + 3, around(at, 28), _building, (at, kind, spot in inside))


def street_users(plan: CityPlan, lines: Iterable[tuple[str, Line]]) -> dict[str, list[str]]:
    users = defaultdict(list)
    for seat, line in lines:
        for street in dict.fromkeys(plan.city.streets_of(line)):
            users[street].append(seat)
    return users


@lru_cache(maxsize=2)
def _line_sprites(plan: CityPlan, lines: tuple[tuple[str, Line], ...]) -> list[Sprite]:
    users = street_users(plan, lines)
    sprites = [street_name(plan, street, len(users[street])) for street in plan.stretches]
    for seat, line in lines:
        if lanes := _lanes(plan, seat, line, users):
            bounds = spanning([p for lane in lanes for p in (lane.start, lane.end)], 30)
            sprites.append(Sprite(PIECES + 1, bounds, draw_line, (seat, lanes)))
            for end in (lanes[0].at(8), lanes[-1].at(lanes[-1].length - 8)):
                sprites.append(Sprite(PIECES + 2, around(end, 14), _line_end, (seat, end)))
    return sprites


def street_ghost(plan: CityPlan, street: str, seat: str) -> Sprite:
    stretch = plan.open_stretch(street)
    return Sprite(GHOST, spanning([stretch.start, stretch.end], 12), _faint_line, (seat, stretch))


def draw_line(canvas: Canvas, seat: str, lanes: tuple[Stretch, ...]) -> None:
    path = polyline([lanes[0].start, lanes[0].end])
    for before, lane in pairwise(lanes):
        _bend(path, before, lane)
        path.lineTo(*lane.end)
    canvas.path(path, None, "outline", LANE)
    canvas.path(path, None, seat, LANE - 1.8)
    if dashes := palette.LINE_DASHES.get(seat):
        canvas.path(path, None, "#e6ffffff", 1.8, dashes)


def _lanes(
    plan: CityPlan, seat: str, line: Line, users: dict[str, list[str]]
) -> tuple[Stretch, ...]:
    """Each street of a line, shifted into the seat's own lane."""
    lanes = []
    for a, b in pairwise(line):
        street = plan.city.exits[a][b]
        stretch, sharing = plan.open_stretch(street), users[street]
        aside = (sharing.index(seat) - (len(sharing) - 1) / 2) * (LANE - 0.8)
        ends = stretch.at(0, aside), stretch.at(stretch.length, aside)
        lanes.append(Stretch(*(ends if plan.city.atlas.links[street].ends[0] == a else ends[::-1])))
    return tuple(lanes)


def _bend(path: QPainterPath, before: Stretch, after: Stretch) -> None:
    pull = max(10.0, math.dist(before.end, after.start) * 0.4)
    controls = before.at(before.length + pull), after.at(-pull), after.start
    path.cubicTo(*(QPointF(*point) for point in controls))


@lru_cache(maxsize=512)
def street_name(plan: CityPlan, street: str, lines: int = 0) -> Sprite:
    """On the road while it is empty, and beside it once lines cover it."""
    stretch = plan.open_stretch(street)
    at, room = stretch.at(stretch.length / 2), stretch.length - 4
    if lines:
        aside = max(ROAD_WIDTH, lines * LANE) / 2 + 8
        at = stretch.at(stretch.length / 2, aside * plan.freer_side(street))
    name = plan.city.atlas.links[street].name
    arguments = (at, name, stretch.reading_angle, room, bool(lines))
    bounds = spanning([stretch.start, stretch.end], 12 + (lines > 0) * 30)
    return Sprite(PIECES, bounds, _draw_name, arguments)


def _draw_name(
    canvas: Canvas, at: Point, name: str, angle: float, room: float, aside: bool
) -> None:
    halo = palette.BLOCKS[0] if aside else None
    canvas.text(at, name, _NAME_SIZE, palette.ROAD_NAME, room=room, angle=angle, halo=halo)


def _faint_line(canvas: Canvas, seat: str, stretch: Stretch) -> None:
    with canvas.at((0, 0), opacity=GHOST_OPACITY):
        draw_line(canvas, seat, (Stretch(stretch.at(8), stretch.at(stretch.length - 8)),))


def _line_end(canvas: Canvas, seat: str, at: Point) -> None:
    canvas.disc(at, 11, "white", "outline", 1.2)
    canvas.emblem(at, 7, seat)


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
        badge = at[0] + 16, at[1] + 2
        canvas.disc(badge, 10, "white", "outline", 1.2)
        canvas.text(badge, str(number), 13, "outline", bold=True, room=17)
