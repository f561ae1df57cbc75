"""How a position of Indonesia is drawn, and what lies at each point."""

import math
from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtGui import QPainterPath

from engine.core.speech import Event, Instruction, Piece
from engine.core.words import capital
from engine.games.indonesia import parts
from engine.games.indonesia.chore_marks import goods_mark, stone_mark
from engine.games.indonesia.game import Indonesia
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.terms import deed_mark
from gui.game_kit.game_view import Drawing, SidePanel
from gui.games.indonesia import chores, routes, tokens, tooltips
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.courses import CourseFinder
from gui.games.indonesia.halos import company_halos
from gui.games.indonesia.ledger import Ledger
from gui.games.indonesia.map_pieces import flag_sprite, map_sprites, next_ship_point, ship_points
from gui.games.indonesia.marks import company_mark, ship_mark
from gui.games.indonesia.names import province_names
from gui.games.indonesia.outlines import Outlines
from gui.games.indonesia.scenery import Scenery
from gui.games.indonesia.spots import Spots
from gui.games.indonesia.supply import Supply
from gui.games.indonesia.tokens import SHIP, TOKEN, Flag, token
from gui.graphics.boxes import grown, holds
from gui.graphics.canvas import Box, Canvas, Point, circle, rounded, spanning
from gui.graphics.sprite import GHOST, Sprite
from gui.graphics.turning import Turning

_CITY_LIGHT = 16.5
_GAP = 12


