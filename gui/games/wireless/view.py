"""Wireless, as the window sees it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from pydantic import JsonValue
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from engine.core.speech import Instruction, Piece
from engine.core.words import count
from engine.games.wireless import terms
from engine.games.wireless.game import Wireless
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules.actions import signals_to_send
from engine.games.wireless.rules.scoring import holdings
from gui.games.wireless import art, map_pieces, side_board
from gui.games.wireless.correction import WirelessCorrection
from gui.games.wireless.entry import PlayerTurn, ScoreEntry
from gui.games.wireless.marks import ARROWS, COLUMNS, LOCATIONS
from gui.games.wireless.overruling import overruling
from gui.games.wireless.plan import RADIUS, SMALL_RADIUS, WIDTH, MapPlan, station_point
from gui.games.wireless.tooltips import describe
from gui.table.canvas import PIECE_SIZE, Canvas, Point, around, circle, rounded, spanning
from gui.table.entry import Entry
from gui.table.schematic import SchematicView
from gui.table.sprite import GHOST, Sprite
from gui.table.turning import Turning

_GAP = 8
_HEADING = (4, -36, WIDTH - 8, 30)


class WirelessView(SchematicView[Wireless, WirelessPosition]):
    def __init__(self, game: Wireless, turning: Turning) -> None:
        super().__init__(game, turning)
        self.plan = MapPlan(game.board, game.chart, turning)
        top = self.plan.box[3] + _GAP
        self.side = side_board.SideBoard(top)
        self.bounds = spanning([(0, _HEADING[1]), (WIDTH, top + side_board.HEIGHT)], _GAP)

    def backdrop(self) -> Iterable[Sprite]:
        return [map_pieces.backdrop(self.plan), self.side.backdrop()]

    def board_point(self, point: Point) -> Point:
        return self.plan.board_point(point)

    def pieces(self, position: WirelessPosition) -> Iterable[Sprite]:
        sheet = self.game.sheet(position)
        return chain(
            [self.heading(position, _HEADING)],
            map_pieces.printed(self.plan, sheet),
            map_pieces.pieces(self.plan, sheet, position),
            self.side.sprites(sheet, position),
        )

    def outline(self, position: WirelessPosition, mark: str) -> QPainterPath | None:
        if location := LOCATIONS.get(mark):
            return circle(self.plan.locations[location], RADIUS + 7)
        if location := ARROWS.get(mark):
            path = QPainterPath()
            for at in dict.fromkeys(self._signal_points(position, location)):
                path.addPath(circle(at, self._radius(at) + 4))
            return path
        box = self.side.boxes(self.game.sheet(position), position).get(mark)
        return rounded(box) if box else None

    def marks_at(self, position: WirelessPosition, point: Point) -> list[str]:
        boxes = self.side.boxes(self.game.sheet(position), position)
        marks = [mark for mark, box in boxes.items() if QRectF(*box).contains(QPointF(*point))]
        if location := self.plan.location_at(point):
            marks.append(terms.location_mark(location))
        arrows = [
            terms.arrow_mark(tile)
            for tile in sorted(terms.LOCATIONS, key=lambda tile: tile not in position.laid)
            for at in self._signal_points(position, tile)
            if math.dist(at, point) <= self._radius(at) + 4
        ]
        # A Signal's ghost can lie on a numbered Location, and a click there means the ghost.
        may_send = position.turn == position.automa and not position.due
        first = [arrow for arrow in arrows if may_send and ARROWS[arrow] in position.laid]
        return list(dict.fromkeys([*first, *marks, *arrows]))

    def anchor(self, position: WirelessPosition, mark: str) -> Point | None:
        if location := ARROWS.get(mark):
            return self._signal_points(position, location)[0]
        if mark in COLUMNS and self.outline(position, mark):
            return self.side.next_space(self.game.sheet(position), position, COLUMNS[mark])
        return super().anchor(position, mark)

    def ghost(self, position: WirelessPosition, instruction: Instruction) -> Iterator[Sprite]:
        piece, target = instruction.piece, instruction.target
        if piece and target in ARROWS:
            points = self._signal_points(position, ARROWS[target])[: signals_to_send(position)]
        elif piece and target in LOCATIONS:
            points = [station_point(self.plan.locations[LOCATIONS[target]])]
        else:
            points = []
            yield from super().ghost(position, instruction)
        for at in points:
            yield Sprite(GHOST, around(at, self.piece_size), self._ghost, (at, piece))

    def draw_piece(self, canvas: Canvas, piece: Piece) -> None:
        art.piece(canvas, piece.kind, (0, 0), PIECE_SIZE, piece.colour or art.PRINTED)

    def describe(self, position: WirelessPosition, mark: str) -> str:
        return describe(self.game.sheet(position), position, mark)

    def seat_lines(self, position: WirelessPosition, seat: str) -> list[str]:
        scores = {standing.seat: standing.total for standing in self.game.standings(position)}
        lines = [count(scores[seat], "point")] if position.phase == "over" else []
        if seat == position.player:
            return lines or ["Your side stays on the table"]
        held = holdings(position)
        return [
            *lines,
            f"{count(position.ready, 'Signal')} ready",
            f"{held['flags']}, {count(position.contracts, 'Contract')}",
            held["technologies"],
            f"{held['tycoons']}, {held['patents']}",
            f"Links space {position.link}",
        ]

    def entry(
        self,
        position: WirelessPosition,
        placed: Sequence[JsonValue],
        instruction: Instruction | None,
    ) -> Entry[WirelessPosition]:
        if position.phase == "scoring":
            return ScoreEntry(position)
        if position.turn == position.player:
            return PlayerTurn(position, self.game.settings)
        plan = self.game.read_move(instruction.part) if instruction else None
        return overruling(self.game.sheet(position), position, plan)

    def correction(self, position: WirelessPosition) -> WirelessCorrection:
        return WirelessCorrection(self, position)

    def _signal_points(self, position: WirelessPosition, location: int) -> list[Point]:
        sheet = self.game.sheet(position)
        reaches = range(len(terms.REACHES))
        return [self.plan.signal_point(sheet, location, reach) for reach in reaches]

    def _radius(self, at: Point) -> float:
        return RADIUS if at in self.plan.locations.values() else SMALL_RADIUS


VIEW = WirelessView
