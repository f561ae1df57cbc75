"""A drawn thing as a value, so that the scene can tell what has changed."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from gui.graphics.canvas import Box, Canvas

# Layers. A game's backdrop lies below GLOW and its pieces between GLOW and GHOST.
BACKDROP = 0
GLOW = 100
PIECES = 200
GHOST = 300


class Sprite(NamedTuple):
    """`draw(canvas, *arguments)`, which stays within `bounds` and depends on nothing else.

    Use a function or a method for `draw`: a lambda never equals the last one, so it is redrawn.
    """

    z: float
    bounds: Box
    draw: Callable[..., None]
    arguments: tuple[Hashable, ...] = ()

    def paint(self, canvas: Canvas) -> None:
        self.draw(canvas, *self.arguments)
