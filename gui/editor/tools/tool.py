"""What every tool has. A tool holds only its gesture; the document holds the rest."""

from typing import NamedTuple

from PySide6.QtCore import Qt

from engine.geometry.board import Point
from engine.geometry.edits.features import delete
from engine.geometry.edits.motion import Motion, shift
from gui.editor.document import Document
from gui.graphics.canvas import Canvas, around


class Pointer(NamedTuple):
    at: Point
    reach: float
    """How far from a thing still counts as on it, in board units."""
    adds: bool = False
    snaps: bool = True


class Tool:
    name = ""
    key = ""
    hint = ""
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, document: Document) -> None:
        self.document = document
        self.pointer: Pointer | None = None

    @property
    def is_unfinished(self) -> bool:
        """Whether it holds work that is not yet on the board."""
        return False

    def draw_icon(self, canvas: Canvas) -> None:
        """Draw the tool's icon into the piece square."""

    def hover(self, pointer: Pointer | None) -> None:
        self.pointer = pointer

    def click(self, pointer: Pointer) -> None: ...

    def double_click(self, pointer: Pointer) -> bool:
        """Take a double click, or return False to make it a second click."""
        return True

    def lift(self, pointer: Pointer) -> bool:
        """Begin a drag; False pans the map instead."""
        return False

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def drop(self, pointer: Pointer) -> None: ...

    def finish(self) -> None:
        """Answer the Enter key."""

    def cancel(self) -> bool:
        """Forget the gesture under way, and tell whether there was one."""
        return False

    def delete(self) -> None:
        self.document.edit("delete", lambda board: delete(board, self.document.selection))

    def nudge(self, by: Point) -> None:
        """A run of nudges to the same things is one undo step."""
        document = self.document
        features, points = () if document.points else document.selection, document.points
        run = ("nudge", features, len(points))
        if document.edit("nudge", lambda b: Motion(b, features, points).finish((0, 0), by), run):
            document.select(document.selection, map(shift((0, 0), by), points))

    def paint(self, canvas: Canvas, pixel: float) -> None:
        """Draw over the map. `pixel` is the size of one in board units."""


def handle(canvas: Canvas, at: Point, pixel: float, ink: str = "target") -> None:
    canvas.box(around(at, 4 * pixel), ink, "card", pixel, radius=0)
