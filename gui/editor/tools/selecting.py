"""Selecting and moving whole features, and reshaping regions by their vertices."""

import math
from contextlib import suppress

import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPen
from shapely.geometry.base import BaseGeometry

from engine.errors import EditError
from engine.geometry.board import Node, Point, Region
from engine.geometry.edits.motion import Motion, shift
from engine.geometry.edits.regions import remove_vertices
from engine.geometry.edits.seams import weld
from engine.geometry.outlines import nearest_on_edge, vertices
from gui.editor.document import Document
from gui.editor.drawing import stroke, wash
from gui.editor.tools.tool import Pointer, Tool, handle
from gui.graphics.canvas import Canvas, polyline, rounded, spanning
from gui.input.key_names import key_name

_MOST_HANDLES = 1500


class _Dragger(Tool):
    """A drag either moves things or draws a band around them."""

    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._start: Point | None = None
        self._motion: Motion | None = None
        self._origin = self._target = (0.0, 0.0)
        """Where the held point was, and the last place where the map was valid with it."""

    def drag(self, pointer: Pointer) -> None:
        self.pointer = pointer
        if self._motion and self._start:
            x, y = shift(self._start, pointer.at)(self._origin)
            target = round(x, 2), round(y, 2)
            target = self._snap(target, pointer, self._motion) if pointer.snaps else target
            with suppress(EditError):
                self.document.preview(
                    self._motion.preview(self._origin, target), self._motion.touched
                )
                self._target = target

    def drop(self, pointer: Pointer) -> None:
        if pointer != self.pointer:
            self.drag(pointer)
        document, start, motion = self.document, self._start, self._motion
        self._start = self._motion = None
        if motion:
            moved = [*map(shift(self._origin, self._target), document.points)]
            if document.edit(
                "move", lambda b: motion.finish(self._origin, self._target).but(next_id=b.next_id)
            ):
                document.select(document.selection, moved)
        elif start:
            self._enclose(shapely.MultiPoint([start, pointer.at]).envelope, pointer.adds)

    def cancel(self) -> bool:
        was_dragging, self._start, self._motion = self._start is not None, None, None
        if was_dragging:
            self.document.preview(None)
        return was_dragging

    def paint(self, canvas: Canvas, pixel: float) -> None:
        if self._start and self.pointer and not self._motion:
            band = rounded(spanning([self._start, self.pointer.at]), 0)
            wash(canvas, band, "light", 0.12)
            stroke(canvas, band, "light", is_dashed=True)

    def _hold(self, origin: Point, motion: Motion) -> None:
        self._origin = self._target = origin
        self._motion = motion

    def _snap(self, target: Point, pointer: Pointer, motion: Motion) -> Point:
        return self.document.survey.snap(target, pointer.reach, motion.touched) or target

    def _enclose(self, band: BaseGeometry, adds: bool) -> None: ...


class Select(_Dragger):
    name, key = "Select", "V"
    hint = (
        f"Click to select, with {key_name('Shift')} to add, or drag a band. "
        "Drag what is selected to move it. The right button pans."
    )
    _holds_region = False

    def draw_icon(self, canvas: Canvas) -> None:
        arrow = [(-9, -16), (12, 4), (3, 5), (8, 15), (3, 17), (-2, 7), (-9, 13)]
        canvas.path(polyline(arrow, closed=True), "card", "ink", 2.5)

    def click(self, pointer: Pointer) -> None:
        hit = {self.document.survey.feature_at(pointer.at, pointer.reach) or ""}
        self.document.select(self.document.selection ^ hit if pointer.adds else hit)

    def lift(self, pointer: Pointer) -> bool:
        document, self._start = self.document, pointer.at
        name = document.survey.feature_at(pointer.at, pointer.reach)
        if name is None or pointer.adds:
            return True
        hit = document.survey.features[name]
        if name not in document.selection:
            # Regions may cover the board, so a drag on one that is not selected draws a band.
            if isinstance(hit, Region):
                return True
            document.select([name])
        origin, self._holds_region = pointer.at, isinstance(hit, Region)
        if isinstance(hit, Region):
            origin = min(vertices(hit), key=lambda vertex: math.dist(vertex, pointer.at))
        elif isinstance(hit, Node):
            origin = hit.x, hit.y
        self._hold(origin, Motion(document.board, document.selection))
        return True

    def _snap(self, target: Point, pointer: Pointer, motion: Motion) -> Point:
        if self._holds_region:
            return super()._snap(target, pointer, motion)
        return self.document.survey.align(target, pointer.reach / 2, motion.touched)

    def _enclose(self, band: BaseGeometry, adds: bool) -> None:
        inside = self.document.survey.features_in(band)
        self.document.select(inside | self.document.selection if adds else inside)


