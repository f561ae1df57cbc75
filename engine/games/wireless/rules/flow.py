"""Whose turn it is, the Action stacks, and the last turns."""

from engine.core.game import Outcome
from engine.core.rule_sheet import Decision, RefereeRule
from engine.core.speech import Event
from engine.errors import IllegalMoveError
from engine.games.wireless.moves import DeclareEnd
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.settings import WirelessSettings
from engine.games.wireless.terms import LAST_TURNS, Action, stack_mark

ENDING = Decision("ending", "The end", source="End and scoring")
# `end_turn` and `declare_end` apply it.
RefereeRule(
    ENDING,
    "last-turns",
    "You and the automa take one action each by turns, until the end is triggered as in the base "
    "game. After your turn, each side has one more.",
    ruling="You declare the end, and the app counts the turns. Whoever triggers it, you finish "
    "that round first. By a house rule you get only one turn if the automa triggers it.",
    source="Game flow",
    house_rules=["short_ending"],
)
# `scoring.holdings` and `scoring.standings` apply it.
RefereeRule(
    ENDING,
    "score",
    "It scores as you do, except that Signals in its Ready area cost it nothing. You win by "
    "scoring more.",
    ruling="So the automa wins a tie.",
)


def to_move(position: WirelessPosition) -> str | None:
    return None if position.phase == "over" else position.turn


def reveal(position: WirelessPosition, action: Action) -> WirelessPosition:
    group = position.group
    if action not in position.stack:
        raise IllegalMoveError(f"Stack {group} is in use, and has no {action.title()} tile left.")
    stack = {**position.stacks[group], action: position.stack[action] - 1}
    return position.but(stacks={**position.stacks, group: stack})


def restock(settings: WirelessSettings, position: WirelessPosition) -> Outcome[WirelessPosition]:
    # Not before the turn is over, since the chore would cut its card in two.
    if position.stack or position.due or position.phase in ("scoring", "over"):
        return Outcome(position)
    group = settings.remade_stack
    text = f"The Action stacks have run out. If you draw for the automa, make stack {group} again."
    event = Event(text=text, hands=True, marks=(stack_mark(group),))
    return Outcome(position.but(stacks={**position.stacks, group: settings.stack(group)}), (event,))


def end_turn(position: WirelessPosition) -> WirelessPosition:
    if position.phase == "setup":
        return position.but(phase="play", round=max(1, position.round), turn=position.automa)
    if position.turns_left is not None:
        position = position.but(turns_left=max(0, position.turns_left - 1))
    if position.turns_left == 0:
        return position.but(phase="scoring", turn=position.player)
    if position.turn == position.automa:
        return position.but(turn=position.player)
    return position.but(turn=position.automa, round=position.round + 1)


def declare_end(
    settings: WirelessSettings, position: WirelessPosition, move: DeclareEnd
) -> WirelessPosition:
    if position.turns_left is not None:
        raise IllegalMoveError("The end has been declared already.")
    is_short = settings.short_ending and move.by == "automa"
    return position.but(turns_left=LAST_TURNS - is_short)


def resume(settings: WirelessSettings, position: WirelessPosition) -> Outcome[WirelessPosition]:
    if position.phase == "play" and position.turns_left == 0:
        position = position.but(phase="scoring")
    if position.phase in ("scoring", "over"):
        position = position.but(turn=position.player, due=())
    elif position.due:
        position = position.but(turn=position.automa)
    elif position.phase == "setup":
        position = end_turn(position)
    return restock(settings, position)
