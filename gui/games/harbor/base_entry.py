"""What all of Harbor's entries share."""

from typing import TYPE_CHECKING, ClassVar

from engine.core.position import Move
from engine.games.harbor.components import Card
from engine.games.harbor.moves import HarborMove
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.terms import mark
from gui.table.controls import Button
from gui.table.entry import Click, Entry

if TYPE_CHECKING:
    from gui.games.harbor.view import HarborView


class HarborEntry(Entry[HarborPosition]):
    HINT: ClassVar[str] = ""

    def __init__(
        self, view: "HarborView", position: HarborPosition, planned: HarborMove | None
    ) -> None:
        """`planned` is the automa's move, if the player may be overruling one."""
        super().__init__(position)
        self.view, self.planned = view, planned
        self.sheet = view.game.sheet(position)
        self.seat = view.game.to_move(position) or position.automa
        self.begin()

    def begin(self) -> None:
        """Set up the half-made choice."""

    def hint(self) -> str:
        return self.HINT

    def displayed(self) -> dict[str, Card]:
        return {
            mark("card", kind, place): card
            for kind, cards in self.position.displays.items()
            for place, card in enumerate(cards, 1)
        }


def move_button(label: str, move: Move, key: str = "") -> Button:
    return Button(label, lambda: move, key)


def numbered(click: Click, kind: str, numbers: range) -> int | None:
    return next((number for number in numbers if mark(kind, number) in click.marks), None)
