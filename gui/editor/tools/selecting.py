"""Selecting and moving whole features."""

import math

from shapely.geometry.base import BaseGeometry

from engine.geometry.board import Link, Point, Region
from engine.geometry.edits.motion import Motion
from engine.geometry.outlines import vertices
from gui.editor.tools.dragging import Dragger
from gui.editor.tools.tool import Pointer
from gui.graphics.canvas import Canvas, polyline
from gui.input.key_names import key_name


class Select(Dragger):
    name, key = "Select", "V"
    hint = (
        f"Click to select, with {key_name('Shift')} to add, or drag a band. "
        "Drag what is selected to move it. A right click opens a menu, and a right drag pans."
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
        self._holds_region = isinstance(hit, Region)
        if isinstance(hit, Region):
            origin = min(vertices(hit), key=lambda vertex: math.dist(vertex, pointer.at))
        elif isinstance(hit, Link):
            origin = document.survey.course(hit)[0]
        else:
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
