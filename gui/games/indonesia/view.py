"""The view of Indonesia: its drawing, with its entries and its correction."""

from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from engine.core.session import Session
from engine.core.speech import Instruction
from engine.games.indonesia.books import Books
from engine.games.indonesia.game import Indonesia
from engine.games.indonesia.position import IndonesiaPosition
from gui.game_kit.entry import Entry
from gui.game_kit.game_view import GameView
from gui.game_kit.joining import Page
from gui.games.indonesia.accounts import IndonesiaAccounts
from gui.games.indonesia.correction import IndonesiaCorrection
from gui.games.indonesia.drawing import IndonesiaDrawing
from gui.games.indonesia.entries import ENTRIES
from gui.games.indonesia.joining import joining_pages


class IndonesiaView(IndonesiaDrawing, GameView[Indonesia, IndonesiaPosition]):
    def entry(
        self,
        position: IndonesiaPosition,
        placed: Sequence[JsonValue],
        instruction: Instruction | None,
    ) -> Entry[IndonesiaPosition]:
        return ENTRIES[position.phase](self, position, placed, instruction)

    def correction(self, position: IndonesiaPosition) -> IndonesiaCorrection:
        return IndonesiaCorrection(self, position)

    def joining_pages(self, correction: IndonesiaCorrection) -> Iterable[Page]:
        return joining_pages(correction)

    def accounts(self, session: Session) -> IndonesiaAccounts:
        return IndonesiaAccounts(Books(self.game, session))


VIEW = IndonesiaView
