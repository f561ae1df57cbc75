"""*Correct the table* in several pages, the last of which holds the printed facts."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Any

from engine.core.box_game import B
from engine.core.chance import Fact
from engine.core.game import AnyGame
from gui.table.controls import Button, Control, Note, Text
from gui.table.entry import Correction

PIECES, AUTOMA, GAME, FACTS = "Pieces", "The automa", "The game", "Printed facts"
Pages = dict[str, Callable[[], Iterator[Control]]]


class PagedCorrection(Correction[B]):
    def __init__(self, game: AnyGame, position: B) -> None:
        super().__init__(position)
        self._game = game
        self.page = PIECES
        self.held = ""
        """The mark of the piece that the player has picked up."""

    def pages(self) -> Pages:
        """The game's own, beginning with `PIECES`."""
        return {}

    def controls(self) -> Sequence[Control]:
        pages = self.pages() | {FACTS: partial(self.fact_controls, self._game)}
        turn_to = partial(setattr, self, "page")
        tabs = [Button(page, partial(turn_to, page), checked=page == self.page) for page in pages]
        return [*tabs, Note(self.page, is_heading=True), *pages[self.page]()]

    def chosen(self) -> Collection[str]:
        return [self.held] if self.held else ()

    def back(self) -> bool:
        was_holding, self.held = bool(self.held), ""
        return was_holding

    def show_fact(self, fact: Fact) -> None:
        self._fact_table, self._fact_row = fact.table, fact.row

    def change(self, change: Callable[..., B], *arguments: Any) -> None:
        self.position = change(self.position, *arguments)

    def put(self, field: str, value: object) -> None:
        self.position = self.position.but(**{field: value})

    def title_control(self) -> Text:
        return Text("Name of the game", self.position.title, partial(self.put, "title"))
