"""A game in progress: the only place where a position changes."""

import secrets
import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from pydantic import JsonValue

from engine.core import amending, seat_levels
from engine.core.chance import Answer, Chance
from engine.core.correcting import corrected
from engine.core.diary import Diary
from engine.core.game import AnyGame, Json, Outcome
from engine.core.history import Origin, Pending, Plan
from engine.core.planning import Planner
from engine.core.position import Move, Position, Seat
from engine.core.reasons import Reason
from engine.core.speech import Instruction
from engine.core.timeline import Timeline
from engine.core.words import capital, listed
from engine.errors import IllegalMoveError, MalformedError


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
    diary: Diary = field(default_factory=Diary.begun, kw_only=True)
    reviews: Mapping[str, Json] = field(default_factory=dict, kw_only=True)
    """The coach's finished reviews, by seat. `keep_review` replaces the whole mapping."""

    @classmethod
    def new(
        cls, game: AnyGame, seats: Sequence[Seat], seed: int | None = None, own_dice: bool = False
    ) -> Self:
        game.check_seats(seats)
        seed = new_seed() if seed is None else seed
        setup = game.deal(seats, Chance(f"{seed}/setup"))
        return cls(game, game.start(seats, setup), seed, own_dice)

    @property
    def instruction(self) -> Instruction | None:
        """The first of the card's instructions that has yet to be carried out."""
        pending = self.pending
        rest = pending.plans[0].instructions[len(pending.placed) :] if pending.plans else ()
        return rest[0] if rest else None

    # What is kept besides the steps

    def count_hint(self) -> None:
        self.diary = self.diary.plus("hints")

    def set_note(self, note: str) -> None:
        # Half of a surrogate pair, as a clipboard can hold, could not be stored.
        self.diary = self.diary.but(note=note.encode(errors="replace").decode())

    def set_counted(self, is_counted: bool) -> None:
        self.diary = self.diary.but(is_counted=is_counted)

    def set_date_if_unknown(self, played_at: float) -> None:
        if self.diary.played_at is None:
            self.diary = self.diary.but(played_at=played_at)

    def catch_up_with(self, stored: "Session") -> None:
        """Take up what the autosave of this game has gained, without a step, since its file."""
        is_ahead = self.steps_made > stored.steps_made
        earlier, later = (stored, self) if is_ahead else (self, stored)
        self.reviews = {**earlier.reviews, **later.reviews}
        self.diary = later.diary.but(note=later.diary.note or earlier.diary.note)

    def keep_review(self, seat: str, review: Json) -> None:
        self.reviews = {**self.reviews, seat: review}

    def become_copy(self) -> None:
        """Go on as a game of its own, which the play log tells from the first."""
        self.id = new_id()
        source = "copy" if self.diary.source == "table" else self.diary.source
        self.diary = self.diary.but(source=source, is_counted=None)

    def _seek(self, cursor: int) -> None:
        is_back = cursor < self.cursor
        super()._seek(cursor)
        if is_back:
            self.diary = self.diary.plus("undos")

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

    def enter(self, pieces: Sequence[JsonValue]) -> None:
        """Keep the pieces so far of a move that the player is making. `play` completes it."""
        game, position, pending = self.game, self.position, self.pending
        if self.is_over:
            raise IllegalMoveError("The game is over.")
        if (*pieces,) == pending.pieces:
            return
        self.check_storable(game.preview(position, pieces))
        events = self.untold(game.events_so_far(position, pieces))
        placed = pending.placed if (*pieces[: len(pending.placed)],) == pending.placed else ()
        pending = pending.but(placed=placed, entered=(*pieces[len(placed) :],))
        self.add("piece", pending, is_input=True, events=events)

    def replay(self, move: Move, reasons: Sequence[Reason] = ()) -> None:
        """Make a move from a record, where no plan precedes an automa's."""
        origin: Origin = "automa" if self.game.app_decides(self.position) else "human"
        self._move(move, origin, is_input=True, reasons=reasons)

    def confirm(self, number: int | None = None) -> None:
        """Take the card as done, or only its first `number` instructions."""
        if self.instruction is None:
            raise IllegalMoveError("No instruction is waiting.")
        card, is_input = self.pending, True
        left = sum(len(plan.instructions) for plan in card.plans) if number is None else number
        with self.all_or_nothing():
            for index, plan in enumerate(card.plans):
                placed = self.pending.placed
                waiting = plan.instructions[len(placed) :]
                if left < len(waiting):
                    placed += tuple(instruction.part for instruction in waiting[:left])
                    rest = self.pending.but(
                        plans=card.plans[index:], placed=placed, entered=(), rerolls=card.rerolls
                    )
                    self.add("piece" if left else "plan", rest, is_input=is_input)
                    return
                self._carry_out(plan, is_input)
                left, is_input = left - len(waiting), False

    def after_confirming(self, number: int | None, command: Callable[[Self], object]) -> None:
        """Confirm so many instructions, make any forced moves, and then give a command."""
        with self.all_or_nothing():
            if number != 0:
                self.confirm(number)
                while self.add_forced_move():
                    pass
            command(self)

    def likely_next(self) -> Self:
        """Return a copy, without the history, after any card and the forced moves that follow."""
        latest = self.steps[max(0, self.cursor - 1) : self.cursor]
        trial = replace(self, steps=latest, cursor=len(latest), abandoned=[])
        if self.is_over or self.game.app_decides(self.position):
            trial.confirm()
        trial.next_planner()
        return trial

    def overrule_piece(self, part: JsonValue) -> None:
        """Replace the waiting instruction of a move in several steps; the rest is replanned."""
        if self.instruction is None:
            raise IllegalMoveError("No instruction is waiting.")
        placed = (*self.pending.placed, part)
        self.game.preview(self.position, placed)
        pending = self.pending.blanked().but(placed=placed, entered=(), overruled=True)
        self.add("piece", pending, is_input=True)

    def answer(self, answer: Answer) -> None:
        question, pending = self.pending.question, self.pending.blanked()
        if question is None:
            raise IllegalMoveError("Nothing is being asked.")
        if objection := question.objection(answer):
            raise MalformedError(objection)
        outcome = None
        if question.kind == "fact":
            facts = self.position.facts | {k: v[0] for k, v in question.by_key(answer).items()}
            outcome = Outcome(self.position.but(facts=facts))
        else:
            answers = question.by_key(answer)
            pending = pending.but(answers=pending.answers | answers)
            if question.kind != "table":
                pending = pending.but(dice=(*pending.dice, *answers))
        text = f"{question.text} {', '.join(question.names(answer))}"
        self.add("answer", pending, outcome, is_input=True, text=text)

    def roll_again(self) -> None:
        if not self.game.app_decides(self.position):
            raise IllegalMoveError("There is no roll to repeat.")
        pending = self.pending.blanked().but(answers={}, dice=(), rerolls=self.pending.rerolls + 1)
        self.add("reroll", pending, is_input=True, text="Rolled again")

    def set_own_dice(self, own_dice: bool) -> None:
        """Switch who rolls, from this decision on, unless its pieces are going down already."""
        changed, self.own_dice = own_dice != self.own_dice, own_dice
        pending = self.pending
        # A roll of the app's that was undone to stands, or its redo would be lost.
        rolled = any(plan.used_chance for plan in pending.plans) and not self.can_redo
        if (pending.question and not own_dice) or (changed and rolled and not pending.pieces):
            self.add("plan", pending.blanked())

    def set_levels(self, levels: Mapping[str, seat_levels.Opponent]) -> None:
        """Change automas' levels or variants. Their waiting card is planned anew, as it stands."""
        game, before = self.game, self.position
        after = seat_levels.with_levels(game, before, levels)
        pairs = zip(before.seats, after.seats, strict=True)
        if changed := [old.colour for old, new in pairs if old != new]:
            names = {c: seat_levels.opponent_name(game, levels[c]) for c in changed}
            text = listed(f"{capital(c)} now plays as {name}" for c, name in names.items())
            pending = seat_levels.after_change(self.pending, changed)
            self.add("correction", pending, Outcome(after), is_input=True, text=text)

    def correct(self, wanted: Position, text: str = "Corrected the table") -> None:
        """Replace the position, however odd the new one is. The app's plans are made afresh."""
        outcome, pending = corrected(self, wanted)
        self.add("correction", pending, outcome, is_input=True, text=text)

    def amend(self, index: int, move: Move) -> None:
        """Replace the move of an earlier step, and make the later ones again as they were played.

        They wait wherever a move is missing or no longer fits. The old line stays recoverable.
        """
        position, later = self.position_at(index), amending.steps_after(self, index)
        self.check_storable(self.game.play(position, move).position)
        self.position, self.cursor = position, index
        origin: Origin = "overruled" if self.game.app_decides(position) else "human"
        self.add_move(move, origin, is_input=True, later=())
        amending.make_again(self, later)
        self.diary = self.diary.plus("undos")

    def drop_later_moves(self) -> None:
        """Play on from an amendment without the moves that are waiting."""
        self.add("plan", self.pending, is_input=True, later=())

    # What needs no player

    def advance(self) -> None:
        """Make forced moves and plan the app's, until the player is needed."""
        while planner := self.next_planner():
            self.adopt(planner.plan())

    def next_planner(self) -> Planner | None:
        """Make any moves that need no decision, and return the next decision of the app's."""
        if later := self.later:
            amending.make_again(self, later)
        while self.add_forced_move():
            pass
        game, position = self.game, self.position
        if self.is_over or not (game.app_decides(position) and self.pending.is_blank):
            return None
        planner = Planner(game, position, self.pending, self.seed, self.moves_made, self.own_dice)
        # A whole card would decide afresh what has been played already.
        return replace(planner, is_one_move=True) if later and self.later else planner

    def adopt(self, pending: Pending) -> None:
        """Take up the result of the planner that `next_planner` last gave."""
        self.add("plan", pending)
        if pending.plans and self.instruction is None:
            # The overruled piece was the move's last.
            self._carry_out(pending.plans[0], is_input=False)

    # Adding steps

    def _carry_out(self, plan: Plan, is_input: bool) -> None:
        origin: Origin = "overruled" if self.pending.overruled else "automa"
        move = self.game.read_move(plan.move)
        later = amending.later_without_replaced(self, move)
        more = {"is_input": is_input, "reasons": plan.reasons, "later": later}
        self.add_move(move, origin, plan.instructions, **more)

    def _move(
        self, move: Move, origin: Origin, is_input: bool = False, reasons: Sequence[Reason] = ()
    ) -> None:
        later = amending.later_without_replaced(self, move)
        self.add_move(move, origin, is_input=is_input, reasons=reasons, later=later)
