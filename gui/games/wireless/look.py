"""The map of Locations in the editor."""

from collections.abc import Hashable, Iterable

from engine.games.wireless.chart import number_of
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Feature, Link, Node, Point, Region, Spot
from engine.geometry.survey import Survey
from gui.game_kit.look import GROUND, LINES, Figure, Look, marker
from gui.games.wireless import palette, scenery
from gui.games.wireless.layout import RADIUS, SMALL_RADIUS, WIDTH
from gui.graphics.boxes import grown
from gui.graphics.canvas import Canvas, spanning
from gui.graphics.labels import Label, Lettering
from gui.graphics.sprite import Sprite


class WirelessLook(Look):
    def __init__(self, blueprint: Blueprint, board: Board) -> None:
        super().__init__(blueprint, board)
        self._unit = max(board.width, board.height) / WIDTH
        """In play, a map of any size is scaled to the window, and its discs are not."""

    def ground(self, survey: Survey, is_dragged: bool) -> Iterable[Sprite]:
        return [Sprite(GROUND, grown(self.frame, 3 * self._unit), self._draw_sea)]

    def style(self, survey: Survey, feature: Feature) -> Hashable:
        """An arrow stops at the rim of its target."""
        target = survey.features.get(feature.ends[1]) if isinstance(feature, Link) else None
        return self.radius(target) if isinstance(target, Node) else 0

    def radius(self, marker: Node | Spot) -> float:
        is_numbered = isinstance(marker, Node) and number_of(marker)
        return (RADIUS if is_numbered else SMALL_RADIUS) * self._unit

    def node(self, node: Node, style: Hashable) -> Figure:
        reach = self.radius(node) + self._unit
        return Figure([marker((node.x, node.y), reach, self._draw_location, number_of(node))])

    def link(self, link: Link, course: tuple[Point, ...], style: Hashable) -> Figure:
        box, ends = spanning(course, (RADIUS + 12) * self._unit), (course[0], course[-1])
        return Figure([Sprite(LINES, box, self._draw_arrow, (*ends, style))])

    def label(self, survey: Survey, feature: Region | Node | Link, style: Hashable) -> Label | None:
        is_numbered = isinstance(feature, Node) and number_of(feature)
        return None if is_numbered else super().label(survey, feature, style)

    def lettering(self, feature: Feature | None) -> Lettering:
        return Lettering("soft", palette.SEA)

    def _draw_sea(self, canvas: Canvas) -> None:
        with canvas.at((0, 0), self._unit):
            scenery.draw_sea(canvas, (0, 0, self.frame[2] / self._unit, self.frame[3] / self._unit))

    def _draw_location(self, canvas: Canvas, at: Point, number: int | None) -> None:
        radius, rim = (RADIUS, 2.5) if number else (SMALL_RADIUS, 1.5)
        with canvas.at(at, self._unit):
            canvas.disc((0, 0), radius, palette.LAND, palette.SHORE, rim)
            canvas.text((0, 0), str(number or ""), 24, bold=True)

    def _draw_arrow(self, canvas: Canvas, start: Point, end: Point, gap: float) -> None:
        unit = self._unit
        with canvas.at(start, unit):
            way = (end[0] - start[0]) / unit, (end[1] - start[1]) / unit
            scenery.draw_arrow(canvas, (0, 0), way, gap / unit, is_drawn=True)


LOOK = WirelessLook
