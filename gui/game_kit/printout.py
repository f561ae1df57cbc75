"""What a game puts on paper: its map, and the parts to cut out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gui.game_kit.game_view import AnyDrawing
from gui.graphics.boxes import overlap
from gui.graphics.canvas import Box, Canvas
from gui.graphics.sprite import Sprite

Size = tuple[float, float]
Face = Callable[[Canvas], object]
"""What draws one card or track, in millimetres from its top left corner."""

WIDEST_PART, TALLEST_PART = 172, 220
"""The millimetres that fit on either paper, within the widest margins."""


class Gauge(NamedTuple):
    """The piece from which a map gets its scale."""

    name: str
    """Such as "building tile"."""
    millimetres: float
    """Our assumption, until the player has measured. No source gives the real size."""
    units: float
    """Its width on the map."""
    fit: str
    """A sentence on what the piece fits at that scale."""


class Part(NamedTuple):
    """Cards of one size, or a single track."""

    title: str
    size: Size
    faces: Sequence[Face]


class Printout(NamedTuple):
    bounds: Box
    sprites: Sequence[Sprite]
    gauge: Gauge
    parts: Sequence[Part] = ()
    from_the_box: str = ""
    """What the table needs besides."""


def map_sprites(drawing: AnyDrawing) -> list[Sprite]:
    """Return the bare map, without the panels beside it."""
    sprites = (*drawing.backdrop(), *drawing.bare_board())
    return [sprite for sprite in sprites if overlap(sprite.bounds, drawing.map_bounds)]


def map_alone(drawing: AnyDrawing) -> Printout:
    """Return the printout of a game that declares none."""
    gauge = Gauge("typical piece", 20, drawing.piece_size, "It is as large as the app draws it.")
    return Printout(drawing.map_bounds, map_sprites(drawing), gauge, (), "All but the map.")
