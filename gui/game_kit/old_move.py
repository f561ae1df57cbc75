"""What an amendment can take over from the move that it replaces."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, runtime_checkable

from pydantic import JsonValue

from engine.core.speech import Instruction
from gui.game_kit.game_view import AnyView


@runtime_checkable
class Drafting(Protocol):
    """A view whose entries can begin with the whole of some moves, and change them anywhere."""

    def draft_of(self, position: Any, move: Any) -> Sequence[JsonValue]:
        """Return the pieces from which the entry would make this move again, or none."""


class OldMove(NamedTuple):
    draft: Sequence[JsonValue] = ()
    """The pieces that the amendment starts from."""
    steps: Sequence[Instruction] = ()
    """Without a draft, the steps that may be kept one by one: all but the last."""

    def next_step(self, pieces: Sequence[JsonValue]) -> Instruction | None:
        """Return the step that followed these pieces, if the old move began with them."""
        kept, rest = self.steps[: len(pieces)], self.steps[len(pieces) :]
        return rest[0] if rest and [step.part for step in kept] == [*pieces] else None


def old_move(view: AnyView, position: Any, written: JsonValue) -> OldMove:
    move = view.game.read_move(written)
    if isinstance(view, Drafting) and (draft := view.draft_of(position, move)):
        return OldMove(draft)
    steps = view.game.instructions(position, move)
    # Where a move is entered in one form, its part is the move itself.
    if any(step.part == written for step in steps):
        return OldMove([written])
    return OldMove() if any(step.part is None for step in steps) else OldMove((), steps[:-1])
