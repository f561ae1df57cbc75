"""A game in progress: the only place where a position changes."""

import secrets
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from pydantic import JsonValue

from engine.core.chance import Answer, Chance
from engine.core.diff import difference, patch
from engine.core.game import AnyGame, Outcome
from engine.core.history import Origin, Pending, Plan, Step, StepKind
from engine.core.planning import Thought
from engine.core.position import Move, Position, Seat
from engine.core.speech import Instruction
from engine.errors import IllegalMoveError, MalformedError


def new_seed() -> int:
    return secrets.randbelow(2**31)


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass
class Session:
    """The position, the steps that led to it, and the undone steps beyond the cursor.

    A command either adds its steps or raises an `EmptyChairError` and changes nothing. After a
    command, `advance` does what needs no player.
    """

    game: AnyGame
    position: Any
    seed: int = field(default_factory=new_seed)
    own_dice: bool = False
    id: str = field(default_factory=new_id)
    steps: list[Step] = field(default_factory=list)
    cursor: int = 0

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
    def pending(self) -> Pending:
        return self.steps[self.cursor - 1].pending if self.cursor else Pending()

    @property
    def moves_made(self) -> int:
        return self.steps[self.cursor - 1].moves_made if self.cursor else 0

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

    @property
    def latest_steps(self) -> list[Step]:
        """The player's last input, and all that has followed by itself."""
        return self.steps[self._last_input() or 0 : self.cursor]

    # The player's commands

    def play(self, move: Move) -> None:
        """Mirror a human's move, or overrule the whole of the app's."""
        plans = self.pending.plans
        if plans and self.game.write_move(move) == plans[0].move:
            self._carry_out(plans[0], is_input=True)
        elif self.game.app_decides(self.position):
            self._move(move, "overruled", is_input=True, plan=plans[0] if plans else None)
        else:
            self._move(move, "human", is_input=True)

    def replay(self, move: Move) -> None:
        """Make a move from a record, where no plan precedes an automa's."""
        origin: Origin = "automa" if self.game.app_decides(self.position) else "human"
        self._move(move, origin, is_input=True)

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
        text = f"{question.text} {', '.join(answer)}"
        self._add("answer", pending, outcome, is_input=True, text=text)

    def roll_again(self) -> None:
        if not self.game.app_decides(self.position):
            raise IllegalMoveError("There is no roll to repeat.")
        pending = self.pending.blanked().but(answers={}, rerolls=self.pending.rerolls + 1)
        self._add("reroll", pending, is_input=True, text="Rolled again")

    def set_own_dice(self, own_dice: bool) -> None:
        """Switch who rolls, from this decision on, unless its pieces are going down already."""
        changed, self.own_dice = own_dice != self.own_dice, own_dice
        pending = self.pending
        # A roll of the app's that was undone to stands, or its redo would be lost.
        rolled = any(plan.used_chance for plan in pending.plans) and not self.can_redo
        if changed and (pending.question or (rolled and not pending.placed)):
            self._add("plan", pending.blanked())

    def correct(self, position: Position, text: str = "Corrected the table") -> None:
        """Replace the position, however odd the new one is. Pending plans are dropped."""
        checked = self.game.read_position(position.model_dump(mode="json"))
        pending = Pending(rerolls=self.pending.rerolls)
        self._add("correction", pending, self.game.resume(checked), is_input=True, text=text)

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

    # Going back and forth

    @property
    def can_undo(self) -> bool:
        return self._last_input() is not None

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def undo(self) -> None:
        if (index := self._last_input()) is not None:
            self._seek(index)

    def redo(self) -> None:
        if self.can_redo:
            self.go_to(self.cursor)

    def go_to(self, index: int) -> None:
        """Undo or redo to the first pause for the player after the step with this index."""
        inputs = (i for i in range(index + 1, len(self.steps)) if self.steps[i].is_input)
        self._seek(next(inputs, len(self.steps)))

    def position_at(self, cursor: int) -> Any:
        data = self.position.model_dump(mode="json")
        for step in self.steps[self.cursor : cursor]:
            patch(data, step.changes)
        for step in reversed(self.steps[cursor : self.cursor]):
            patch(data, step.changes, backwards=True)
        return self.game.read_position(data)

    def _seek(self, cursor: int) -> None:
        self.position, self.cursor = self.position_at(cursor), cursor

    def _last_input(self) -> int | None:
        return next((i for i in reversed(range(self.cursor)) if self.steps[i].is_input), None)

    # Adding steps

    def _carry_out(self, plan: Plan, is_input: bool) -> None:
        origin: Origin = "overruled" if self.pending.overruled else "automa"
        self._move(self.game.read_move(plan.move), origin, is_input, plan)

    def _move(
        self, move: Move, origin: Origin, is_input: bool = False, plan: Plan | None = None
    ) -> None:
        outcome = self.game.play(self.position, move)
        self._add(
            "move",
            Pending(),
            outcome,
            is_input=is_input,
            text=self.game.narrate(self.position, move),
            seat=move.seat,
            move=self.game.write_move(move),
            origin=origin,
            reasons=plan.reasons if plan else (),
        )

    def _add(
        self, kind: StepKind, pending: Pending, outcome: Outcome[Any] | None = None, **more: Any
    ) -> None:
        if outcome:
            old, new = (p.model_dump(mode="json") for p in (self.position, outcome.position))
            more |= {"changes": (*difference(old, new),), "events": outcome.events}
        step = Step(
            kind=kind,
            stage=self.game.stage(self.position),
            moves_made=self.moves_made + (kind == "move"),
            pending=pending,
            **more,
        )
        self.steps[self.cursor :] = [step]
        self.cursor += 1
        if outcome:
            self.position = outcome.position
