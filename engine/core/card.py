"""The card that is up: the app's planned moves, laid out as the steps of the player's hands."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import JsonValue

from engine.core.game import AnyGame
from engine.core.history import Plan
from engine.core.position import Move
from engine.core.reasons import Reason
from engine.core.speech import Event, Headline, Instruction
from engine.core.timeline import Timeline, forced_marks
from engine.core.words import count


@dataclass(frozen=True)
class CardStep:
    game: AnyGame
    plan: Plan
    index: int
    """The place of its instruction among the plan's."""
    before_move: Any
    placed: tuple[JsonValue, ...]
    """The parts of its move that come before it."""

    @property
    def instruction(self) -> Instruction:
        return self.plan.instructions[self.index]

    @cached_property
    def stays_in_app(self) -> bool:
        return self.game.stays_in_app(self.before_move, self.game.read_move(self.plan.move))

    @cached_property
    def position(self) -> Any:
        """The table just before this step."""
        return self.game.preview(self.before_move, self.placed) if self.placed else self.before_move

    @property
    def reasons(self) -> Sequence[Reason]:
        """The lines of Why that lead to this step's piece, if its move has several."""
        reasons, target = self.plan.reasons, self.instruction.target
        ends = [n + 1 for n, reason in enumerate(reasons) if reason.kind == "summary"]
        own = [end for end in ends if reasons[end - 1].marks == (target,)]
        own = own or [end for end in ends if not reasons[end - 1].marks]
        if len(ends) < 2 or not own:
            return reasons
        # Several pieces may go to one place.
        earlier = sum(each.target == target for each in self.plan.instructions[: self.index])
        end = own[min(earlier, len(own) - 1)]
        start = max((other for other in ends if other < end), default=0)
        if start == end - 1:
            # One piece of working, such as a draw, has served several pieces.
            shared = [reason for reason in reasons[:start] if reason.kind != "summary"]
            return [*shared, reasons[start]]
        house_rules = [reason for reason in reasons[:start] if reason.setting]
        return [*house_rules, *reasons[start : None if end == ends[-1] else end]]


class Sequel(NamedTuple):
    """A human's turn that follows a card."""

    position: Any
    events: Sequence[Event]
    """What the card brings about, and any forced moves after it."""


class Card:
    def __init__(self, timeline: Timeline) -> None:
        game, position, placed = timeline.game, timeline.position, timeline.pending.placed
        self._game = game
        self.steps: list[CardStep] = []
        self._events: list[Event] = []
        for plan in timeline.pending.plans:
            for index in range(len(placed), len(plan.instructions)):
                self.steps.append(CardStep(game, plan, index, position, placed))
                placed += (plan.instructions[index].part,)
            position, events = game.play(position, game.read_move(plan.move))
            self._events += events
            placed = ()
        self._after = position

    def next_piece(self) -> int:
        """Return how many steps make the slower pace's next: a piece, or all before one."""
        pieces = (n for n, step in enumerate(self.steps) if _has_piece(step.plan))
        return max(1, next(pieces, len(self.steps)))

    def action(self) -> range:
        """Return the places of the steps that make the card's one action on the board.

        A card that has none is an action too, if it is all one seat's move.
        """
        steps = self.steps
        found = [n for n, s in enumerate(steps) if any(i.is_on_board for i in s.plan.instructions)]
        if found:
            # A seat's further moves of the kind belong to it, even if they only remove pieces.
            kind = [(step.plan.seat, step.plan.move["do"]) for step in steps]
            start, stop = found[0], found[-1] + 1
            while start and kind[start - 1] == kind[start]:
                start -= 1
            while stop < len(steps) and kind[stop] == kind[stop - 1]:
                stop += 1
            return range(start, stop)
        return range(len(steps) if steps[0].plan is steps[-1].plan else 0)

    def headline(self) -> Headline | None:
        steps = [self.steps[n] for n in self.action()]
        plans = {id(step.plan): step.plan for step in steps}.values()
        moves = [self._game.read_move(plan.move) for plan in plans]
        headline = self._game.headline(steps[0].before_move, moves) if steps else None
        if headline and headline.supply and (done := len(steps[0].placed)):
            return headline._replace(
                supply=f"{count(done, 'step')} done. In all: {headline.supply}"
            )
        return headline

    def sequel(self) -> Sequel | None:
        """Return the human's turn that follows, unless the app or the game's end comes first."""
        game, position, events = self._game, self._after, [*self._events]
        while game.to_move(position) is not None and not game.app_decides(position):
            forced: Move | None = game.forced_move(position)
            if forced is None:
                return Sequel(position, events)
            marks = forced_marks(game.instructions(position, forced))
            events.append(forced_event(game.narrate(position, forced), marks))
            position, more = game.play(position, forced)
            events += more
        return None


def forced_event(text: str, marks: Sequence[str]) -> Event:
    """Return the chore for a move that the app has made for a human, who had no other."""
    route = (marks[0], marks[1]) if len(marks) == 2 else None
    return Event(text=f"The only legal move: {text}.", hands=True, marks=(*marks,), route=route)


def _has_piece(plan: Plan) -> bool:
    return any(instruction.piece for instruction in plan.instructions)
