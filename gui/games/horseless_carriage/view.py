"""The view of Horseless Carriage: its drawing, with its entries and its correction."""

from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from engine.core.speech import Instruction
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.gains import gains
from engine.games.horseless_carriage.game import HorselessCarriage
from engine.games.horseless_carriage.moves import Build, CarriageMove, Reveal
from engine.games.horseless_carriage.position import CarriagePosition, Factory
from engine.games.horseless_carriage.terms import Phase
from gui.forms.controls import Control
from gui.game_kit.entry import Entry
from gui.game_kit.game_view import GameView
from gui.game_kit.joining import Page
from gui.games.horseless_carriage import tiles
from gui.games.horseless_carriage.correction import CarriageCorrection
from gui.games.horseless_carriage.drawing import CarriageDrawing
from gui.games.horseless_carriage.entries.base import CarriageEntry
from gui.games.horseless_carriage.entries.build import Building
from gui.games.horseless_carriage.entries.cards import Placing, Revealing
from gui.games.horseless_carriage.entries.draws import NeutralCards, PlayerOrder, TrackOrder
from gui.games.horseless_carriage.entries.markers import Focusing, Researching
from gui.games.horseless_carriage.entries.sell import Selling
from gui.games.horseless_carriage.joining import joining_pages

_ENTRIES: dict[Phase, type[CarriageEntry]] = {
    "tracks": TrackOrder,
    "order": PlayerOrder,
    "first-buyers": NeutralCards,
    "research": Researching,
    "focus": Focusing,
    "build": Building,
    "sell": Selling,
    "cards": Placing,
    "reveal": Revealing,
    "neutral": NeutralCards,
}


class CarriageView(CarriageDrawing, GameView[HorselessCarriage, CarriagePosition]):
    def entry(
        self,
        position: CarriagePosition,
        placed: Sequence[JsonValue],
        instruction: Instruction | None,
    ) -> Entry[CarriagePosition]:
        return _ENTRIES.get(position.phase, CarriageEntry)(self, position, placed, instruction)

    def instruction_pictures(
        self, position: CarriagePosition, instruction: Instruction
    ) -> Sequence[Control]:
        """Return the tiles and cubes that a Build adds to a factory on the table."""
        if position.phase != "build" or instruction.is_off_board or not instruction.piece:
            return ()
        (planned,) = parts.read(Factory, [instruction.part])
        return [*tiles.gained(self.box, gains(position.factory(position.turn), planned))]

    def draft_of(self, position: CarriagePosition, move: CarriageMove) -> Sequence[JsonValue]:
        if not isinstance(move, Build | Reveal):
            return ()
        return [step.part for step in self.game.instructions(position, move) if step.part]

    def correction(self, position: CarriagePosition) -> CarriageCorrection:
        return CarriageCorrection(self, position)

    def joining_pages(self, correction: CarriageCorrection) -> Iterable[Page]:
        return joining_pages(correction)


VIEW = CarriageView
