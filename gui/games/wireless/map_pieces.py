"""The map: Locations, and what stands on them."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from engine.games.wireless import facts
from engine.games.wireless.chart import number_of
from engine.games.wireless.position import DiscardDue, RewardDue, WirelessPosition
from engine.games.wireless.sheet import Sheet, as_bonus
from engine.games.wireless.terms import REACHES, side_of
from gui.games.wireless import art, palette
from gui.games.wireless.layout import (
    RADIUS,
    SMALL_RADIUS,
    STATION_SIZE,
    Layout,
    bearing,
    station_point,
)
from gui.graphics.canvas import Canvas, Point, around, circle, polar, spanning
from gui.graphics.sprite import PIECES, Sprite

SIGNAL_SIZE = 26
_NEUTRAL = "grey"


@lru_cache(maxsize=2)
def printed(layout: Layout, sheet: Sheet) -> list[Sprite]:
    """Return the Locations, with as much as is known of them."""
    sprites = []
    for location, at in layout.locations.items():
        known = (location, sheet.value(facts.bonus(location)), sheet.track_of(location))
        sprites.append(Sprite(PIECES, around(at, RADIUS + 20), _draw_location, (at, *known)))
    for at, (value, name) in _unnumbered(layout, sheet).items():
        name_corner = [(at[0] + 62, at[1] - 18)] if name else []
        bounds = spanning([at, *name_corner], SMALL_RADIUS + 2)
        sprites.append(Sprite(PIECES, bounds, _draw_small_location, (at, value, name)))
    return sprites


def pieces(layout: Layout, sheet: Sheet, position: WirelessPosition) -> Iterator[Sprite]:
    automa = position.automa
    yield from _tokens(layout, sheet, position)
    for location in position.laid:
        at = polar(layout.locations[location], RADIUS + 12, 305)
        angle = bearing(layout.locations[location], layout.arrow_point(location, 0))
        tile = (at, 30, side_of(location), angle)
        yield Sprite(PIECES + 1, around(at, 18), art.arrow_tile, tile)
    for location in position.stations:
        at = station_point(layout.locations[location])
        drawn_station = (side_of(location), at, STATION_SIZE, automa)
        yield Sprite(PIECES + 2, around(at, STATION_SIZE / 2), art.piece, drawn_station)
    if isinstance(due := position.next_due, RewardDue | DiscardDue):
        at = layout.locations[due.location]
        yield Sprite(PIECES - 1, around(at, RADIUS + 24), _draw_waves, (at,))


def next_token_point(layout: Layout, sheet: Sheet, position: WirelessPosition, at: Point) -> Point:
    """Return where one more token would lie on the Location that is drawn at a point."""
    return _token_point(layout, at, sum(p == at for p, _ in _lying(layout, sheet, position)))


def _token_point(layout: Layout, at: Point, earlier: int) -> Point:
    # Around the lower left rim, which leaves the number and the bonus in view.
    return polar(at, layout.radius(at) + 4, 240 - 36 * earlier)


def _lying(layout: Layout, sheet: Sheet, position: WirelessPosition) -> list[tuple[Point, str]]:
    tokens = [(at, _NEUTRAL) for at in _neutral_points(layout, sheet)]
    for location, sent in sorted(position.sent.items()):
        tokens += [(at, position.automa) for at in layout.signal_points(sheet, location)[:sent]]
    return tokens + [(layout.locations[location], position.player) for location in position.marked]


def _tokens(layout: Layout, sheet: Sheet, position: WirelessPosition) -> Iterator[Sprite]:
    lying = Counter[Point]()
    for at, colour in _lying(layout, sheet, position):
        spot = _token_point(layout, at, lying[at])
        lying[at] += 1
        drawn = (spot, colour, colour == position.player)
        yield Sprite(PIECES + 3, around(spot, SIGNAL_SIZE / 2 + 2), _draw_token, drawn)


@lru_cache(maxsize=2)
def _neutral_points(layout: Layout, sheet: Sheet) -> list[Point]:
    numbered = [at for number, at in layout.locations.items() if sheet.has_neutral_token(number)]
    small = _unnumbered(layout, sheet).items()
    return numbered + [at for at, (value, _) in small if value == sheet.settings.neutral_bonus]


def _unnumbered(layout: Layout, sheet: Sheet) -> dict[Point, tuple[str | None, str]]:
    """Return each small disc's bonus, or the Location that it stands for, and its name."""
    found: dict[Point, tuple[str | None, str]] = {}
    for node in layout.chart.nodes.values():
        if not number_of(node):
            fact = sheet.told_bonus(node)
            found[layout.nodes[node.id]] = sheet.value(fact) if fact else None, node.name
    for location in layout.locations:
        for reach in range(len(REACHES)):
            if not layout.chart.target(location, reach):
                value = sheet.value(facts.target(location, reach))
                found[layout.arrow_point(location, reach)] = value, ""
    return found


def _draw_location(
    canvas: Canvas, at: Point, location: int, bonus: str | None, track: int | None
) -> None:
    canvas.disc(at, RADIUS, palette.LAND, palette.SHORE, 2.5)
    canvas.text((at[0], at[1] - 4 * bool(track)), str(location), 24, bold=True)
    if track:
        canvas.text((at[0], at[1] + 14), f"T{track}", 13, "soft")
    if shown := as_bonus(bonus):
        art.piece(canvas, shown, polar(at, RADIUS + 6, 118), 28)


def _draw_small_location(canvas: Canvas, at: Point, value: str | None, name: str) -> None:
    is_reference = value is not None and value.isdecimal()
    dashes = (2, 2) if value is None or is_reference else ()
    canvas.path(
        circle(at, SMALL_RADIUS),
        palette.SEA if dashes else palette.LAND,
        palette.SHORE,
        1.5,
        dashes,
    )
    if bonus := as_bonus(value):
        art.piece(canvas, bonus, at, 25)
    elif value != facts.NO_BONUS:
        canvas.text(at, value or "?", 16, "soft", bold=is_reference)
    if name:
        above = at[0] + 9, at[1] - SMALL_RADIUS - 7
        canvas.text(above, name, 14, "soft", align="left", room=70, halo=palette.SEA)


def _draw_token(canvas: Canvas, at: Point, colour: str, is_players: bool) -> None:
    if is_players:
        canvas.emblem(at, 11, colour)
    elif colour == _NEUTRAL:
        canvas.disc(at, 9.5, colour, "outline", 1.2)
        canvas.text(at, "N", 13, "white", bold=True)
    else:
        art.piece(canvas, "signal", at, SIGNAL_SIZE, colour)


def _draw_waves(canvas: Canvas, at: Point) -> None:
    """Draw rings around the station that the questions are about."""
    for ring in (1, 2, 3):
        canvas.disc(at, RADIUS + 7 * ring, None, "accent", 4 - ring)
