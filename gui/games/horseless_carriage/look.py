"""The market in the editor."""

from collections.abc import Hashable, Iterable, Sequence

import shapely
from pydantic import JsonValue
from PySide6.QtGui import QPainterPath

from engine.games.horseless_carriage.terms import MARKET_SIDE, NUMERALS, QUADRANT_SIDE
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Feature, Point, Region
from engine.geometry.outlines import outline
from engine.geometry.survey import Survey
from gui.game_kit.borders import unshared
from gui.game_kit.look import FILLS, GROUND, LINES, Figure, Look, box_of, group_mates
from gui.games.horseless_carriage import palette
from gui.graphics.boxes import centre, grown
from gui.graphics.canvas import Box, Canvas, around
from gui.graphics.labels import Lettering
from gui.graphics.paths import path_of
from gui.graphics.sprite import Sprite
from gui.graphics.strokes import stroke, wash


class MarketLook(Look):
    def __init__(self, blueprint: Blueprint, board: Board) -> None:
        super().__init__(blueprint, board)
        self._market: Box = self.frame

    def follow(self, survey: Survey) -> None:
        niches = [outline(region) for region in survey.board.regions]
        self._market = box_of(shapely.GeometryCollection(niches)) if niches else self.frame

    def ground(self, survey: Survey, is_dragged: bool) -> Iterable[Sprite]:
        board = self.frame, palette.BOARD, palette.FRAME, 2, 0
        yield Sprite(GROUND, grown(self.frame, 2), Canvas.box, board)
        left, top, width, height = self._market
        size = 1.6 * min(width, height) / MARKET_SIDE
        for quadrant, numeral in NUMERALS.items() if survey.board.regions else ():
            up, across = ((n + 0.5) * QUADRANT_SIDE / MARKET_SIDE for n in divmod(quadrant - 1, 2))
            at = left + across * width, top + (1 - up) * height
            yield Sprite(FILLS + 1, around(at, size), _draw_numeral, (at, numeral, size))

    def style(self, survey: Survey, feature: Feature) -> Hashable:
        """A niche has the colour of its price band, if the sheet gives one."""
        left, top, width, height = self._market
        if not (isinstance(feature, Region) and width and height):
            return palette.SPACE
        x, y = centre(box_of(outline(feature)))
        row = _part(survey.board.sheet.get("bands"), (y - top) / height)
        band = _part(row, (x - left) / width)
        is_known = isinstance(band, int) and 0 <= band < len(palette.BANDS)
        return palette.BANDS[band] if isinstance(band, int) and is_known else palette.SPACE

    def beside(self, survey: Survey, region: Region) -> Iterable[Region]:
        return group_mates(survey, region)

    def region(
        self, region: Region, path: QPainterPath, style: Hashable, beside: Sequence[Region]
    ) -> Figure:
        box, edge = box_of(outline(region), 2), QPainterPath()
        for line in unshared(region, beside):
            edge.addPath(path_of(line))
        sprites = [
            Sprite(FILLS, box, wash, (path, style)),
            Sprite(LINES, box, stroke, (path, palette.GRID)),
            Sprite(LINES + 1, box, self._draw_edge, (edge,)),
        ]
        return Figure(along=sprites, reach=2)

    def lettering(self, feature: Feature | None) -> Lettering:
        return Lettering(palette.QUADRANT, palette.BOARD)

    def _draw_edge(self, canvas: Canvas, edge: QPainterPath) -> None:
        canvas.path(edge, None, palette.QUADRANT, 2.5 * self.unit_on(canvas, 1))


def _part(values: JsonValue, share: float) -> JsonValue:
    """Return the entry for a place along the market's side. A draft's sheet may hold anything."""
    index = int(share * MARKET_SIDE)
    return values[index] if isinstance(values, list) and 0 <= index < len(values) else None


def _draw_numeral(canvas: Canvas, at: Point, numeral: str, size: float) -> None:
    canvas.text(at, numeral, size, palette.NUMERAL, bold=True)


LOOK = MarketLook
