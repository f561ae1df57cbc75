"""Entering a game that is already on the table, one kind of component at a time."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from engine.core.game import AnyGame
from engine.core.speech import Piece
from engine.core.words import capital, listed
from engine.errors import EmptyChairError
from gui.forms.controls import Control, Note
from gui.game_kit.entry import Click, Correction, Result

PAUSE = "A double click counts once, so pause between clicks."
"""A hint for a page where a place takes several clicks."""


class Page(NamedTuple):
    title: str
    text: str
    """What to look for on the real table, and how to enter it."""
    controls: Callable[[], Iterable[Control]]
    open: Callable[[], object] = lambda: None
    """A function that takes up the page's tool."""
    is_expected: bool = False
    """Whether a game under way is likely to need something entered here."""


class Joining(Correction[Any]):
    """A guide through a game's correction. Its last page compares the result with the table."""

    def __init__(self, game: AnyGame, correction: Correction[Any], pages: Sequence[Page]) -> None:
        self.correction, self._game = correction, game
        text = "Go back to mend anything that differs. You can also correct the table later."
        self.pages = [*pages, Page("Compare with your table", text, self._comparison)]
        self._changed: set[int] = set()
        self.number = 0
        self.page.open()
        self._opened = self.position

    @property
    def position(self) -> Any:
        return self.correction.position

    @position.setter
    def position(self, position: Any) -> None:
        self.correction.position = position

    @property
    def page(self) -> Page:
        return self.pages[self.number]

    @property
    def is_on_last_page(self) -> bool:
        return self.number == len(self.pages) - 1

    def leaf(self, pages: int) -> None:
        """Go forwards by so many pages, or backwards."""
        if self.position != self._opened:
            self._changed.add(self.number)
        self.number += pages
        self.correction.back()
        self.page.open()
        self._opened = self.position

    def turn_to(self, view: Any) -> None:
        self.correction.turn_to(view)

    def hint(self) -> str:
        return f"Joining a game: page {self.number + 1} of {len(self.pages)}."

    def controls(self) -> Sequence[Control]:
        return [*self.page.controls()]

    def chosen(self) -> Collection[str]:
        return self.correction.chosen()

    def click(self, click: Click) -> Result:
        return None if self.is_on_last_page else self.correction.click(click)

    def lift(self, click: Click) -> Piece | None:
        return None if self.is_on_last_page else self.correction.lift(click)

    def drop(self, click: Click) -> Result:
        return self.correction.drop(click)

    def back(self) -> bool:
        return self.correction.back()

    def _comparison(self) -> Iterator[Control]:
        pages = enumerate(self.pages)
        if empty := [p.title for n, p in pages if p.is_expected and n not in self._changed]:
            yield Note(f"You entered nothing under {listed(empty)}.", is_heading=True)
        yield Note("What happens next", is_heading=True)
        yield Note("\n".join(self._outlook()))
        for stop in self._game.inventory(self.position).stops:
            yield Note(stop.title, is_heading=True)
            yield Note("\n".join(stop.lines))

    def _outlook(self) -> Iterator[str]:
        game = self._game
        try:
            position, events = game.resume(
                game.read_position(self.position.model_dump(mode="json"))
            )
        except EmptyChairError as error:
            yield str(error)
            return
        yield from (event.text for event in events)
        seat = game.to_move(position)
        who = f", {capital(seat)}" if seat and seat in position.colours else ""
        yield f"{game.stage(position)}{who}: {game.prompt(position).text}."
