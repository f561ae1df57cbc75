"""What an automa does in one position under a variant. The dice are the same under any."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from engine.core.chance import Chance, Choice, Unanswered
from engine.core.game import Json
from engine.core.house_rules import explained
from engine.core.planning import chance_source
from engine.core.players import move_of, published_automa
from engine.core.position import Move
from engine.core.reasons import Reason
from engine.core.rule_sheet import Bowl, Trace
from engine.core.speech import Instruction
from engine.core.variant import Variant
from engine.errors import IllegalMoveError
from engine.lab.selfplay import any_answer
from engine.workshop.moments import Moment, with_conveniences


@dataclass(frozen=True)
class Response:
    moment: Moment
    position: Any
    """The moment's, with the variant in every automa's seat."""
    trace: Trace
    move: Move | None = None
    trouble: str = ""
    """Why there is no move."""
    made_up: tuple[str, ...] = ()
    """The questions about the real table that nobody had answered, with the answers assumed."""

    @property
    def written(self) -> Json | None:
        return self.moment.game.record_move(self.move) if self.move else None

    @property
    def text(self) -> str:
        return self.moment.game.narrate(self.position, self.move) if self.move else self.trouble

    @cached_property
    def instructions(self) -> list[Instruction]:
        return self.moment.game.instructions(self.position, self.move) if self.move else []

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return explained(self.moment.game, self.trace)

    @property
    def decisions(self) -> frozenset[str]:
        """The ids of those that it went through."""
        return frozenset(each.partition(".")[0] for each in self.trace.reached)

    def differs_from(self, other: "Response") -> bool:
        return bool(self.move and other.move) and self.written != other.written

    def first_difference(self, other: "Response") -> int | None:
        """Return the index in `reasons` of its first step that is not the other's."""
        # The notes that `reasons` begins with only say that there are changes.
        notes = len(self.reasons) - len(self.trace.reasons)
        theirs = (each for each in other.trace.reasons if each.kind != "summary")
        own = (each for each in enumerate(self.trace.reasons, notes) if each[1].kind != "summary")
        return next((index for index, line in own if line != next(theirs, None)), None)

    def stock(self, clause_id: str) -> Sequence[Choice]:
        """Return what a bowl or a deck held at its first draw, or nothing if none was made."""
        draws = {line.clause: line.bowl for line in reversed(self.trace.reasons) if line.bowl}
        clauses, reached = self.moment.game.rule_sheet.clauses, self.trace.reached
        if clause_id in draws or not isinstance(clauses.get(clause_id), Bowl):
            return draws.get(clause_id, ())
        # Another clause of its decision may draw from it.
        later = reached[reached.index(clause_id) + 1 :] if clause_id in reached else []
        drawer = next((each for each in later if each in draws), "")
        return () if isinstance(clauses.get(drawer), Bowl) else draws.get(drawer, ())


def response(moment: Moment, variant: Variant) -> Response:
    game, answers = moment.game, {**moment.pending.answers}
    position, facts = _seated(moment, variant), game.known_facts(moment.position)
    source, made_up = chance_source(moment.seed, moment.moves_made, moment.pending.rerolls), []
    while True:
        trace = Trace(game.settings, Chance(source, answers=answers, facts=facts))
        try:
            move = move_of(published_automa, game, position, trace)
            game.play(position, move)
        except IllegalMoveError as error:
            return Response(moment, position, trace, trouble=f"It cannot decide. {error}")
        except Unanswered as pause:
            question = pause.question
            if question.kind == "fact":
                trouble = f"It needs a printed fact that this game lacks. {question.text}"
                return Response(moment, position, trace, trouble=trouble)
            # Seeded by the question, so that every variant is told the same.
            answer = any_answer(question, Random(f"{source}/{question.key}"))
            answers[question.key] = answer
            made_up.append(f"{question.text} {', '.join(question.names(answer))}")
        else:
            return Response(moment, position, trace, move, made_up=(*made_up,))


def _seated(moment: Moment, variant: Variant) -> Any:
    game, own = moment.game, with_conveniences(moment.game, variant)
    seats = [seat.but(variant=own) if seat.automa else seat for seat in moment.position.seats]
    if game.level(moment.position, mover := moment.seat) != "published":
        seats = [seat.but(level="published") if seat.colour == mover else seat for seat in seats]
    return moment.position.but(seats=(*seats,))
