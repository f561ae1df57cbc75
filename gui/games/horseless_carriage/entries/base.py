"""What all the entries share."""

from collections.abc import Sequence
from functools import cached_property

from pydantic import JsonValue

from engine.core.speech import Instruction
from engine.games.horseless_carriage.position import CarriagePosition
from gui.game_kit.guided_entry import GuidedEntry
from gui.games.horseless_carriage.drawing import CarriageDrawing


class CarriageEntry(GuidedEntry[CarriagePosition]):
    """Clicks enter a whole move. Dropping the automa's piece replaces only that part."""

    drawing: CarriageDrawing

    def __init__(
        self,
        drawing: CarriageDrawing,
        position: CarriagePosition,
        placed: Sequence[JsonValue],
        plan: Instruction | None,
    ) -> None:
        super().__init__(drawing, drawing.game.preview(position, placed))
        self.box, self.seat = drawing.box, position.turn
        self.start, self.placed, self.plan = position, placed, plan
        self.begin()

    @cached_property
    def alternatives(self) -> list[tuple[str, JsonValue]]:
        """The marks on which the automa's waiting piece may be dropped, each with its part."""
        if self.plan is None:
            return []
        return [*self.drawing.game.alternatives(self.start, self.placed, self.plan)]
