"""What the hands must add or move after a step that took no decision."""

from collections import Counter
from collections.abc import Iterator

from engine.core.speech import Event
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.terms import (
    CAR_TYPES,
    MARKET_SIDE,
    CarType,
    Window,
    read_buyer_mark,
    step_mark,
)
from gui.games.horseless_carriage import art, ghosts, palette, windows
from gui.games.horseless_carriage.layout import CELL, Layout
from gui.games.horseless_carriage.side_board import SideBoard
from gui.graphics.boxes import centre, holds, inset
from gui.graphics.canvas import Box, Canvas, Point, around
from gui.graphics.sprite import GHOST, GLOW, PIECES, Sprite

_CALM = PIECES + 10
_FLAG = GHOST - 0.5
_TILE_HEIGHT = 42
"""The rest of the niche is left to the ghosts of the neutral buyers, which come next."""


class Chores:
    def __init__(self, layout: Layout, side: SideBoard) -> None:
        self._layout, self._side = layout, side

    def sprites(self, position: CarriagePosition, event: Event) -> Iterator[Sprite]:
        added: dict[str, Counter[CarType]] = {}
        sold = 0
        for mark, number in Counter(event.marks).items():
            if buyer := read_buyer_mark(mark):
                kind, niche = buyer
                added.setdefault(niche, Counter())[kind] = number
            elif mark.startswith("spark:"):
                yield from self._sparks(mark, number)
            elif mark.startswith("sold:"):
                yield from self._sold(mark, number, sold)
                sold += 1
            elif mark.startswith("lifted:"):
                yield from self._lifted(mark)
            elif area := self._layout.box_of(position, mark):
                yield from self._moved(position, mark, area)
        if added:
            grid = self._layout.cells(0, 0, MARKET_SIDE, MARKET_SIDE)
            yield Sprite(_CALM, grid, Canvas.box, (grid, palette.VEIL, None, 1, 0))
        for niche, new in added.items():
            if area := self._layout.niches.get(niche):
                tile = area[0] + 2, area[1] + 2, CELL - 4, _TILE_HEIGHT
                numbers = tuple((kind, new[kind]) for kind in CAR_TYPES if new[kind])
                yield Sprite(_FLAG, inset(area, -1), _new_buyers, (area, tile, numbers))

    def _sparks(self, mark: str, number: int) -> Iterator[Sprite]:
        _, kind, niche = mark.split(":", 2)
        if area := self._layout.niches.get(niche):
            tile = area[0] + 12, area[1] + _TILE_HEIGHT + 5, CELL - 24, 24
            yield Sprite(_FLAG + 0.1, inset(tile, -1), _new_sparks, (tile, kind, number))

    def _sold(self, mark: str, number: int, line: int) -> Iterator[Sprite]:
        _, seat, name, niche = mark.split(":", 3)
        if area := self._layout.niches.get(niche):
            kinds = (kind for kind in CAR_TYPES if kind == name)
            yield from (ghosts.leaving(area, line, seat, kind, number) for kind in kinds)

    def _lifted(self, mark: str) -> Iterator[Sprite]:
        _, seat, *place = mark.split(":")
        if frame := self._layout.windows.get(Window(*map(int, place))):
            yield windows.outline(inset(frame, 6), seat)
            yield _flag((centre(frame)[0], frame[1] + frame[3] - 6), "Take off")

    def _moved(self, position: CarriagePosition, mark: str, area: Box) -> Iterator[Sprite]:
        x, y = centre(area)
        match mark.split(":"):
            case ["gantt", seat]:
                charts = position.companies[seat].gantt
                text, x = f"to {charts}", self._side.gantt_point(position, seat)[0]
                reach = 11 + _flag_width(text) / 2
                fits = holds(area, (x + 2 * reach, y))
                yield _flag((x + reach if fits else x - reach, y), text)
            case ["step", _, _]:
                yield ghosts.step_arrow((area[0] - 16, y), (area[0] + 8, y))
            case ["slot", _]:
                yield _halo(around((x, y), 17))
            case ["band", _]:
                yield _halo(inset(area, -5))
            case ["track", track]:
                yield from self._advanced(position, track)

    def _advanced(self, position: CarriagePosition, track: str) -> Iterator[Sprite]:
        """Yield the raised minimum of the track that has left, or the axis of the one that came."""
        if track == (left := position.tracks[-1]):
            if step := self._layout.boxes(position).get(step_mark(left, position.minimum(left))):
                yield _flag((step[0] + step[2] + 1, step[1] + step[3] - 8), "+1")
        elif track == position.newest:
            axis = (-0.05, -0.7, MARKET_SIDE + 0.1, 0.47)
            x, y, width, height = axis
            area = self._layout.cells(
                *(axis if track == position.tracks[0] else (y, x, height, width))
            )
            yield Sprite(GLOW - 7, inset(area, -1), Canvas.box, (area, "chore", "outline", 1.5, 8))


def _halo(area: Box) -> Sprite:
    return Sprite(PIECES - 1, area, Canvas.disc, (centre(area), area[2] / 2, "chore"))


def _flag_width(text: str) -> float:
    return 6 + 7 * len(text)


def _flag(at: Point, text: str) -> Sprite:
    width = _flag_width(text)
    area = at[0] - width / 2, at[1] - 7, width, 14
    return Sprite(_FLAG, inset(area, -1), _draw_flag, (area, text))


def _draw_flag(canvas: Canvas, area: Box, text: str) -> None:
    canvas.box(area, "chore", palette.PRINT, 1, 4)
    canvas.text(centre(area), text, 12, palette.PRINT, bold=True)


def _new_buyers(
    canvas: Canvas, niche: Box, tile: Box, numbers: tuple[tuple[CarType, int], ...]
) -> None:
    canvas.box(inset(niche, 2), "hands", "chore", 1.5)
    canvas.box(tile, palette.PAPER, palette.PRINT, 1.5)
    left, top, width, _ = tile
    if len(numbers) == 1:
        (kind, number), y = numbers[0], centre(tile)[1]
        canvas.text((left + 20, y), f"+{number}", 26, palette.PRINT, bold=True, room=35)
        art.vehicle(canvas, kind, (left + 54, y), 33)
        return
    pitch = width / len(numbers)
    for index, (kind, number) in enumerate(numbers):
        x = left + (index + 0.5) * pitch
        canvas.text((x, top + 11), f"+{number}", 19, palette.PRINT, bold=True, room=pitch - 2)
        art.vehicle(canvas, kind, (x, top + 30), min(26, pitch - 1))


def _new_sparks(canvas: Canvas, tile: Box, kind: CarType, number: int) -> None:
    x, y = centre(tile)
    canvas.box(tile, palette.PAPER, palette.PRINT, 1.5)
    canvas.text((x - 10, y), f"+{number}", 17, palette.PRINT, bold=True, room=27)
    art.spark(canvas, kind, (x + 14, y), 20)
