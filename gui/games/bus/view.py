"""The view of Bus: its drawing, with its entries and its correction."""

from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from engine.core.speech import Instruction
from engine.games.bus.game import Bus
from engine.games.bus.position import BusPosition
from gui.game_kit.entry import Entry
from gui.game_kit.game_view import GameView
from gui.game_kit.joining import Page
from gui.games.bus.correction import BusCorrection
from gui.games.bus.drawing import BusDrawing
from gui.games.bus.entries import entry_for
from gui.games.bus.joining import joining_pages


class BusView(BusDrawing, GameView[Bus, BusPosition]):
    def entry(
        self, position: BusPosition, placed: Sequence[JsonValue], instruction: Instruction | None
    ) -> Entry[BusPosition]:
        return entry_for(self, position, instruction)

    def correction(self, position: BusPosition) -> BusCorrection:
        return BusCorrection(self, position)

    def joining_pages(self, correction: BusCorrection) -> Iterable[Page]:
        return joining_pages(correction)


VIEW = BusView
