"""How a position of Bus is drawn, and what lies at each point."""

from collections.abc import Iterable, Sequence
from itertools import chain

from PySide6.QtGui import QPainterPath

from engine.core.speech import Event, Instruction, Piece
from engine.games.bus.game import Bus
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.lines import lines_of
from engine.games.bus.rules.passengers import vacant_spots
from engine.games.bus.terms import (
    ACTIONS_BY_MARK,
    CLOCK_MARK,
    SLOTS_BY_MARK,
)
from gui.game_kit.game_view import Drawing, SidePanel
from gui.games.bus import ghosts, map_pieces, side_board, tooltips
from gui.games.bus.layout import SPOT_RADIUS, Layout
from gui.games.bus.lines import draw_marker, line_sprites
from gui.games.bus.scenery import Scenery
from gui.games.bus.street_names import labels_of, printed
from gui.graphics.boxes import grown, marks_under
from gui.graphics.canvas import PIECE_SIZE, Box, Canvas, Point, circle, rounded
from gui.graphics.sprite import Sprite
from gui.graphics.turning import Turning

_GAP = 12


class BusDrawing(Drawing[Bus, BusPosition]):
    piece_size = 36

    def __init__(self, game: Bus, turning: Turning) -> None:
        super().__init__(game, turning)
        self.city = game.city
        self.layout = Layout(game.city, turning)
        left, top, width, height = self.layout.bounds
        self.side = side_board.SideBoard(game.city, left + width + _GAP, top)
        tallest = max(height, side_board.HEIGHT)
        self.bounds = grown((left, top, width + _GAP + side_board.WIDTH, tallest), _GAP)

    @property
    def map_bounds(self) -> Box:
        return self.layout.bounds

    def side_panels(self, position: BusPosition) -> Sequence[SidePanel]:
        return [SidePanel("side-board", "Side board", self.side.bounds)]

    def backdrop(self) -> Iterable[Sprite]:
        return [Scenery(self.layout).sprite(), self.side.backdrop()]

    def bare_board(self) -> Iterable[Sprite]:
        return map(printed, labels_of(self.layout, ()).values())

    def pieces(self, position: BusPosition) -> Iterable[Sprite]:
        lines = line_sprites(self.layout, lines_of(position))
        return chain(lines, map_pieces.pieces(self.layout, position), self.side.sprites(position))

    def outline(self, position: BusPosition, mark: str) -> QPainterPath | None:
        if mark in self.layout.stretches:
            return self.layout.street_outline(mark)
        if mark in self.city.spots:
            return circle(self.layout.points[mark], SPOT_RADIUS + 5)
        if mark in self.city.exits:
            return circle(self.layout.points[mark], max(23, self.layout.radius(mark) + 4))
        if slot := SLOTS_BY_MARK.get(mark):
            return circle(self.side.slot_point(*slot), side_board.SLOT_RADIUS + 2)
        box = self.side.boxes(position).get(mark)
        return rounded(box, box[2] / 2 if mark == CLOCK_MARK else 6) if box else None

    def marks_at(self, position: BusPosition, point: Point) -> list[str]:
        return marks_under(self.side.boxes(position), point) or self.layout.marks_at(point)

    def anchor(self, position: BusPosition, mark: str) -> Point | None:
        if action := ACTIONS_BY_MARK.get(mark):
            return self.side.slot_point(action, len(position.on(action)))
        if mark in self.city.exits and position.phase == "vroom":
            mark = next(iter(vacant_spots(self.city, position, mark)), mark)
        return super().anchor(position, mark)

    def number_point(self, position: BusPosition, instruction: Instruction) -> Point | None:
        if instruction.target in self.layout.stretches:
            return ghosts.street_number_point(self.layout, position, instruction.target)
        if instruction.source in self.city.exits and (
            at := self.anchor(position, instruction.target)
        ):
            return ghosts.ride_number_point(self.layout, instruction.source, at)
        return None

    def ghost(self, position: BusPosition, instruction: Instruction) -> Iterable[Sprite]:
        piece, target = instruction.piece, instruction.target
        if piece and target in self.layout.stretches:
            return ghosts.street(self.layout, position, target, piece.colour)
        if piece and target in self.city.exits and (at := self.anchor(position, target)):
            if position.phase == "vroom":
                return ghosts.ride(self.layout, instruction.source, at)
            if position.phase == "passengers":
                return [ghosts.arrival(self.layout, position, target)]
        return super().ghost(position, instruction)

    def chore_sprites(self, position: BusPosition, event: Event) -> Iterable[Sprite]:
        spots = [mark for mark in event.marks if mark in self.city.spots]
        return ghosts.settling(self.layout, position, spots)

    def draw_piece(self, canvas: Canvas, piece: Piece) -> None:
        if piece.kind == "street":
            draw_marker(canvas, piece.colour, (-14, 12), (14, -12))
        elif piece.kind == "marker":
            canvas.emblem((0, 0), 13, piece.colour)
        else:
            canvas.art(f"pieces/bus/{piece.kind}", (0, 0), PIECE_SIZE)

    def place_name(self, position: BusPosition, mark: str) -> str:
        return tooltips.place_name(self.layout, mark)

    def describe(self, position: BusPosition, mark: str) -> str:
        return tooltips.describe(self.layout, position, mark)

    def seat_lines(self, position: BusPosition, seat: str) -> list[str]:
        return []
