"""Which part of the automa's text applies: a step that is due, or else the next Action tile."""

from engine.core.chance import Choice
from engine.core.mind import Mind
from engine.errors import IllegalMoveError
from engine.games.wireless import facts
from engine.games.wireless.automa import bonuses, installation, sending
from engine.games.wireless.moves import Fund, Idle, WirelessMove
from engine.games.wireless.position import (
    DiscardDue,
    GainDue,
    RewardDue,
    StationDue,
    WirelessPosition,
)
from engine.games.wireless.rules.actions import obstacle
from engine.games.wireless.sheet import Sheet
from engine.games.wireless.terms import ACTIONS, CREDITS_MARK, SENDING_SIDE, Action, stack_mark


def decide(sheet: Sheet, position: WirelessPosition, mind: Mind) -> WirelessMove:
    match due := position.next_due:
        case StationDue():
            return installation.starting_station(position, mind, due.side)
        case RewardDue():
            return installation.reward(sheet, position, mind, due.location)
        case DiscardDue():
            return sending.arrive(sheet, position, mind, due.location)
        case GainDue():
            return bonuses.gain(position, mind, due)
    return _take_turn(sheet, position, mind)


def _take_turn(sheet: Sheet, position: WirelessPosition, mind: Mind) -> WirelessMove:
    action = _reveal(position, mind)
    if action == "installation" and position.stations_left:
        mind.chance.fact(facts.LOWEST_STATION)
    if why := obstacle(sheet, position, action):
        mind.note(f"{action.title()} has no effect: {why}", ruling=True, clause="impossible action")
        again = sheet.settings.reveal_again and _can_act_again(sheet, position, mind)
        return Idle(seat=position.automa, action=action, again=again)
    if side := SENDING_SIDE.get(action):
        return sending.send(position, mind, side)
    if action == "installation":
        return installation.install(sheet, position, mind)
    mind.note("Funding spends its top Credit token, then brings a Tycoon", [CREDITS_MARK])
    return Fund(seat=position.automa)


def _reveal(position: WirelessPosition, mind: Mind) -> Action:
    group, stack = position.group, position.stack
    if not stack:
        raise IllegalMoveError("Its Action stacks are empty.")
    mind.note(f"Stack {group} is the leftmost with a tile", [stack_mark(group)], clause="stack")
    tiles = [Choice(value=a, label=a.title(), count=stack[a]) for a in ACTIONS if a in stack]
    (drawn,) = mind.draw(f"Top Action tile of stack {group}", tiles)
    return next(action for action in ACTIONS if action == drawn)


def _can_act_again(sheet: Sheet, position: WirelessPosition, mind: Mind) -> bool:
    """Without this check, an automa that can do nothing would reveal tiles for ever."""
    stacks = [*position.stacks.values(), sheet.settings.stack("B")]
    to_come = {action for stack in stacks for action, tiles in stack.items() if tiles}
    if all(obstacle(sheet, position, action) for action in to_come):
        mind.note("No tile to come would have an effect, so it reveals no more", ruling=True)
        return False
    mind.note("By your house rule it reveals the next tile")
    return True
