"""How a position of Wireless is drawn, and what lies at each point."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from PySide6.QtGui import QPainterPath

from engine.core.speech import Instruction, Piece
from engine.core.words import count
from engine.games.wireless import terms
from engine.games.wireless.game import Wireless
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules.actions import signals_to_send
from gui.game_kit.game_view import GHOST_OPACITY, SidePanel
from gui.game_kit.schematic import SchematicDrawing
from gui.games.wireless import art, map_pieces, palette, score_board, side_board
from gui.games.wireless.layout import RADIUS, WIDTH, Layout, station_point
from gui.games.wireless.marks import ARROWS, COLUMNS, LOCATIONS
from gui.games.wireless.scenery import scenery
from gui.games.wireless.tooltips import describe, name_of
from gui.graphics.boxes import grown, marks_under
from gui.graphics.canvas import (
    PIECE_SIZE,
    Box,
    Canvas,
    Point,
    around,
    circle,
    polar,
    rounded,
    spanning,
)
from gui.graphics.sprite import GHOST, Sprite
from gui.graphics.turning import Turning

_GAP = 12
_HEADING = (4, -38, WIDTH - 8, 30)


class WirelessDrawing(SchematicDrawing[Wireless, WirelessPosition]):
    def __init__(self, game: Wireless, turning: Turning) -> None:
        super().__init__(game, turning)
        self.layout = Layout(game.board, game.chart, turning)
        top = self.layout.box[3] + _GAP
        self.side = side_board.SideBoard(top)
        top += side_board.HEIGHT + _GAP
        self.score = score_board.ScoreBoard(top)
        self.bounds = spanning([(0, _HEADING[1]), (WIDTH, top + score_board.HEIGHT)], _GAP)

    @property
    def map_bounds(self) -> Box:
        return grown(self.layout.box, 4)

    def side_panels(self, position: WirelessPosition) -> Sequence[SidePanel]:
        return (*self.side.panels(), self.score.panel())

    def backdrop(self) -> Iterable[Sprite]:
        return [scenery(self.layout), self.side.backdrop()]

    def board_point(self, point: Point) -> Point:
        return self.layout.board_point(point)

    def pieces(self, position: WirelessPosition) -> Iterable[Sprite]:
        sheet = self.game.sheet(position)
        return chain(
            [self.heading(position, _HEADING)],
            map_pieces.printed(self.layout, sheet),
            map_pieces.pieces(self.layout, sheet, position),
            self.side.sprites(sheet, position),
            self.score.sprites(sheet, position),
        )

    def outline(self, position: WirelessPosition, mark: str) -> QPainterPath | None:
        if location := LOCATIONS.get(mark):
            return circle(self.layout.locations[location], RADIUS + 7)
        if location := ARROWS.get(mark):
            path = QPainterPath()
            for at in dict.fromkeys(self._signal_points(position, location)):
                path.addPath(circle(at, self.layout.radius(at) + 4))
            return path
        box = self.side.boxes(self.game.sheet(position), position).get(mark)
        return rounded(box) if box else None

    def marks_at(self, position: WirelessPosition, point: Point) -> list[str]:
        sheet = self.game.sheet(position)
        marks = marks_under(self.side.boxes(sheet, position), point)
        if location := self.layout.location_at(point):
            marks.append(terms.location_mark(location))
        arrows = [
            terms.arrow_mark(tile)
            for tile in sorted(terms.LOCATIONS, key=lambda tile: tile not in position.laid)
            for at in self.layout.signal_points(sheet, tile)
            if math.dist(at, point) <= self.layout.radius(at) + 4 + map_pieces.SIGNAL_SIZE / 2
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
        if mark in (terms.NATIONS_MARK, terms.CONTRACTS_MARK):
            return self.side.free_space(self.game.sheet(position), position, mark)
        return super().anchor(position, mark)

    def ghost(self, position: WirelessPosition, instruction: Instruction) -> Iterator[Sprite]:
        piece, target = instruction.piece, instruction.target
        location = ARROWS.get(target) or LOCATIONS.get(target)
        if piece and location and piece.kind == "signal":
            for at in self._signal_ghosts(position, location):
                yield Sprite(GHOST, around(at, self.piece_size), self._signal_ghost, (at, piece))
        elif piece and location:
            at = station_point(self.layout.locations[location])
            yield Sprite(GHOST, around(at, self.piece_size), self._ghost, (at, piece))
        else:
            yield from super().ghost(position, instruction)

    def number_point(self, position: WirelessPosition, instruction: Instruction) -> Point | None:
        target = instruction.target
        if target == terms.READY_MARK:
            left, top, _, _ = self.side.boxes(self.game.sheet(position), position)[target]
            return left + 8, top
        if target in ARROWS or target in LOCATIONS:
            at = self.anchor(position, target)
            # Outside the rim, on the side that no piece takes.
            return at and polar(
                at, self.layout.radius(at) + 14, 275 if target in LOCATIONS else 330
            )
        return None

    def draw_piece(self, canvas: Canvas, piece: Piece) -> None:
        art.piece(canvas, piece.kind, (0, 0), PIECE_SIZE, piece.colour or palette.PRINTED)

    def place_name(self, position: WirelessPosition, mark: str) -> str:
        return name_of(mark)

    def describe(self, position: WirelessPosition, mark: str) -> str:
        return describe(self.game.sheet(position), position, mark)

    def seat_lines(self, position: WirelessPosition, seat: str) -> list[str]:
        standings = self.game.standings(position) if position.phase == "over" else []
        return [count(line.total, "point") for line in standings if line.seat == seat]

    def _signal_points(self, position: WirelessPosition, location: int) -> list[Point]:
        return self.layout.signal_points(self.game.sheet(position), location)

    def _signal_ghosts(self, position: WirelessPosition, location: int) -> list[Point]:
        """Return where the Signals that it sends from a Location will lie."""
        sheet = self.game.sheet(position)
        targets = self._signal_points(position, location)[: signals_to_send(sheet, position)]
        return [map_pieces.next_token_point(self.layout, sheet, position, at) for at in targets]

    def _signal_ghost(self, canvas: Canvas, at: Point, piece: Piece) -> None:
        with canvas.at(at, map_pieces.SIGNAL_SIZE / PIECE_SIZE, opacity=GHOST_OPACITY):
            self.draw_piece(canvas, piece)
