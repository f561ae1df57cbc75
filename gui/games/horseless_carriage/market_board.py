"""The market, its axes, and what lies on it."""

from collections.abc import Iterator

from engine.core.words import capital
from engine.games.horseless_carriage.box import Box as Components
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.terms import (
    MARKET_SIDE,
    NUMERALS,
    CarType,
    Window,
    band_mark,
)
from gui.games.horseless_carriage import art, palette
from gui.games.horseless_carriage.layout import MARKET, Layout, centre, inset
from gui.table.canvas import Box, Canvas, Point, around
from gui.table.sprite import BACKDROP, GHOST, GLOW, PIECES, Sprite

_Held = tuple[tuple[CarType, int], ...]
# By the number of types in a niche: a buyer's size, and each one's offset from the centre.
_BUYERS: dict[int, tuple[float, list[Point]]] = {
    0: (0, []),
    1: (48, [(0, -9)]),
    2: (36, [(-18, -14), (17, -4)]),
    3: (29, [(-21, -20), (20, -20), (-1, 1)]),
}
_SPARKS: list[Point] = [(-25, 26), (-2, 26), (21, 26)]


class MarketBoard:
    def __init__(self, box: Components, layout: Layout) -> None:
        self._box, self._layout = box, layout

    def backdrop(self) -> Sprite:
        return Sprite(BACKDROP, inset(MARKET, -2), self._print)

    def sprites(self, position: CarriagePosition) -> Iterator[Sprite]:
        layout = self._layout
        yield from self._axes(position)
        for band, price in enumerate(position.prices):
            if area := layout.box_of(position, band_mark(band)):
                yield Sprite(PIECES, area, _price, (centre(area), band, price))
        for niche in {*position.buyers, *position.sparks}:
            buyers, sparks = (
                tuple(sorted(pieces.get(niche, {}).items()))
                for pieces in (position.buyers, position.sparks)
            )
            price = position.prices[self._box.market.niches[niche].band]
            area = layout.niches[niche]
            yield Sprite(PIECES + 2, area, _niche, (area, buyers, sparks, price))
        for seat, company in position.companies.items():
            for name, window in company.windows.items():
                yield self.window(position, seat, name, window)
        for seat in position.face_down:
            at = self.card_point(position, seat)
            yield Sprite(PIECES + 5, around(at, 21), art.card_back, (at, seat))

    def window(
        self, position: CarriagePosition, seat: str, name: str, window: Window, ghost: bool = False
    ) -> Sprite:
        # Each seat's frame has its own inset, so that windows on the same niches all show.
        rank = position.colours.index(seat)
        area = self._layout.windows[window]
        pin = self._layout.pins[window] if ghost else None
        z = GHOST if ghost else PIECES + rank / 10
        return Sprite(z, inset(area, -12), _window, (inset(area, 2 * rank), seat, name, rank, pin))

    def pin(self, window: Window) -> Sprite:
        """Over the buyers, which would hide its glow."""
        at = self._layout.pins[window]
        return Sprite(GHOST - 1, around(at, 10), Canvas.disc, (at, 8, "glow", "outline", 1.5))

    def card_point(self, position: CarriagePosition, seat: str) -> Point:
        quadrant = position.face_down[seat].quadrant
        there = [s for s in position.colours if s in position.face_down]
        there = [s for s in there if position.face_down[s].quadrant == quadrant]
        x, y = centre(self._layout.cells(*self._box.market.quadrant(quadrant)))
        return x + 30 * (there.index(seat) - (len(there) - 1) / 2), y

    def piece_points(self, area: Box, what: str, types: int) -> list[Point]:
        """Where a niche's buyers or sparks lie, in the alphabetical order of their types."""
        x, y = centre(area)
        offsets = _BUYERS[types][1] if what == "buyers" else _SPARKS[:types]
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

    def _axes(self, position: CarriagePosition) -> Iterator[Sprite]:
        axis, cells = self._box.sheet.axis, self._layout.cells
        for is_vertical, dimension in enumerate(position.active):
            colour = self._box.sheet.dimensions[dimension].colour
            for above in dict.fromkeys(axis):
                start, length = axis.index(above) + 0.03, axis.count(above) - 0.06
                area = cells(start, -0.65, length, 0.37)
                if is_vertical:
                    area = cells(-0.65, start, 0.37, length)
                spec = position.minimum(dimension) + above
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


def _niche(canvas: Canvas, area: Box, buyers: _Held, sparks: _Held, price: int) -> None:
    x, y = centre(area)
    size, places = _BUYERS[len(buyers)]
    for (kind, _), (dx, dy) in zip(buyers, places, strict=True):
        art.buyer(canvas, kind, (x + dx, y + dy), size)
    for (_, number), (dx, dy) in zip(buyers, places, strict=True):
        if number > 1:
            art.badge(canvas, (x + min(27, dx + size * 0.38), y + dy + size * 0.34), number, 9.5)
    for (kind, number), (dx, dy) in zip(sparks, _SPARKS, strict=False):
        art.spark(canvas, kind, (x + dx, y + dy), 21)
        if number > 1:
            canvas.text((x + dx + 10, y + dy + 3), str(number), 15, bold=True, halo=palette.SPACE)
    if buyers and price and len(sparks) < 3:
        canvas.text((x + 34, y + 28), f"${price}", 15, "soft", bold=True, align="right")


def _window(canvas: Canvas, area: Box, seat: str, name: str, rank: int, pin: Point | None) -> None:
    left, top, width, _ = area
    if pin:
        with canvas.at((0, 0), opacity=0.2):
            canvas.box(area, seat)
        canvas.disc(pin, 6, seat, "outline", 1.2)
    art.window_frame(canvas, area, seat, 4)
    tab = min(width - 8, 96)
    x = left + 4 + (width - 8 - tab) * rank / 4
    canvas.box((x, top - 9, tab, 17), seat, "outline", 1, 5)
    canvas.emblem((x + 9, top - 0.5), 5, seat, palette.ink_on(seat))
    ink = palette.ink_on(seat)
    canvas.text((x + 18, top - 0.5), name, 14, ink, bold=True, align="left", room=tab - 21)
