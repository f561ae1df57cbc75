"""The map: Locations, arrows, and what stands on them."""

import math
from collections import Counter
from collections.abc import Iterator

from engine.games.wireless import facts
from engine.games.wireless.chart import number_of
from engine.games.wireless.position import DiscardDue, RewardDue, WirelessPosition
from engine.games.wireless.sheet import Sheet, as_bonus
from engine.games.wireless.terms import REACHES, side_of
from gui.games.wireless import art
from gui.games.wireless.plan import (
    RADIUS,
    SMALL_RADIUS,
    STATION_SIZE,
    WIDTH,
    MapPlan,
    station_point,
)
from gui.table.canvas import Box, Canvas, Point, around, circle, polar, polyline
from gui.table.schematic import boxed, panel
from gui.table.sprite import BACKDROP, PIECES, Sprite

SIGNAL_SIZE = 26
_SCHEMATIC = "A schematic, not your map. You can place the Locations in the board editor."


def backdrop(plan: MapPlan) -> Sprite:
    return boxed(BACKDROP, plan.box, _draw_backdrop, plan)


def printed(plan: MapPlan, sheet: Sheet) -> Iterator[Sprite]:
    """The Locations, with as much as is known of them."""
    for location, at in plan.locations.items():
        known = (location, sheet.value(facts.bonus(location)), sheet.track_of(location))
        yield Sprite(PIECES, around(at, RADIUS + 20), _draw_location, (at, *known))
    for at, (value, name) in _unnumbered(plan, sheet).items():
        yield Sprite(PIECES, around(at, 82), _draw_small_location, (at, value, name))


def pieces(plan: MapPlan, sheet: Sheet, position: WirelessPosition) -> Iterator[Sprite]:
    automa = position.automa
    tokens: list[tuple[Point, str]] = [
        *((at, "grey") for n, at in plan.locations.items() if sheet.has_neutral_token(n)),
        *(
            (at, "grey")
            for at, (value, _) in _unnumbered(plan, sheet).items()
            if value == sheet.settings.neutral_bonus
        ),
        *(
            (plan.signal_point(sheet, location, reach), automa)
            for location, sent in sorted(position.sent.items())
            for reach in range(sent)
        ),
        *((plan.locations[location], position.player) for location in position.marked),
    ]
    numbered, lying = set(plan.locations.values()), Counter[Point]()
    for at, colour in tokens:
        # Around the lower left rim, which leaves the number and the bonus in view.
        spot = polar(at, RADIUS + 3 if at in numbered else SMALL_RADIUS, 240 - 36 * lying[at])
        lying[at] += 1
        drawn = (spot, colour, colour == position.player)
        yield Sprite(PIECES + 3, around(spot, SIGNAL_SIZE), _draw_token, drawn)
    for location in position.laid:
        at = polar(plan.locations[location], RADIUS + 12, 305)
        bearing = _bearing(plan.locations[location], plan.arrow_point(location, 0))
        tile = (at, 30, side_of(location), bearing)
        yield Sprite(PIECES + 1, around(at, 18), art.arrow_tile, tile)
    for location in position.stations:
        at = station_point(plan.locations[location])
        drawn_station = (side_of(location), at, STATION_SIZE, automa)
        yield Sprite(PIECES + 2, around(at, STATION_SIZE / 2), art.piece, drawn_station)
    if isinstance(due := position.next_due, RewardDue | DiscardDue):
        at = plan.locations[due.location]
        yield Sprite(PIECES - 1, around(at, RADIUS + 24), _draw_waves, (at,))


def _unnumbered(plan: MapPlan, sheet: Sheet) -> dict[Point, tuple[str | None, str]]:
    """Each small disc: its bonus, or the number of the Location that it stands for; its name."""
    found: dict[Point, tuple[str | None, str]] = {}
    for node in plan.chart.nodes.values():
        if not number_of(node):
            fact = sheet.told_bonus(node)
            found[plan.nodes[node.id]] = sheet.value(fact) if fact else None, node.name
    for location in plan.locations:
        for reach in range(len(REACHES)):
            if not plan.chart.target(location, reach):
                value = sheet.value(facts.target(location, reach))
                found[plan.arrow_point(location, reach)] = value, ""
    return found


def _bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def _draw_backdrop(canvas: Canvas, box: Box, plan: MapPlan) -> None:
    height = box[3]
    panel(canvas, box, art.SEA)
    for x in range(50, WIDTH, 100):
        canvas.line([(x, 2), (x, height - 2)], art.GRATICULE)
    for y in range(50, int(height), 100):
        canvas.line([(2, y), (WIDTH - 2, y)], art.GRATICULE)
    for location, at in plan.locations.items():
        for reach in range(len(REACHES)):
            is_drawn = plan.chart.target(location, reach) is not None
            end = plan.arrow_point(location, reach)
            is_numbered = end in plan.locations.values()
            _draw_arrow(canvas, at, end, RADIUS if is_numbered else SMALL_RADIUS, is_drawn)
    if plan.has_schematic:
        at = (WIDTH / 2, plan.schematic_top + 19)
        canvas.text(at, _SCHEMATIC, 15, "soft", italic=True, halo=art.SEA)


def _draw_arrow(canvas: Canvas, start: Point, end: Point, gap: float, is_drawn: bool) -> None:
    bearing = _bearing(end, start)
    tip = polar(end, gap + 1, bearing)
    size = 11 if is_drawn else 8
    canvas.path(polyline([start, tip]), None, art.ROUTE, 2, () if is_drawn else (1, 2.5))
    head = [tip, polar(tip, size, bearing - 28), polar(tip, size, bearing + 28)]
    canvas.path(polyline(head, closed=True), art.ROUTE)


def _draw_location(
    canvas: Canvas, at: Point, location: int, bonus: str | None, track: int | None
) -> None:
    canvas.disc(at, RADIUS, art.LAND, art.SHORE, 2.5)
    canvas.text((at[0], at[1] - 4 * bool(track)), str(location), 24, bold=True)
    if track:
        canvas.text((at[0], at[1] + 14), f"T{track}", 12, "soft")
    if shown := as_bonus(bonus):
        art.piece(canvas, shown, polar(at, RADIUS + 6, 118), 28)


def _draw_small_location(canvas: Canvas, at: Point, value: str | None, name: str) -> None:
    is_reference = value is not None and value.isdecimal()
    dashes = (2, 2) if value is None or is_reference else ()
    canvas.path(circle(at, SMALL_RADIUS), art.SEA if dashes else art.LAND, art.SHORE, 1.5, dashes)
    if bonus := as_bonus(value):
        art.piece(canvas, bonus, at, 25)
    elif value != facts.NO_BONUS:
        canvas.text(at, value or "?", 16, "soft", bold=is_reference)
    if name:
        above = at[0] + 9, at[1] - SMALL_RADIUS - 7
        canvas.text(above, name, 14, "soft", align="left", room=70, halo=art.SEA)


def _draw_token(canvas: Canvas, at: Point, colour: str, is_players: bool) -> None:
    if is_players:
        canvas.emblem(at, 11, colour)
    elif colour == "grey":
        canvas.disc(at, 8.5, colour, "outline", 1.2)
        canvas.text(at, "N", 11, "white", bold=True)
    else:
        art.piece(canvas, "signal", at, SIGNAL_SIZE, colour)


def _draw_waves(canvas: Canvas, at: Point) -> None:
    """The station that the questions are about."""
    for ring in (1, 2, 3):
        canvas.disc(at, RADIUS + 7 * ring, None, "accent", 4 - ring)
