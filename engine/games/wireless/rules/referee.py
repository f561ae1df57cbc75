"""Making a move, or refusing it."""

from engine.core.game import Outcome
from engine.core.variant import NO_CHANGE
from engine.errors import IllegalMoveError
from engine.games.wireless.moves import (
    ActionMove,
    DeclareEnd,
    Discard,
    EndTurn,
    Follow,
    Forgo,
    Fund,
    Gain,
    Idle,
    Install,
    Mark,
    Reward,
    Score,
    Send,
    WirelessMove,
)
from engine.games.wireless.position import (
    BonusDue,
    DiscardDue,
    Due,
    GainDue,
    RewardDue,
    StationDue,
    WirelessPosition,
    toggled,
)
from engine.games.wireless.rules import actions, flow, scoring
from engine.games.wireless.sheet import Sheet
from engine.games.wireless.terms import STARTING_STATIONS, Action, sending_action


def play(sheet: Sheet, position: WirelessPosition, move: WirelessMove) -> Outcome[WirelessPosition]:
    if move.seat == position.player:
        after = _player_move(sheet, position, move)
        return Outcome(scoring.with_round_noted(sheet, position, after))
    if due := position.next_due:
        position = _follow_up(sheet, _in_the_way_of(position, move), due, move)
    elif isinstance(move, ActionMove):
        position = _act(sheet, position, move)
    else:
        raise IllegalMoveError("The automa’s turn begins with an Action tile.")
    if not position.due and not (isinstance(move, Idle) and move.again):
        position = flow.end_turn(position)
    return flow.restock(sheet.settings, position)


def action_of(move: ActionMove) -> Action:
    match move:
        case Install():
            return "installation"
        case Send():
            return sending_action(move.location)
        case Fund():
            return "funding"
        case Idle():
            return move.action


def task(due: Due) -> str:
    """Return what is due, to follow "It must"."""
    match due:
        case StationDue():
            return f"place its {due.side.title()} starting station"
        case RewardDue():
            return f"take the Signals for Location {due.location}"
        case DiscardDue():
            return f"finish sending from Location {due.location}"
        case GainDue():
            return f"take a {due.bonus.title()}"
        case BonusDue(is_along_arrow=True):
            return f"take any bonuses along the arrow of tile {due.location}"
        case BonusDue():
            return f"take any bonus of Location {due.location}"


def _in_the_way_of(position: WirelessPosition, move: WirelessMove) -> WirelessPosition:
    """A record replays on any sheet, so its moves say whether the app is a guide."""
    if position.is_guide and isinstance(move, Reward | Gain | Forgo):
        return position.but(way="asking")
    if isinstance(move, Follow) and not isinstance(position.next_due, BonusDue):
        return position.but(way="guide")
    return position


def _player_move(sheet: Sheet, position: WirelessPosition, move: WirelessMove) -> WirelessPosition:
    match position.phase, move:
        case "scoring", Score() as score:
            return scoring.finish(position, score)
        case "scoring", _:
            raise IllegalMoveError("The last turn has been played: only the scoring is left.")
        case _, Mark(location=location, occupied=occupied):
            return position.but(marked=toggled(position.marked, location, occupied))
        case _, EndTurn():
            return flow.end_turn(position)
        case _, DeclareEnd() as declaration:
            return flow.declare_end(sheet.settings, position, declaration)
        case _, Score():
            raise IllegalMoveError("Scoring comes after the end is declared, and the last turns.")
    raise IllegalMoveError("That is a move of the automa’s. Your own are played on the table.")


def _act(sheet: Sheet, position: WirelessPosition, move: ActionMove) -> WirelessPosition:
    action = action_of(move)
    position = flow.reveal(position, action)
    if isinstance(move, Idle):
        if move.again and not sheet.settings.reveal_again:
            raise IllegalMoveError("Only a house rule lets it reveal a second Action tile.")
        return position
    if obstacle := actions.obstacle(sheet, position, action):
        raise IllegalMoveError(f"{action.title()} is impossible: {obstacle}.")
    match move:
        case Install():
            return actions.install(sheet, position, move.location)
        case Send():
            return actions.send(sheet, position, move.location)
        case Fund():
            return actions.fund(position)


def _follow_up(
    sheet: Sheet, position: WirelessPosition, due: Due, move: WirelessMove
) -> WirelessPosition:
    if isinstance(due, StationDue):
        if isinstance(move, Install):
            return actions.install(sheet, position, move.location)
        may_skip = sheet.settings.change(STARTING_STATIONS) != NO_CHANGE
        if isinstance(move, Idle) and (may_skip or not position.face_down_of(due.side)):
            return actions.forgo(sheet, position)
    elif isinstance(move, Follow) and not isinstance(due, DiscardDue):
        return actions.follow(sheet, position, due, move)
    elif isinstance(due, RewardDue) and isinstance(move, Reward):
        return actions.reward(sheet, position, due.location, move)
    elif isinstance(due, DiscardDue) and isinstance(move, Discard):
        return actions.discard(sheet, position, due.location, move)
    elif isinstance(due, GainDue) and isinstance(move, Gain | Forgo) and move.bonus == due.bonus:
        if isinstance(move, Forgo):
            return actions.forgo(sheet, position)
        return actions.gain(sheet, position, move)
    raise IllegalMoveError(f"The automa must first {task(due)}.")
