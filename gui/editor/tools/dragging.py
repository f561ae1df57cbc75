"""The drag that selecting and reshaping share."""

from functools import partial

import shapely
from PySide6.QtCore import Qt
from shapely.geometry.base import BaseGeometry

from engine.errors import EditError
from engine.geometry.board import Board, Point
from engine.geometry.edits.motion import Motion, shift
from gui.editor.document import Document
from gui.editor.tools.tool import Pointer, Tool
from gui.graphics.canvas import Canvas, rounded, spanning
from gui.graphics.strokes import stroke, wash


class Dragger(Tool):
    """A drag either moves things or draws a band around them."""

    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._start: Point | None = None
        self._motion: Motion | None = None
        self._origin = self._target = (0.0, 0.0)
        """Where the held point was, and the last place where the map was valid with it."""
        self._blocked = ""
        """Why the held point is not under the pointer."""

    def drag(self, pointer: Pointer) -> None:
        self.pointer = pointer
        if self._motion and self._start:
            x, y = shift(self._start, pointer.at)(self._origin)
            target = round(x, 2), round(y, 2)
            target = self._snap(target, pointer, self._motion) if pointer.snaps else target
            try:
                moved = self._motion.preview(self._origin, target)
                self.document.preview(moved, self._motion.touched)
            except EditError as error:
                self._say_blocked(f"The drag stopped short of the pointer. {error}")
            else:
                self._say_blocked("")
                self._target = target

    def drop(self, pointer: Pointer) -> None:
        if pointer != self.pointer:
            self.drag(pointer)
        document, start, motion = self.document, self._start, self._motion
        self._start = self._motion = None
        if motion:
            moved = [*map(shift(self._origin, self._target), document.points)]
            account = partial(self._account, motion)
            if document.edit(
                "move", lambda _: motion.finish(self._origin, self._target), account=account
            ):
                document.select(document.selection, moved)
                if self._blocked:
                    document.refused.emit(self._blocked)
            self._blocked = ""
        elif start:
            self._enclose(shapely.MultiPoint([start, pointer.at]).envelope, pointer.adds)

    def cancel(self) -> bool:
        was_dragging, self._start, self._motion = self._start is not None, None, None
        if was_dragging:
            self._say_blocked("")
            self.document.preview(None)
        return was_dragging

    def paint(self, canvas: Canvas, pixel: float) -> None:
        if self._start and self.pointer and not self._motion:
            band = rounded(spanning([self._start, self.pointer.at]), 0)
            wash(canvas, band, "light", 0.12)
            stroke(canvas, band, "light", is_dashed=True)

    def _say_blocked(self, reason: str) -> None:
        """Say why the drag has stopped, or take that back."""
        if reason != self._blocked:
            self._blocked = reason
            self.document.refused.emit(reason)

    def _account(self, motion: Motion, before: Board, after: Board) -> str:
        """Return what there is to say of a drag that has ended."""
        return ""

    def _hold(self, origin: Point, motion: Motion) -> None:
        self._origin = self._target = origin
        self._motion = motion

    def _snap(self, target: Point, pointer: Pointer, motion: Motion) -> Point:
        return self.document.survey.snap(target, pointer.reach, motion.touched) or target

    def _enclose(self, band: BaseGeometry, adds: bool) -> None: ...
