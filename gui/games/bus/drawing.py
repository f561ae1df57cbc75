"""How a position of Bus is drawn, and what lies at each point."""

from collections.abc import Iterable, Iterator
from itertools import chain

from PySide6.QtGui import QPainterPath

from engine.core.speech import Instruction, Piece
from engine.games.bus.game import Bus
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.lines import lines_of
from engine.games.bus.rules.passengers import vacant_spots
from engine.games.bus.terms import (
    ACTIONS_BY_MARK,
    CLOCK_MARK,
)
from gui.game_kit.game_view import Drawing
from gui.games.bus import map_pieces, side_board, tooltips
from gui.games.bus.layout import SPOT_RADIUS, Layout
from gui.games.bus.lines import draw_marker, line_sprites, street_ghost, street_name, street_users
from gui.games.bus.scenery import Scenery
from gui.graphics.boxes import marks_under
from gui.graphics.canvas import PIECE_SIZE, Canvas, Point, circle, rounded
from gui.graphics.sprite import GHOST, Sprite
from gui.graphics.turning import Turning

_GAP = 8


class BusDrawing(Drawing[Bus, BusPosition]):
    piece_size = 36

    def __init__(self, game: Bus, turning: Turning) -> None:
        super().__init__(game, turning)
        self.city = game.city
        self.layout = Layout(game.city, turning)
        left, top, width, height = self.layout.bounds
        tallest = max(height, side_board.HEIGHT)
        top -= (tallest - height) / 2
        self.side = side_board.SideBoard(
            game.city, left + width + _GAP, top + (tallest - side_board.HEIGHT) / 2
        )
        self.bounds = (
            left - _GAP,
            top - _GAP,
            width + side_board.WIDTH + 3 * _GAP,
            tallest + 2 * _GAP,
        )

    def backdrop(self) -> Iterable[Sprite]:
        return [Scenery(self.layout).sprite(), self.side.backdrop()]

    def bare_board(self) -> Iterable[Sprite]:
        return (street_name(self.layout, street) for street in self.layout.stretches)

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

    def ghost(self, position: BusPosition, instruction: Instruction) -> Iterator[Sprite]:
        if instruction.piece and instruction.target in self.layout.stretches:
            yield street_ghost(self.layout, instruction.target, instruction.piece.colour)
            # The ghost covers the very name that the instruction speaks of.
            if not street_users(self.layout, lines_of(position))[instruction.target]:
                yield street_name(self.layout, instruction.target, lines=1)._replace(z=GHOST)
        else:
            yield from super().ghost(position, instruction)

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
        return tooltips.seat_lines(position, seat)
