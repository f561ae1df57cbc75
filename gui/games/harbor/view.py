"""The view of Harbor: its drawing, with its entries and its correction."""

from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from engine.core.speech import Instruction
from engine.games.harbor.game import Harbor
from engine.games.harbor.position import HarborPosition
from gui.game_kit.entry import Entry
from gui.game_kit.game_view import GameView
from gui.game_kit.joining import Page
from gui.game_kit.lesson import Lesson
from gui.games.harbor.correction import HarborCorrection
from gui.games.harbor.drawing import HarborDrawing
from gui.games.harbor.entries import entry_for
from gui.games.harbor.joining import joining_pages
from gui.games.harbor.teaching import lessons


class HarborView(HarborDrawing, GameView[Harbor, HarborPosition]):
    def entry(
        self, position: HarborPosition, placed: Sequence[JsonValue], instruction: Instruction | None
    ) -> Entry[HarborPosition]:
        return entry_for(self, position, self.planned(placed, instruction))

    def correction(self, position: HarborPosition) -> HarborCorrection:
        return HarborCorrection(self, position)

    def joining_pages(self, correction: HarborCorrection) -> Iterable[Page]:
        return joining_pages(correction)

    def lessons(self) -> Sequence[Lesson]:
        return lessons()


VIEW = HarborView
