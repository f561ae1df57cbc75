"""Matching the moves that followed an amended one with the turns of the amended game.

An amendment can add a turn, take one away or change their order. So a later move waits until its
seat is to move in its phase again, and is left out once that phase has gone by.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from engine.core.diff import patch, patched
from engine.core.game import AnyGame
from engine.core.history import LaterStep, Pending, Step, Turn
from engine.core.position import Move
from engine.core.speech import Event
from engine.core.timeline import Timeline
from engine.errors import EmptyChairError


def turn_of(game: AnyGame, position: Any) -> Turn:
    return Turn(round=game.round(position), phase=game.phase(position), seat=game.to_move(position))


def steps_after(timeline: Timeline, index: int) -> list[LaterStep]:
    """Return all that was played after the step with this index, and all that is waiting still."""
    game, found = timeline.game, []
    data = timeline.position_at(index + 1).model_dump(mode="json")
    for step in timeline.steps[index + 1 : timeline.cursor]:
        if step.move or step.changes:
            turn = turn_of(game, game.read_position(data))
            found.append(LaterStep(number=step.number, turn=turn))
            patch(data, step.changes)
    last = timeline.steps[timeline.cursor - 1]
    end = LaterStep(number=last.number, turn=turn_of(game, timeline.position), is_end=True)
    return [*found, *(timeline.later or [end])]


def later_moves(timeline: Timeline) -> list[Step]:
    """Return the moves that are waiting to be made again."""
    steps = timeline.steps_by_number() if (later := timeline.later) else {}
    waiting = (steps.get(each.number) for each in later if not each.is_end)
    return [step for step in waiting if step and step.move]


def clash(timeline: Timeline) -> str:
    """Return why the later move whose turn it is cannot be made again, if there is such a move."""
    if (step := _step_due(timeline)) and step.move:
        try:
            timeline.game.play(timeline.position, timeline.game.read_move(step.move))
        except EmptyChairError as error:
            return f"Play stops before “{step.text}”, which no longer fits. {error}"
    return ""


def later_without_replaced(timeline: Timeline, move: Move) -> list[LaterStep] | None:
    """Return the later steps without the one that this move replaces, or None if it is none."""
    step = _step_due(timeline)
    if step and step.move and step.move["do"] == timeline.game.write_move(move)["do"]:
        return [each for each in timeline.later if each.is_end or each.number != step.number]
    return None


def make_again(timeline: Timeline, later: Sequence[LaterStep]) -> None:
    """Make later steps for as long as their turns come, and note those that must still wait."""
    steps = timeline.steps_by_number()
    waiting = [each for each in later if each.number in steps]
    left_out: list[LaterStep] = []
    resumed = None

    def leave_out(gone: Iterable[LaterStep]) -> None:
        for each in gone:
            waiting.remove(each)
            left_out.append(each)

    while waiting:
        leave_out(_outdated(waiting, timeline))
        due = _due(waiting, timeline)
        if due is None:
            if timeline.add_forced_move():
                continue
            break
        step = steps[due.number]
        if due.is_end:
            resumed = _resumed(timeline, step.pending)
            fits = resumed.pieces == step.pending.pieces
        elif not (fits := _repeat(timeline, step)) and step.move and not timeline.add_forced_move():
            break
        leave_out(_overtaken(waiting, due))
        if fits:
            waiting.remove(due)
        else:
            leave_out([due])
    events = [event for each in left_out if (event := _notice(each, steps[each.number]))]
    pending = resumed or timeline.pending
    if events or (*waiting,) != timeline.later or pending != timeline.pending:
        timeline.add("plan", pending, events=events, later=waiting)


def _due(later: Sequence[LaterStep], timeline: Timeline) -> LaterStep | None:
    turn = turn_of(timeline.game, timeline.position) if later else None
    return next((each for each in later if each.turn == turn), None)


def _step_due(timeline: Timeline) -> Step | None:
    due = _due(timeline.later, timeline)
    return timeline.steps_by_number().get(due.number) if due and not due.is_end else None


def _repeat(timeline: Timeline, step: Step) -> bool:
    """Make a step again on today's position. Returns whether it still fits."""
    game = timeline.game
    # Undo must not come to rest where this step is waiting, or it would be made again at once.
    more: dict[str, Any] = {"is_input": step.is_input and not timeline.later, "later": ()}
    try:
        if step.move and step.origin:
            timeline.add_move(game.read_move(step.move), step.origin, reasons=step.reasons, **more)
        else:
            data = patched(timeline.position.model_dump(mode="json"), step.changes)
            outcome = game.resume(game.read_position(data))
            timeline.add(step.kind, Pending(), outcome, text=step.text, **more)
    except EmptyChairError:
        return False
    return True


def _resumed(timeline: Timeline, pending: Pending) -> Pending:
    """Return the move that was under way with its rolls, and its pieces if they still fit."""
    try:
        timeline.game.preview(timeline.position, pending.pieces)
    except EmptyChairError:
        return pending.rolls_only()
    return pending.without_plans()


def _without(later: Sequence[LaterStep], gone: Sequence[LaterStep]) -> list[LaterStep]:
    return [each for each in later if each not in gone]


def _overtaken(later: Sequence[LaterStep], made: LaterStep) -> list[LaterStep]:
    """Return the steps whose phase has gone by, now that this one's turn has come."""
    phase = made.turn.round, made.turn.phase
    earlier = later[: later.index(made)]
    return [each for each in earlier if made.is_end or (each.turn.round, each.turn.phase) != phase]


def _outdated(later: Sequence[LaterStep], timeline: Timeline) -> list[LaterStep]:
    """Return the steps whose round has gone by."""
    past = {step.round for step in timeline.steps[: timeline.cursor]}
    past.discard(timeline.game.round(timeline.position))
    return [each for each in later if timeline.is_over or each.turn.round in past]


def _notice(later: LaterStep, step: Step) -> Event | None:
    if later.is_end:
        text = "The move that was under way no longer fits, so take its pieces back."
        return Event(text=text, hands=True) if step.pending.pieces else None
    if step.move:
        text = f"Take back what the amended game leaves out, with its points or money: {step.text}."
        return Event(text=text, hands=True, marks=step.marks)
    return Event(text=f"The amended game leaves out what no longer fits: {step.text}.")
