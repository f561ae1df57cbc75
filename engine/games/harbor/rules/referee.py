"""Making a move, or refusing it."""

from engine.core.game import Outcome
from engine.errors import IllegalMoveError
from engine.games.harbor import moves
from engine.games.harbor.moves import HarborMove
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules import draft, flow, guided, icons, options, voyage
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import Step

_AWAITED: dict[Step, str] = {
    "setup": "the automa is set up",
    "roll": "the dice pool is rolled",
    "draft": "a die is drafted",
    "advance": "the automa’s marker advances",
    "icon": "the automa resolves its icon",
    "actions": "the humans play their Actions phase",
    "voyage": "the Ships are dispatched, or the round ends",
    "sailing": "the automa’s Ships sail",
    "upkeep": "the round ends",
    "scoring": "the scores are counted",
}


def play(
    sheet: Sheet, settings: HarborSettings, position: HarborPosition, move: HarborMove
) -> Outcome[HarborPosition]:
    step = position.step
    if position.is_guided and step != "setup":
        return guided.play(position, move)
    match move:
        case moves.SetUp() if step == "setup":
            position, events = flow.set_up(position, move)
        case moves.Draft() if step == "draft":
            position, events = draft.draft(sheet, settings, position, move)
        case moves.EndRound() if step in ("voyage", "upkeep"):
            position, events = flow.end_round(position, move)
        case moves.EndRound() if step == "actions" and not options.has_voyage(sheet, position):
            position, events = flow.end_round(position, move)
        case _:
            position, events = _make(sheet, settings, position, move), ()
    position, following = flow.settle(position)
    return Outcome(position, events + following)


def _make(
    sheet: Sheet, settings: HarborSettings, position: HarborPosition, move: HarborMove
) -> HarborPosition:
    step = position.step
    match move:
        case moves.Roll() if step == "roll":
            return flow.roll(position, move)
        case moves.Advance() if step == "advance":
            return icons.advance(sheet, settings, position, move)
        case _ if step == "icon" and isinstance(move, moves.IconMove):
            return icons.resolve(sheet, settings, position, move)
        case moves.Take() if step in ("draft", "actions") and move.seat in position.humans:
            return icons.take_from_display(position, move.card)
        case moves.EndActions() if step == "actions":
            return position.but(phase="voyage")
        case moves.Dispatch() if step == "voyage":
            return voyage.dispatch(position)
        case moves.Sail() if step == "sailing":
            return voyage.sail(position, move)
        case moves.Score() if step == "scoring":
            return flow.score(position, move)
    raise IllegalMoveError(f"That cannot be done now: first {_AWAITED[step]}.")
