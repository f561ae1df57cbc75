"""What all of Harbor's entries share."""

from typing import TYPE_CHECKING

from engine.games.harbor.moves import HarborMove
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.terms import mark
from gui.table.entry import Click
from gui.table.guided_entry import GuidedEntry

if TYPE_CHECKING:
    from gui.games.harbor.view import HarborView


class HarborEntry(GuidedEntry[HarborPosition]):
    view: "HarborView"

    def __init__(
        self, view: "HarborView", position: HarborPosition, planned: HarborMove | None
    ) -> None:
        """`planned` is the player's draft of the move, or else the automa's own."""
        super().__init__(view, position)
        self.planned = planned
        self.sheet = view.game.sheet(position)
        self.seat = view.game.to_move(position) or position.automa
        self.begin()


def numbered(click: Click, kind: str, numbers: range) -> int | None:
    return next((number for number in numbers if mark(kind, number) in click.marks), None)