class IndonesiaDrawing(Drawing[Indonesia, IndonesiaPosition]):
    def __init__(self, game: Indonesia, turning: Turning) -> None:
        super().__init__(game, turning)
        self.isles = isles = game.isles
        self.spots = spots = Spots(Chart(isles, turning))
        self.chart = chart = spots.chart
        self.courses, self._outlines = CourseFinder(spots), Outlines(chart)
        left, top, width, height = chart.bounds
        corner = (left + width + _GAP, top) if chart.is_tall else (left, top + height + _GAP)
        # On whole units, the ledger's lines fall on whole pixels.
        x, y = map(round, corner)
        self._ledger = Ledger(isles, (x, y), is_narrow=chart.is_tall)
        self._supply = Supply(isles, (x, y + self._ledger.bounds()[3] + _GAP), self._ledger.width)
        far_corners = [(x + w, y + h) for x, y, w, h in (chart.bounds, self._supply.bounds)]
        self.bounds = spanning([(left, top), *far_corners], _GAP / 2)
        self.piece_size = 22 * max(1, chart.unit)
        self._names = tuple(province_names(spots))
        self._deeds = {deed_mark(deed): box for deed, box in spots.deeds.items()}
        self._cities = {mark(a): a for a in isles.areas for mark in (stone_mark, goods_mark)}
        """The area that each mark of a chore means."""

    @property
    def map_bounds(self) -> Box:
        return self.chart.bounds

    @property
    def bare_bounds(self) -> Box:
        boxes = (self.chart.frame, *(name.bounds for name in self._names))
        return spanning(corner for x, y, w, h in boxes for corner in ((x, y), (x + w, y + h)))

    def side_panels(self, position: IndonesiaPosition) -> Sequence[SidePanel]:
        ledger, supply = self._ledger.bounds(len(position.order)), self._supply.bounds
        if self.chart.is_tall:
            return [
                SidePanel("narrow-ledger", "Ledger", ledger, "right"),
                SidePanel("narrow-supply", "Prices and stones", supply, "right"),
            ]
        return [
            SidePanel("ledger", "Ledger", ledger, "bottom"),
            SidePanel("supply", "Prices and stones", supply, "bottom"),
        ]

    def board_point(self, point: Point) -> Point:
        return self.chart.point(point)

    def backdrop(self) -> Iterable[Sprite]:
        return [Scenery(self.chart).sprite(), self._ledger.backdrop(), self._supply.backdrop()]

    def bare_board(self) -> Iterable[Sprite]:
        return self._names

    def pieces(self, position: IndonesiaPosition) -> Iterable[Sprite]:
        on_the_map = map_sprites(self.spots, self._outlines, position)
        return [
            *province_names(self.spots, on_the_map),
            *on_the_map,
            *self._ledger.sprites(position),
            *self._supply.sprites(position),
        ]

    def outline(self, position: IndonesiaPosition, mark: str) -> QPainterPath | None:
        chart, mark = self.chart, self._cities.get(mark, mark)
        if mark in position.cities:
            # A city's stone would hide the light on a small area.
            return circle(chart.points[mark], _CITY_LIGHT * chart.unit)
        if mark in chart.shapes:
            has_good = mark in self.isles.land and any(
                mark in company.places for company in position.companies.values()
            )
            return self._outlines.light(mark, has_good)
        if mark in self._deeds:
            # A deed hides a light of its own size.
            return rounded(grown(self._deeds[mark], 3), 5)
        if box := self._ledger.box_of(position, mark):
            return rounded(box, 4)
        ships = {ship_mark(*ship): at for ship, at in ship_points(self.spots, position).items()}
        return circle(ships[mark], 0.64 * SHIP[0] * chart.label_unit) if mark in ships else None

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
        afloat = ship_points(self.spots, position)
        hit = (ship for ship, at in afloat.items() if holds(self.spots.box(at, SHIP), point))
        for line, sea in sorted(hit, key=lambda ship: math.dist(afloat[ship], point)):
            marks += [sea, ship_mark(line, sea), company_mark(line)]
        for place in places:
            marks += self._with_companies(position, place)
        return list(dict.fromkeys(marks))

    def anchor(self, position: IndonesiaPosition, mark: str) -> Point | None:
        if mark in self.isles.water:
            return next_ship_point(self.spots, position, mark)
        return self.chart.points.get(mark) or super().anchor(position, mark)

    def ghost(self, position: IndonesiaPosition, instruction: Instruction) -> Iterator[Sprite]:
        piece = instruction.piece
        if piece and piece.kind == "delivery":
            deed, shipped = parts.delivery_of(instruction.part)
            if company := position.company_of(deed):
                yield from routes.delivery_sprites(self.courses, position, company, shipped or ())
        elif piece and (at := self.anchor(position, instruction.target)):
            scale, size = (
                (self.chart.label_unit, SHIP) if piece.kind == "ship" else (self.chart.unit, TOKEN)
            )
            yield token(GHOST, at, scale, size, tokens.draw_ghost, piece)

    def number_point(self, position: IndonesiaPosition, instruction: Instruction) -> Point | None:
        """A delivery is numbered at its first good, since its cities bear numbers already."""
        if instruction.piece and instruction.piece.kind == "delivery":
            x, y = self.chart.points[instruction.source]
            return x + self.piece_size / 2, y - self.piece_size / 2
        return None

    def chore_sprites(self, position: IndonesiaPosition, event: Event) -> Iterable[Sprite]:
        return chores.chore_sprites(self.spots, position, event.marks)

    def selection(self, position: IndonesiaPosition, marks: Sequence[str]) -> Iterator[Sprite]:
        """Ring the pieces of a card that is pointed at, and number each island of its company."""
        for deed, company in position.companies.items():
            if company_mark(deed) == next(iter(marks), None):
                yield from company_halos(self.spots, position, company, company.owner)
            if company_mark(deed) in marks and not company.is_shipping:
                flag = Flag(company.owner, company.number)
                for field in self._outlines.by_island(company.places):
                    yield flag_sprite(self.spots, field, (*sorted(position.cities),), flag)

    def reason_sprites(self, position: IndonesiaPosition, marks: Sequence[str]) -> Iterable[Sprite]:
        return routes.reason_sprites(self.courses, position, marks)

    def draw_piece(self, canvas: Canvas, piece: Piece) -> None:
        tokens.draw_piece(canvas, piece)

    def place_name(self, position: IndonesiaPosition, mark: str) -> str:
        return capital(self.isles.name(mark))

    def describe(self, position: IndonesiaPosition, mark: str) -> str:
        return tooltips.describe(self.isles, position, self._cities.get(mark, mark))

    def seat_lines(self, position: IndonesiaPosition, seat: str) -> list[str]:
        player = position.players[seat]
        return [f"{player.cash + player.bank} in cash and bank together"]

    def _with_companies(self, position: IndonesiaPosition, place: str) -> list[str]:
        return [place, *(company_mark(c.id) for c in position.producers if place in c.places)]
