"""*Correct the table* in several pages, the last of which holds the printed facts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from engine.core.box_game import B
from gui.forms.controls import Button, Control, Note, Text
from gui.game_kit.game_view import AnyDrawing
from gui.game_kit.piece_correction import MOVE, PieceCorrection

PIECES, AUTOMA, GAME, FACTS = "pieces", "automa", "game", "facts"
"""The ids of the pages that every game has."""
TITLES = {PIECES: "Pieces", AUTOMA: "The automa", GAME: "The game", FACTS: "Printed facts"}


class Tab(NamedTuple):
    """How a page is shown. The code knows it only by its id."""

    title: str
    hint: str
    controls: Callable[[], Iterator[Control]]


class PagedCorrection(PieceCorrection[B], ABC):
    FACTS_HINT: ClassVar[str]
    """What to click on the page of printed facts."""

    def __init__(self, drawing: AnyDrawing, position: B) -> None:
        super().__init__(drawing, position)
        self._game = drawing.game
        self.page = PIECES

    @abstractmethod
    def pages(self) -> dict[str, Tab]:
        """Return the game's own pages by their ids, beginning with `PIECES`."""

    def hint(self) -> str:
        return self._all_pages()[self.page].hint

    def controls(self) -> Sequence[Control]:
        pages = self._all_pages()
        tabs = [
            Button(tab.title, partial(setattr, self, "page", page), checked=page == self.page)
            for page, tab in pages.items()
        ]
        shown = pages[self.page]
        return [*tabs, Note(shown.title, is_heading=True), *shown.controls()]

    def show(self, page: str, tool: str = MOVE) -> None:
        self.page = page
        self.take_up(tool)

    def title_control(self) -> Text:
        return Text("Name of the game", self.position.title, partial(self.put, "title"))

    def _all_pages(self) -> dict[str, Tab]:
        facts = Tab(TITLES[FACTS], self.FACTS_HINT, partial(self.fact_controls, self._game))
        return self.pages() | {FACTS: facts}
