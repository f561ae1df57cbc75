"""The deeds and the city cards, as they are printed. Lengths are millimetres."""

import math

import shapely
from shapely.affinity import affine_transform

from engine.core.words import capital
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.sheet import CityCard, Deed
from engine.games.indonesia.terms import ERAS, VALUES, Era
from gui.game_kit.printed_tracks import cells
from gui.games.indonesia import palette
from gui.games.indonesia.tokens import tile
from gui.graphics.boxes import centre, holds, inset
from gui.graphics.canvas import Box, Canvas, Point, polar, polyline
from gui.graphics.paragraph import paragraph
from gui.graphics.paths import path_of

DEED = (34, 44)
CITY_CARD = (86, 54)
ERA_COLOURS: dict[Era, str] = {"A": "#2c7a57", "B": "#b4501e", "C": "#4b3f8f"}
_ERA_CORNERS: dict[Era, int] = {"A": 32, "B": 4, "C": 6}
_PAPER, _PRINT = palette.PAPER, palette.PRINT
_BADGE = 1.9
_MOST_NUMBERED = 4


def draw_era(canvas: Canvas, at: Point, radius: float, era: Era) -> None:
    """Each era has a shape as well as a colour, for those who print in grey."""
    corners = _ERA_CORNERS[era]
    reach = radius / math.cos(math.pi / corners) ** 0.6
    outline = polyline((polar(at, reach, 360 * n / corners) for n in range(corners)), closed=True)
    canvas.path(outline, ERA_COLOURS[era], _PAPER, radius / 9)
    canvas.text(at, era, radius * 1.2, _PAPER, bold=True)


def _draw_head(canvas: Canvas, box: Box, title: str, era: Era) -> None:
    left, _, width, _ = box
    canvas.box(box, ERA_COLOURS[era], radius=1)
    y = centre(box)[1]
    canvas.text((left + 2, y), title, 3.5, _PAPER, bold=True, align="left", room=width - 10)
    draw_era(canvas, (left + width - 4, y), 2.5, era)


def draw_deed(canvas: Canvas, deed: Deed, province: str) -> None:
    width, height = DEED
    canvas.box((0, 0, width, height), _PAPER, radius=0)
    canvas.box(inset((0, 0, width, height), 2), None, ERA_COLOURS[deed.era], 0.3, 1)
    _draw_head(canvas, (2, 2, width - 4, 7), capital(deed.kind), deed.era)
    tile(canvas, (width / 2, 17), 12.5, deed.kind)
    name = 3, 24, width - 6, 9
    paragraph(canvas, name, province, 3.4, _PRINT, bold=True, align="centre", middle=True)
    if deed.kind != "shipping":
        canvas.text((width / 2, 37), f"{VALUES[deed.kind]} a good", 3.2, _PRINT)
        return
    eras = ERAS[ERAS.index(deed.era) :]
    canvas.text((width / 2, 34.4), "most ships", 2.2, "soft")
    for number, era in enumerate(eras):
        x = width / 2 + 9.2 * (number - (len(eras) - 1) / 2)
        draw_era(canvas, (x - 2, 38.6), 2, era)
        limit = str(deed.ship_limit.get(era, 0))
        canvas.text((x + 2.2, 38.6), limit, 3.6, _PRINT, bold=True, room=3.8)


class CityCards:
    """A wide map lies between a card's head and its names, and a tall one beside them."""

    def __init__(self, isles: Archipelago) -> None:
        self._isles, atlas = isles, isles.atlas
        shapes = {
            province: shapely.union_all([atlas.shape(area) for area in areas])
            for province, areas in isles.provinces.items()
            if areas
        }
        west, north, east, south = shapely.total_bounds([*shapes.values()])
        across, down = east - west, south - north
        self._is_wide = across > 1.3 * down
        self._map: Box = (2, 10, 82, 33) if self._is_wide else (2, 2, 43, 50)
        (x, y), room = centre(self._map), inset(self._map, 1.2)
        scale = min(room[2] / across, room[3] / down)
        move = [scale, 0, 0, scale, x - scale * (west + east) / 2, y - scale * (north + south) / 2]
        self._shapes = {p: affine_transform(s, move).simplify(0.06) for p, s in shapes.items()}
        self._paths = {province: path_of(shape) for province, shape in self._shapes.items()}

    def draw(self, canvas: Canvas, card: CityCard) -> None:
        canvas.box((0, 0, *CITY_CARD), _PAPER, radius=0)
        _draw_head(canvas, (2, 2, 82, 7) if self._is_wide else (46, 2, 38, 7), "City", card.era)
        colour, provinces = ERA_COLOURS[card.era], [*dict.fromkeys(card.provinces)]
        canvas.box(self._map, "#d5e7ea", radius=1)
        for path in self._paths.values():
            canvas.path(path, "#f7efd8", palette.AREA_LINE, 0.08)
        for province in filter(self._paths.__contains__, provinces):
            # Pale enough that the border between two of them shows.
            with canvas.at((0, 0), opacity=0.8):
                canvas.path(self._paths[province], colour, "#000000", 0.14)
        names = [self._isles.province_names[province] for province in provinces]
        box = (2, 43.2, 82, 9.2) if self._is_wide else (46.5, 11, 37.5, 40)
        if len(names) > _MOST_NUMBERED:
            paragraph(canvas, box, ", ".join(names), 3, _PRINT, middle=True)
            return
        self._draw_pins(canvas, provinces, colour)
        places = cells(box, len(names)) if self._is_wide else cells(box, 1, len(names))
        for number, (name, (x, y, room, tall)) in enumerate(zip(names, places, strict=True), 1):
            _draw_badge(canvas, (x + _BADGE, y + tall / 2), number, colour)
            words = x + 4.8, y, room - 4.8, tall
            paragraph(canvas, words, name, 3, _PRINT, bold=True, middle=True)

    def _draw_pins(self, canvas: Canvas, provinces: list[str], colour: str) -> None:
        """Number each province from beside it, since a badge would hide a small one."""
        taken = [self._shapes[province] for province in provinces if province in self._shapes]
        for number, province in enumerate(provinces, 1):
            if not (shape := self._shapes.get(province)):
                continue
            largest = max(shapely.get_parts(shape), key=lambda part: part.area)
            x, y = shapely.maximum_inscribed_circle(largest).coords[0]
            places = [polar((x, y), far, 45 * n) for far in (4.5, 6.5, 9) for n in range(8)]
            at = max(
                (place for place in places if holds(inset(self._map, _BADGE), place)),
                key=lambda at: min(_BADGE + 0.5, shapely.distance(taken, shapely.Point(at)).min()),
            )
            taken.append(shapely.Point(at).buffer(_BADGE))
            canvas.line([at, (x, y)], _PRINT, 0.2)
            canvas.disc((x, y), 0.3, _PRINT)
            _draw_badge(canvas, at, number, colour)


def _draw_badge(canvas: Canvas, at: Point, number: int, colour: str) -> None:
    canvas.disc(at, _BADGE, _PAPER, colour, 0.35)
    canvas.text(at, str(number), 2.6, _PRINT, bold=True)
