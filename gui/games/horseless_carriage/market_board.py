"""The market, its axes, and what lies on it."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache, lru_cache

from engine.core.words import capital
from engine.games.horseless_carriage.box import Box as Components
from engine.games.horseless_carriage.corrections import Layer
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.status import axis_demands
from engine.games.horseless_carriage.terms import (
    MARKET_SIDE,
    NUMERALS,
    CarType,
    Dimension,
    Window,
    band_mark,
    quadrant_mark,
)
from gui.games.horseless_carriage import art, palette
from gui.games.horseless_carriage.layout import MARKET, Layout
from gui.games.horseless_carriage.windows import Windows
from gui.graphics.boxes import centre, inset
from gui.graphics.canvas import Box, Canvas, Point, around
from gui.graphics.sprite import BACKDROP, GHOST, GLOW, PIECES, Sprite

_Held = tuple[tuple[CarType, int], ...]
# By the number of types in a niche: a buyer's size, and each one's offset from the centre.
_BUYERS: dict[int, tuple[float, list[Point]]] = {
    1: (48, [(0, -9)]),
    2: (36, [(-18, -14), (17, -4)]),
    3: (29, [(-21, -20), (20, -20), (-1, 1)]),
}
_SPARKS: list[Point] = [(-25, 26), (-2, 26), (21, 26)]


class MarketBoard:
    def __init__(self, box: Components, layout: Layout) -> None:
        self._box, self._layout = box, layout
        self._windows = Windows(layout)
        self._axis = cache(lambda *shown: [*self._demands(*shown)])

    def backdrop(self) -> Sprite:
        return Sprite(BACKDROP, inset(MARKET, -2), self._print)

    def sprites(self, position: CarriagePosition) -> Iterator[Sprite]:
        layout, niches = self._layout, self._box.market.niches
        for axis, dimension in enumerate(() if position.phase == "tracks" else position.active):
            specs = axis_demands(self._box, position, dimension)
            yield from self._axis(bool(axis), dimension, specs)
        for band, price in enumerate(position.prices):
            if area := layout.box_of(position, band_mark(band)):
                yield Sprite(PIECES, area, _price, (centre(area), band, price))
        for niche in {*position.buyers, *position.sparks}:
            buyers = tuple(position.buyers.get(niche, {}).items())
            sparks = tuple(position.sparks.get(niche, {}).items())
            price = position.prices[niches[niche].band]
            yield from _niche_sprites(layout.niches[niche], buyers, sparks, price)
        yield from self._windows.sprites(position)
        for seat in position.face_down:
            at = self.card_point(position, seat)
            yield Sprite(PIECES + 5, around(at, 21), art.card_back, (at, seat))

    def ghost_window(
        self, position: CarriagePosition, seat: str, name: str, window: Window
    ) -> Sprite:
        return self._windows.ghost(position, seat, name, window)

    def pin(self, window: Window) -> Sprite:
        """Return a dot for a window's centre. It lies over the buyers, which would hide a glow."""
        at = self._layout.pins[window]
        return Sprite(GHOST - 1, around(at, 10), Canvas.disc, (at, 8, "glow", "outline", 1.5))

    def card_point(self, position: CarriagePosition, seat: str, quadrant: str = "") -> Point:
        """Return where a seat's card lies, or would lie in the quadrant with this mark.

        Each seat has its own place in the row, so no card moves when another joins it.
        """
        mark = quadrant or quadrant_mark(position.face_down[seat].quadrant)
        x, y = centre(self._layout.quadrants[mark])
        return x + 36 * (position.colours.index(seat) - (len(position.seats) - 1) / 2), y

    def piece_points(self, area: Box, layer: Layer, types: int) -> list[Point]:
        """Return where a niche's buyers or sparks lie, in the alphabetical order of their types."""
        x, y = centre(area)
        offsets = _BUYERS[types][1] if layer == "buyers" else _SPARKS[:types]
        return [(x + dx, y + dy) for dx, dy in offsets]

    def shade(self, served: frozenset[str], colour: str) -> Sprite:
        return Sprite(GLOW - 5, MARKET, self._shade, (served, colour))

    def _shade(self, canvas: Canvas, served: frozenset[str], colour: str) -> None:
        for niche, area in self._layout.niches.items():
            if niche in served:
                with canvas.at((0, 0), opacity=0.3):
                    canvas.box(inset(area, 2), colour, radius=4)
            else:
                canvas.box(area, palette.OUT_OF_REACH, radius=0)

    def _demands(
        self, is_vertical: bool, dimension: Dimension, specs: tuple[int, ...]
    ) -> Iterator[Sprite]:
        cells, colour = self._layout.cells, self._box.colour(dimension)
        for spec in dict.fromkeys(specs):
            start, length = specs.index(spec) + 0.03, specs.count(spec) - 0.06
            area = cells(start, -0.65, length, 0.37)
            if is_vertical:
                area = cells(-0.65, start, 0.37, length)
            yield Sprite(GLOW - 6, area, _demand, (area, dimension, colour, spec))

    def _print(self, canvas: Canvas) -> None:
        layout, market = self._layout, self._box.market
        canvas.box(MARKET, palette.BOARD, palette.FRAME, 2, 12)
        for niche in market.niches.values():
            canvas.box(layout.niches[niche.id], palette.BANDS[niche.band], palette.GRID, 1, 0)
        for quadrant, numeral in NUMERALS.items():
            area = layout.cells(*market.quadrant(quadrant))
            canvas.text(centre(area), numeral, 120, palette.NUMERAL, bold=True)
            canvas.box(area, None, palette.QUADRANT, 2.5, 0)
        for index in range(MARKET_SIDE):
            for at in (layout.point(index + 0.5, -0.15), layout.point(-0.15, index + 0.5)):
                canvas.text(at, str(index + 1), 17, "soft", bold=True)
        for index, kind in enumerate(self._box.types):
            area = layout.cells(MARKET_SIDE + 0.14, 5.35 - 2.5 * index, 0.44, 2.3)
            _legend(canvas, area, kind, self._box.sheet.bonuses[kind])


