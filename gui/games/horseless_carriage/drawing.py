"""How a position of Horseless Carriage is drawn, and what lies at each point."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from PySide6.QtGui import QPainterPath

from engine.core.chance import Choice
from engine.core.speech import Event, Instruction, Piece
from engine.core.words import capital
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.game import HorselessCarriage
from engine.games.horseless_carriage.position import CarriagePosition, Factory
from engine.games.horseless_carriage.rules.brochures import servable
from engine.games.horseless_carriage.rules.cards import playable_cards
from engine.games.horseless_carriage.terms import (
    MARKET_SIDE,
    Window,
    card_mark,
    dealership_mark,
    factory_mark,
)
from gui.game_kit.game_view import Drawing, SidePanel
from gui.games.horseless_carriage import art, ghosts, tooltips
from gui.games.horseless_carriage.chores import Chores
from gui.games.horseless_carriage.factories import Factories
from gui.games.horseless_carriage.layout import BOUNDS, CELL, FACTORIES, HEAD, MAP, TRACKS, Layout
from gui.games.horseless_carriage.market_board import MarketBoard
from gui.games.horseless_carriage.side_board import SideBoard
from gui.graphics.boxes import centre, holds, inset
from gui.graphics.canvas import Box, Canvas, Point, around, circle, rounded
from gui.graphics.sprite import Sprite
from gui.graphics.turning import Turning

_ROUND = ("place:", "pin:", "band:")
_PANELS = (
    SidePanel("tracks", "Tracks", inset(TRACKS, -2)),
    SidePanel("factories", "Factories", inset(FACTORIES, -2)),
)


class CarriageDrawing(Drawing[HorselessCarriage, CarriagePosition]):
    bounds = BOUNDS
    piece_size = 42

    def __init__(self, game: HorselessCarriage, turning: Turning) -> None:
        super().__init__(game, turning)
        self.box = game.box
        self.layout = Layout(game.box, turning)
        self.market = MarketBoard(game.box, self.layout)
        self.side = SideBoard(game.box, self.layout)
        self._factories = Factories(game.box, self.layout)
        self._chores = Chores(self.layout, self.side)
        self._cards = {card_mark(card.id): card for card in game.box.cards.values()}

    @property
    def map_bounds(self) -> Box:
        return MAP

    def side_panels(self, position: CarriagePosition) -> Sequence[SidePanel]:
        return _PANELS

    def backdrop(self) -> Iterable[Sprite]:
        return self.market.backdrop(), self.side.backdrop()

    def board_point(self, point: Point) -> Point:
        board = self.game.board
        x, y = point[0] / board.width, 1 - point[1] / board.height
        return self.layout.point(x * MARKET_SIDE, y * MARKET_SIDE)

    def pieces(self, position: CarriagePosition) -> Iterable[Sprite]:
        return chain(
            self.market.sprites(position),
            self.side.sprites(position),
            self._factories.sprites(position),
        )

    def outline(self, position: CarriagePosition, mark: str) -> QPainterPath | None:
        if card := self._cards.get(mark):
            if card.colour in position.face_down:
                return rounded(around(self.market.card_point(position, card.colour), 23))
            mark = factory_mark(card.colour)
        if (area := self.layout.box_of(position, mark)) is None:
            return None
        if mark.startswith("gantt:"):
            return circle(self.side.gantt_point(position, mark.removeprefix("gantt:")), 9)
        if mark.startswith(("factory:", "dealership:")):
            # An outline that is traced twice is not filled, so a light tints no number.
            (frame := rounded(area)).addPath(rounded(area))
            return frame
        return rounded(area, area[2] / 2 if mark.startswith(_ROUND) else 6)

    def anchor(self, position: CarriagePosition, mark: str) -> Point | None:
        """Without a `number_point`, a card's number stands above and to the right of this."""
        if mark.startswith("window:"):
            mark = f"pin:{mark}"
        if (area := self.layout.box_of(position, mark)) is None:
            return super().anchor(position, mark)
        left, top, _, height = area
        match mark.partition(":")[0], position.phase:
            case "dealership", _:
                return left + 100, top + height * 0.72
            case "factory", _:
                return left + 3, top + HEAD - 1
            case "step", _:
                return left + 6, top + 3
            case "quadrant", "cards":
                return self.market.card_point(position, position.turn, mark)
            case _, "reveal" | "neutral" | "first-buyers" if mark in self.layout.niches:
                x, y = ghosts.next_point(position, area, mark, position.phase == "reveal")
                return x - 3, y + 6
        return centre(area)

    def number_point(self, position: CarriagePosition, instruction: Instruction) -> Point | None:
        piece, target = instruction.piece, instruction.target
        if (area := self.layout.box_of(position, target)) is None:
            return None
        left, top, width, height = area
        if target.startswith("step:"):
            return left + width / 2, top + height - 1
        if target.startswith("window:"):
            return left + width + 5, top + height - min(height, CELL) / 2 - 6
        if target not in self.layout.niches:
            return None
        if piece:
            token = ghosts.next_point(position, area, target, piece.kind.endswith("-spark"))
            return ghosts.token_number_point(area, token)
        name, _ = parts.read(parts.SalePart, [instruction.part])[0]
        return ghosts.sale_number_point(self.box, self.layout, position, name, target)

    def marks_at(self, position: CarriagePosition, point: Point) -> list[str]:
        return self.layout.marks_at(position, point)

    def face_down_at(self, position: CarriagePosition, point: Point) -> str | None:
        cards = ((s, around(self.market.card_point(position, s), 16)) for s in position.face_down)
        return next((seat for seat, area in cards if holds(area, point)), None)

    def selection(self, position: CarriagePosition, marks: Sequence[str]) -> Iterator[Sprite]:
        for seat, company in position.companies.items():
            for dealership in company.factory.dealerships:
                if dealership_mark(seat, dealership.name) in marks:
                    served = servable(self.box, position, company.factory, dealership)
                    yield self.market.shade(served, seat)

    def ghost(self, position: CarriagePosition, instruction: Instruction) -> Iterator[Sprite]:
        piece, target = instruction.piece, instruction.target
        if piece and target.startswith("window:"):
            name, window = parts.read(parts.SalePart, [instruction.part])[0]
            if isinstance(window, Window):
                yield self.market.ghost_window(position, piece.colour, name, window)
        elif piece and piece.kind == "factory":
            planned = Factory.model_validate(instruction.part)
            yield from self._factories.ghost(position, piece.colour, planned)
        elif piece and target.startswith("step:"):
            yield from ghosts.research(self.layout.boxes(position), piece.colour, target)
        elif piece and target.startswith("slot:"):
            yield ghosts.marker(
                around(centre(self.layout.boxes(position)[target]), 14), piece.colour
            )
        elif piece and piece.kind == "card":
            yield ghosts.card(self.market.card_point(position, piece.colour, target), piece.colour)
        elif piece and target in self.layout.niches:
            yield ghosts.in_niche(position, self.layout.niches[target], target, piece)
        elif target in self.layout.niches and instruction.part:
            name, _ = parts.read(parts.SalePart, [instruction.part])[0]
            yield from ghosts.sale(self.box, self.layout, position, name, target)
        else:
            yield from super().ghost(position, instruction)

    def chore_sprites(self, position: CarriagePosition, event: Event) -> Iterable[Sprite]:
        return self._chores.sprites(position, event)

    def draw_piece(self, canvas: Canvas, piece: Piece) -> None:
        art.draw_piece(canvas, piece)

    def choice_picture(
        self, position: CarriagePosition, choice: Choice
    ) -> Callable[[Canvas], None] | None:
        for neutral in self.box.neutral_cards.values():
            if neutral.id == choice.value:
                return partial(art.card_face, sparks=[neutral.buyer])
        if position.phase == "reveal":
            for card in playable_cards(self.box, position, position.turn):
                if card.id == choice.value:
                    return art.card_picture(card)
        return None

    def place_name(self, position: CarriagePosition, mark: str) -> str:
        return capital(self.box.market.niches[mark].name)

    def describe(self, position: CarriagePosition, mark: str) -> str:
        return "\n".join(tooltips.tip(self.box, position, mark))

    def seat_lines(self, position: CarriagePosition, seat: str) -> list[str]:
        return tooltips.seat_lines(position, seat)
