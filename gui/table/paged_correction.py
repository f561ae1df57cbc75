"""*Correct the table* in several pages, the last of which holds the printed facts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.core.box_game import B
from gui.table.controls import Button, Control, Note, Text
from gui.table.game_view import AnyDrawing
from gui.table.piece_correction import MOVE, PieceCorrection

PIECES, AUTOMA, GAME, FACTS = "Pieces", "The automa", "The game", "Printed facts"
Pages = dict[str, Callable[[], Iterator[Control]]]


class PagedCorrection(PieceCorrection[B], ABC):
    def __init__(self, drawing: AnyDrawing, position: B) -> None:
        super().__init__(drawing, position)
        self._game = drawing.game
        self.page = PIECES

    @abstractmethod
    def pages(self) -> Pages:
        """The game's own, beginning with `PIECES`."""

    def controls(self) -> Sequence[Control]:
        pages = self.pages() | {FACTS: partial(self.fact_controls, self._game)}
        turn_to = partial(setattr, self, "page")
        tabs = [Button(page, partial(turn_to, page), checked=page == self.page) for page in pages]
        return [*tabs, Note(self.page, is_heading=True), *pages[self.page]()]

    def show(self, page: str, tool: str = MOVE) -> None:
        self.page = page
        self.take_up(tool)

    def title_control(self) -> Text:
        return Text("Name of the game", self.position.title, partial(self.put, "title"))
