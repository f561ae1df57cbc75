"""How a position of Harbor is drawn, and what lies at each point."""

from collections.abc import Iterable, Sequence
from itertools import chain

from PySide6.QtGui import QPainterPath

from engine.core.speech import Instruction, Piece
from engine.core.words import count
from engine.games.harbor.components import Die
from engine.games.harbor.game import Harbor
from engine.games.harbor.moves import Roll
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules.scoring import automa_score
from gui.game_kit.game_view import GHOST_OPACITY, SidePanel
from gui.game_kit.schematic import WELL, SchematicDrawing
from gui.games.harbor import art, tooltips
from gui.games.harbor.layout import BOUNDS, FIXED, HEADING, LOWER_PANEL, MAP, UPPER_PANEL, Layout
from gui.games.harbor.palette import ink_of
from gui.games.harbor.pieces import pieces
from gui.games.harbor.player_aid import player_aid
from gui.games.harbor.printed import printed
from gui.games.harbor.scenery import scenery
from gui.graphics.boxes import boxed, centre, grown, marks_under
from gui.graphics.canvas import PIECE_SIZE, Box, Canvas, Point, around, rounded
from gui.graphics.sprite import GHOST, Sprite

_HALO = 3
_SHIP_DROP = 50
_SLOT_GHOST_OPACITY = 0.8


class HarborDrawing(SchematicDrawing[Harbor, HarborPosition]):
    """A schematic has no north, so it stays upright when the map is turned."""

    bounds = BOUNDS
    piece_size = 44
    _latest: tuple[HarborPosition, Layout] | None = None

    @property
    def map_bounds(self) -> Box:
        return MAP

    def side_panels(self, position: HarborPosition) -> Sequence[SidePanel]:
        return (
            SidePanel("tracks", "Tracks and displays", UPPER_PANEL, "bottom"),
            SidePanel("automa", "Docks and Voyage", LOWER_PANEL, "bottom"),
        )

    def layout(self, position: HarborPosition) -> Layout:
        # Each light and each move of the pointer asks for it.
        if self._latest is None or self._latest[0] is not position:
            self._latest = position, Layout(self.game.sheet(position), position)
        return self._latest[1]

    def backdrop(self) -> Iterable[Sprite]:
        # A guided game has a player aid in place of the whole table.
        return ()

    def pieces(self, position: HarborPosition) -> Iterable[Sprite]:
        sheet, layout = self.game.sheet(position), self.layout(position)
        heading = self.heading(position, HEADING)
        if position.is_guided:
            return chain([heading], player_aid(sheet, self.game.automa_rules(position)))
        return chain([heading], scenery(), printed(layout.printed), pieces(sheet, layout, position))

    def outline(self, position: HarborPosition, mark: str) -> QPainterPath | None:
        if (box := self.layout(position).boxes.get(mark)) is None:
            return None
        radius = box[2] if mark.startswith(("space", "link")) else 9
        return rounded(grown(box, _HALO), radius)

    def anchor(self, position: HarborPosition, mark: str) -> Point | None:
        at = super().anchor(position, mark)
        # The middle of a segment shows its Prestige, and the Ships lie below that.
        return (at[0], at[1] + _SHIP_DROP) if at and mark.startswith("segment") else at

    def number_point(self, position: HarborPosition, instruction: Instruction) -> Point | None:
        box = self.layout(position).boxes.get(instruction.target)
        if box is None or not instruction.target.startswith(("dock", "holdings", "supply")):
            return None
        return box[0] + box[2] - 4, box[1] + 2

    def ghost(self, position: HarborPosition, instruction: Instruction) -> Iterable[Sprite]:
        move = self.game.read_move(instruction.part) if instruction.part else None
        if isinstance(move, Roll):
            rolled = position.but(pool=move.dice, placed=())
            boxes = Layout(self.game.sheet(rolled), rolled).boxes
            dice = rolled.dice_in_pool().items()
            return [boxed(GHOST, boxes[name], _faint_die, die) for name, die in dice]
        if instruction.piece and instruction.target.startswith("dock"):
            # It stands on the quay, clear of what is printed on the dock's card.
            left, top, _, height = FIXED[instruction.target]
            box = around((left + 82, top + height - 13), 14)
            return [boxed(GHOST, box, self._small_ghost, instruction.piece)]
        slot = self.layout(position).boxes.get(instruction.target)
        if instruction.piece and slot and instruction.target.startswith("slot"):
            return [boxed(GHOST, slot, self._slot_ghost, instruction.piece)]
        return super().ghost(position, instruction)

    def _slot_ghost(self, canvas: Canvas, box: Box, piece: Piece) -> None:
        """Blank the slot first, since its print would show through the die's."""
        canvas.box(box, WELL, radius=box[2] / 6)
        with canvas.at(centre(box), box[2] / PIECE_SIZE, opacity=_SLOT_GHOST_OPACITY):
            self.draw_piece(canvas, piece)

    def _small_ghost(self, canvas: Canvas, box: Box, piece: Piece) -> None:
        with canvas.at(centre(box), box[2] / PIECE_SIZE):
            self.draw_piece(canvas, piece)

    def marks_at(self, position: HarborPosition, point: Point) -> list[str]:
        return [] if position.is_guided else marks_under(self.layout(position).boxes, point)

    def place_name(self, position: HarborPosition, mark: str) -> str:
        return tooltips.name_of(self.game.sheet(position), position, mark)

    def describe(self, position: HarborPosition, mark: str) -> str:
        return tooltips.describe(self.game.sheet(position), position, mark)

    def draw_piece(self, canvas: Canvas, piece: Piece) -> None:
        kind, _, face = piece.kind.partition(":")
        if face:
            die = Die.model_validate({"colour": piece.colour, "face": face})
            art.die(canvas, around((0, 0), PIECE_SIZE * 0.46), die)
        else:
            art.picture(canvas, kind, (0, 0), PIECE_SIZE, ink_of(piece.colour))

    def seat_lines(self, position: HarborPosition, seat: str) -> list[str]:
        if position.is_guided and position.pile_count is None:
            return ["You run it, with its real components"] * (seat == position.automa)
        if seat == position.automa:
            sheet, rules = self.game.sheet(position), self.game.automa_rules(position)
            score = sum(automa_score(sheet, rules, position).values())
            so_far = " so far" if position.bonus is None else ""
            lines = [f"{score} Prestige{so_far}"]
            if position.pile and position.pile_count is None:
                lines.append(f"and a pile of {count(position.pile, 'card')}")
        elif seat in position.scores:
            lines = [f"{position.scores[seat]} Prestige"]
        else:
            lines = ["Holds the Anchor" if seat == position.anchor else "Drafts after the Anchor"]
        if dice := position.drafters.count(seat):
            lines.append(f"{count(dice, 'die', 'dice')} to draft")
        return lines


def _faint_die(canvas: Canvas, box: Box, die: Die) -> None:
    with canvas.at((0, 0), opacity=GHOST_OPACITY):
        art.die(canvas, box, die)
