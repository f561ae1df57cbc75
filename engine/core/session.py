"""A game in progress: the only place where a position changes."""

import secrets
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from pydantic import JsonValue

from engine.core.chance import Answer, Chance
from engine.core.diff import patch
from engine.core.game import AnyGame, Outcome
from engine.core.history import Origin, Pending, Plan, Step
from engine.core.planning import Thought
from engine.core.position import Move, Position, Seat
from engine.core.reasons import Reason
from engine.core.speech import Instruction
from engine.core.timeline import Timeline
from engine.errors import EmptyChairError, IllegalMoveError, MalformedError


def new_seed() -> int:
    return secrets.randbelow(2**31)


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass
class Session(Timeline):
    """A timeline, and the commands that add to it.

    A command either adds its steps or raises an `EmptyChairError` and changes nothing. After a
    command, `advance` does what needs no player.
    """

    seed: int = field(default_factory=new_seed)
    own_dice: bool = False
    id: str = field(default_factory=new_id)

    @classmethod
    def new(
        cls, game: AnyGame, seats: Sequence[Seat], seed: int | None = None, own_dice: bool = False
    ) -> Self:
        game.check_seats(seats)
        seed = new_seed() if seed is None else seed
        setup = game.deal(seats, Chance(f"{seed}/setup"))
        return cls(game, game.start(seats, setup), seed, own_dice)

    # What stands

    @property
    def is_over(self) -> bool:
        return self.game.to_move(self.position) is None

    @property
    def table(self) -> Any:
        """The position with the pieces of the pending move that are already in place."""
        placed = self.pending.placed
        return self.game.preview(self.position, placed) if placed else self.position

    @property
    def instruction(self) -> Instruction | None:
        """What the player should carry out now."""
        pending = self.pending
        rest = pending.plans[0].instructions[len(pending.placed) :] if pending.plans else ()
        return rest[0] if rest else None

    # The player's commands

    def play(self, move: Move) -> None:
        """Mirror a human's move, or overrule the whole of the app's."""
        plans = self.pending.plans
        if plans and self.game.write_move(move) == plans[0].move:
            self._carry_out(plans[0], is_input=True)
        elif self.game.app_decides(self.position):
            self._move(move, "overruled", is_input=True, reasons=plans[0].reasons if plans else ())
        else:
            self._move(move, "human", is_input=True)

    def replay(self, move: Move, reasons: Sequence[Reason] = ()) -> None:
        """Make a move from a record, where no plan precedes an automa's."""
        origin: Origin = "automa" if self.game.app_decides(self.position) else "human"
        self._move(move, origin, is_input=True, reasons=reasons)

    def confirm(self, number: int | None = None) -> None:
        """The instruction is done; of a run of quiet plans, all or the first `number`."""
        pending, instruction = self.pending, self.instruction
        if instruction is None:
            raise IllegalMoveError("No instruction is waiting.")
        plan = pending.plans[0]
        if not plan.is_quiet and len(pending.placed) + 1 < len(plan.instructions):
            placed = (*pending.placed, instruction.part)
            self._add("piece", pending.but(placed=placed), is_input=True)
            return
        for index, plan in enumerate(pending.plans[:number]):
            self._carry_out(plan, is_input=index == 0)
        if number and (rest := pending.plans[number:]):
            self._add("plan", Pending(plans=rest, rerolls=pending.rerolls))

    def if_confirmed(self) -> Self:
        """A copy, without the history, in which the waiting instruction is done."""
        latest = self.steps[max(0, self.cursor - 1) : self.cursor]
        trial = replace(self, steps=latest, cursor=len(latest), abandoned=[])
        trial.confirm()
        return trial

    def overrule_piece(self, part: JsonValue) -> None:
        """Replace the waiting instruction of a move in several steps; the rest is replanned."""
        if self.instruction is None:
            raise IllegalMoveError("No instruction is waiting.")
        placed = (*self.pending.placed, part)
        self.game.preview(self.position, placed)
        self._add("piece", self.pending.blanked().but(placed=placed, overruled=True), is_input=True)

    def answer(self, answer: Answer) -> None:
        question, pending = self.pending.question, self.pending.blanked()
        if question is None:
            raise IllegalMoveError("Nothing is being asked.")
        if objection := question.objection(answer):
            raise MalformedError(objection)
        outcome = None
        if question.kind == "fact":
            facts = {**self.position.facts, question.key: answer[0]}
            outcome = Outcome(self.position.but(facts=facts))
        else:
            pending = pending.but(answers={**pending.answers, question.key: answer})
            if question.kind != "table":
                pending = pending.but(dice=(*pending.dice, question.key))
        text = f"{question.text} {', '.join(answer)}"
        self._add("answer", pending, outcome, is_input=True, text=text)

    def roll_again(self) -> None:
        if not self.game.app_decides(self.position):
            raise IllegalMoveError("There is no roll to repeat.")
        pending = self.pending.blanked().but(answers={}, dice=(), rerolls=self.pending.rerolls + 1)
        self._add("reroll", pending, is_input=True, text="Rolled again")

    def set_own_dice(self, own_dice: bool) -> None:
        """Switch who rolls, from this decision on, unless its pieces are going down already."""
        changed, self.own_dice = own_dice != self.own_dice, own_dice
        pending = self.pending
        # A roll of the app's that was undone to stands, or its redo would be lost.
        rolled = any(plan.used_chance for plan in pending.plans) and not self.can_redo
        if (pending.question and not own_dice) or (changed and rolled and not pending.placed):
            self._add("plan", pending.blanked())

    def correct(self, position: Position, text: str = "Corrected the table") -> None:
        """Replace the position, however odd the new one is. Pending plans are dropped."""
        checked = self.game.read_position(position.model_dump(mode="json"))
        pending = self.pending.rolls_only()
        self._add("correction", pending, self.game.resume(checked), is_input=True, text=text)

    def amend(self, index: int, move: Move) -> str:
        """Replace the move of an earlier step, and keep the later ones as they were played.

        It stops at the first that no longer fits, and returns why; the old line stays recoverable.
        """
        position, later = self.position_at(index), self.steps[index + 1 : self.cursor]
        rolls = self.pending.rolls_only()
        self.game.play(position, move)
        self.position, self.cursor = position, index
        self._move(move, "overruled" if self.game.app_decides(position) else "human", is_input=True)
        for step in later:
            try:
                self._repeat(step)
            except EmptyChairError as error:
                return f"Play stops before “{step.text}”, which no longer fits. {error}"
        if rolls != self.pending:
            self._add("plan", rolls)
        return ""

    # What needs no player

    def advance(self) -> None:
        """Make forced moves and plan the app's, until the player is needed."""
        while thought := self.next_thought():
            self.adopt(thought.think())

    def next_thought(self) -> Thought | None:
        """Make any forced moves, and return the decision that must be worked out, if one must."""
        game = self.game
        while not (self.is_over or game.app_decides(self.position)):
            if (move := game.forced_move(self.position)) is None:
                return None
            self._move(move, "forced")
        if self.is_over or not self.pending.is_blank:
            return None
        return Thought(game, self.position, self.pending, self.seed, self.moves_made, self.own_dice)

    def adopt(self, pending: Pending) -> None:
        """Take up the result of the thought that `next_thought` last gave."""
        self._add("plan", pending)
        if pending.plans and self.instruction is None:
            # The overruled piece was the move's last.
            self._carry_out(pending.plans[0], is_input=False)

    # Adding steps

    def _carry_out(self, plan: Plan, is_input: bool) -> None:
        origin: Origin = "overruled" if self.pending.overruled else "automa"
        self._move(self.game.read_move(plan.move), origin, is_input, plan.reasons)

    def _move(
        self, move: Move, origin: Origin, is_input: bool = False, reasons: Sequence[Reason] = ()
    ) -> None:
        game, position = self.game, self.position
        outcome = game.play(position, move)
        told = game.instructions(position, move) if origin in ("automa", "overruled") else []
        self._add(
            "move",
            Pending(),
            outcome,
            is_input=is_input,
            text=game.narrate(position, move),
            seat=move.seat,
            move=game.write_move(move),
            origin=origin,
            reasons=reasons,
            marks=[instruction.target for instruction in told if instruction.target],
        )

    def _repeat(self, step: Step) -> None:
        """Make an earlier step again on today's position, or raise why it no longer fits."""
        if step.move and step.origin:
            self._move(self.game.read_move(step.move), step.origin, step.is_input, step.reasons)
        elif step.changes:
            data = self.position.model_dump(mode="json")
            try:
                patch(data, step.changes)
            except MalformedError:
                raise IllegalMoveError("It changed something that is now different.") from None
            outcome = self.game.resume(self.game.read_position(data))
            self._add(step.kind, Pending(), outcome, is_input=step.is_input, text=step.text)