class Reshape(_Dragger):
    name, key = "Reshape", "E"
    hint = (
        f"Drag a vertex or a border, and both sides follow; {key_name('Alt')} stops the snapping. "
        "Double-click a border to add a vertex. A band selects several."
    )

    def draw_icon(self, canvas: Canvas) -> None:
        corners = [(-14, 12), (-4, -12), (14, 4)]
        canvas.line(corners, "ink", 2.5)
        for corner in corners:
            handle(canvas, corner, 1.3, "accent")

    def click(self, pointer: Pointer) -> None:
        document, held = self.document, {*self._held(pointer)}
        if held:
            document.select(document.selection, document.points ^ held if pointer.adds else held)
        else:
            region = document.survey.region_at(pointer.at)
            document.select([region.id] if region else [])

    def double_click(self, pointer: Pointer) -> bool:
        if edge := self.document.survey.edge_at(pointer.at, pointer.reach):
            point = nearest_on_edge(pointer.at, edge)
            self.document.edit("add a vertex", lambda board: weld(board, [point]))
            self.document.select(self.document.selection, [point])
        return True

    def lift(self, pointer: Pointer) -> bool:
        document, self._start = self.document, pointer.at
        if (held := self._held(pointer)) and not pointer.adds:
            if not document.points.issuperset(held):
                document.select(document.selection, held)
            self._hold(held[0], Motion(document.board, (), document.points))
        return True

    def delete(self) -> None:
        if not (points := self.document.points):
            super().delete()
        elif self.document.edit("remove vertices", lambda board: remove_vertices(board, points)):
            self.document.select(self.document.selection)

    def paint(self, canvas: Canvas, pixel: float) -> None:
        super().paint(canvas, pixel)
        survey, points = self.document.shown, [*self.document.points]
        shown = [survey.features[feature] for feature in self.document.selection]
        if self._motion:
            points = [*map(shift(self._origin, self._target), points)]
        elif self.pointer and not self._start:
            shown += survey.regions_near(shapely.Point(self.pointer.at), self.pointer.reach)
            if len(held := self._held(self.pointer)) == 2:
                stroke(canvas, polyline(held), "target", 3)
            points += held
        corners = [QPointF(*v) for r in shown if isinstance(r, Region) for v in vertices(r)]
        canvas.painter.setPen(QPen(canvas.theme.colour("ink"), 3 * pixel))
        canvas.painter.drawPoints(corners[:_MOST_HANDLES])
        for point in points[:_MOST_HANDLES]:
            handle(canvas, point, pixel)

    def _held(self, pointer: Pointer) -> tuple[Point, ...]:
        """Return the vertex under the pointer, or both ends of the edge."""
        survey = self.document.survey
        vertex = survey.vertex_at(pointer.at, pointer.reach)
        return (vertex,) if vertex else survey.edge_at(pointer.at, pointer.reach) or ()

    def _enclose(self, band: BaseGeometry, adds: bool) -> None:
        document = self.document
        inside = document.survey.vertices_in(band)
        document.select(document.selection, inside | document.points if adds else inside)
