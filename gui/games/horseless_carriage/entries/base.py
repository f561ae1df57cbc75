"""What all the entries share."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from pydantic import JsonValue

from engine.core.speech import Instruction
from engine.games.horseless_carriage.position import CarriagePosition
from gui.table.guided_entry import GuidedEntry

if TYPE_CHECKING:
    from gui.games.horseless_carriage.view import CarriageView


class CarriageEntry(GuidedEntry[CarriagePosition]):
    """Clicks enter a whole move. Dropping the automa's piece replaces only that part of its."""

    view: "CarriageView"

    def __init__(
        self,
        view: "CarriageView",
        position: CarriagePosition,
        placed: Sequence[JsonValue],
        plan: Instruction | None,
    ) -> None:
        super().__init__(view, view.game.preview(position, placed))
        self.box, self.seat = view.box, position.turn
        self.start, self.placed, self.plan = position, placed, plan
        self.begin()

    @cached_property
    def alternatives(self) -> list[tuple[str, JsonValue]]:
        """Where else the automa's waiting piece may go."""
        if self.plan is None:
            return []
        return [*self.view.game.alternatives(self.start, self.placed, self.plan)]
