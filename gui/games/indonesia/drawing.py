"""How a position of Indonesia is drawn, and what lies at each point."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from PySide6.QtGui import QPainterPath

from engine.core.speech import Instruction, Piece
from engine.core.words import capital
from engine.games.indonesia import parts
from engine.games.indonesia.game import Indonesia
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.terms import deed_mark
from gui.game_kit.game_view import Drawing
from gui.games.indonesia import routes, tokens, tooltips
from gui.games.indonesia.chart import DEED, SHIP, Chart
from gui.games.indonesia.courses import CourseFinder
from gui.games.indonesia.ledger import Ledger
from gui.games.indonesia.map_pieces import map_sprites, next_ship_point, ship_points
from gui.games.indonesia.marks import company_mark, ship_mark
from gui.games.indonesia.outlines import Outlines
from gui.games.indonesia.scenery import Scenery, province_names
from gui.graphics.boxes import holds
from gui.graphics.canvas import Canvas, Point, circle, rounded
from gui.graphics.sprite import Sprite
from gui.graphics.turning import Turning

_CITY_LIGHT = 16.5


class IndonesiaDrawing(Drawing[Indonesia, IndonesiaPosition]):
    def __init__(self, game: Indonesia, turning: Turning) -> None:
        super().__init__(game, turning)
        self.isles = game.isles
        self.chart = chart = Chart(game.isles, turning)
        self.courses, self._outlines = CourseFinder(chart), Outlines(chart)
        self._ledger = Ledger(game.isles, chart.bounds)
        self.bounds = self._ledger.bounds
        self.piece_size = 22 * chart.unit
        self._names = tuple(province_names(chart))
        self._deeds = {deed_mark(deed): chart.box(at, DEED) for deed, at in chart.deeds.items()}

    def backdrop(self) -> Iterable[Sprite]:
        return [Scenery(self.chart).sprite(), *self._ledger.backdrop()]

    def bare_board(self) -> Iterable[Sprite]:
        return self._names

    def pieces(self, position: IndonesiaPosition) -> Iterable[Sprite]:
        on_map = map_sprites(self.chart, self._outlines, position)
        return chain(self._names, on_map, self._ledger.sprites(position))

    def outline(self, position: IndonesiaPosition, mark: str) -> QPainterPath | None:
        if mark in position.cities:
            # A city's stone would hide the light on a small area.
            return circle(self.chart.points[mark], _CITY_LIGHT * self.chart.unit)
        if mark in self.chart.shapes:
            has_good = mark in self.isles.land and any(
                mark in company.places for company in position.companies.values()
            )
            return self._outlines.light(mark, has_good)
        box = self._deeds.get(mark) or self._ledger.boxes(position).get(mark)
        if box is None:
            ships = {ship_mark(*ship): at for ship, at in ship_points(self.chart, position).items()}
            return circle(ships[mark], 0.66 * SHIP[0] * self.chart.unit) if mark in ships else None
        # A deed hides a light of its own size.
        rim = self.chart.unit * (3 if mark in self._deeds else 0)
        left, top, width, height = box
        return rounded((left - rim, top - rim, width + 2 * rim, height + 2 * rim), height / 8)

    def marks_at(self, position: IndonesiaPosition, point: Point) -> list[str]:
        """On the map, a good or a ship also stands for its company."""
        chart = self.chart
        if not holds(chart.bounds, point):
            return self._ledger.marks_at(position, point)
        marks = [m for m in map(deed_mark, position.offer) if holds(self._deeds[m], point)]
        places = chart.places_at(point)
        # A piece may overhang its area, and a ship may lie close by an empty one.
        for candidates in (position.occupied, places[:1]):
            if place := chart.token_at(point, candidates):
                marks += self._with_companies(position, place)
        for (line, sea), at in ship_points(chart, position).items():
            if holds(chart.box(at, SHIP), point):
                marks += [sea, ship_mark(line, sea), company_mark(line)]
        for place in places:
            marks += self._with_companies(position, place)
        return list(dict.fromkeys(marks))

    def anchor(self, position: IndonesiaPosition, mark: str) -> Point | None:
        if mark in self.isles.water:
            return next_ship_point(self.chart, position, mark)
        return self.chart.points.get(mark) or super().anchor(position, mark)

    def ghost(self, position: IndonesiaPosition, instruction: Instruction) -> Iterator[Sprite]:
        if instruction.piece and instruction.piece.kind == "delivery":
            deed, shipped = parts.delivery_of(instruction.part)
            if company := position.company_of(deed):
                yield from routes.delivery_sprites(self.courses, position, company, shipped or ())
        else:
            yield from super().ghost(position, instruction)

    def reason_sprites(self, position: IndonesiaPosition, marks: Sequence[str]) -> Iterable[Sprite]:
        return routes.reason_sprites(self.courses, position, marks)

    def draw_piece(self, canvas: Canvas, piece: Piece) -> None:
        tokens.draw_piece(canvas, piece)

    def place_name(self, position: IndonesiaPosition, mark: str) -> str:
        return capital(self.isles.name(mark))

    def describe(self, position: IndonesiaPosition, mark: str) -> str:
        return tooltips.describe(self.isles, position, mark)

    def seat_lines(self, position: IndonesiaPosition, seat: str) -> list[str]:
        return tooltips.seat_lines(self.isles, position, seat)

    def _with_companies(self, position: IndonesiaPosition, place: str) -> list[str]:
        return [place, *(company_mark(c.id) for c in position.producers if place in c.places)]
