"""The tools that make regions: drawing, splitting and filling."""

import math
from collections import Counter
from functools import partial

from engine.core.words import capital, count, listed
from engine.geometry.blueprint import Kind
from engine.geometry.board import Board, Point
from engine.geometry.edits.regions import draw_region, fill, split
from gui.editor.document import Document
from gui.editor.tools import samples
from gui.editor.tools.tool import Pointer, Tool, handle
from gui.graphics.canvas import Canvas, polyline
from gui.graphics.strokes import stroke, wash
from gui.input.key_names import key_name

_BLOB = [(-15, -6), (-3, -15), (15, -9), (11, 13), (-10, 14)]
_POINTS_STAY = (
    f"The points stay, so that you can go on. {key_name('Backspace')} takes the last one back, "
    f"and {key_name('Esc')} all of them."
)


class _Pen(Tool):
    """A tool that collects points, click by click."""

    closes = False

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._points: list[Point] = []

    @property
    def is_unfinished(self) -> bool:
        return bool(self._points)

    def click(self, pointer: Pointer) -> None:
        ends = self._points[-1:] + (self._points[:1] if self.closes else [])
        if not any(math.dist(pointer.at, end) <= pointer.reach * 0.6 for end in ends):
            self._points.append(self._snapped(pointer))
        elif len(self._points) >= (3 if self.closes else 2):
            self.finish()

    def double_click(self, pointer: Pointer) -> bool:
        if self._points:
            self.click(pointer)
        return True

    def finish(self) -> None:
        if not self._points:
            return
        if self._commit(self._points):
            self._points = []
        else:
            self.document.said.emit(_POINTS_STAY)

    def delete(self) -> None:
        if self._points:
            self._points.pop()
        else:
            super().delete()

    def cancel(self) -> bool:
        had_points, self._points = bool(self._points), []
        if had_points:
            self.document.refused.emit("")
            self.document.said.emit(self.hint)
        return had_points

    def paint(self, canvas: Canvas, pixel: float) -> None:
        next_point = [self._snapped(self.pointer)] if self.pointer else []
        line = polyline(self._points + next_point)
        if self.closes:
            wash(canvas, line, "target", 0.12)
        stroke(canvas, line, "target", 2)
        for point in self._points:
            handle(canvas, point, pixel)
        if self.pointer and next_point != [self.pointer.at]:
            canvas.disc(next_point[0], 6 * pixel, None, "target", 2 * pixel)

    def _snapped(self, pointer: Pointer) -> Point:
        snapped = pointer.snaps and self.document.survey.snap(pointer.at, pointer.reach)
        return snapped or pointer.at

    def _commit(self, points: list[Point]) -> bool:
        raise NotImplementedError


class DrawRegion(_Pen):
    closes = True
    hint = (
        f"Click each corner, then the first again or {key_name('Enter')}. "
        f"{key_name('Backspace')} takes one back. "
        "Draw over a neighbour, and the new region stops at its border."
    )

    def __init__(self, document: Document, kind: Kind) -> None:
        super().__init__(document)
        self.name, self._kind = capital(kind.name), kind

    def draw_icon(self, canvas: Canvas) -> None:
        samples.draw_region(canvas, self.document.kind.id, self._kind.id)

    def _commit(self, points: list[Point]) -> bool:
        kind, filler = self._kind, self.document.blueprint.filler
        return self.document.edit("draw", lambda b: draw_region(b, kind.id, points, filler))


class Split(_Pen):
    name, key = "Split", "K"
    hint = (
        f"Click a line across a region, then press {key_name('Enter')}. "
        "A selection limits it to that kind."
    )

    def draw_icon(self, canvas: Canvas) -> None:
        canvas.path(polyline(_BLOB, closed=True), "card", "ink", 2)
        canvas.line([(6, -18), (-6, 18)], "target", 3.5)

    def _commit(self, points: list[Point]) -> bool:
        cut = partial(split, points=points, preferred=self.document.selection)
        return self.document.edit("split", cut, account=self._account)

    def _account(self, before: Board, after: Board) -> str:
        had, plan = before.features(), self.document.blueprint
        added = Counter(region.kind for region in after.regions if region.id not in had)
        made = listed(count(number, plan.kind(kind).name) for kind, number in added.items())
        return f"The cut added {made}. What it would only nip stays whole."


class Fill(Tool):
    key = "F"

    def __init__(self, document: Document, kind: Kind) -> None:
        super().__init__(document)
        self.name, self._kind = f"Fill in {kind.name}", kind
        self.hint = f"Click where the board is empty, and a {kind.name} fills the room there."

    def draw_icon(self, canvas: Canvas) -> None:
        samples.draw_region(canvas, self.document.kind.id, self._kind.id, fills=True)

    def click(self, pointer: Pointer) -> None:
        self.document.edit("fill", lambda board: fill(board, self._kind.id, pointer.at))