def _legend(canvas: Canvas, area: Box, kind: CarType, bonus: int) -> None:
    """The words run along the market's edge, and the pictures stay upright."""
    (x, y), is_upright = centre(area), area[3] > area[2]
    buyer, spark, words = ((x, y - d) if is_upright else (x + d, y) for d in (-72, -44, -28))
    art.buyer(canvas, kind, buyer, 30)
    art.spark(canvas, kind, spark, 20)
    text = art.SHORT_NAMES[kind] + (f" +${bonus}" if bonus else "")
    canvas.text(words, text, 15, "soft", align="left", angle=-90 * is_upright)


def _demand(canvas: Canvas, area: Box, dimension: str, colour: str, spec: int) -> None:
    canvas.box(area, colour)
    ink = palette.ink_on(colour)
    with canvas.at(centre(area), angle=-90 if area[3] > area[2] else 0):
        art.icon(canvas, dimension, (-58, 0), 19, ink)
        canvas.text((10, 0), f"{capital(dimension)} {spec}", 18, ink, bold=True, room=112)


def _price(canvas: Canvas, at: Point, band: int, price: int) -> None:
    canvas.disc(at, 22, palette.BANDS[band], palette.FRAME, 1.5)
    if price:
        canvas.disc(at, 17.5, palette.BRASS, palette.PRINT, 1.2)
        canvas.text(at, f"${price}", 20, palette.PRINT, bold=True, room=30)
    else:
        canvas.text(at, "$", 20, palette.FRAME, bold=True)


@lru_cache(maxsize=256)
def _niche_sprites(area: Box, buyers: _Held, sparks: _Held, price: int) -> list[Sprite]:
    """The pictures are apart from the numbers, which change more often."""
    at, buyers, sparks = centre(area), (*sorted(buyers),), (*sorted(sparks),)
    layers: list[tuple[Callable[..., None], Hashable]] = [
        (_sparks, sparks),
        (_buyers, tuple(kind for kind, _ in buyers)),
        (_buyer_counts, buyers if any(number > 1 for _, number in buyers) else ()),
        (_niche_price, price if buyers and len(sparks) < len(_SPARKS) else 0),
    ]
    return [
        Sprite(PIECES + 2 + layer / 10, area, draw, (at, shown))
        for layer, (draw, shown) in enumerate(layers)
        if shown
    ]


def _sparks(canvas: Canvas, at: Point, sparks: _Held) -> None:
    for (kind, number), (dx, dy) in zip(sparks, _SPARKS, strict=False):
        x, y = at[0] + dx, at[1] + dy
        art.spark(canvas, kind, (x, y), 21)
        if number > 1:
            canvas.text((x + 10, y + 3), str(number), 15, bold=True, halo=palette.SPACE)


def _buyers(canvas: Canvas, at: Point, kinds: tuple[CarType, ...]) -> None:
    size, places = _BUYERS[len(kinds)]
    for kind, (dx, dy) in zip(kinds, places, strict=True):
        art.buyer(canvas, kind, (at[0] + dx, at[1] + dy), size)


def _buyer_counts(canvas: Canvas, at: Point, buyers: _Held) -> None:
    size, places = _BUYERS[len(buyers)]
    for (_, number), (dx, dy) in zip(buyers, places, strict=True):
        if number > 1:
            corner = at[0] + min(27, dx + size * 0.38), at[1] + dy + size * 0.34
            art.badge(canvas, corner, number, 9.5)


def _niche_price(canvas: Canvas, at: Point, price: int) -> None:
    canvas.text((at[0] + 33, at[1] + 24), f"${price}", 15, "soft", bold=True, align="right")
