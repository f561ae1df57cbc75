"""The pieces, each drawn around the origin at its size on the printed map."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from engine.core.speech import Piece
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.sheet import Deed
from engine.games.indonesia.terms import ERAS, GOODS, VALUES, Kind
from gui.common.theme import Ink
from gui.games.indonesia.lettering import SMALLEST
from gui.games.indonesia.palette import CITIES, PAPER, PRINT, TILES
from gui.games.indonesia.placer import Size, centred
from gui.graphics.boxes import centre
from gui.graphics.canvas import Box, Canvas, Point, around, circle, spanning, text_width
from gui.graphics.sprite import Sprite

_SHADOW = "#48000000"
_ORIGIN = (0, 0)
TOKEN = (24.0, 24.0)
SHIP = (32.0, 32.0)
FLAG_RADIUS = 7.2
FLAG = (20.0, 20.0)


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


def tethered(card: Sprite, place: Point, ink: Ink) -> Sprite:
    """Return a card or a tag with a thread that ties it to its place."""
    left, top, width, height = card.bounds
    bounds = spanning([(left + 3, top + 3), (left + width - 3, top + height - 3), place], 3)
    return Sprite(card.z, bounds, _draw_tethered, (card, place, ink))


def face_of(piece: Sprite) -> Box:
    """Return a piece's bounds without any thread."""
    card = piece.arguments[0] if piece.draw is _draw_tethered else piece
    assert isinstance(card, Sprite)
    return card.bounds


def _draw_tethered(canvas: Canvas, card: Sprite, place: Point, ink: Ink) -> None:
    canvas.line([centre(card.bounds), place], ink, 1.5)
    canvas.disc(place, 2, ink)
    card.paint(canvas)


def tile(canvas: Canvas, at: Point, size: float, kind: Kind, colour: str = "white") -> None:
    """Draw a good, or the sign of shipping."""
    canvas.box(around(at, size / 2), TILES[kind], PRINT, size / 24, size / 4.5)
    name = "ship" if kind == "shipping" else kind
    canvas.art(f"pieces/indonesia/{name}", at, size * (0.74 if name == "ship" else 0.9), colour)


def draw_good(canvas: Canvas, kind: Kind, colour: str) -> None:
    canvas.box(around((0.5, 1), 8.4), _SHADOW, radius=4.5)
    canvas.box(around(_ORIGIN, 8.4), colour or PAPER, PRINT, 0.5, 4.5)
    tile(canvas, _ORIGIN, 14, kind)


def draw_flag(canvas: Canvas, flag: Flag, at: Point = _ORIGIN, edge: str = PRINT) -> None:
    # A triangle or a star has little room inside.
    radius = FLAG_RADIUS * (1.12 if flag.owner in ("green", "yellow") else 1)
    canvas.emblem(at, radius, flag.owner, edge)
    is_pale = canvas.theme.is_dark or flag.owner in ("yellow", "orange")
    drop = 1.6 if flag.owner == "green" else 0
    ink = PRINT if is_pale else "#ffffff"
    canvas.text((at[0], at[1] + drop), str(flag.number), SMALLEST, ink, bold=True)


def draw_owner(canvas: Canvas, colour: str) -> None:
    """Draw a seat's shape without a number, for an island to which a zone has spread."""
    canvas.emblem(_ORIGIN, 3.8, colour, PRINT)


def city_radius(size: int) -> float:
    return 8.8 + 1.1 * size


def draw_city(canvas: Canvas, size: int, least: float = 0) -> None:
    """Draw a stone. If its number must be larger than usual, at `least`, it has no roof."""
    radius = city_radius(size)
    canvas.disc((0.5, 1), radius + 0.4, _SHADOW)
    canvas.disc(_ORIGIN, radius, PAPER, PRINT, 0.6)
    canvas.disc(_ORIGIN, radius - 1.3, CITIES[size - 1])
    if least > radius * 1.15:
        canvas.text(_ORIGIN, str(size), least, PAPER, bold=True)
        return
    canvas.art("pieces/indonesia/roof", (0, -radius * 0.44), radius * 1.2, "#ffd98a")
    canvas.text((0, radius * 0.28), str(size), radius * 1.15, PAPER, bold=True)


