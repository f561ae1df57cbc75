"""The windows on the market, each with its dealership's name."""

from collections.abc import Iterator, Sequence

from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.terms import Window
from gui.games.horseless_carriage import art, palette
from gui.games.horseless_carriage.layout import CELL, MARKET, Layout
from gui.graphics.boxes import centre, inset, overlap
from gui.graphics.canvas import Box, Canvas, Point, rounded, spanning
from gui.graphics.sprite import GHOST, PIECES, Sprite

_DASHES = (3.0, 2.0)


class Windows:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    def sprites(self, position: CarriagePosition) -> Iterator[Sprite]:
        for seat, name, frame, tab in self._laid(position):
            z = PIECES + position.colours.index(seat) / 10
            yield Sprite(z, inset(frame, -4), art.window_frame, (frame, seat, 4))
            yield Sprite(PIECES + 1, inset(tab, -1), _tab, (tab, seat, name))

    def ghost(self, position: CarriagePosition, seat: str, name: str, window: Window) -> Sprite:
        frame, pin = self._frame(position, seat, window), self._layout.pins[window]
        others = [tab for *of, _, tab in self._laid(position) if of != [seat, name]]
        tab = _place_tab(frame, name, others)
        bounds = spanning([*_corners(frame), *_corners(tab)], 4)
        return Sprite(GHOST, bounds, _ghost_window, (frame, tab, seat, name, pin))

    def _laid(self, position: CarriagePosition) -> Iterator[tuple[str, str, Box, Box]]:
        """Yield each window's seat and dealership, its frame, and the tab with its name."""
        tabs: list[Box] = []
        for seat, company in position.companies.items():
            for name, window in company.windows.items():
                frame = self._frame(position, seat, window)
                tabs.append(_place_tab(frame, name, tabs))
                yield seat, name, frame, tabs[-1]

    def _frame(self, position: CarriagePosition, seat: str, window: Window) -> Box:
        """Each seat's frame has its own inset, so that windows on the same niches all show."""
        return inset(self._layout.windows[window], 2 * position.colours.index(seat))


def outline(frame: Box, seat: str) -> Sprite:
    """Return a dashed frame, for a window that a click would lay or that is to be lifted."""
    return Sprite(PIECES + 0.9, inset(frame, -3), _outline, (frame, seat))


def _outline(canvas: Canvas, frame: Box, seat: str) -> None:
    canvas.path(rounded(frame, 4), None, seat, 2.5, _DASHES)


def _place_tab(frame: Box, name: str, taken: Sequence[Box]) -> Box:
    """A dealership's name goes on the corner of its window where it hides fewest other names."""
    left, top, width, height = frame
    length = min(34 + 8 * len(name), 3 * CELL)
    spare = width - length
    starts = (left + 4, left + spare - 4) if spare >= 8 else (left + spare / 2,)
    xs = [max(MARKET[0], min(x, MARKET[0] + MARKET[2] - length)) for x in starts]
    places = [(x, y, length, 17) for y in (top - 10, top + height - 5) for x in xs]
    return min(places, key=lambda place: sum(overlap(place, other) for other in taken))


def _tab(canvas: Canvas, area: Box, seat: str, name: str) -> None:
    x, y, ink = area[0], centre(area)[1], palette.ink_on(seat)
    canvas.box(area, seat, "outline", 1, 5)
    canvas.emblem((x + 9, y), 5, seat, ink)
    canvas.text((x + 18, y), name, 14, ink, bold=True, align="left", room=area[2] - 21)


def _corners(area: Box) -> tuple[Point, Point]:
    return area[:2], (area[0] + area[2], area[1] + area[3])


def _ghost_window(canvas: Canvas, frame: Box, tab: Box, seat: str, name: str, pin: Point) -> None:
    with canvas.at((0, 0), opacity=0.1):
        canvas.box(frame, seat)
    canvas.disc(pin, 6, seat, "outline", 1.2)
    art.window_frame(canvas, frame, seat, 4)
    _tab(canvas, tab, seat, name)
