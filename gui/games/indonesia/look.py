"""The archipelago in the editor."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath
from shapely.geometry.base import BaseGeometry

from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Feature, Link, Point, Region
from engine.geometry.edits.whole_board import LONGEST_SIDE
from engine.geometry.outlines import outline, region_shape
from engine.geometry.survey import Survey
from gui.common.theme import Ink
from gui.game_kit.borders import unshared
from gui.game_kit.look import FILLS, GROUND, LINES, Figure, Look, box_of, group_mates
from gui.games.indonesia import palette, scenery
from gui.games.indonesia.tints import tints
from gui.graphics.boxes import grown
from gui.graphics.canvas import Canvas, around, spanning
from gui.graphics.labels import Lettering
from gui.graphics.paths import path_of
from gui.graphics.sprite import Sprite
from gui.graphics.strokes import wash

# What is unfinished stands out: room without a sea, and land without a province.
_EMPTY = ("#e6ece6", "#20262b")
_NO_PROVINCE = (palette.PAPER, "#7d7f80")
_SIDE_IN_PLAY = 700
"""About how many pixels a square board would have."""
_ROUGHNESS = 2.5
_FEWEST_CORNERS = 12


def _over_the_sea(tint: tuple[str, str], depth: int) -> Ink:
    """Return one of the shallows as a solid ink, so that those of neighbours may overlap."""
    mixed = []
    for theme, sea in enumerate(tint):
        colour = np.array(QColor(sea).getRgbF())
        for shallows in palette.SHALLOWS[: depth + 1]:
            over = QColor(shallows[theme])
            colour += (np.array(over.getRgbF()) - colour) * over.alphaF()
        mixed.append(QColor.fromRgbF(*colour[:3]).name())
    return mixed[0], mixed[1]


_SHALLOWS = [_over_the_sea(palette.SEAS[0], depth) for depth in range(len(palette.SHALLOWS))]


class IndonesiaLook(Look):
    def __init__(self, blueprint: Blueprint, board: Board) -> None:
        super().__init__(blueprint, board)
        side = math.sqrt(min(board.width, LONGEST_SIDE) * min(board.height, LONGEST_SIDE))
        self._unit = side / _SIDE_IN_PLAY
        self._membership: object = None
        self._tints: dict[str, Ink] = {}
        self._compass: Point | None = None

    def follow(self, survey: Survey) -> None:
        # No tint changes merely because a border has moved.
        membership = [(region.id, region.kind, region.group) for region in survey.board.regions]
        if membership != self._membership:
            self._membership, self._tints = membership, tints(survey.board)

        def is_taken(at: Point) -> bool:
            near = survey.regions_near(shapely.Point(at[0] * unit, at[1] * unit), size * unit)
            return not near or any(region.kind != "sea" for region in near)

        unit, size = self._unit, scenery.COMPASS
        frame = 0, 0, self.frame[2] / unit, self.frame[3] / unit
        at = scenery.compass_point(frame, size, is_taken)
        self._compass = at and (at[0] * unit, at[1] * unit)

    def ground(self, survey: Survey, is_dragged: bool) -> Iterable[Sprite]:
        yield Sprite(GROUND, self.frame, Canvas.box, (self.frame, _EMPTY, None, 1, 0))
        edge = grown(self.frame, 2 * self._unit)
        yield Sprite(LINES + 4, edge, self._thinned, (scenery.draw_frame, self.frame))
        if self._compass and not self.is_tracing:
            box = around(self._compass, scenery.COMPASS * self._unit)
            yield Sprite(FILLS + 3, box, self._draw_compass, (self._compass,))

    def style(self, survey: Survey, feature: Feature) -> Hashable:
        if not isinstance(feature, Region):
            return None
        return self._tints[feature.id] if feature.group or feature.kind == "sea" else _NO_PROVINCE

    def beside(self, survey: Survey, region: Region) -> Iterable[Region]:
        if region.kind != "sea":
            return [mate for mate in group_mates(survey, region) if not mate.art]
        # Of two seas only one draws their line, or the dashes would fill each other's gaps.
        around_it = survey.regions_around(outline(region))
        return [other for other in around_it if other.kind != "sea" or other.id < region.id]

    def region(
        self, region: Region, path: QPainterPath, style: Hashable, beside: Sequence[Region]
    ) -> Figure:
        unit, shape = self._unit, outline(region)
        box = box_of(shape, unit)

        def drawn(z: float, draw: Callable[..., None], *arguments: Hashable) -> Sprite:
            return Sprite(z, box, self._thinned, (draw, *arguments))

        if region.kind == "sea":
            lines = [
                Sprite(FILLS + 4, box_of(line, unit), self._thinned, arguments)
                for line in unshared(region, beside)
                for arguments in [(scenery.draw_sea_line, path_of(line))]
            ]
            return Figure(lines, [Sprite(FILLS, box, wash, (path, style))], unit)
        reach = (scenery.SHALLOWS[0] + 2 * _ROUGHNESS) * unit
        shallows = [] if self.is_tracing else self._shallows(shape, reach)
        if region.art:
            art = region_shape(region.but(polygons=region.art))
            islets = drawn(FILLS + 6, scenery.draw_islets, path_of(art), style)
            ring = drawn(FILLS + 5, scenery.draw_ring, path, style)
            return Figure([ring, islets._replace(bounds=box_of(art, unit))], shallows, reach)
        coast = QPainterPath()
        for line in unshared(region, beside):
            coast.addPath(path_of(line))
        land = [
            Sprite(FILLS + 7, box, wash, (path, style)),
            drawn(LINES, scenery.draw_area, path, None),
            drawn(LINES + 1, scenery.draw_coast, coast),
        ]
        return Figure(along=[*shallows, *land], reach=reach)

    def link(self, link: Link, course: tuple[Point, ...], style: Hashable) -> Figure:
        box = spanning(course, 4 * self._unit)
        return Figure([Sprite(LINES + 2, box, self._thinned, (scenery.draw_crossing, course))])

    def lettering(self, feature: Feature | None) -> Lettering:
        if feature is None:
            return Lettering(palette.NAME, palette.NAME_HALO)
        is_sea = isinstance(feature, Region) and feature.kind == "sea"
        return Lettering(palette.COMPASS if is_sea else palette.COAST, italic=True)

    def _shallows(self, shape: BaseGeometry, margin: float) -> list[Sprite]:
        rough, box = _roughened(shape, _ROUGHNESS * self._unit), box_of(shape, margin)
        paths = (path_of(rough.buffer(far * self._unit, 4)) for far in scenery.SHALLOWS)
        return [
            Sprite(FILLS + 1 + depth, box, self._draw_shallows, (path, _SHALLOWS[depth]))
            for depth, path in enumerate(paths)
        ]

    def _draw_shallows(self, canvas: Canvas, path: QPainterPath, ink: Ink) -> None:
        with canvas.at((0, 0)):
            canvas.painter.setClipRect(QRectF(*self.frame), Qt.ClipOperation.IntersectClip)
            wash(canvas, path, ink)

    def _thinned(self, canvas: Canvas, draw: Callable[..., None], *arguments: Hashable) -> None:
        draw(canvas, *arguments, self.unit_on(canvas, self._unit))

    def _draw_compass(self, canvas: Canvas, at: Point) -> None:
        with canvas.at(at, self._unit):
            scenery.draw_compass(canvas, (0, 0), scenery.COMPASS)


def _roughened(shape: BaseGeometry, step: float) -> BaseGeometry:
    """Return the shape with a vertex for each square that they cross.

    Unlike a simplified outline, this changes only where the shape does.
    """

    def rough(ring: BaseGeometry) -> NDArray[np.float64]:
        points = shapely.get_coordinates(ring)
        squares = points // step
        kept = points[1:][(squares[1:] != squares[:-1]).any(axis=1)]
        return kept if len(kept) >= _FEWEST_CORNERS else points

    parts = [[*map(rough, shapely.get_rings(part))] for part in shapely.get_parts(shape)]
    return shapely.GeometryCollection([shapely.Polygon(outer, holes) for outer, *holes in parts])


LOOK = IndonesiaLook
