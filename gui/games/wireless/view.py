"""The view of Wireless: its drawing, with its entries and its correction."""

from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from engine.core.speech import Instruction
from engine.games.wireless.game import Wireless
from engine.games.wireless.position import WirelessPosition
from gui.game_kit.entry import Entry
from gui.game_kit.game_view import GameView
from gui.game_kit.joining import Page
from gui.game_kit.lesson import Lesson
from gui.games.wireless.correction import WirelessCorrection
from gui.games.wireless.drawing import WirelessDrawing
from gui.games.wireless.entries import entry_for
from gui.games.wireless.joining import joining_pages
from gui.games.wireless.teaching.lessons import lessons


class WirelessView(WirelessDrawing, GameView[Wireless, WirelessPosition]):
    def entry(
        self,
        position: WirelessPosition,
        placed: Sequence[JsonValue],
        instruction: Instruction | None,
    ) -> Entry[WirelessPosition]:
        return entry_for(self, position, self.planned(placed, instruction))

    def correction(self, position: WirelessPosition) -> WirelessCorrection:
        return WirelessCorrection(self, position)

    def joining_pages(self, correction: WirelessCorrection) -> Iterable[Page]:
        return joining_pages(correction)

    def lessons(self) -> Sequence[Lesson]:
        return lessons(self.game, self.layout)


VIEW = WirelessView
