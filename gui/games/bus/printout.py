"""Bus on paper: the city, the action board, the clock and the score track."""

from engine.core.words import capital
from engine.games.bus.game import Bus
from engine.games.bus.terms import (
    ACTION_NAMES,
    ACTIONS,
    BUILDINGS,
    BY_BUS_MAXIMUM,
    RESOLVED_BACKWARDS,
    SLOT_COUNTS,
    SLOT_LETTERS,
    TIME_STONES,
    Action,
)
from gui.game_kit.printed_tracks import NOTE, Heading, Space, cells, panel, track
from gui.game_kit.printout import Gauge, Printout, map_sprites
from gui.game_kit.schematic import PAPER_EDGE
from gui.games.bus import palette
from gui.games.bus.drawing import BusDrawing
from gui.games.bus.layout import SPOT_RADIUS
from gui.graphics.boxes import centre, grown, inset
from gui.graphics.canvas import Box, Canvas, Point, polar, polyline
from gui.graphics.paragraph import paragraph
from gui.graphics.sprite import BACKDROP, Sprite
from gui.graphics.turning import Turning

_GAUGE = Gauge("building", 18, 2 * SPOT_RADIUS, "It just covers a building spot.")
_LAST_SCORE = 20
_SLOT_RADIUS = 8.5
_RULES: dict[Action, str] = {
    "line": "Lay streets; one more with five seats.",
    "bus": "Gain a bus. M is the most buses that any seat has.",
    "passengers": "Bring passengers to the stations.",
    "buildings": "Build in the lowest zone with room.",
    "clock": "You may stop time, and take a time stone. Otherwise the clock moves on.",
    "vroom": "One ride and one point for each of your buses.",
    "start": "Take the start bus. If nobody does, it moves one seat clockwise.",
}


def printout(game: Bus) -> Printout:
    drawing = BusDrawing(game, Turning())
    # The window rounds the map's corners, and scissors do not.
    bounds = grown(drawing.map_bounds, 6)
    ground = Sprite(BACKDROP - 1, bounds, Canvas.box, (bounds, palette.GROUND, None, 1, 0))
    order = "Fill each action from A. Resolve from top to bottom, and from left to right."
    stones = "Each time stone costs a point. Taking the last one ends the game."
    scores = [Space(str(score)) for score in range(_LAST_SCORE + 1)]
    parts = [
        panel(Heading("Action board", order, palette.STATION), 200, _draw_actions),
        panel(Heading("Clock", stones, palette.STATION), 100, _draw_clock),
        track(Heading("Score track", "A point for each ride.", palette.STATION), scores, 7, 24),
    ]
    pieces = (
        f"{game.city.sheet.passengers} passengers, buildings for {len(game.city.spots)} spots, "
        f"{TIME_STONES} time stones, the start bus, a marker for the clock, and each seat’s pieces."
    )
    return Printout(bounds, [ground, *map_sprites(drawing)], _GAUGE, parts, pieces)


def _draw_actions(canvas: Canvas, box: Box) -> None:
    left, top, width, height = box
    shares = {action: 34 if SLOT_COUNTS[action] > 1 else 22 for action in ACTIONS}
    for number, (action, share) in enumerate(shares.items(), 1):
        tall = height * share / sum(shares.values())
        _draw_action(canvas, inset((left, top, width, tall), 0.6), number, action)
        top += tall


def _draw_action(canvas: Canvas, box: Box, number: int, action: Action) -> None:
    left, top, width, height = box
    canvas.box(box, "card", PAPER_EDGE, 0.3, 2)
    canvas.disc((left + 5.5, top + 5.5), 3, palette.STATION)
    canvas.text((left + 5.5, top + 5.5), str(number), 3.6, "card", bold=True)
    canvas.text((left + 10.5, top + 5.5), ACTION_NAMES[action], 4.4, bold=True, align="left")
    places = cells((left + 2, top + 9, width - 4, height - 9), len(SLOT_LETTERS))
    if SLOT_COUNTS[action] == 1:
        paragraph(canvas, (left + 10.5, top + 10, 120, 9), _RULES[action], NOTE, "soft")
        _draw_slot(canvas, (centre(places[-1])[0], top + height / 2), "")
        return
    at = left + width - 4, top + 5.5
    canvas.text(at, _RULES[action], NOTE, "soft", align="right", room=100)
    for slot, place in enumerate(places[:: -1 if action in RESOLVED_BACKWARDS else 1]):
        worth = f"M − {slot}" if slot else "M"
        _draw_slot(canvas, centre(place), SLOT_LETTERS[slot], worth * (action in BY_BUS_MAXIMUM))


def _draw_slot(canvas: Canvas, at: Point, letter: str, worth: str = "") -> None:
    x, y = at
    canvas.disc(at, _SLOT_RADIUS, "window", PAPER_EDGE, 0.4)
    canvas.text((x, y - 2 * bool(worth)), letter, 5.5, "soft", bold=True)
    canvas.text((x, y + 3.4), worth, 3.1, "soft")


def _draw_clock(canvas: Canvas, box: Box) -> None:
    left, top, _, height = box
    middle, radius, dial = (left + 53, top + height / 2), height / 2 - 2, 27
    canvas.disc(middle, radius, "card", palette.STATION, 1.4)
    for hour in range(12):
        canvas.line([polar(middle, radius - inward, 30 * hour) for inward in (2, 4.5)], "soft", 0.7)
    for number, kind in enumerate(BUILDINGS):
        angle = 120 * number
        x, y = polar(middle, dial, angle)
        canvas.art(f"pieces/bus/{kind}", (x, y - 1), 23)
        canvas.text((x, y + 13.5), capital(kind) + " (start)" * (not number), 3.2, bold=True)
        canvas.line((polar(middle, dial, angle + turn) for turn in range(42, 77, 2)), "soft", 0.9)
        head = [
            polar(middle, dial + out, angle + turn) for out, turn in ((0, 83), (2, 75), (-2, 75))
        ]
        canvas.path(polyline(head, closed=True), "soft")
    canvas.disc(middle, 1.8, palette.STATION)
    canvas.text((left + 136, top + 6), "Time stones", 4.4, bold=True)
    places = cells((left + 110, top + 12, 52, 78), 2, -(-TIME_STONES // 2))[:TIME_STONES]
    for place in places:
        canvas.disc(centre(place), 11, "card", PAPER_EDGE, 0.4)
        with canvas.at(centre(place), opacity=0.45):
            canvas.art("pieces/bus/stone", (0, 0), 13)
    x, y = centre(places[-1])
    paragraph(canvas, (x + 13, y - 8, 26, 16), "One fewer with three seats", NOTE, middle=True)
