"""What a corrected table does to the position, and to the move under way."""

from contextlib import suppress
from typing import Any

from engine.core.amending import turn_of
from engine.core.diff import carry_over, difference
from engine.core.game import Outcome
from engine.core.history import Pending
from engine.core.position import Position
from engine.core.speech import Event
from engine.core.timeline import Timeline
from engine.errors import EmptyChairError

_BEGINS_AGAIN = Event(
    text="The move under way no longer fits, so it begins again from the corrected table."
)


def corrected(timeline: Timeline, wanted: Position) -> tuple[Outcome[Any], Pending]:
    """Return a correction's outcome, and the move under way if its pieces are still in place."""
    game, pending = timeline.game, timeline.pending
    wanted = game.read_position(wanted.model_dump(mode="json"))
    if pending.pieces and (position := _before_pieces(timeline, wanted)):
        return Outcome(position), pending.without_plans()
    position, events = game.resume(wanted)
    if pending.pieces and turn_of(game, position) == turn_of(game, timeline.position):
        events += (_BEGINS_AGAIN,)
    return Outcome(position, events), pending.rolls_only()


def _before_pieces(timeline: Timeline, wanted: Position) -> Any:
    """Return the position that the pieces of the move under way turn into `wanted`, or None."""
    game, data = timeline.game, timeline.position.model_dump(mode="json")
    changes = difference(
        timeline.position_so_far.model_dump(mode="json"), wanted.model_dump(mode="json")
    )
    with suppress(EmptyChairError):
        carry_over(data, [*changes])
        position = game.read_position(data)
        if (
            turn_of(game, position) == turn_of(game, timeline.position)
            and game.resume(position).position == position
            and game.preview(position, timeline.pending.pieces) == wanted
        ):
            return position
    return None
