"""Reshaping regions by their vertices."""

import shapely
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPen
from shapely.geometry.base import BaseGeometry

from engine.geometry.board import Board, Point, Region
from engine.geometry.contacts import changed_contacts
from engine.geometry.edits.motion import Motion, shift
from engine.geometry.edits.rails import border_end_at
from engine.geometry.edits.regions import remove_vertices
from engine.geometry.edits.seams import weld
from engine.geometry.edits.sliding import Slide
from engine.geometry.outlines import nearest_on_edge, vertices
from gui.editor.tools.dragging import Dragger
from gui.editor.tools.tool import Pointer, handle
from gui.graphics.canvas import Canvas, polyline
from gui.graphics.strokes import stroke
from gui.input.key_names import key_name

_MOST_HANDLES = 1500
_WELL_AWAY = 4
"""So many times the pointer's reach from the coast, a border's end comes off it."""
_PAST_END = "The border can slide no further: another border or a coast is in its way."
_KEPT_TO_LINE = (
    f"A border’s end keeps to its line. To free it, hold {key_name('Alt')} or pull further away."
)


class Reshape(Dragger):
    name, key = "Reshape", "E"
    hint = (
        "Drag a vertex or a border, and both sides follow. A border’s end slides along the coast; "
        f"{key_name('Alt')} frees it, and stops the snapping. "
        "Double-click a border to add a vertex. A band selects several."
    )
    _held_back = ""
    """Why the end of a border that slides is not under the pointer."""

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
            if len(document.points) == 1:
                self._hold(held[0], Slide(document.board, held[0], document.selection))
            else:
                self._hold(held[0], Motion(document.board, (), document.points))
        return True

    def drag(self, pointer: Pointer) -> None:
        self._held_back = ""
        super().drag(pointer)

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
            for rail in self._motion.rails if isinstance(self._motion, Slide) else ():
                stroke(canvas, polyline(rail.course), "target", 1)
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

    def _snap(self, target: Point, pointer: Pointer, motion: Motion) -> Point:
        landing = motion.landing(target, pointer.reach / 2) if isinstance(motion, Slide) else None
        if not landing:
            return super()._snap(target, pointer, motion)
        near = _WELL_AWAY * pointer.reach
        is_by_coast = landing.is_at_end and self.document.survey.edge_at(target, near) is not None
        if landing.away > near and not is_by_coast:
            return super()._snap(target, pointer, motion)
        if landing.is_at_end and landing.away > pointer.reach:
            self._held_back = _PAST_END
        elif landing.away > (pointer.reach / 2 if landing.at == self._origin else near / 2):
            self._held_back = _KEPT_TO_LINE
        return landing.at

    def _account(self, motion: Motion, before: Board, after: Board) -> str:
        is_slide = isinstance(motion, Slide)
        return changed_contacts(before, after, self.document.blueprint) if is_slide else ""

    def _say_blocked(self, reason: str) -> None:
        super()._say_blocked(reason or (self._held_back if self._motion else ""))

    def _held(self, pointer: Pointer) -> tuple[Point, ...]:
        """Return the vertex under the pointer, or both ends of the edge."""
        survey = self.document.survey
        vertex = survey.vertex_at(pointer.at, pointer.reach)
        if vertex and pointer.snaps:
            # On a finely drawn coast, another vertex is nearly always nearer than the border's end.
            vertex = border_end_at(survey, pointer.at, pointer.reach) or vertex
        return (vertex,) if vertex else survey.edge_at(pointer.at, pointer.reach) or ()

    def _enclose(self, band: BaseGeometry, adds: bool) -> None:
        document = self.document
        inside = document.survey.vertices_in(band)
        document.select(document.selection, inside | document.points if adds else inside)
