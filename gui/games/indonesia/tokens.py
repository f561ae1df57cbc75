"""The pieces, each drawn around the origin at its size on the printed map."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from engine.core.speech import Piece
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.sheet import Deed
from engine.games.indonesia.terms import ERAS, GOODS, VALUES, Kind
from gui.common.theme import Ink
from gui.games.indonesia.chart import DEED, SHIP
from gui.games.indonesia.palette import CITIES, PAPER, PRINT, TILES
from gui.games.indonesia.placer import Size, centred
from gui.graphics.canvas import Canvas, Point, around, spanning
from gui.graphics.sprite import PIECES, Sprite

_SHADOW = "#48000000"
_ORIGIN = (0, 0)
TOKEN = (30.0, 30.0)


class Flag(NamedTuple):
    """What tells a company on the map: its owner, and its number among the owner's."""

    owner: str
    number: int


def flags(position: IndonesiaPosition) -> dict[str, Flag]:
    return {deed: Flag(c.owner, c.number) for deed, c in position.companies.items()}


def piece_of(company: Company) -> Piece:
    return Piece(kind="ship" if company.is_shipping else company.kind, colour=company.owner)


def token(
    z: float, at: Point, scale: float, size: Size, draw: Callable[..., None], *arguments: Hashable
) -> Sprite:
    """Return a sprite that puts a drawing around the origin somewhere in the scene."""
    box = centred(at, ((size[0] + 4) * scale, (size[1] + 4) * scale))
    return Sprite(z, box, _moved, (at, scale, draw, *arguments))


def _moved(
    canvas: Canvas, at: Point, scale: float, draw: Callable[..., None], *arguments: Hashable
) -> None:
    with canvas.at(at, scale):
        draw(canvas, *arguments)


def thread(start: Point, end: Point, unit: float, ink: Ink) -> Sprite:
    """Return a line that ties a card or a tag to its place."""
    return Sprite(PIECES, spanning([start, end], 3 * unit), _draw_thread, (start, end, unit, ink))


def _draw_thread(canvas: Canvas, start: Point, end: Point, unit: float, ink: Ink) -> None:
    canvas.line([start, end], ink, 1.4 * unit)
    canvas.disc(end, 1.8 * unit, ink)


def tile(canvas: Canvas, at: Point, size: float, kind: Kind, colour: str = "white") -> None:
    """Draw a good, or the sign of shipping."""
    canvas.box(around(at, size / 2), TILES[kind], PRINT, size / 24, size / 4.5)
    name = "ship" if kind == "shipping" else kind
    canvas.art(f"pieces/indonesia/{name}", at, size * (0.74 if name == "ship" else 0.9), colour)


def draw_good(canvas: Canvas, kind: Kind, colour: str) -> None:
    canvas.box(around((0.5, 1), 8.4), _SHADOW, radius=4.5)
    canvas.box(around(_ORIGIN, 8.4), colour or PAPER, PRINT, 0.5, 4.5)
    tile(canvas, _ORIGIN, 14, kind)


def draw_flag(canvas: Canvas, flag: Flag, at: Point = _ORIGIN, radius: float = 5.4) -> None:
    canvas.emblem(at, radius * 1.2, flag.owner, PAPER)
    canvas.emblem(at, radius * 1.1, flag.owner, PRINT)
    _number(canvas, flag, at, radius * 1.35)


def _number(canvas: Canvas, flag: Flag, at: Point, size: float) -> None:
    ink = PRINT if flag.owner in ("yellow", "orange") else "#ffffff"
    canvas.text(at, str(flag.number), size, ink, bold=True)


def draw_city(canvas: Canvas, size: int) -> None:
    radius = 8.6 + 1.2 * size
    canvas.disc((0.5, 1), radius + 0.4, _SHADOW)
    canvas.disc(_ORIGIN, radius, PAPER, PRINT, 0.6)
    canvas.disc(_ORIGIN, radius - 1.3, CITIES[size - 1])
    canvas.art("pieces/indonesia/roof", (0, -radius * 0.42), radius * 1.2, "#ffd98a")
    canvas.text((0, radius * 0.28), str(size), radius * 1.08, PAPER, bold=True)


def draw_ships(canvas: Canvas, flag: Flag, ships: int, hull: int) -> None:
    """Draw one line's ships in a sea. The hull bears their number, and what each carries."""
    if ships > 1:
        canvas.art("pieces/indonesia/ship", (3, -1.5), SHIP[0] - 4, flag.owner)
    canvas.art("pieces/indonesia/ship", _ORIGIN, SHIP[0], flag.owner)
    canvas.emblem((-0.6, -4), 4.6, flag.owner, PAPER)
    _number(canvas, flag, (-0.6, -4), 6)
    text = f"{ships}×{hull}" if ships > 1 else str(hull)
    canvas.text((0, 7.8), text, 9, PAPER, bold=True, room=19)


def draw_deed(canvas: Canvas, deed: Deed) -> None:
    width, height = DEED
    canvas.box(centred((0.7, 1.2), DEED), _SHADOW, radius=3)
    canvas.box(centred(_ORIGIN, DEED), PAPER, PRINT, 0.6, 3)
    canvas.box(centred(_ORIGIN, (width - 3, height - 3)), None, "#b08a3c", 0.5, 2)
    tile(canvas, (0, -4.4), 18, deed.kind)
    limits = "·".join(str(deed.ship_limit[era]) for era in ERAS if era in deed.ship_limit)
    canvas.text((0, 9.8), limits or str(VALUES[deed.kind]), 8, PRINT, bold=True, room=width - 6)


def draw_plus_or_minus(canvas: Canvas, is_removal: bool) -> None:
    """Draw a plus or a minus, since a glow alone looks like a yellow or orange zone."""
    canvas.disc(_ORIGIN, 5.6, PAPER, PRINT, 0.9)
    canvas.line([(-3, 0), (3, 0)], PRINT, 1.5)
    if not is_removal:
        canvas.line([(0, -3), (0, 3)], PRINT, 1.5)


def _draw_cross(canvas: Canvas, reach: float = 7) -> None:
    for ink, width in ((PAPER, reach * 0.7), (CITIES[0], reach * 0.4)):
        for side in (-reach, reach):
            canvas.line([(-reach, side), (reach, -side)], ink, width)


def draw_piece(canvas: Canvas, piece: Piece) -> None:
    """Draw a piece into the piece square."""
    with canvas.at(_ORIGIN, 1.9):
        if piece.kind == "city":
            draw_city(canvas, 1)
        elif piece.kind == "removal":
            _draw_cross(canvas)
        elif piece.kind in GOODS:
            draw_good(canvas, piece.kind, piece.colour)
        else:
            canvas.art("pieces/indonesia/ship", _ORIGIN, 20, piece.colour or "white")
            if piece.kind == "delivery":
                for x in (-5, 0, 5):
                    canvas.box(around((x, 2.5), 2.2), "#e2b767", PRINT, 0.5, 0.5)
