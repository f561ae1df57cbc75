"""Bus, as the window sees it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from pydantic import JsonValue
from PySide6.QtGui import QPainterPath

from engine.core.speech import Instruction, Piece
from engine.core.words import capital, count, listed
from engine.games.bus.game import Bus
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.lines import lines_of
from engine.games.bus.rules.passengers import buildings_at, occupied_spots
from engine.games.bus.terms import ACTIONS, CLOCK_MARK, PHASE_NAMES, action_mark, stones_mark
from gui.games.bus import side_board
from gui.games.bus.city_pieces import (
    city_sprites,
    draw_line,
    street_ghost,
    street_name,
    street_users,
)
from gui.games.bus.correction import BusCorrection
from gui.games.bus.entry import entry_for
from gui.games.bus.scenery import Scenery
from gui.games.bus.streets import SPOT_RADIUS, CityPlan, Stretch
from gui.table.canvas import PIECE_SIZE, Canvas, Point, circle, rounded
from gui.table.entry import Entry
from gui.table.game_view import GameView
from gui.table.sprite import GHOST, Sprite
from gui.table.turning import Turning

_GAP = 8
_ACTIONS_BY_MARK = {action_mark(action): action for action in ACTIONS}


class BusView(GameView[Bus, BusPosition]):
    piece_size = 36

    def __init__(self, game: Bus, turning: Turning) -> None:
        super().__init__(game, turning)
        self.city = game.city
        self.plan = CityPlan(game.city, turning)
        left, top, width, height = self.plan.bounds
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
        return chain(Scenery(self.plan).sprites(), self.side.backdrop())

    def bare_board(self) -> Iterable[Sprite]:
        return (street_name(self.plan, street) for street in self.plan.stretches)

    def pieces(self, position: BusPosition) -> Iterable[Sprite]:
        return chain(city_sprites(self.plan, position), self.side.sprites(position))

    def outline(self, position: BusPosition, mark: str) -> QPainterPath | None:
        if mark in self.plan.stretches:
            return self.plan.street_outline(mark)
        if mark in self.city.spots:
            return circle(self.plan.points[mark], SPOT_RADIUS + 5)
        if mark in self.city.exits:
            return circle(self.plan.points[mark], max(23, self.plan.radius(mark) + 4))
        box = self.side.boxes(position).get(mark)
        return rounded(box, box[2] / 2 if mark == CLOCK_MARK else 6) if box else None

    def marks_at(self, position: BusPosition, point: Point) -> list[str]:
        return self.side.marks_at(position, point) or self.plan.marks_at(point)

    def anchor(self, position: BusPosition, mark: str) -> Point | None:
        if action := _ACTIONS_BY_MARK.get(mark):
            return self.side.slot_point(action, len(position.on(action)))
        if mark in self.city.exits and position.phase == "vroom":
            taken = occupied_spots(self.city, position, mark)
            spots = buildings_at(self.city, position, mark, position.clock)
            mark = next((spot for spot in spots if spot not in taken), mark)
        return super().anchor(position, mark)

    def ghost(self, position: BusPosition, instruction: Instruction) -> Iterator[Sprite]:
        if instruction.piece and instruction.target in self.plan.stretches:
            yield street_ghost(self.plan, instruction.target, instruction.piece.colour)
            # The ghost covers the very name that the instruction speaks of.
            if not street_users(self.plan, lines_of(position))[instruction.target]:
                yield street_name(self.plan, instruction.target, lines=1)._replace(z=GHOST)
        else:
            yield from super().ghost(position, instruction)

    def draw_piece(self, canvas: Canvas, piece: Piece) -> None:
        if piece.kind == "street":
            draw_line(canvas, piece.colour, (Stretch((-14, 12), (14, -12)),))
        elif piece.kind == "marker":
            canvas.emblem((0, 0), 13, piece.colour)
        else:
            canvas.art(f"pieces/bus/{piece.kind}", (0, 0), PIECE_SIZE)

    def describe(self, position: BusPosition, mark: str) -> str:
        city = self.city
        if mark in self.plan.stretches:
            lines = listed(map(capital, street_users(self.plan, lines_of(position))[mark]))
            return f"{capital(city.street_name(mark))}\n{lines or 'Empty'}"
        if mark in city.spots:
            is_occupied = mark in occupied_spots(city, position, city.spots[mark].node)
            what = position.buildings.get(mark, "empty") + (", with a passenger" * is_occupied)
            return f"{capital(city.spot_name(mark))}\n{capital(what)}"
        if mark in city.exits:
            waiting = position.passengers.get(mark, 0) - len(occupied_spots(city, position, mark))
            return f"{capital(city.junction_name(mark))}\n{count(waiting, 'passenger')} waiting"
        if action := _ACTIONS_BY_MARK.get(mark):
            return f"{PHASE_NAMES[action]}\n{listed(map(capital, position.on(action))) or 'Free'}"
        for seat in position.colours:
            if mark == stones_mark(seat):
                return "\n".join([capital(seat), *self.seat_lines(position, seat)])
        return f"The clock shows {position.clock}\n{count(position.stones, 'time stone')} left"

    def seat_lines(self, position: BusPosition, seat: str) -> list[str]:
        company = position.companies[seat]
        stones = f", {count(company.stones, 'time stone')}" if company.stones else ""
        buses, markers = count(company.buses, "bus", "buses"), count(company.markers, "marker")
        return [count(company.score, "point") + stones, f"{buses}, {markers}"]

    def entry(
        self, position: BusPosition, placed: Sequence[JsonValue], instruction: Instruction | None
    ) -> Entry[BusPosition]:
        return entry_for(self, position, instruction)

    def correction(self, position: BusPosition) -> BusCorrection:
        return BusCorrection(self, position)


VIEW = BusView