def draw_ship(canvas: Canvas, colour: str) -> None:
    canvas.art("pieces/indonesia/ship", _ORIGIN, SHIP[0], colour)


def draw_ships(canvas: Canvas, flag: Flag, ships: int, hull: int) -> None:
    """Draw one line's ships in a sea. The hull bears their number, and what each carries."""
    draw_ship(canvas, flag.owner)
    draw_flag(canvas, flag, (0, -7 if flag.owner == "green" else -5.6), PAPER)
    text = f"{ships}×{hull}" if ships > 1 else str(hull)
    canvas.text((0, 9.4), text, SMALLEST, PAPER, bold=True, halo=PRINT if ships > 9 else None)


def deed_size(deed: Deed) -> Size:
    return max(28, text_width(_deed_text(deed), SMALLEST, bold=True) + 7), 37


def _deed_text(deed: Deed) -> str:
    limits = "·".join(str(deed.ship_limit[era]) for era in ERAS if era in deed.ship_limit)
    return limits or str(VALUES[deed.kind])


def draw_deed(canvas: Canvas, deed: Deed) -> None:
    width, height = size = deed_size(deed)
    canvas.box(centred((0.7, 1.2), size), _SHADOW, radius=3)
    canvas.box(centred(_ORIGIN, size), PAPER, PRINT, 0.7, 3)
    canvas.box(centred(_ORIGIN, (width - 3, height - 3)), None, "#b08a3c", 0.5, 2)
    tile(canvas, (0, -5.6), 19, deed.kind)
    canvas.text((0, 10.6), _deed_text(deed), SMALLEST, PRINT, bold=True)


def draw_plus_or_minus(canvas: Canvas, is_removal: bool) -> None:
    """Draw a plus or a minus, since a glow alone looks like a yellow or orange zone."""
    canvas.disc(_ORIGIN, 5.6, PAPER, PRINT, 0.9)
    canvas.line([(-3, 0), (3, 0)], PRINT, 1.5)
    if not is_removal:
        canvas.line([(0, -3), (0, 3)], PRINT, 1.5)


def draw_cross(canvas: Canvas, reach: float = 7) -> None:
    for ink, width in ((PAPER, reach * 0.7), (CITIES[0], reach * 0.4)):
        for side in (-reach, reach):
            canvas.line([(-reach, side), (reach, -side)], ink, width)


def draw_piece(canvas: Canvas, piece: Piece) -> None:
    """Draw a piece into the piece square."""
    with canvas.at(_ORIGIN, 1.9):
        if piece.kind == "city":
            draw_city(canvas, 1)
        elif piece.kind == "removal":
            draw_cross(canvas)
        elif piece.kind in GOODS:
            draw_good(canvas, piece.kind, piece.colour)
        else:
            canvas.art("pieces/indonesia/ship", _ORIGIN, 20, piece.colour or "white")
            if piece.kind == "delivery":
                for x in (-5, 0, 5):
                    canvas.box(around((x, 2.5), 2.2), "#e2b767", PRINT, 0.5, 0.5)


def draw_ghost(canvas: Canvas, piece: Piece) -> None:
    """Draw a piece that has yet to be placed, faintly and at the size that it will have."""
    if piece.kind == "removal":
        draw_cross(canvas)
        return
    is_ship = piece.kind == "ship"
    # A pale ground keeps it apart from the real pieces around it.
    with canvas.at(_ORIGIN, opacity=0.7):
        canvas.path(circle(_ORIGIN, 17 if is_ship else 12), PAPER)
    if is_ship:
        canvas.path(circle(_ORIGIN, 17), None, "target", 1.5, (2, 2.2))
    with canvas.at(_ORIGIN, 0.84 if is_ship else 1, opacity=0.75):
        if is_ship:
            draw_ship(canvas, piece.colour)
        elif piece.kind in GOODS:
            draw_good(canvas, piece.kind, piece.colour)
        else:
            canvas.disc(_ORIGIN, city_radius(1) - 1, CITIES[0], PRINT, 0.6)
            canvas.art("pieces/indonesia/roof", _ORIGIN, 14, "#ffd98a")
