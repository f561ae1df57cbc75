"""Working out the app's next card from a snapshot, so that it can run on any thread."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.core.amending import turn_of
from engine.core.chance import FACES, LATER, Chance, Question, Unanswered
from engine.core.game import AnyGame
from engine.core.history import Pending, Plan
from engine.core.house_rules import explained
from engine.core.players import Player, automa_at_its_level, move_of
from engine.core.position import Position
from engine.core.rolling import Roll, asked_at_once, needed_in_all
from engine.core.rule_sheet import Trace
from engine.core.seat_levels import is_search
from engine.core.sharing import Share, joins, may_follow
from engine.errors import IllegalMoveError

# So many trial runs tell which rolls a card needs however the dice fall. In the first six every
# die shows one face, since the rarest branches lie at the extremes.
_TRIALS = 16
_DICE_OF_A_TRIAL = 40


def chance_source(seed: int, moves_made: int, rerolls: int = 0) -> str:
    return f"{seed}/{moves_made}/{rerolls}"


class _Decided(NamedTuple):
    pending: Pending
    """With one plan, or with the question or the trouble that came in its place."""
    rolled: list[Question]
    share: Share | None = None
    after: Position | None = None


@dataclass(frozen=True)
class Planner:
    """All that the app's next move depends on."""

    game: AnyGame
    position: Position
    pending: Pending
    seed: int
    moves_made: int
    own_dice: bool = False
    faces: tuple[int, ...] = ()
    is_one_move: bool = False
    """Whether to stop after the first move, where a card would have more."""
    player: Player = automa_at_its_level
    trial: int | None = None
    """The number of a trial run, whose dice are made up."""

    def plan(self) -> Pending:
        """Return the pending decision with its plans, its question, or why it has neither."""
        plans: list[Plan] = []
        for ahead, (planner, decided) in enumerate(self._card()):
            if not decided.pending.plans:
                found = decided.pending
                question = found.question and self._to_ask(found.question, ahead, planner.position)
                return self.pending.blanked().but(
                    question=question, trouble=found.trouble, reasons=found.reasons
                )
            plans += decided.pending.plans
        return self.pending.blanked().but(plans=(*plans,))

    def _card(self, same_face: int = 0) -> Iterator[tuple["Planner", _Decided]]:
        """Yield the card's moves. The last may be unfinished, if the card cannot do without it."""
        planner, card = self, list[Share]()
        while True:
            if same_face:
                planner = replace(planner, faces=(same_face,) * _DICE_OF_A_TRIAL)
            decided = planner._decide()
            if card and not planner._belongs(card, decided):
                return
            yield planner, decided
            if self.is_one_move or decided.share is None or decided.after is None:
                return
            card.append(decided.share)
            after = decided.after
            if not (self.game.app_decides(after) and may_follow(card, turn_of(self.game, after))):
                return
            # The whole card is shown at once, so *Roll again* is for all of it.
            pending = planner.pending.for_next_move().but(rerolls=self.pending.rerolls)
            made = planner.moves_made + 1
            planner = replace(planner, position=after, pending=pending, moves_made=made, faces=())

    def _belongs(self, card: list[Share], decided: _Decided) -> bool:
        """Return whether a later move goes on the card, or is worth a question before it."""
        if decided.share:
            return joins(card, decided.share)
        question, turn = decided.pending.question, turn_of(self.game, self.position)
        if question and self.game.asks_ahead(self.position):
            return True
        # Any other question is about the table as it will be once the card is done.
        if question and (
            question.kind == "dice" or (question.kind, turn) == ("draw", card[-1].turn)
        ):
            likely = replace(self, own_dice=False)._decide().share
            return likely is not None and joins(card, likely)
        return False

    def _to_ask(self, question: Question, ahead: int, position: Position) -> Question:
        """Return a question of the card's move so far ahead, with the rolls that must follow."""
        first = Roll(str(self.game.to_move(position)), _for_later(question, ahead))
        if question.kind != "dice":
            return first.question
        trials = (self._trial(number, ahead) for number in range(_TRIALS))
        return asked_at_once(needed_in_all(first, trials))

    def _trial(self, number: int, unknown_from: int) -> list[Roll]:
        """Return the rolls that the card would still need, with made-up dice from one move on."""
        trial, rolls = replace(self, own_dice=False, trial=number), list[Roll]()
        for ahead, (planner, decided) in enumerate(
            trial._card(number + 1 if number < FACES else 0)
        ):
            seat = str(self.game.to_move(planner.position))
            rolls += (Roll(seat, _for_later(question, ahead)) for question in decided.rolled)
            # Each trial would need a search of its own, so any later dice are asked for later.
            if ahead >= unknown_from and decided.after and is_search(self.game, decided.after):
                break
        return rolls

    def _decide(self) -> _Decided:
        game, position, pending = self.game, self.position, self.pending.blanked()
        dice_seed = self.seed if self.trial is None else -1 - self.trial
        chance = Chance(
            chance_source(dice_seed, self.moves_made, pending.rerolls),
            own_dice=self.own_dice,
            answers=pending.answers,
            facts=game.known_facts(position),
            faces=self.faces,
        )
        # *Roll again* is for dice, and is no way to ask a searching seat for another move.
        seed = chance_source(self.seed, self.moves_made)
        trace = Trace(game.settings, chance, pending.placed, seed)
        try:
            move = move_of(self.player, game, position, trace)
            after, events = game.play(position, move)
        except Unanswered as pause:
            pending = pending.but(question=pause.question, reasons=explained(game, trace))
            return _Decided(pending, chance.rolled)
        except IllegalMoveError as error:
            pending = pending.but(trouble=str(error), reasons=explained(game, trace))
            return _Decided(pending, chance.rolled)
        plan = Plan(
            seat=move.seat,
            move=game.write_move(move),
            instructions=(*game.instructions(position, move),),
            reasons=explained(game, trace),
            used_chance=chance.was_used,
        )
        share = Share.of(turn_of(game, position), plan.instructions, events)
        return _Decided(pending.but(plans=(plan,)), chance.rolled, share, after)


def _for_later(question: Question, ahead: int) -> Question:
    if question.kind == "fact":
        return question
    later = LATER * ahead
    return question.but(key=later + question.key, keys=tuple(later + k for k in question.keys))
