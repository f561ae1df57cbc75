"""The course of a guided game, in which the player moves the automa's pieces unseen by the app."""

from engine.core.game import Outcome
from engine.errors import IllegalMoveError
from engine.games.harbor import moves
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.terms import Phase

_AFTER_GUIDE: dict[Phase, Phase] = {
    "roll": "actions",
    "draft": "actions",
    "voyage": "upkeep",
    "sailing": "upkeep",
}


def to_move(position: HarborPosition) -> str | None:
    match position.phase:
        case "over":
            return None
        case "actions" | "upkeep":
            return position.anchor
        case "scoring" if position.pile_count:
            return next((seat for seat in position.humans if seat not in position.scores), None)
        case "scoring" if position.bonus is not None:
            return position.anchor
        case _:
            return position.automa


def awaits_tally(position: HarborPosition) -> bool:
    is_scoring = position.is_guided and position.phase == "scoring"
    return is_scoring and position.bonus is not None and position.pile_count is None


def play(position: HarborPosition, move: moves.HarborMove) -> Outcome[HarborPosition]:
    phase = position.phase
    match move:
        case moves.Guide() if phase in _AFTER_GUIDE:
            position = position.but(phase=_AFTER_GUIDE[phase])
        case moves.Guide() if phase == "scoring" and position.bonus is None:
            position = position.but(bonus=0)
        case moves.Dispatch() if phase == "actions":
            position = position.but(phase="sailing")
        case moves.EndRound() if phase in ("actions", "upkeep") and move.last:
            position = position.but(phase="scoring")
        case moves.EndRound() if phase in ("actions", "upkeep"):
            position = position.but(phase="draft", round=position.round + 1)
        case moves.Tally() if awaits_tally(position):
            position = position.but(
                prestige=move.prestige, tokens=move.tokens, bonus=move.bonus, pile_count=move.pile
            )
        case moves.Finish() if awaits_tally(position):
            position = position.but(phase="over")
        case moves.Score() if phase == "scoring" and position.pile_count:
            position = position.but(scores={**position.scores, move.seat: move.points})
        case _:
            raise IllegalMoveError("That cannot be done now: this game is only guided.")
    return settle(position)


def settle(position: HarborPosition) -> Outcome[HarborPosition]:
    return Outcome(position if to_move(position) else position.but(phase="over"))
